"""A night: who has signed up, on what terms, and how far it has got. It never changes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engine.night.draw import Group
from engine.occasion import NightRound
from engine.phrase import Refusal
from engine.place import Place
from engine.scores.periods import DAY_SECONDS
from engine.terms import Terms

MIN_PEOPLE = 2
MAX_PEOPLE = 200
MAX_ROUNDS = 20
BREAK_SECONDS = 20
SIGN_UP_SECONDS = DAY_SECONDS


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    ROUND = "round"
    BREAK = "break"
    OVER = "over"


class Close(StrEnum):
    """Why a night is over."""

    FINISHED = "finished"
    STOPPED = "stopped"
    TOO_FEW = "too-few"
    IDLE = "idle"
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Entrant:
    """Someone who has `left` keeps their score. They have `missed` the end of so many rounds."""

    player: int
    name: str
    avatar: str = ""
    left: bool = False
    missed: int = 0


@dataclass(frozen=True, slots=True)
class DrawnTable:
    """A table of this round. Its id is stored before it opens, so that it can open only once.

    It has a `channel_id` once it is open.
    """

    id: int
    players: Group
    channel_id: int | None = None
    done: bool = False


@dataclass(frozen=True, slots=True)
class Night:
    """`since` is when its stage began, and `earlier` has the tables of the rounds before this.

    A round that is `cut` ends its tables at once. If it has a `close` too, so does the night.
    """

    id: int
    place: Place
    terms: Terms
    organiser: int
    rounds: int
    since: float
    fill: bool = True
    starts_at: float | None = None
    entrants: tuple[Entrant, ...] = ()
    version: int = 0
    stage: Stage = Stage.SIGN_UP
    round: int = 0
    tables: tuple[DrawnTable, ...] = ()
    earlier: tuple[Group, ...] = ()
    cut: bool = False
    close: Close | None = None

    @property
    def present(self) -> tuple[int, ...]:
        """Those who are to play in the next round."""
        return tuple(each.player for each in self.entrants if not each.left)

    @property
    def occasion(self) -> NightRound:
        return NightRound(self.id, self.round)

    @property
    def unfinished(self) -> tuple[DrawnTable, ...]:
        return tuple(table for table in self.tables if not table.done)

    @property
    def takes_people(self) -> bool:
        """Whether a round is still to be seated."""
        return self.close is None and self.round < self.rounds

    @property
    def deadline(self) -> float:
        """When the break or the sign-up ends."""
        if self.stage is Stage.BREAK:
            return self.since + BREAK_SECONDS
        return self.starts_at or self.since + SIGN_UP_SECONDS

    def entrant(self, player: int | None) -> Entrant | None:
        return next((each for each in self.entrants if each.player == player), None)

    def table_of(self, player: int | None) -> DrawnTable | None:
        return next((table for table in self.unfinished if player in table.players), None)

    def with_entrant(self, player: int, **changes: Any) -> Night:
        entrants = (replace(e, **changes) if e.player == player else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_table(self, table_id: int, **changes: Any) -> Night:
        tables = (replace(t, **changes) if t.id == table_id else t for t in self.tables)
        return replace(self, tables=tuple(tables))

    def ended(self, close: Close, now: float) -> Night:
        return replace(self, stage=Stage.OVER, close=close, since=now, tables=(), earlier=())

    def require_open(self) -> None:
        if self.close:
            raise Refusal("night-over")
