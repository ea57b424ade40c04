"""A finished deal: all that the books accept, and what a result screen draws."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.game import Deal, Game, Json, Outcome, seats_out
from engine.occasion import HOSTED, Imported, Occasion
from engine.place import Books
from engine.seat import Seat
from engine.table import Table


class Origin(NamedTuple):
    """The table at which a deal was played, and its `number` there, from 1."""

    table_id: int
    number: int
    channel_id: int


@dataclass(frozen=True, slots=True)
class Result:
    """Each seat is a person's, a guest's or a computer's. The `outcome` has places and payments.

    A result that is not scored has no `books_key`. A deal of real cards has no `record` and no
    `origin`. The oldest deals in the books have no `stake`. The seats that were `played_for`
    keep their score, and earn nothing by it.
    """

    books: Books
    books_key: int | None
    game: str
    seats: tuple[Seat, ...]
    outcome: Outcome
    finished_at: float
    stake: int | None = 1
    occasion: Occasion = HOSTED
    played_for: tuple[int, ...] = ()
    record: Json | None = None
    origin: Origin | None = None

    @property
    def people(self) -> dict[int, int]:
        """The player ids of people and guests, by seat."""
        players = enumerate(seat.player for seat in self.seats)
        return {seat: player for seat, player in players if player is not None}

    @property
    def real_cards(self) -> bool:
        return self.record is None and self.origin is None

    @property
    def undated(self) -> bool:
        return isinstance(self.occasion, Imported) and not self.occasion.dated

    def earned(self, seat: int) -> bool:
        """Whether this seat's place is its holder's own doing."""
        return seat not in self.played_for

    def won(self, seat: int) -> bool:
        return seat in self.outcome.winners and self.earned(seat)

    @property
    def helped(self) -> list[int]:
        """The seats whose rating this deal can lower, but not raise."""
        return [n for n, seat in enumerate(self.seats) if seat.hinted or not self.earned(n)]


def result_of(table: Table, game: Game[Any]) -> Result:
    """The result of the deal that has just ended at this table."""
    assert table.deal is not None and table.deal.outcome is not None
    record = {**table.deal.record(), "salt": table.dealt.salt}
    return Result(
        books=table.place.books,
        books_key=table.books_key,
        game=table.terms.game,
        seats=table.seats,
        outcome=table.deal.outcome,
        finished_at=table.since,
        stake=record.get("stake", 1),
        occasion=table.occasion,
        played_for=played_for(table.seats, game, record, seats_out(table.deal)),
        record=record,
        origin=Origin(table.id, table.match.number, table.place.channel_id),
    )


def played_for(
    seats: Iterable[Seat], game: Game[Any], record: Json, out: Container[int] = ()
) -> tuple[int, ...]:
    """The seats of those who were away at the end, or had most of their choices made for them.

    Someone who went `out` by a move of their own need not stay for the rest of the deal.
    """
    return tuple(
        number
        for number, seat in enumerate(seats)
        if (
            seat.away
            and not (number in out and _chose_last_move(seat, number, game.replay(record)))
        )
        or (seat.unchosen and _mostly_unchosen(seat, number, game.replay(record)))
    )


def _chose_last_move(seat: Seat, number: int, moments: Iterable[Deal[Any]]) -> bool:
    turns = [deal.decision for deal in moments if number in deal.waiting]
    return bool(turns) and turns[-1] not in seat.unchosen


def _mostly_unchosen(seat: Seat, number: int, moments: Iterable[Deal[Any]]) -> bool:
    # A move with no alternative was nobody's choice.
    choices = {
        deal.decision for deal in moments if number in deal.waiting and len(deal.legal(number)) > 1
    }
    return 2 * len(choices.intersection(seat.unchosen)) > len(choices)
