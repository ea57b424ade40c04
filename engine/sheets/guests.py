"""The names of guests, as people type them."""

from __future__ import annotations

import re
import unicodedata

from engine.phrase import Refusal
from engine.sheets.entries import quoted

MAX_NAME = 64

_BETWEEN = re.compile("[,，、､;；،]")
_MENTION = re.compile(r"<@[!&]?\d+>")


def read_guests(typed: str) -> list[str]:
    """Names with commas between. Raises Refusal."""
    names: dict[str, str] = {}
    for name in map(read_name, filter(str.strip, _BETWEEN.split(typed))):
        if guest_key(name) in names:
            raise Refusal("file-name-twice", name=quoted(name))
        names[guest_key(name)] = name
    return list(names.values())


def read_name(typed: str) -> str:
    """Raises Refusal."""
    if not (name := " ".join(typed.split())):
        raise Refusal("score-no-name")
    if _MENTION.search(name):
        raise Refusal("score-mention")
    if len(name) > MAX_NAME:
        raise Refusal("file-long-name", name=quoted(name), limit=MAX_NAME)
    return name


def guest_key(name: str) -> str:
    """Within one set of books, equal keys are one guest."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
