"""A table: who sits at it, on what terms, and how far it has got. It never changes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from engine.game import Deal, Json, Level
from engine.phrase import Refusal

MIN_SEATS = 2
MAX_DEALS = 50
MIN_TURN_SECONDS = 15
MAX_TURN_SECONDS = 24 * 60 * 60
LOBBY_SECONDS = 10 * 60
REMATCH_SECONDS = 10 * 60


@dataclass(frozen=True, slots=True)
class Seat:
    """A person has a `player` id and a name, a computer a `level`.

    While a person is `away` the easy computer plays for them, and the result is still theirs.
    """

    name: str = ""
    player: int | None = None
    level: Level | None = None
    colour: str = ""
    away: bool = False
    timeouts: int = 0

    @property
    def autopilot(self) -> Level | None:
        """The computer that moves for this seat, if one does."""
        return Level.EASY if self.away else self.level


@dataclass(frozen=True, slots=True)
class Terms:
    """What is agreed before the first deal. `level` is that of a computer yet to be added."""

    game: str
    rules: Json = field(default_factory=dict)
    stake: int = 1
    deals: int = 1
    turn_seconds: int = 60
    level: Level = Level.NORMAL
    hints: bool = True


@dataclass(frozen=True, slots=True)
class Place:
    """Where a table stands, and how things are said there. A thread has a `parent_id`."""

    guild_id: int
    channel_id: int
    name: str = ""
    language: str = "en"
    chip_name: str = ""
    parent_id: int | None = None


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    BETWEEN_DEALS = "between_deals"
    OVER = "over"


class Ending(StrEnum):
    FINISHED = "finished"
    IDLE = "idle"
    STOPPED = "stopped"
    VOIDED = "voided"
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Table:
    """`decision` counts turns and reveals over all deals, and `since` is when the wait began.

    `scores` has a row for each finished deal. A rematch `follows` another table, and deals by
    itself once everyone `invited` from there has joined.
    """

    id: int
    place: Place
    terms: Terms
    host: int
    seats: tuple[Seat, ...]
    since: float
    version: int = 0
    phase: Phase = Phase.LOBBY
    ending: Ending | None = None
    deal: Deal[Any] | None = None
    number: int = 0
    salt: str = ""
    seal: str = ""
    decision: int = 0
    nudged: bool = False
    scores: tuple[tuple[int, ...], ...] = ()
    follows: int | None = None
    invited: tuple[int, ...] = ()

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(seat.player for seat in self.seats if seat.player is not None)

    @property
    def deserted(self) -> bool:
        return all(seat.autopilot for seat in self.seats)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to move."""
        return self.deal.waiting if self.deal and self.phase is Phase.PLAYING else ()

    @property
    def deadline(self) -> float:
        """When the lobby closes, the turn runs out, or the offer of a rematch lapses."""
        if self.phase is Phase.PLAYING:
            return self.since + self.terms.turn_seconds
        return self.since + (LOBBY_SECONDS if self.phase is Phase.LOBBY else REMATCH_SECONDS)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.scores, strict=True)))

    def find(self, player: int | None) -> int | None:
        """This person's seat, if they have one."""
        found = (number for number, seat in enumerate(self.seats) if seat.player == player)
        return None if player is None else next(found, None)

    def seat_of(self, player: int | None) -> int:
        if (seat := self.find(player)) is None:
            raise Refusal("not-seated")
        return seat

    def with_seat(self, number: int, **changes: Any) -> Table:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def ended(self, ending: Ending, now: float) -> Table:
        return replace(self, phase=Phase.OVER, ending=ending, since=now)

    def require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal(f"phase-{self.phase.replace('_', '-')}")
