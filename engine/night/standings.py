"""Who leads a night: the highest score, and between equal scores the most deals won."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Total(NamedTuple):
    """One person's deals of the night that count."""

    player: int
    score: int
    wins: int
    deals: int

    @property
    def merit(self) -> tuple[int, int]:
        return self.score, self.wins


class Standing(NamedTuple):
    place: int
    total: Total


def standings(totals: Iterable[Total]) -> list[Standing]:
    """The best first. People who are level share a place, and it takes a deal to have one."""
    played = sorted(total for total in totals if total.deals)
    rows: list[Standing] = []
    for number, total in enumerate(sorted(played, key=lambda it: it.merit, reverse=True), 1):
        level = rows and rows[-1].total.merit == total.merit
        rows.append(Standing(rows[-1].place if level else number, total))
    return rows
