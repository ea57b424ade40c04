"""A click at a table, on its way to that table's game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from cogs.request import Request
from data.database import Database
from data.scores.closed import closed_table
from engine.phrase import Refusal
from engine.table import Table
from service.tables import TableService

# These change nothing, so they go on working from the books once a table has closed.
_ONLY_READ = ("details", "rules")


class Click(NamedTuple):
    """`details` is the rest of the custom id."""

    table: Table
    decision: int
    action: str
    details: Sequence[str]


class GameCommands(Protocol):
    """What others need of a game's cog."""

    async def take_click(self, request: Request, click: Click) -> None: ...

    async def explain(self, ask: Request) -> None: ...


class TableClicks:
    def __init__(
        self, tables: TableService, games: Mapping[str, GameCommands], database: Database
    ) -> None:
        self._tables, self._games, self._database = tables, games, database

    async def __call__(self, request: Request, parts: Sequence[str]) -> None:
        table_id, decision, action, *details = parts
        table = await self._tables.get(int(table_id))
        if table is None and action in _ONLY_READ:
            chip_name = (await request.server()).chip_name
            table = await closed_table(self._database, int(table_id), chip_name)
        if table is None:
            raise Refusal("table-gone")
        click = Click(table, int(decision), action, details)
        await self._games[table.terms.game].take_click(request, click)
