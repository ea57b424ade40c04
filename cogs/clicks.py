"""A click on its way to its handler."""

from __future__ import annotations

from cogs.actions import Actions
from cogs.request import Request
from cogs.table.answers import answering
from cogs.table.delivery import Delivery
from data.database import Database
from data.scores.closed import closed_table
from engine.phrase import Refusal
from screens.table.scene import PREFIX
from service.tables import TableService

# These change nothing, so they go on working from the books once a table has closed.
_ONLY_READ = ("details", "rules")


class Clicks:
    def __init__(
        self, actions: Actions, tables: TableService, delivery: Delivery, database: Database
    ) -> None:
        self._actions, self._tables, self._delivery = actions, tables, delivery
        self._database = database

    async def take(self, request: Request, custom_id: str) -> None:
        parts = custom_id.split(":")
        if parts[0] == PREFIX:
            await self._at_table(request, int(parts[1]), int(parts[2]), parts[3:])
        else:
            await self._actions.find(parts).take(request, parts)

    async def _at_table(
        self, request: Request, table_id: int, decision: int, parts: list[str]
    ) -> None:
        table = await self._tables.get(table_id)
        if table is None and parts[0] in _ONLY_READ:
            chip_name = (await request.server()).chip_name
            table = await closed_table(self._database, table_id, chip_name)
        if table is None:
            raise Refusal("table-gone")
        try:
            action = self._actions.at_table(table.terms.game, parts[0])
            await action.take(request, parts, table=table, decision=decision)
        except Refusal as refusal:
            async with answering(self._delivery, request, table.id) as answer:
                await answer.refuse(table, refusal)
