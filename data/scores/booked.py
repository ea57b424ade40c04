"""A deal as the books hold it: who sat where and how it ended, with no cards and no names."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import NamedTuple, Self

from data import formats
from data.database import Row
from data.formats import deals as stored
from data.formats.occasions import read_occasion, write_occasion
from data.scores.ledger import Entry, Kind
from engine.game import Level, Outcome, Payment
from engine.occasion import HOSTED, NightRound, Occasion
from engine.place import WORLD_BOOKS
from engine.scores import periods
from engine.scores.ratings import Rating

COLUMNS = (
    "guild_id, deal, game, season, finished_at, voided_at, seats, outcome, rating_changes, "
    "occasion, local_at"
)


class _Seated(NamedTuple):
    player: int | None
    level: Level | None = None
    colour: str = ""
    away: bool = False


class Sitter(_Seated):
    """A person, by our own id, or else a computer of some level.

    The help that they had is no part of the tuple, which programs unpack. Whether the deal was
    `played_for` them is decided once, when it is booked.
    """

    hinted = played_for = False
    unchosen: tuple[int, ...] = ()

    def helped(self, hinted: bool, unchosen: tuple[int, ...], played_for: bool) -> Sitter:
        sitter = Sitter(*self)
        sitter.hinted, sitter.unchosen, sitter.played_for = hinted, unchosen, played_for
        return sitter


@dataclass(frozen=True, slots=True)
class BookedDeal:
    """A deal from before the database's format 3 has no `local_at` and no `stake`."""

    guild_id: int
    deal: int
    game: str
    season: int
    finished_at: float
    voided_at: float | None
    sitters: tuple[Sitter, ...]
    outcome: Outcome
    rating_changes: tuple[Rating, ...]
    occasion: Occasion = HOSTED
    local_at: float | None = None
    stake: int | None = None

    @classmethod
    def from_row(cls, row: Row) -> Self:
        guild_id, deal, game, season, finished_at, voided_at, seats, outcome, changes = row[:9]
        occasion, local_at = row[9:] or ("", None)
        sitters = tuple(
            Sitter(s.player, s.level, s.colour, s.away).helped(s.hinted, s.unchosen, s.played_for)
            for s in stored.read_seats(seats).seats
        )
        ending = stored.read_outcome(outcome)
        payments = tuple(Payment(paid.payer, paid.payee, paid.chips) for paid in ending.payments)
        ratings = tuple(Rating(c.skill, c.doubt) for c in stored.read_changes(changes).changes)
        return cls(
            guild_id=guild_id,
            deal=deal,
            game=game,
            season=season,
            finished_at=finished_at,
            voided_at=voided_at,
            sitters=sitters,
            outcome=Outcome(ending.winners, ending.scores, payments),
            rating_changes=ratings,
            occasion=read_occasion(occasion, in_world=guild_id == WORLD_BOOKS),
            local_at=local_at,
            stake=ending.stake,
        )

    def to_row(self) -> Row:
        seats = tuple(
            stored.StoredSitter(
                s.player, s.level, s.colour, s.away, s.hinted, s.unchosen, s.played_for
            )
            for s in self.sitters
        )
        ending = self.outcome
        payments = tuple(stored.StoredPayment(p.payer, p.payee, p.chips) for p in ending.payments)
        changes = tuple(stored.StoredChange(c.skill, c.doubt) for c in self.rating_changes)
        documents = (
            stored.StoredSeats(2, seats),
            stored.StoredOutcome(2, ending.winners, ending.scores, payments, self.stake),
            stored.StoredChanges(2, changes),
        )
        plain = (self.guild_id, self.deal, self.game, self.season, self.finished_at, self.voided_at)
        return (
            *plain,
            *map(formats.write, documents),
            write_occasion(self.occasion),
            self.local_at,
        )

    @property
    def periods(self) -> tuple[str, ...]:
        """Every period that it counts towards. A later change of time zone moves it to no other."""
        if self.local_at is None:
            return periods.periods_of(self.finished_at, self.season)
        always = *periods.periods_of(self.local_at, self.season), periods.day_of(self.local_at)
        if isinstance(self.occasion, NightRound):
            return *always, periods.night(self.occasion.night_id)
        return always

    @property
    def solo(self) -> bool:
        """Whether it counts apart, as one person's against computers. Older deals never do."""
        return self.local_at is not None and len(self.people) == 1

    def won(self, seat: int) -> bool:
        """Whether it counts as this seat's win."""
        return seat in self.outcome.winners and not self.sitters[seat].played_for

    @property
    def people(self) -> dict[int, int]:
        """Player ids by seat."""
        players = enumerate(sitter.player for sitter in self.sitters)
        return {seat: player for seat, player in players if player is not None}

    def payments(self) -> list[Entry]:
        """The deal's ledger entries. What computers pay each other concerns nobody."""
        people = self.people
        return [
            Entry(Kind.DEAL, self.deal, people.get(payer), people.get(payee), n, self.finished_at)
            for payer, payee, n in self.outcome.payments
            if n and (payer in people or payee in people)
        ]

    def reversals(self) -> list[Entry]:
        """The entries that undo its payments, if it has been voided."""
        if self.voided_at is None:
            return []
        return [
            Entry(Kind.VOID, self.deal, paid.payee, paid.payer, paid.chips, self.voided_at)
            for paid in self.payments()
        ]


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
