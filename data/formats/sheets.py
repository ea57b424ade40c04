"""`sheets.state`: a score sheet. Its rows are kept as they were written, and scored to load it."""

from __future__ import annotations

from collections.abc import Container
from typing import Literal, Self

from msgspec import Struct, field

from data.formats.occasions import read_occasion, write_occasion
from data.formats.tables import StoredPlace, StoredTerms
from data.games import DESCRIPTIONS
from engine.sheets.rows import read_row
from engine.sheets.sheet import Amendment, Close, Sheet, SheetDeal, Sitter


class StoredSitter(Struct):
    player: int
    guest: bool
    playing: bool
    left: bool


class StoredSheetDeal(Struct):
    key: int
    players: tuple[int, ...]
    row: str
    at: float
    by: int
    corrected: bool
    booked: int | None


class StoredAmendment(Struct):
    by: int
    number: int
    was: str
    undone: bool


class StoredSheet(Struct, kw_only=True):
    version: Literal[1] = field(name="v")
    place: StoredPlace
    terms: StoredTerms
    since: float
    occasion: str
    people: tuple[StoredSitter, ...]
    keepers: tuple[int, ...]
    deals: tuple[StoredSheetDeal, ...]
    amendment: StoredAmendment | None
    forms: tuple[int, ...]
    close: Close | None

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(
            version=1,
            place=StoredPlace.of(sheet.place),
            terms=StoredTerms.of(sheet.terms),
            since=sheet.since,
            occasion=write_occasion(sheet.occasion),
            people=tuple(StoredSitter(p.player, p.guest, p.playing, p.left) for p in sheet.people),
            keepers=sheet.keepers,
            deals=tuple(
                StoredSheetDeal(d.key, d.players, str(d.row), d.at, d.by, d.corrected, d.booked)
                for d in sheet.deals
            ),
            amendment=StoredAmendment(*sheet.amendment) if sheet.amendment else None,
            forms=sheet.forms,
            close=sheet.close,
        )

    def load(self, sheet_id: int, version: int, books_key: int, voided: Container[int]) -> Sheet:
        """`voided` has numbers in the books."""
        terms, was = self.terms.load(), self.amendment
        scoring = DESCRIPTIONS[terms.game].scoring_of(terms.rules, terms.stake)
        return Sheet(
            id=sheet_id,
            place=self.place.load(),
            books_key=books_key,
            terms=terms,
            scoring=scoring,
            since=self.since,
            occasion=read_occasion(self.occasion),
            people=tuple(Sitter(p.player, p.guest, p.playing, p.left) for p in self.people),
            keepers=self.keepers,
            deals=tuple(
                SheetDeal(
                    key=deal.key,
                    players=deal.players,
                    row=read_row(scoring, deal.row.split()),
                    at=deal.at,
                    by=deal.by,
                    corrected=deal.corrected,
                    booked=deal.booked,
                    void=deal.booked in voided,
                )
                for deal in self.deals
            ),
            amendment=Amendment(was.by, was.number, was.was, was.undone) if was else None,
            forms=self.forms,
            close=self.close,
            version=version,
        )
