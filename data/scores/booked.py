"""A deal as the books hold it: who sat where and how it ended, with no cards and no names."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import NamedTuple, Self

from data.database import Row
from data.scores.ledger import Entry, Kind
from engine.game import Level, Outcome, Payment
from engine.scores.ratings import Rating

COLUMNS = "guild_id, deal, game, season, finished_at, voided_at, seats, outcome, rating_changes"


class Sitter(NamedTuple):
    """A person, by our own id, or else a computer of some level."""

    player: int | None
    level: Level | None = None
    colour: str = ""
    away: bool = False


@dataclass(frozen=True, slots=True)
class BookedDeal:
    guild_id: int
    deal: int
    game: str
    season: int
    finished_at: float
    voided_at: float | None
    sitters: tuple[Sitter, ...]
    outcome: Outcome
    rating_changes: tuple[Rating, ...]

    @classmethod
    def from_row(cls, row: Row) -> Self:
        guild_id, deal, game, season, finished_at, voided_at, seats, outcome, changes = row
        sitters = tuple(
            Sitter(player, level and Level(level), colour, away)
            for player, level, colour, away in json.loads(seats)
        )
        winners, scores, payments = json.loads(outcome)
        ending = Outcome(tuple(winners), tuple(scores), tuple(Payment(*paid) for paid in payments))
        ratings = tuple(Rating(*change) for change in json.loads(changes))
        return cls(guild_id, deal, game, season, finished_at, voided_at, sitters, ending, ratings)

    def to_row(self) -> Row:
        ending = (self.outcome.winners, self.outcome.scores, self.outcome.payments)
        plain = (self.guild_id, self.deal, self.game, self.season, self.finished_at, self.voided_at)
        return (*plain, *map(compact, (self.sitters, ending, self.rating_changes)))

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
