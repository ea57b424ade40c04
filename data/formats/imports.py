"""`imports.summary` and `import_batches.deals`."""

from __future__ import annotations

from datetime import date
from typing import Literal

from msgspec import Struct, field

from engine.game import Json


class StoredTotal(Struct):
    """Once the import is accepted, a `player` id takes the place of the name."""

    name: str
    deals: int
    score: int
    player: int = 0


class StoredPhrase(Struct):
    key: str
    details: Json


class StoredSummary(Struct, kw_only=True):
    """Of the file's deals, `repeats` were imported before. The other figures are of the rest."""

    version: Literal[1] = field(name="v")
    game: str
    stake: int
    rules: tuple[StoredPhrase, ...]
    deals: int
    repeats: int
    undated: int
    first_day: date | None
    last_day: date | None
    passed_over: tuple[int, ...]
    people: tuple[StoredTotal, ...]
    end: str


class StoredImportedDeal(Struct, array_like=True):
    """`people` are places in the summary's."""

    day: date | None
    people: tuple[int, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    payments: tuple[tuple[int, int, int], ...]


class StoredBatch(Struct):
    version: Literal[1] = field(name="v")
    deals: list[StoredImportedDeal]
