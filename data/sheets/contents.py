"""What a file of scores holds, whatever its format."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from data.sheets.dates import DateQuestion
from engine.phrase import Refusal
from engine.sheets.entries import quoted
from engine.sheets.guests import MAX_NAME, guest_key
from engine.sheets.rows import Row, Scoring

MAX_PLAYERS = 1000


class FileDeal(NamedTuple):
    """`players` are in the order of the row's seats."""

    line: int
    day: date | None
    players: tuple[str, ...]
    row: Row
    scoring: Scoring


@dataclass(slots=True)
class Total:
    deals: int = 0
    wins: int = 0
    score: int = 0


@dataclass(frozen=True, slots=True)
class ScoreFile:
    """While there is a `date_question`, no deal has a day.

    `passed_over` has the lines that hold something, but no deal: titles, totals and the like.
    """

    deals: list[FileDeal]
    passed_over: tuple[int, ...] = ()
    date_question: DateQuestion | None = None

    def scorings(self) -> list[Scoring]:
        """The rules applied. A scorer's text file may change them as it goes."""
        return list(dict.fromkeys(deal.scoring for deal in self.deals))

    def totals(self) -> dict[str, Total]:
        """For all who played, in the order that they first did."""
        totals = {name: Total() for deal in self.deals for name in deal.players}
        for deal in self.deals:
            for seat, name in enumerate(deal.players):
                totals[name].deals += 1
                totals[name].wins += seat in deal.row.outcome.winners
                totals[name].score += deal.row.outcome.scores[seat]
        return totals


class People:
    """Those whom a file names. Each keeps the spelling that came first."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def named(self, texts: Iterable[str]) -> tuple[str, ...]:
        """Raises Refusal."""
        names: list[str] = []
        for text in texts:
            if len(name := _clean(text)) > MAX_NAME:
                raise Refusal("file-long-name", name=quoted(name), limit=MAX_NAME)
            if (name := self._names.setdefault(name_key(name), name)) in names:
                raise Refusal("file-name-twice", name=quoted(name))
            if len(self._names) > MAX_PLAYERS:
                raise Refusal("file-too-many-players", limit=MAX_PLAYERS)
            names.append(name)
        return tuple(names)


def name_key(name: str) -> str:
    """Equal keys are one person."""
    return guest_key(_clean(name))


def _clean(name: str) -> str:
    spaced = (" " if unicodedata.category(char) == "Cc" else char for char in name)
    return unicodedata.normalize("NFC", " ".join("".join(spaced).replace("\u200b", "").split()))
