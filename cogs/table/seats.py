"""Sitting down and getting up, whether by a command or by a click."""

from __future__ import annotations

from cogs.delivery.answers import answering
from cogs.delivery.delivery import Delivery
from cogs.request import Request
from cogs.table.admission import Admission
from data.games import GAMES
from engine import seating, turns
from engine.phrase import Refusal
from engine.place import Display
from engine.table import Phase, Table
from service.tables import Action, TableService


class Seats:
    def __init__(self, tables: TableService, delivery: Delivery, admission: Admission) -> None:
        self._tables, self._delivery, self._admission = tables, delivery, admission

    async def join(self, request: Request, table: Table, colour: str = "") -> None:
        """Sit down, change colour, or come back."""
        if table.phase is not Phase.LOBBY and table.find(request.player_id) is None:
            table.require(Phase.PLAYING, Phase.BETWEEN_DEALS)
            raise Refusal("too-late-to-join")
        person = await self._admission.admit(request, table.place, table.id, colour)

        def sit(table: Table, now: float) -> Table:
            return self.if_ready(seating.join(table, GAMES[table.terms.game], person, now), now)

        await self.act(request, table, sit, "joined" if table.phase is Phase.LOBBY else "rejoined")

    async def add_computer(self, request: Request, table: Table, present: int) -> None:
        """`present` is how many computers the clicked button knew of."""

        def add(table: Table, now: float) -> Table:
            table.require(Phase.LOBBY)
            table.seat_of(request.player_id)
            if sum(seat.level is not None for seat in table.seats) != present:
                raise Refusal("stale")
            game = GAMES[table.terms.game]
            return self.if_ready(seating.add_computer(table, game, table.terms.level, now), now)

        await self.act(request, table, add, "computer")

    async def begin(self, request: Request, table: Table) -> None:
        def deal(table: Table, now: float) -> Table:
            game = GAMES[table.terms.game]
            return turns.begin(table, game, request.player_id, self._tables.rng, now)

        await self.act(request, table, deal, "dealt")

    async def leave(self, request: Request, table: Table) -> None:
        def get_up(table: Table, now: float) -> Table:
            return seating.leave(table, request.player_id, now)

        await self.act(
            request, table, get_up, "left" if table.phase is Phase.LOBBY else "left-deal"
        )

    async def stop(self, request: Request, table: Table) -> None:
        moderator = bool(request.guild_id) and request.interaction.permissions.manage_messages

        def close(table: Table, now: float) -> Table:
            return seating.stop(table, request.player_id, now, moderator=moderator)

        await self.act(request, table, close, "stopped")

    async def act(self, request: Request, table: Table, action: Action, done: str) -> None:
        """Change the table. A click on it is answered with the table, anything else in private."""
        async with answering(self._delivery, request, table.id) as answer:
            table = await self._tables.change(table.id, action)
            if answer.clicked_table(table):
                await answer.update_table(table)
            else:
                await request.whisper(self.done(request, table, done))
            answer.keep_token()

    def if_ready(self, table: Table, now: float) -> Table:
        """A lobby that is full, or agreed, deals by itself."""
        game = GAMES[table.terms.game]
        ready = seating.is_ready(table, game)
        return turns.deal(table, game, self._tables.rng, now) if ready else table

    @staticmethod
    def done(request: Request, table: Table, what: str) -> str:
        """Confirms an action, and leads to the table if that is elsewhere."""
        place = table.place
        away = (
            Display.CHANNEL in place.displays and place.channel_id != request.interaction.channel_id
        )
        return request.words(f"done-{what}") + (f" → <#{place.channel_id}>" if away else "")
