"""From the words of five languages to one small set: `明晚八點` means `tomorrow night 8 oclock`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from babel import Locale

from data.words import ENGLISH, LANGUAGES, Words
from engine.phrase import Refusal, Typed

WEEKDAYS = [Locale(ENGLISH).days["format"]["wide"][day].lower() for day in range(7)]
MONTHS = [Locale(ENGLISH).months["format"]["wide"][month].lower() for month in range(1, 13)]

_PARTS_OF_DAY = {
    "am": ("am",),
    "morning": ("morning1", "morning2"),
    "pm": ("pm", "afternoon2"),
    "midday": ("afternoon1",),
    "night": ("evening1", "night1", "night2"),
    "noon": ("noon",),
    "midnight": ("midnight",),
}
_NUMERALS = "〇零一二兩两三四五六七八九"
_DIGITS = str.maketrans(_NUMERALS, "0012223456789")


class Word(NamedTuple):
    """Some words mean several things: `minggu` is a week, or Sunday."""

    typed: str
    meanings: tuple[str, ...]


def locale_of(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def tidy(typed: str) -> str:
    """Undoes what keyboards differ in: width, case, spacing, and kinds of dash and apostrophe."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    text = re.sub(r"[‐-―−]|(?<=\d)ー", "-", text.replace("’", "'"))
    return re.sub(r"(?<=\d) ?: ?(?=\d)", ":", text)


def listed(key: str, language: str) -> Iterator[tuple[str, str]]:
    """Each meaning and word of a catalogue's list, whose lines are `meaning: word, word`."""
    for line in Words(language)(key).splitlines():
        meaning, _, words = line.partition(":")
        yield from ((meaning, word.strip()) for word in words.split(","))


def split(text: str) -> list[Word]:
    """The words of tidy text that bear on a time. Raises Refusal at one that we do not know."""
    words: list[Word] = []
    for found in _scanner().finditer(text):
        typed = found[0]
        if found["unknown"]:
            raise Refusal("start-word", word=Typed(typed))
        if found["number"]:
            words.append(Word(typed, (_in_digits(typed),)))
        elif found["known"] and (meanings := _meanings()[typed]) != ("ignored",):
            if len(meanings) > 1 and _ends_in_a_count(words):
                # `10 min` and `3日` count something, though Min and 日 are also Sunday.
                meanings = tuple(each for each in meanings if each not in WEEKDAYS)
            words.append(Word(typed, meanings))
    return words


def _ends_in_a_count(words: list[Word]) -> bool:
    """In a number that is not the hour of `jam 8`."""
    last = [word.meanings for word in words[-2:]]
    return bool(last) and last[-1][0].isdigit() and "at" not in last[0]


def _in_digits(number: str) -> str:
    digits = number.translate(_DIGITS).replace(",", ".")
    return re.sub(r"^(\d?)十(\d?)$", lambda tens: (tens[1] or "1") + (tens[2] or "0"), digits)


@cache
def _scanner() -> re.Pattern[str]:
    known = "|".join(
        re.escape(word) + ("(?![a-z])" if re.search("[a-z]$", word) else "")
        for word in sorted(_meanings(), key=len, reverse=True)
    )
    number = rf"\d,5(?= ?[hj])|\d+(?:[:./-]\d+)*|[{_NUMERALS}十]+"
    punctuation = r"""[ ,.:;!?'"“”()\[\]、。「」・~〜…]"""
    unknown = rf"[a-zà-ɏ]+|(?:(?!{known}|{number}|{punctuation}).)+"
    return re.compile(
        f"(?P<known>{known})|(?P<number>{number})|{punctuation}|(?P<unknown>{unknown})"
    )


@cache
def _meanings() -> dict[str, tuple[str, ...]]:
    """Where a catalogue lists one of Babel's words, the catalogue says all that it means."""
    babel = {tidy(word): (meaning,) for each in LANGUAGES for meaning, word in _from_babel(each)}
    ours: dict[str, dict[str, None]] = {}
    for language in LANGUAGES:
        for meaning, word in listed("time-words", language):
            ours.setdefault(tidy(word), {})[meaning] = None
    return babel | {word: tuple(meanings) for word, meanings in ours.items()}


def _from_babel(language: str) -> Iterator[tuple[str, str]]:
    locale = locale_of(language)
    for width in ("wide", "abbreviated"):
        for day, name in locale.days["format"][width].items():
            yield WEEKDAYS[day], name
        for month, name in locale.months["format"][width].items():
            if name.isascii():  # 12月 is a number and a word.
                yield MONTHS[month - 1], name
        for context in ("format", "stand-alone"):
            names = locale.day_periods[context][width]
            for part, periods in _PARTS_OF_DAY.items():
                yield from ((part, names[period]) for period in periods if period in names)
    for day, name in locale.days["format"]["narrow"].items():
        if not name.isascii():
            yield WEEKDAYS[day], f"({name})"
