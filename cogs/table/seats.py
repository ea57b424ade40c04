"""Sitting down and getting up, whether by a command or by a click."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

from cogs.actions import table_action
from cogs.request import Request
from cogs.table.admission import Admission
from cogs.table.answers import answering
from cogs.table.delivery import Delivery
from data.games import GAMES
from engine import hosting, seating, turns
from engine.phrase import Refusal
from engine.place import Display
from engine.table import Phase, Table
from messaging import clock
from screens.panel import Button, Panel, Style
from screens.table import lobby, seat_news
from screens.table.panels import Panels
from screens.table.scene import Scene
from screens.text import lines
from service.tables import Action, TableService

Confirmation: TypeAlias = Callable[[Table, Table], str]
"""Says what was done, given the table before and after."""


class Seats:
    def __init__(
        self,
        tables: TableService,
        delivery: Delivery,
        admission: Admission,
        panels: Mapping[str, Panels[Any]],
    ) -> None:
        self._tables, self._delivery, self._admission = tables, delivery, admission
        self._panels = panels

    @table_action("join", "back", "colour")
    async def _join(
        self, request: Request, table: Table, colour: str = "", *, decision: int
    ) -> None:
        await self.join(request, table, colour, seen=decision)

    @table_action("sit")
    async def join(
        self, request: Request, table: Table, colour: str = "", seen: int | None = None
    ) -> None:
        """Sit down, agree, change colour, come back, or ask for a seat at the next deal.

        A click on the terms gives the decision that it has `seen`.
        """
        if refusal := seating.why_not_join(table, request.player_id):
            raise refusal
        person = await self._admission.admit(request, table.place, table.id, colour)
        game, words = GAMES[table.terms.game], request.words
        unseen = seen is None and table.phase is Phase.LOBBY and _is_elsewhere(request, table)
        if unseen and seating.is_ready(seating.join(table, game, person, clock.now()), game):
            # It would deal at once, with no chance to think again.
            text = self._with_terms(request, table, words("join-deals"))
            await request.whisper(_offer(request, table, text, "join", colour))
            return

        def sit(table: Table, now: float) -> Table:
            return self.if_ready(seating.join(table, game, person, now, seen), now)

        def say(before: Table, after: Table) -> str:
            if before.phase is not Phase.LOBBY:
                return words("done-rejoined")
            joined = words("done-joined")
            return self._with_terms(request, after, joined) if unseen else joined

        await self._act(request, table, sit, say)

    @table_action("computer")
    async def add_computer(self, request: Request, table: Table, present: int) -> None:
        """`present` is how many computers the clicked button knew of."""

        def add(table: Table, now: float) -> Table:
            table.require(Phase.LOBBY)
            table.seat_of(request.player_id)
            if sum(seat.level is not None for seat in table.seats) != present:
                raise Refusal("stale")
            game = GAMES[table.terms.game]
            return self.if_ready(hosting.add_computer(table, game, request.player_id, now), now)

        await self._act(request, table, add, lambda *_: request.words("done-computer"))

    @table_action("deal")
    async def begin(self, request: Request, table: Table) -> None:
        def deal(table: Table, now: float) -> Table:
            game = GAMES[table.terms.game]
            return turns.begin(table, game, request.player_id, self._tables.rng, now)

        await self._act(request, table, deal, lambda *_: request.words("done-dealt"))

    @table_action("leave")
    async def leave(self, request: Request, table: Table) -> None:
        await self._act(
            request,
            table,
            lambda table, now: seating.leave(table, request.player_id, now),
            lambda before, after: seat_news.left(before, after, request.player_id, request.words),
        )

    @table_action("stop")
    async def stop(self, request: Request, table: Table) -> None:
        player, moderator = request.player_id, _moderates(request, table)
        await self._act(
            request,
            table,
            lambda table, now: seating.stop(table, player, now, moderator=moderator),
            lambda before, after: seat_news.stopped(before, after, player, request.words),
        )

    @table_action("kick")
    async def kick(self, request: Request, table: Table, target: int) -> None:
        player, moderator = request.player_id, _moderates(request, table)

        def say(before: Table, after: Table) -> str:
            holds_cards = before.phase is Phase.PLAYING and target in before.players
            return request.words("done-kicked-in-deal" if holds_cards else "done-kicked")

        await self._act(
            request,
            table,
            lambda table, now: hosting.kick(table, player, target, now, moderator=moderator),
            say,
        )

    async def expel(self, guild_id: int, player: int) -> None:
        """Free a person's seats at a server's tables for good, voiding nothing.

        That takes in finished tables, whose Rematch button they still have in their DM.
        """
        for table_id in await self._tables.tables.naming(player):
            table = await self._tables.get(table_id)
            if table and table.place.public and table.place.guild_id == guild_id:
                with suppress(Refusal):
                    await self._tables.change(
                        table.id, lambda t, now: seating.expel(t, player, now)
                    )

    def if_ready(self, table: Table, now: float) -> Table:
        """A lobby that is full, or agreed, deals by itself."""
        game = GAMES[table.terms.game]
        ready = seating.is_ready(table, game)
        return turns.deal(table, game, self._tables.rng, now) if ready else table

    async def _act(self, request: Request, table: Table, action: Action, say: Confirmation) -> None:
        """Change the table. A click on it is answered with the table, anything else in private."""
        before = table

        def change(table: Table, now: float) -> Table:
            nonlocal before
            before = table
            return action(table, now)

        async with answering(self._delivery, request, table.id) as answer:
            table = await self._tables.change(table.id, change)
            if on_table := answer.clicked_table(table):
                await answer.update_table(table)
            if len(table.match.next_up) > len(before.match.next_up):
                # In mid-match the table no longer shows all of its terms.
                text = self._with_terms(request, table, request.words("done-next-up"))
                await request.whisper(_offer(request, table, text, "leave"))
            elif not on_table:
                await request.whisper(say(before, table) + way_to(request, table))
            answer.keep_token()

    def _with_terms(self, request: Request, table: Table, text: str) -> str:
        scene = Scene.of(table, None, request.language)
        return lines(text, lobby.terms(scene, self._panels[table.terms.game]))


def way_to(request: Request, table: Table) -> str:
    """Ends an answer with a link to the table, if that is elsewhere."""
    return f" → <#{table.place.channel_id}>" if _is_elsewhere(request, table) else ""


def _is_elsewhere(request: Request, table: Table) -> bool:
    place = table.place
    return Display.CHANNEL in place.displays and place.channel_id != request.interaction.channel_id


def _moderates(request: Request, table: Table) -> bool:
    interaction, place = request.interaction, table.place
    in_its_server = place.public and interaction.guild_id == place.guild_id
    return in_its_server and interaction.permissions.manage_messages


def _offer(request: Request, table: Table, text: str, action: str, *details: str) -> Panel:
    """Terms, with the way to take or decline them."""
    scene = Scene.of(table, None, request.language)
    style = Style.success if action == "join" else Style.secondary
    choice = Button(request.labels(f"button-{action}"), scene.custom_id(action, *details), style)
    rules = Button(request.labels("button-rules"), scene.custom_id("rules"))
    return Panel(text + way_to(request, table), ((choice, rules),))
