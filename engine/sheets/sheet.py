"""A score sheet: who is on it, and the deals written on it. It never changes, and holds no name."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.occasion import HOSTED, Occasion
from engine.phrase import Refusal
from engine.place import Place
from engine.result import Result
from engine.scores.debts import Debt, net
from engine.seat import Seat
from engine.sheets.rows import Row, Scoring
from engine.terms import Terms

MAX_PEOPLE = 12
MAX_DEALS = 500
IDLE_SECONDS = 12 * 60 * 60


class Close(StrEnum):
    FINISHED = "finished"
    IDLE = "idle"


class Sitter(NamedTuple):
    """Someone who has `left` stays on the sheet for the deals that they played."""

    player: int
    guest: bool = False
    playing: bool = False
    left: bool = False


@dataclass(frozen=True, slots=True)
class SheetDeal:
    """`key` is the version of the sheet that first had this row, so a correction has a new one.

    `booked` is its number in the books, once it is there. A manager may `void` it there.
    """

    key: int
    players: tuple[int, ...]
    row: Row
    at: float
    by: int
    corrected: bool = False
    booked: int | None = None
    void: bool = False


class Amendment(NamedTuple):
    """Deal `number` was undone or corrected, and its row `was` that until then."""

    by: int
    number: int
    was: str
    undone: bool


@dataclass(frozen=True, slots=True)
class Sheet:
    """Of its `terms` only the game, the rules and the stake apply, and they make its `scoring`.

    `keepers` may write on it without being on it. `since` is when it was last used, or closed.
    `forms` are the ids of the last that were sent in.
    """

    id: int
    place: Place
    books_key: int
    terms: Terms
    scoring: Scoring
    since: float
    occasion: Occasion = HOSTED
    people: tuple[Sitter, ...] = ()
    keepers: tuple[int, ...] = ()
    deals: tuple[SheetDeal, ...] = ()
    amendment: Amendment | None = None
    forms: tuple[int, ...] = ()
    close: Close | None = None
    version: int = 0

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(each.player for each in self.people if not each.left)

    @property
    def playing(self) -> tuple[int, ...]:
        """In the sheet's order."""
        return tuple(each.player for each in self.people if each.playing)

    @property
    def standing_deals(self) -> list[SheetDeal]:
        return [deal for deal in self.deals if not deal.void]

    def totals(self) -> dict[int, int]:
        totals = {each.player: 0 for each in self.people}
        for deal in self.standing_deals:
            for player, score in zip(deal.players, deal.row.outcome.scores, strict=True):
                totals[player] += score
        return totals

    def debts(self) -> list[Debt]:
        """From these deals alone. A game that is played for points has none."""
        paid = any(deal.row.outcome.payments for deal in self.standing_deals)
        return net(self.totals()) if paid else []

    def number_of(self, key: int) -> int:
        """From 1. Raises Refusal if that row has since been undone, corrected or voided."""
        for number, deal in enumerate(self.deals, 1):
            if deal.key == key and not deal.void:
                return number
        raise Refusal("score-deal-changed")

    def result_of(self, deal: SheetDeal) -> Result:
        guests = {each.player for each in self.people if each.guest}
        return Result(
            books=self.place.books,
            books_key=self.books_key,
            game=self.terms.game,
            seats=tuple(Seat(player=player, guest=player in guests) for player in deal.players),
            outcome=deal.row.outcome,
            finished_at=deal.at,
            stake=self.terms.stake,
            occasion=self.occasion,
        )

    def check_open(self) -> None:
        if self.close:
            raise Refusal("score-closed")

    def check_writer(self, player: int | None) -> int:
        """Raises Refusal unless this person may write on the sheet now."""
        self.check_open()
        if player is None or player not in (*self.present, *self.keepers):
            raise Refusal("score-not-on-it" if self.occasion.has_host else "score-not-drawn")
        return player

    def check_takes_newcomers(self) -> None:
        self.check_open()
        if not self.occasion.has_host:
            raise Refusal("score-not-drawn")

    def check_enough_playing(self) -> None:
        if len(self.playing) < (least := self.scoring.seats[0]):
            raise Refusal("score-too-few", least=least)
