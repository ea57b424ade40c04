"""Clicks on Dai Di's own controls."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

from cogs.actions import table_action
from cogs.request import Request
from cogs.table.answers import answering
from cogs.table.delivery import Delivery
from cogs.table.moves import Moves
from data.database import Database
from data.games import DAIDI
from data.players import Players, Preferences
from data.scores.deals import finished_deal
from engine import turns
from engine.daidi.cards import read_move
from engine.daidi.position import View
from engine.phrase import Refusal
from engine.table import Table
from screens.daidi import picker
from screens.daidi.details import details_page, past_result
from screens.panel import Panel
from screens.table.scene import Scene
from service.tables import TableService


class DaiDiClicks:
    game = DAIDI.name

    def __init__(
        self,
        tables: TableService,
        delivery: Delivery,
        moves: Moves,
        players: Players,
        database: Database,
    ) -> None:
        self._tables, self._delivery, self._moves, self._players = tables, delivery, moves, players
        self._database = database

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

    @table_action("details")
    async def _turn_to(self, request: Request, table: Table, *where: str) -> None:
        panel = await self._details(request, table, where)
        await (request.update if where else request.whisper)(panel)

    async def _show(
        self, request: Request, table: Table, decision: int, draw: Callable[[Scene[View]], Panel]
    ) -> None:
        """Put a panel in the place of the hand of someone who is on turn."""
        async with answering(self._delivery, request, table.id) as answer:
            scene = await answer.scene(table)
            turns.check_current(table, decision)
            if scene.away or not scene.view.on_turn:
                raise Refusal("away" if scene.away else "not-your-turn")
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

    async def _details(self, request: Request, table: Table, where: Sequence[str]) -> Panel:
        if table.deal is None:
            raise Refusal("phase-lobby")
        preferences = request.player.preferences if request.player else Preferences()
        scene = Scene.of(table, None, request.language, preferences=preferences)
        match where:
            case ["deal", number] if 1 <= int(number) <= len(table.match.scores):
                if stored := await finished_deal(self._database, table.id, int(number)):
                    assert stored.record is not None
                    [deal] = deque(DAIDI.replay(stored.record), maxlen=1)
                    result = past_result(scene, int(number), deal)
                    return result if preferences.pictures else result.without_picture()
        return details_page(scene, where)
