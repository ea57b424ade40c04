"""A score sheet with the names of its people, for one reader."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Self

from data.games import DESCRIPTIONS
from engine.phrase import Typed
from engine.sheets.sheet import Sheet, SheetDeal
from screens.pictures.lettering import signed
from screens.reader import Reader
from screens.text import distinct, labelling

PREFIX = "score"


class SheetScene(Reader, frozen=True, kw_only=True):
    sheet: Sheet
    names: Mapping[int, Typed]

    @classmethod
    def of(cls, sheet: Sheet, names: Mapping[int, str], language: str) -> Self:
        order = list(dict.fromkeys([*(each.player for each in sheet.people), *sorted(names)]))
        shown = distinct([names[player] for player in order], labelling(language)("erased-name"))
        return cls(language, sheet=sheet, names=dict(zip(order, shown, strict=True)))

    @property
    def for_chips(self) -> bool:
        return DESCRIPTIONS[self.sheet.terms.game].for_chips

    def target(self, action: str, *parts: object) -> str:
        return ":".join(map(str, (PREFIX, action, self.sheet.id, *parts)))

    def figure(self, score: int) -> str:
        return signed(score) if self.for_chips else f"{score:,}".replace("-", "−")

    def tally(self, scores: Mapping[int, int]) -> Typed:
        """Such as "Ann +10 · Bo −10"."""
        each = (f"{self.names[player]} {self.figure(score)}" for player, score in scores.items())
        return Typed(" · ".join(each))


def scores_of(deal: SheetDeal) -> dict[int, int]:
    return dict(zip(deal.players, deal.row.outcome.scores, strict=True))
