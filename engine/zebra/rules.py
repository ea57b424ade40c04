"""The house rules, and what a round's bets add up to under them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from engine.game import BadRecord, Json
from engine.record import shown
from engine.zebra.cards import CHANGE, DOUBLE, Bet, Face, PointCard, Side

Shown: TypeAlias = Literal["value", "colour"]
Unclaimed: TypeAlias = Literal["discard", "carry"]
ColourChange: TypeAlias = Literal["own_card", "point_card"]

CHOICES: dict[str, tuple[str, ...]] = {
    "shown": get_args(Shown),
    "unclaimed": get_args(Unclaimed),
    "colour_change": get_args(ColourChange),
}


class Totals(NamedTuple):
    white: int = 0
    black: int = 0

    def on(self, side: Side) -> int:
        return self.white if side is Side.WHITE else self.black


@dataclass(frozen=True, slots=True)
class Rules:
    shown: Shown = "value"
    unclaimed: Unclaimed = "discard"
    colour_change: ColourChange = "own_card"

    @classmethod
    def from_json(cls, rules: Json) -> Rules:
        chosen: Json = {}
        for key, given in rules.items():
            name, choice = _spelt(key), _spelt(str(given))
            if name not in CHOICES or given is None:
                continue
            if choice not in CHOICES[name]:
                raise BadRecord(f'"{name}" is {" or ".join(CHOICES[name])}, not {shown(given)}')
            chosen[name] = choice
        return cls(**chosen)

    def to_json(self) -> Json:
        return asdict(self)

    def face(self, card: PointCard) -> Face:
        """The side of a POINT card that is known while betting."""
        return Face(card.value, None) if self.shown == "value" else Face(None, card.side)

    def totals(self, bets: Sequence[Bet]) -> Totals:
        """What one player's bets of a round come to."""
        white = sum(bet.number for bet in bets if bet.side is Side.WHITE)
        black = sum(bet.number for bet in bets if bet.side is Side.BLACK)
        if DOUBLE in bets:
            return Totals(2 * white, 2 * black)
        if CHANGE in bets and self.colour_change == "own_card":
            return Totals(black, white)
        return Totals(white, black)

    def reverses(self, bets: Iterable[Bet]) -> bool:
        """Whether these bets, taken together, reverse the POINT card's colour."""
        return self.colour_change == "point_card" and sum(bet == CHANGE for bet in bets) % 2 == 1


def _spelt(word: str) -> str:
    return word.strip().lower().replace("color", "colour")


def taker(totals: Sequence[Totals], side: Side) -> int | None:
    """The seat that is highest on this side, alone and above nothing."""
    amounts = [total.on(side) for total in totals]
    best = max(amounts)
    return amounts.index(best) if best > 0 and amounts.count(best) == 1 else None
