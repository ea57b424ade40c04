"""The words, in any of our languages, that mark a column or a row as no player's."""

from __future__ import annotations

import re
from enum import StrEnum
from functools import cache

from data.words import LANGUAGES, Words
from engine.keyboard import tidy

_LONGEST = 60
# Words and single marks, less the punctuation of "No.", "Total:" or "Date (dd/mm/yyyy)".
_WORDS = re.compile(r"[^\W\d_]+|#")
_ASIDE = re.compile(r"(?<=\w) ?\(.*\)")


class Heading(StrEnum):
    DATE = "date"
    NUMBER = "number"
    NOTES = "notes"
    TOTAL = "total"


def heading(text: str) -> Heading | None:
    if len(text) > _LONGEST or any(map(str.isdigit, text)):
        return None
    return _headings().get(_key(text))


def mentions_total(text: str) -> bool:
    """As "March total" and 3月合計 do."""
    if len(text) > _LONGEST or text.isdigit():
        return False
    words = _key(text).split()
    return any(
        word == total or (not total.isascii() and word.endswith(total))
        for word in words
        for total in _totals()
    )


def _key(text: str) -> str:
    return " ".join(_WORDS.findall(_ASIDE.sub("", tidy(text))))


@cache
def _headings() -> dict[str, Heading]:
    return {
        _key(word): kind
        for kind in Heading
        for language in LANGUAGES
        for word in Words(language)(f"file-headings-{kind}").split(",")
    }


@cache
def _totals() -> list[str]:
    return [word for word, kind in _headings().items() if kind is Heading.TOTAL]
