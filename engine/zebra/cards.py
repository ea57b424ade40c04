"""The ZEBRA, SPECIAL, POINT and GAMBLE cards, and the bets that a hand allows."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

COLOURS = ("red", "blue", "green", "yellow", "purple")
MIN_SEATS = 2
MAX_SEATS = len(COLOURS)
ROUNDS = 5
SPECIALS_EACH = 2


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def letter(self) -> str:
        return "W" if self is Side.WHITE else "B"

    @property
    def other(self) -> Side:
        return Side.BLACK if self is Side.WHITE else Side.WHITE


class ZebraCard(NamedTuple):
    """A card with a white number and a black one, which add up to nine."""

    white: int

    @property
    def black(self) -> int:
        return 9 - self.white


class Special(StrEnum):
    TWELVE = "12"
    DOUBLE = "double"
    CHANGE = "change"

    @classmethod
    def from_code(cls, code: str) -> Special:
        try:
            return cls(code.lower())
        except ValueError:
            raise ValueError(f"{code[:20]!r} is not a SPECIAL card: 12, double or change") from None


Card: TypeAlias = ZebraCard | Special

ZEBRA_CARDS = tuple(ZebraCard(white) for white in range(1, 9))


def strength(card: Card) -> int:
    """About the most that a card adds to a total."""
    if isinstance(card, ZebraCard):
        return max(card.white, card.black)
    return {Special.TWELVE: 12, Special.DOUBLE: 8, Special.CHANGE: 2}[card]


class Bet(NamedTuple):
    """A card and the side it is bet on. Double and Colour change have no side, and number 0."""

    card: Card
    side: Side | None = None
    number: int = 0

    @classmethod
    def from_code(cls, code: str) -> Bet:
        if bet := BETS.get(code.upper()) or BETS.get(code.lower()):
            return bet
        raise ValueError(
            f"{code[:20]!r} is not a bet: W1 to W8, B1 to B8, W12, B12, double, change"
        )

    @property
    def code(self) -> str:
        """`W8`, `B12`, `double` or `change`."""
        return f"{self.side.letter}{self.number}" if self.side else str(self.card)


DOUBLE = Bet(Special.DOUBLE)
CHANGE = Bet(Special.CHANGE)

_BETS_WITH: dict[Card, tuple[Bet, ...]] = {
    **{c: (Bet(c, Side.WHITE, c.white), Bet(c, Side.BLACK, c.black)) for c in ZEBRA_CARDS},
    Special.TWELVE: tuple(Bet(Special.TWELVE, side, 12) for side in Side),
    Special.DOUBLE: (DOUBLE,),
    Special.CHANGE: (CHANGE,),
}
BETS = {bet.code: bet for bets in _BETS_WITH.values() for bet in bets}


def bets_with(cards: Iterable[Card]) -> list[Bet]:
    """Every different bet that these cards allow."""
    return [bet for card in dict.fromkeys(cards) for bet in _BETS_WITH[card]]


class PointCard(NamedTuple):
    value: int
    side: Side

    @classmethod
    def from_code(cls, code: str) -> PointCard:
        if not (match := re.fullmatch(r"([0-9]{1,2})([WB])", code.upper())):
            raise ValueError(f"{code[:20]!r} is not a POINT card such as 5B or 2W")
        return cls(int(match[1]), Side.WHITE if match[2] == "W" else Side.BLACK)

    @property
    def code(self) -> str:
        return f"{self.value}{self.side.letter}"


class Face(NamedTuple):
    """A POINT card as far as the table knows it. The side that lies face down is None."""

    value: int | None
    side: Side | None


class Gamble(NamedTuple):
    """`sign` is `+`, `-` or `x`. As text a card reads `+1`, `−3` or `×2`."""

    sign: str
    amount: int

    @classmethod
    def from_code(cls, code: str) -> Gamble:
        plain = code.lower().replace("−", "-").replace("×", "x")
        if not (match := re.fullmatch(r"([-+x])([0-9]{1,2})", plain)):
            raise ValueError(f"{code[:20]!r} is not a GAMBLE card such as +1, -3 or x2")
        return cls(match[1], int(match[2]))

    @property
    def code(self) -> str:
        return f"{self.sign}{self.amount}"

    def __str__(self) -> str:
        return self.code.replace("-", "−").replace("x", "×")

    def applied_to(self, value: int) -> int:
        if self.sign == "x":
            return value * self.amount
        return value + self.amount if self.sign == "+" else value - self.amount


class Pair(NamedTuple):
    """A POINT card that somebody took, and the GAMBLE card drawn for it."""

    point: PointCard
    gamble: Gamble

    @property
    def score(self) -> int:
        return self.gamble.applied_to(self.point.value)


class Decks(NamedTuple):
    """What is in the box, before any shuffle."""

    specials: tuple[Special, ...]
    points: tuple[PointCard, ...]
    gambles: tuple[Gamble, ...]
