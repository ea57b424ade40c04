"""A night: who has signed up, on what terms, and how far it has got. It never changes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from engine.night.draw import Group
from engine.night.standings import Sitting, Standing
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


class Tidings(StrEnum):
    VOIDED = "voided"


class News(NamedTuple):
    """Something that people are told once, by a new message. It is about the player `who`."""

    kind: Tidings
    at: float
    who: int | None = None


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

    A round that is `cut` deals no more. If it has a `close` too, the night ends with it.
    `walkouts` were away when their table ended. The table of the `excused` finished no deal.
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
    walkouts: tuple[Sitting, ...] = ()
    excused: tuple[Sitting, ...] = ()
    news: tuple[News, ...] = ()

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
    def without_a_deal(self) -> set[Sitting]:
        """Who may have no deal in a round through no fault of their own."""
        playing = ((self.round, player) for table in self.unfinished for player in table.players)
        return {*self.excused, *playing}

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

    def telling(self, kind: Tidings, now: float, who: int | None = None) -> Night:
        return replace(self, news=(*self.news, News(kind, now, who)))

    def ended(self, close: Close, now: float) -> Night:
        return replace(self, stage=Stage.OVER, close=close, since=now, tables=(), earlier=())

    def require_open(self) -> None:
        if self.close:
            raise Refusal("night-over")


class Played(NamedTuple):
    night: Night
    standings: list[Standing]
