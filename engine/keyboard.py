"""Undoing what keyboards add to typed text."""

from __future__ import annotations

import re
import unicodedata

from engine.game import MAX_TYPED
from engine.phrase import Refusal

_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


def plain(text: str) -> str:
    """Lower case and single-spaced, with nothing full-width or invisible. Raises Refusal."""
    if len(text) > MAX_TYPED:
        raise Refusal("too-long", limit=MAX_TYPED)
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return " ".join(text.replace("’", "'").lower().split())
