"""Clicks on Dai Di's own controls."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

from cogs.daidi import editor
from cogs.request import Request
from cogs.table.answers import answering
from cogs.table.clicks import Click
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

    async def clicked(self, request: Request, click: Click) -> None:
        table, decision, action, details = click
        match action:
            case "play":
                await self._play(request, click, (request.values or details)[0])
            case "sure":
                await self._moves.clicked(request, table, decision, details[0])
            case "pick":
                mask, page = details[0], int(details[1])
                await self._show(request, click, lambda scene: picker.picker(scene, mask, page))
            case "sort" | "cancel":
                table.seat_of(request.player_id)
                if action == "sort" and request.player:
                    by_suit = details[0] == "suit"
                    request.player = await self._players.prefer(request.player, by_suit=by_suit)
                async with answering(self._delivery, request, table.id) as answer:
                    await answer.update_hand(table)
            case "autopass":
                await self._auto_pass(request, click, details[0] == "on")
            case "details":
                panel = await self._details(request, table, [*details, *request.values])
                await (request.update if details else request.whisper)(panel)
            case "rules" | "preset" | "setting" | "value":
                await editor.clicked(request, click, self._tables)
            case _:
                raise Refusal("stale")

    async def _show(
        self, request: Request, click: Click, draw: Callable[[Scene[View]], Panel]
    ) -> None:
        """Put a panel in the place of the hand of someone who is on turn."""
        table = click.table
        async with answering(self._delivery, request, table.id) as answer:
            scene = await answer.scene(table)
            turns.check_current(table, click.decision)
            if scene.away or not scene.view.on_turn:
                raise Refusal("away" if scene.away else "not-your-turn")
            await answer.update_hand(table, draw(scene))

    async def _play(self, request: Request, click: Click, move: str) -> None:
        table, cards = click.table, read_move(move)
        view = table.deal.view(table.seat_of(request.player_id)) if table.deal else None
        if view and picker.risk(view, cards):
            await self._show(request, click, lambda scene: picker.warning(scene, cards))
        else:
            await self._moves.clicked(request, table, click.decision, move)

    async def _auto_pass(self, request: Request, click: Click, wanted: bool) -> None:
        """Turning it on also makes the pass that it was offered beside."""
        table = click.table
        seat = table.seat_of(request.player_id)
        request.player = await self._players.prefer(await request.enrol(), auto_pass=wanted)
        for each in await self._tables.of_player(request.player_id):
            self._tables.review(each.id)
        due = click.decision == table.decision and request.player_id in table.awaited
        if wanted and due and table.deal and table.deal.legal(seat) == ["pass"]:
            await self._moves.clicked(request, table, click.decision, "pass")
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
                    [deal] = deque(DAIDI.replay(stored.record), maxlen=1)
                    result = past_result(scene, stored.number, deal)
                    return result if preferences.pictures else result.without_picture()
        return details_page(scene, where)
