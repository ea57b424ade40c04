"""The 24 orders of the suits, and how they are typed: `HDSC`, `♥ < ♦ < ♠ < ♣`, `hearts, ...`."""

from __future__ import annotations

import re
from itertools import permutations

from engine.daidi.cards import SUITS, SYMBOLS
from engine.daidi.vocabulary import SUIT_WORDS

# Each runs from low to high, and the classic game's comes first.
SUIT_ORDERS = tuple(map("".join, permutations(SUITS)))

_SUIT = "({})".format("|".join(sorted(map(re.escape, SUIT_WORDS), key=len, reverse=True)))
_BETWEEN = r"(?:[\s_\-,.;/|·+&<>→と]|\b(?:and|then|dan|lalu)\b)*"
# Never a fifth, since the name of another setting may begin with a suit.
_SUITS = re.compile(
    rf"{_SUIT}(?:{_BETWEEN}{_SUIT}(?:{_BETWEEN}{_SUIT}(?:{_BETWEEN}{_SUIT})?)?)?(?![a-z0-9])"
)
_HIGH_FIRST = re.compile("(?<!-)>")


def symbols(order: str) -> list[str]:
    return [SYMBOLS[SUITS.index(letter)] for letter in order]


def end_of_suits(text: str, start: int) -> int:
    """Where the suits that are listed from `start` on end. The text is as `tidy` leaves it."""
    return listed.end() if (listed := _SUITS.match(text, start)) else start


def read_suits(text: str) -> str:
    """The letters of up to four suits, low to high, or none if the text is no such list.

    Suits are listed from the lowest, unless `>` stands between them.
    """
    if not (listed := _SUITS.fullmatch(text)):
        return ""
    letters = "".join(SUITS[SUIT_WORDS[word]] for word in listed.groups() if word)
    if not (falls := len(_HIGH_FIRST.findall(text))):
        return letters
    return letters[::-1] if falls == len(letters) - 1 and "<" not in text else ""
