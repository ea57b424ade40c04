"""The terms on which a table plays, and their limits."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from engine.game import MAX_STAKE, Json, Level
from engine.phrase import Refusal

MAX_DEALS = 50
ROTATING_DEALS = 10
MAX_UNTIL = 10_000
# Seated and on the bench together.
MAX_PEOPLE = 8
MIN_TURN_SECONDS = 15
MAX_TURN_SECONDS = 24 * 60 * 60


class Rotation(StrEnum):
    """Who gives up a seat to the bench: the biggest loser, or whoever has played longest."""

    LOSER = "loser"
    IN_TURN = "in_turn"


@dataclass(frozen=True, slots=True)
class Terms:
    """What is agreed before the first deal.

    `level` is that of a computer yet to be added. Without `solo_clock`, one person who plays only
    computers is not timed. At a `steady` table, computers answer the same moves in the same way.
    A match ends early after the deal in which someone's losses reach `until`.
    """

    game: str
    rules: Json = field(default_factory=dict)
    stake: int = 1
    deals: int = 1
    turn_seconds: int = 60
    level: Level = Level.NORMAL
    hints: bool = True
    solo_clock: bool = True
    invite_only: bool = False
    steady: bool = False
    rotate: Rotation | None = None
    until: int | None = None

    def check(self) -> None:
        """Raises Refusal past a limit that holds everywhere."""
        check_range("stake", self.stake, 1, MAX_STAKE)
        check_range("deals", self.deals, 1, MAX_DEALS)
        check_range("turn_seconds", self.turn_seconds, MIN_TURN_SECONDS, MAX_TURN_SECONDS)
        if self.until is not None:
            check_range("until", self.until, 1, MAX_UNTIL)


def usual_deals(rotate: Rotation | None, until: int | None) -> int:
    """How many to play if nobody has said. A bench or a limit makes no sense of just one."""
    return MAX_DEALS if until else ROTATING_DEALS if rotate else 1


def check_range(option: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal("out-of-range", option=option, low=low, high=high)
