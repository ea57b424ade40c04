"""A row of Gamble Zebra: each player's points."""

from __future__ import annotations

from dataclasses import dataclass

from engine.phrase import Phrase
from engine.sheets.entries import Entry
from engine.sheets.rows import Row, as_written
from engine.zebra.cards import MAX_SEATS


@dataclass(frozen=True, slots=True)
class ZebraScoring:
    @property
    def seats(self) -> range:
        return range(2, MAX_SEATS + 1)

    @property
    def description(self) -> Phrase:
        return Phrase("row-most-points")

    def score(self, entries: tuple[Entry, ...]) -> Row:
        return Row(entries, as_written(entries))

    def in_scorer_file(self, doubles_at: int) -> ZebraScoring:
        return self
