"""A click on its way to its handler."""

from __future__ import annotations

from cogs.actions import Actions
from cogs.request import Request
from cogs.table.answers import answering
from cogs.table.delivery import Delivery
from engine.phrase import Refusal
from engine.table import Table
from screens.table.scene import PREFIX
from service.tables import TableService


class Clicks:
    def __init__(self, actions: Actions, tables: TableService, delivery: Delivery) -> None:
        self._actions, self._tables, self._delivery = actions, tables, delivery

    async def take(self, request: Request, custom_id: str) -> None:
        parts = custom_id.split(":")
        if parts[0] == PREFIX and (table := await self._tables.get(int(parts[1]))):
            await self._at_table(request, table, int(parts[2]), parts[3:])
        else:
            await self._actions.find(parts).take(request, parts)

    async def _at_table(
        self, request: Request, table: Table, decision: int, parts: list[str]
    ) -> None:
        try:
            action = self._actions.at_table(table.terms.game, parts[0])
            await action.take(request, parts, table=table, decision=decision)
        except Refusal as refusal:
            async with answering(self._delivery, request, table.id) as answer:
                await answer.refuse(table, refusal)
