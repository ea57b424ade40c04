"""A table: who sits at it, on what terms, and how far it has got. It never changes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from engine.game import Deal, Json, Level
from engine.phrase import Refusal
from engine.place import Books, Display, Place

MIN_SEATS = 2
MAX_DEALS = 50
MIN_TURN_SECONDS = 15
MAX_TURN_SECONDS = 24 * 60 * 60
LOBBY_SECONDS = 10 * 60
REMATCH_SECONDS = 10 * 60
SOLO_SECONDS = 7 * 24 * 60 * 60


class Consent(StrEnum):
    """Only someone who has agreed to the terms is dealt in."""

    AGREED = "agreed"
    INVITED = "invited"
    ASKED_AGAIN = "asked_again"


@dataclass(frozen=True, slots=True)
class Seat:
    """A person has a `player` id and a name, a computer a `level`.

    While a person is `away` the easy computer plays for them, and the result is still theirs.
    `timed_out` is the move made for them when their time last ran out, until they move again.
    They `joined` after that many deals. In this deal they may have been `hinted`, and `unchosen`
    lists the deal's decisions at which the clock or a computer moved for them.
    """

    name: str = ""
    player: int | None = None
    level: Level | None = None
    colour: str = ""
    away: bool = False
    timeouts: int = 0
    avatar: str = ""
    consent: Consent = Consent.AGREED
    timed_out: str = ""
    joined: int = 0
    hinted: bool = False
    unchosen: tuple[int, ...] = ()

    @property
    def autopilot(self) -> Level | None:
        """The computer that moves for this seat, if one does."""
        return Level.EASY if self.away else self.level


@dataclass(frozen=True, slots=True)
class Terms:
    """What is agreed before the first deal.

    `level` is that of a computer yet to be added. Without `solo_clock`, one person who plays only
    computers is not timed. At a `steady` table, computers answer the same moves in the same way.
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


class Former(NamedTuple):
    """Someone who had the seat at `number` in a match, `until` that many deals were over."""

    number: int
    seat: Seat
    until: int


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
    """`decision` counts changes of terms, turns and reveals, and `since` is when the wait began.

    `scores` has a row for each finished deal, and `voided` numbers those, from 1, that no longer
    count. A rematch `follows` another table, and deals by itself once everyone `invited` from
    there has joined, unless the offer has `lapsed`. People who are `next_up` sit down at the next
    deal, and those `barred` may not. An `occasion`, such as a card night, may own the table.
    A match that is `closing` has been stopped, and has no deal after this one. Those who
    have asked for a seat in mid-match are `briefed` on the terms.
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
    voided: tuple[int, ...] = ()
    former: tuple[Former, ...] = ()
    next_up: tuple[Seat, ...] = ()
    barred: tuple[int, ...] = ()
    host_acted_at: float = 0
    lapsed: bool = False
    occasion: str = ""
    closing: bool = False
    briefed: tuple[int, ...] = ()

    @property
    def players(self) -> tuple[int, ...]:
        return tuple([seat.player for seat in self.seats if seat.player is not None])

    @property
    def present(self) -> tuple[int, ...]:
        """The people who have sat down, and are not away."""
        seats = (s for s in self.seats if not s.away and s.consent is not Consent.INVITED)
        return tuple(seat.player for seat in seats if seat.player is not None)

    @property
    def arranged(self) -> bool:
        """Whether the bot chose the company and the terms, so that no host runs the table."""
        return bool(self.occasion) or self.place.books is Books.WORLD

    @property
    def named(self) -> frozenset[int]:
        """Everyone whose name the table holds, seated or not."""
        seats = (*self.seats, *self.next_up, *(each.seat for each in self.former))
        return frozenset(seat.player for seat in seats if seat.player is not None)

    @property
    def books_key(self) -> int | None:
        """None at a table that is not scored."""
        return self.place.books.key(self.place.guild_id, self.place.channel_id, self.host)

    @property
    def solo(self) -> bool:
        """Whether one person has been dealt in against computers."""
        return self.number > 0 and len(self.players) == 1

    @property
    def holds_channel(self) -> bool:
        """Whether another table opened here should go to a thread."""
        place = self.place
        holds = Display.CHANNEL in place.displays and not place.shares
        return holds and not self.solo and self.phase is not Phase.OVER

    @property
    def timed(self) -> bool:
        return self.terms.solo_clock or not self.solo

    @property
    def turn_seconds(self) -> int:
        return self.terms.turn_seconds if self.timed else SOLO_SECONDS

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
            return self.since + self.turn_seconds
        return self.since + (LOBBY_SECONDS if self.phase is Phase.LOBBY else REMATCH_SECONDS)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The people whose move it is."""
        seats = [self.seats[number] for number in self.waiting]
        return tuple([seat.player for seat in seats if seat.player is not None and not seat.away])

    @property
    def totals(self) -> tuple[int, ...]:
        """What each seat's present holder has scored there."""
        if not self.scores:
            return ()
        return tuple(
            self._total(number, seat.joined, len(self.scores))
            for number, seat in enumerate(self.seats)
        )

    @property
    def standings(self) -> list[tuple[int, Seat, int]]:
        """Everyone dealt in during the match, the best first: seat number, holder and total."""
        now = (Former(number, seat, len(self.scores)) for number, seat in enumerate(self.seats))
        rows: dict[int, tuple[int, Seat, int]] = {}
        for number, seat, until in (*self.former, *now):
            if seat.joined < until:
                key = -1 - number if seat.player is None else seat.player
                before = rows[key][2] if key in rows else 0
                rows[key] = number, seat, before + self._total(number, seat.joined, until)
        return sorted(rows.values(), key=lambda row: -row[2])

    def holder(self, number: int, deal: int) -> Seat:
        """Who had this seat in that deal of the match, counted from 1."""
        held = (each for each in self.former if each.number == number and deal <= each.until)
        return next((each.seat for each in held), self.seats[number])

    def _total(self, number: int, start: int, end: int) -> int:
        counted = (index for index in range(start, end) if index + 1 not in self.voided)
        return sum(self.scores[index][number] for index in counted)

    def find(self, player: int | None) -> int | None:
        """This person's seat, if they have one."""
        for number, seat in enumerate(self.seats):
            if seat.player == player and player is not None:
                return number
        return None

    def is_next_up(self, player: int | None) -> bool:
        return any(seat.player == player for seat in self.next_up)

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

    def require_open(self) -> None:
        self.require(Phase.LOBBY, Phase.PLAYING, Phase.BETWEEN_DEALS)
