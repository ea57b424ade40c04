"""A match: who plays in it, who waits to, and the running scores. One deal is a match too."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from engine.phrase import Refusal
from engine.seat import Consent, Seat


class Former(NamedTuple):
    """Someone who had the seat at `number` in a match, `until` that many deals were over."""

    number: int
    seat: Seat
    until: int


@dataclass(frozen=True, slots=True)
class Match:
    """`number` counts the deals that have begun, and `scores` has a row for each that is over.

    `voided` numbers those, from 1, that no longer count. People who are `next_up` sit down at the
    next deal. A match that is `closing` has been stopped, and has no deal after this one.
    """

    seats: tuple[Seat, ...] = ()
    number: int = 0
    scores: tuple[tuple[int, ...], ...] = ()
    voided: tuple[int, ...] = ()
    former: tuple[Former, ...] = ()
    next_up: tuple[Seat, ...] = ()
    closing: bool = False

    @property
    def players(self) -> tuple[int, ...]:
        return tuple([seat.player for seat in self.seats if seat.player is not None])

    @property
    def present(self) -> tuple[int, ...]:
        """The people who have sat down, and are not away."""
        seats = (s for s in self.seats if not s.away and s.consent is not Consent.INVITED)
        return tuple(seat.player for seat in seats if seat.player is not None)

    @property
    def named(self) -> frozenset[int]:
        """Everyone whose name the table holds, seated or not."""
        seats = (*self.seats, *self.next_up, *(each.seat for each in self.former))
        return frozenset(seat.player for seat in seats if seat.player is not None)

    @property
    def deserted(self) -> bool:
        return all(seat.autopilot for seat in self.seats)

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

    def includes(self, player: int | None) -> bool:
        """Whether this person has a seat, or waits for one."""
        return player in self.players or self.is_next_up(player)

    def seat_of(self, player: int | None) -> int:
        if (seat := self.find(player)) is None:
            raise Refusal("not-seated")
        return seat

    def with_seat(self, number: int, **changes: Any) -> Match:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))
