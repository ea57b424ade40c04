"""A person's try at the daily deal: beginning it, coming back to it, and what follows it."""

from __future__ import annotations

from contextlib import suppress
from datetime import date

from cogs.actions import action
from cogs.daidi.daily.board import board_for
from cogs.request import Request
from cogs.table.admission import Admission
from cogs.table.answers import answering
from cogs.table.delivery import Delivery
from cogs.table.opening import Opening
from cogs.table.places import private_place
from data.daily.tries import enter, streak_of, try_of
from data.database import Conflict, Database
from data.scores.members import is_barred
from engine import turns
from engine.daidi import daily
from engine.daidi.challenge import TERMS
from engine.lobby import Lobby
from engine.match import Match
from engine.occasion import Daily
from engine.phrase import Refusal
from engine.place import Books
from engine.table import Ending, Phase, Table
from messaging import clock
from screens.daidi.daily.line import line_panel
from screens.daidi.daily.result import Scorecard, own_result, shared_result
from screens.text import distinct, printable
from service.challenges import Challenges
from service.tables import TableService


class Tries:
    def __init__(
        self,
        database: Database,
        challenges: Challenges,
        tables: TableService,
        delivery: Delivery,
        admission: Admission,
        opening: Opening,
    ) -> None:
        self._database, self._challenges, self._tables = database, challenges, tables
        self._delivery, self._admission, self._opening = delivery, admission, opening

    @action("daily:play")
    async def play(self, request: Request) -> None:
        """Deal today's, resume the one under way, or show how today's went."""
        day, table = daily.day_at(clock.now()), await self._under_way(request)
        if table is None and not await try_of(self._database, request.player_id, day):
            # Of two calls at once, the store lets one open a table. The other resumes that.
            with suppress(Conflict):
                return await self._opening.open(request, await self._laid_out(request, day))
        if (table := table or await self._under_way(request)) is None:
            return await self._show_result(request, day)
        assert isinstance(table.occasion, Daily)
        await self._enter(request, table.occasion.day)
        async with answering(self._delivery, request, table.id) as answer:
            return await answer.post_hand(table)

    async def show_board(self, request: Request) -> None:
        day = daily.day_at(clock.now())
        await self._enter(request, day)
        await request.whisper(await board_for(self._database, request, day))

    @action("daily:board")
    async def _board(self, request: Request, day: date, turning: str = "") -> None:
        panel = await board_for(self._database, request, day)
        await (request.update if turning else request.whisper)(panel)

    @action("daily:line")
    async def _line(self, request: Request, day: date, page: int | None = None) -> None:
        await self._finished(request, day)
        panel = line_panel(
            request.reader, day, await self._challenges.of(day, request.asker), page or 0
        )
        await (request.whisper if page is None else request.update)(panel)

    async def _under_way(self, request: Request) -> Table | None:
        """The caller's open try, if it can still count. One that cannot is closed."""
        current = None
        for table in await self._tables.of_player(request.player_id):
            day = table.occasion.day if isinstance(table.occasion, Daily) else None
            if day and clock.now() >= daily.closes_at(day):
                await self._tables.change(table.id, _closed)
            elif day:
                current = table
        return current

    async def _laid_out(self, request: Request, day: date) -> Table:
        place, table_id = private_place(request, Books.NONE), self._tables.new_id()
        await self._admission.check_terms(place, TERMS)
        person = await self._admission.admit(request, place, table_id)
        assert person.player is not None
        challenge = await self._challenges.of(day, request.asker)
        seats, occasion, now = challenge.seats_with(person), Daily(day), clock.now()
        table = Table(
            table_id, place, TERMS, Lobby(person.player), Match(seats), now, occasion=occasion
        )
        return turns.lay_out(table, challenge.dealt, challenge.salt, now)

    async def _enter(self, request: Request, day: date) -> None:
        if (guild_id := request.interaction.guild_id) and request.player:
            async with self._database.transaction() as tx:
                await enter(tx, guild_id, day, request.player.id, _name(request))

    @action("daily:result")
    async def _show_result(self, request: Request, day: date) -> None:
        await self._enter(request, day)
        card = await self._scorecard(request, day)
        where = {"in_server": bool(request.interaction.guild_id), "alone": request.in_bots_dm}
        await request.whisper(own_result(request.reader, day, card, clock.now(), **where))

    @action("daily:share")
    async def _share(self, request: Request, day: date) -> None:
        card, guild_id = await self._finished(request, day), request.interaction.guild_id
        if guild_id and await is_barred(self._database, guild_id, request.player_id or 0):
            raise Refusal("barred-here")
        [name] = distinct([_name(request)], request.labels("erased-name"))
        await request.reply(shared_result(card, name, await request.public_words()))

    async def _finished(self, request: Request, day: date) -> Scorecard:
        if (card := await self._scorecard(request, day)) is None:
            raise Refusal("daily-not-finished")
        return card

    async def _scorecard(self, request: Request, day: date) -> Scorecard | None:
        """Raises Refusal if the caller has no try that day, as after an erasure."""
        tried = await try_of(self._database, request.player_id, day)
        if tried is None or request.player is None:
            raise Refusal("daily-not-finished")
        if tried.result is None:
            return None
        par = (await self._challenges.of(day, request.asker)).par
        streak = await streak_of(self._database, request.player.id, day)
        return Scorecard(day, tried.result, par, streak)


def _name(request: Request) -> str:
    user = request.interaction.user
    return printable(user.display_name) or printable(user.name)


def _closed(table: Table, now: float) -> Table:
    return table if table.phase is Phase.OVER else table.ended(Ending.STOPPED, now)
