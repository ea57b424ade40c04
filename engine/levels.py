"""When someone who plays alone has earned the next level of computer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from engine.game import Level
from engine.result import Result
from engine.seat import Seat

JUDGED_DEALS = 10
_LEAST_WINS = 4
# Of the wins that a player as good as the computers would expect.
_TIMES_THEIR_SHARE = 1.5


def level_faced(seats: Sequence[Seat]) -> Level | None:
    """The level of every other seat, if one person sits with computers that are all alike."""
    levels = [seat.level for seat in seats if seat.player is None]
    return levels[0] if len(levels) == len(seats) - 1 and len(set(levels)) == 1 else None


def above(level: Level) -> list[Level]:
    levels = list(Level)
    return levels[levels.index(level) + 1 :]


def has_outgrown(level: Level, latest: Iterable[Result]) -> bool:
    """By a person's `latest` deals against computers. A win that they had help with is none."""
    faced = [result for result in latest if level_faced(result.seats) is level]
    wins = sum(r.won(seat) and seat not in r.helped for r in faced for seat in r.people)
    share = sum(1 / len(result.seats) for result in faced)
    return wins >= max(_LEAST_WINS, _TIMES_THEIR_SHARE * share)
