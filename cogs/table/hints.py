"""Giving a hint, in any game: what it costs is said first, and the thinking takes its turn."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from cogs.request import Request
from cogs.table.answers import answering
from cogs.table.delivery import Delivery
from engine import turns
from engine.table import Table
from screens.panel import Panel
from screens.table.panels import Panels
from screens.table.questions import SURE, whether_to_hint
from screens.table.scene import Scene
from service.queues import FairQueue
from service.tables import TableService

HintT = TypeVar("HintT")


class Adviser(NamedTuple, Generic[HintT]):
    """`advise` is given a view, off the event loop. `draw` shows its advice on the hand."""

    advise: Callable[[Any], HintT]
    draw: Callable[[Scene[Any], HintT], Panel]


class Hints:
    def __init__(
        self,
        tables: TableService,
        delivery: Delivery,
        queue: FairQueue,
        panels: Panels[Any],
        adviser: Adviser[Any],
    ) -> None:
        self._tables, self._delivery, self._queue = tables, delivery, queue
        self._panels, self._adviser = panels, adviser

    async def give(
        self, request: Request, table: Table, decision: int | None = None, *details: str
    ) -> None:
        """A click names its `decision`, and is answered on the hand that was clicked."""
        seat = table.seat_of(request.player_id)
        free = turns.take_hint(table, request.player_id, decision) is table
        hint = None
        if agreed := (free or table.books_key is None or SURE in details):
            assert table.deal is not None
            view, seen = table.deal.view(seat), table.decision
            key = table.id, seen, seat
            hint = await self._queue.think(request.asker, lambda: self._adviser.advise(view), key)
            table = await self._tables.change(
                table.id, lambda table, _: turns.take_hint(table, request.player_id, seen)
            )
        async with answering(self._delivery, request, table.id) as answer:
            scene = await answer.scene(table)
            panel = (
                self._adviser.draw(scene, hint) if agreed else whether_to_hint(scene, self._panels)
            )
            await (answer.post_hand if decision is None else answer.update_hand)(table, panel)
