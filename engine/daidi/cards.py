"""The 52 cards, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from engine.phrase import Refusal, Typed

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUITS = "DCHS"
SYMBOLS = "♦♣♥♠"


class Card(int):
    """Numbered in the classic order, from 3♦ (0) to 2♠ (51), whatever the house plays."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        return self >> 2

    @property
    def suit(self) -> int:
        return self & 3

    @property
    def code(self) -> str:
        """As in a record: `10H`."""
        return _CODES[self]

    def __str__(self) -> str:
        return _FACES[self]

    __repr__ = __str__


Cards: TypeAlias = tuple[Card, ...]

PASS: Cards = ()
DECK: Cards = tuple(Card(number) for number in range(52))
TWO_OF_SPADES = DECK[-1]
TWO = RANKS.index("2")

_CODES = tuple(rank + suit for rank in RANKS for suit in SUITS)
_FACES = tuple(rank + symbol for rank in RANKS for symbol in SYMBOLS)
_BY_CODE = dict(zip(_CODES, DECK, strict=True))


def count_twos(cards: Iterable[Card]) -> int:
    return sum([card.rank == TWO for card in cards])


def read_cards(text: str) -> Cards:
    """Cards in the notation of records: `3D 10H`."""
    try:
        return tuple([_BY_CODE[code] for code in text.upper().split()])
    except KeyError as error:
        raise Refusal("not-a-card", text=Typed(error.args[0][:20])) from None


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join([_CODES[card] for card in cards])


def read_move(text: str) -> Cards:
    if text.strip().lower() == "pass":
        return PASS
    if not text.strip():
        raise Refusal("no-cards")
    return read_cards(text)


def write_move(move: Cards) -> str:
    return write_cards(move) or "pass"


def show(cards: Iterable[Card]) -> str:
    """As players read them: `3♦ 10♥`."""
    return " ".join([_FACES[card] for card in cards])
