"""Which names a reader could take for one another."""

from __future__ import annotations

import json
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

import regex

_ACCENTS_AND_SPACES = regex.compile(r"[\p{Script=Inherited} ]")


@lru_cache(maxsize=4096)
def look_of(name: str) -> str:
    """The same for names that a reader could confuse, after Unicode's UTS #39."""
    plain = unicodedata.normalize("NFKD", name).translate(_look_alikes())
    return _ACCENTS_AND_SPACES.sub("", plain.casefold().translate(_look_alikes()))


@cache
def _look_alikes() -> dict[int, str]:
    """Each character to the chief of those that look like it."""
    # The package's own functions would keep 15 MB of descriptions in memory.
    table = (files("confusable_homoglyphs") / "confusables.json").read_bytes()
    alike: dict[str, list[str]] = json.loads(
        table, object_hook=lambda it: it["c"] if len(it) == 2 else it
    )

    def rank(text: str) -> tuple[int, int, str]:
        return len(alike[text]), len(text), text

    return {
        ord(bare): max((text, *others), key=rank).strip("\u200e")
        for text, others in alike.items()
        if len(bare := text.strip("\u200e")) == 1
    }
