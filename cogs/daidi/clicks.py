"""Clicks on Dai Di's own controls."""

from __future__ import annotations

from collections.abc import Callable

from cogs.actions import table_action
from cogs.request import Request
from cogs.table.answers import answering
from cogs.table.delivery import Delivery
from cogs.table.moves import Moves
from data.games import DAIDI
from data.players import Players
from engine import turns
from engine.daidi.cards import read_move
from engine.daidi.position import View
from engine.phrase import Refusal
from engine.table import Table
from screens.daidi import picker
from screens.panel import Panel
from screens.table.scene import Scene
from service.tables import TableService


class DaiDiClicks:
    game = DAIDI.name

    def __init__(
        self, tables: TableService, delivery: Delivery, moves: Moves, players: Players
    ) -> None:
        self._tables, self._delivery, self._moves, self._players = tables, delivery, moves, players

    @table_action("sure")
    async def _sure(self, request: Request, table: Table, move: str, *, decision: int) -> None:
        await self._moves.clicked(request, table, decision, move)

    @table_action("pick")
    async def _pick(
        self, request: Request, table: Table, mask: str, page: int, *, decision: int
    ) -> None:
        await self._show(request, table, decision, lambda scene: picker.picker(scene, mask, page))

    @table_action("sort", "cancel")
    async def _to_hand(self, request: Request, table: Table, order: str = "") -> None:
        table.seat_of(request.player_id)
        if order and request.player:
            request.player = await self._players.prefer(request.player, by_suit=order == "suit")
        async with answering(self._delivery, request, table.id) as answer:
            await answer.update_hand(table)

    async def _show(
        self, request: Request, table: Table, decision: int, draw: Callable[[Scene[View]], Panel]
    ) -> None:
        """Put a panel in the place of the hand of someone who is on turn."""
        async with answering(self._delivery, request, table.id) as answer:
            turns.seat_to_move(table, request.player_id, decision)
            scene = await answer.scene(table)
            if not scene.view.on_turn:
                raise Refusal("not-your-turn")
            await answer.update_hand(table, draw(scene))

    @table_action("play")
    async def _play(self, request: Request, table: Table, *parts: str, decision: int) -> None:
        """A button's id ends with its move. A menu's has its number, and then comes the choice."""
        cards = read_move(move := parts[-1])
        view = table.deal.view(table.seat_of(request.player_id)) if table.deal else None
        if view and picker.risk(view, cards):
            await self._show(request, table, decision, lambda scene: picker.warning(scene, cards))
        else:
            await self._moves.clicked(request, table, decision, move)

    @table_action("autopass")
    async def _auto_pass(
        self, request: Request, table: Table, switch: str, *, decision: int
    ) -> None:
        """Turning it on also makes the pass that it was offered beside."""
        seat, wanted = table.seat_of(request.player_id), switch == "on"
        request.player = await self._players.prefer(await request.enrol(), auto_pass=wanted)
        for each in await self._tables.of_player(request.player_id):
            self._tables.review(each.id)
        due = decision == table.decision and request.player_id in table.awaited
        if wanted and due and table.deal and table.deal.legal(seat) == ["pass"]:
            await self._moves.clicked(request, table, decision, "pass")
            return
        async with answering(self._delivery, request, table.id) as answer:
            await answer.update_hand(table)
