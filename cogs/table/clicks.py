"""A click at a table, on its way to that table's game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from cogs.request import Request
from engine.table import Table
from service.tables import TableService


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
    def __init__(self, tables: TableService, games: Mapping[str, GameCommands]) -> None:
        self._tables, self._games = tables, games

    async def __call__(self, request: Request, parts: Sequence[str]) -> None:
        table_id, decision, action, *details = parts
        table = await self._tables.require(int(table_id))
        click = Click(table, int(decision), action, details)
        await self._games[table.terms.game].take_click(request, click)
