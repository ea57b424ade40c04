"""/admin: care of a server's scores and of who is in them, for those who can manage the server."""

from __future__ import annotations

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from cogs.actions import action
from cogs.request import Request, person_of
from cogs.scores import confirm, history
from cogs.scores.reader import DealNumber, ScoreReader, download
from cogs.tree import command, server_only
from data.database import Database
from data.exports import ledger_files
from data.scores.books import book_of, end_season
from data.scores.deals import booked_deal, void_deal
from data.scores.ledger import close_books, last_entry, open_balances
from data.scores.members import Flag, flagged
from data.scores.standings import played_for_chips
from engine.phrase import Refusal, Typed
from engine.scores.debts import Debt, net
from messaging import clock
from screens.panel import Panel
from screens.text import distinct, lines
from service.people import People
from service.queues import FairQueue
from service.tables import TableService

_SEASON, _VOID, _CLOSE = "season", "void", "close-books"
_MOST_LISTED = 15


@server_only
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, group_name="admin"):
    def __init__(
        self, database: Database, people: People, tables: TableService, exports: FairQueue
    ) -> None:
        self._database, self._people = database, people
        self._tables, self._exports = tables, exports

    @command()
    async def season(self, request: Request) -> None:
        request.require_manager()
        number = (await book_of(self._database, request.guild_id)).season
        text = request.words("season-confirm", number=number)
        label = request.labels("button-season", number=number + 1)
        await request.whisper(confirm.question(request, text, label, f"{_SEASON}:{number}"))

    @command()
    async def void(self, request: Request, deal: DealNumber) -> None:
        request.require_manager()
        reader = await ScoreReader.of(self._database.reader, request, public=False)
        booked = await booked_deal(reader.db, reader.guild_id, deal)
        if booked.voided_at is not None:
            raise Refusal("already-void", deal=str(deal))
        seats = reader.seat_names(booked, await reader.names(booked.result.people.values()))
        question = "void-confirm" if played_for_chips(booked.result.game) else "void-confirm-points"
        text = lines(history.summary(reader, booked, seats), request.words(question))
        label = request.labels("button-void", deal=str(deal))
        await request.whisper(confirm.question(request, text, label, f"{_VOID}:{deal}"))

    @command()
    async def export(self, request: Request) -> None:
        request.require_manager()
        await self._exports.run(request.asker, lambda: self._export(request))

    @command()
    async def close(self, request: Request) -> None:
        request.require_manager()
        reader = await ScoreReader.of(self._database.reader, request, public=False)
        # First, so that a deal which ends between the two reads makes the button out of date.
        seen = await last_entry(reader.db, reader.guild_id)
        if not (debts := net((await open_balances(reader.db, reader.guild_id)).chips)):
            raise Refusal("nothing-to-close")
        text = lines(request.words("close-confirm"), await _listed(reader, debts))
        label = request.labels("button-close-books")
        await request.whisper(confirm.question(request, text, label, f"{_CLOSE}:{seen}"))

    @command()
    async def bar(self, request: Request, member: discord.User) -> None:
        await self._flag(request, member, Flag.BARRED, on=True)

    @command()
    async def unbar(self, request: Request, member: discord.User) -> None:
        await self._flag(request, member, Flag.BARRED, on=False)

    @command()
    async def hide(self, request: Request, member: discord.User) -> None:
        await self._flag(request, member, Flag.HIDDEN, on=True)

    @command()
    async def unhide(self, request: Request, member: discord.User) -> None:
        await self._flag(request, member, Flag.HIDDEN, on=False)

    async def _flag(self, request: Request, user: discord.User, flag: Flag, *, on: bool) -> None:
        db, guild_id = self._database, _manager(request).guild_id
        await self._people.flag(guild_id, person_of(user), flag, on=on)

        reader = await ScoreReader.of(db.reader, request, public=False)
        everyone = await flagged(db, guild_id, flag)
        names = (await reader.names(everyone[:_MOST_LISTED])).values()
        text = [request.words(f"{flag}-{'on' if on else 'off'}", name=_name(request, user))]
        if everyone:
            listed = ", ".join(map(request.words.escape, names))
            text += [f"-# {request.words(f'{flag}-list')} {listed}", _more(reader, len(everyone))]
        await request.whisper(lines(*text))

    async def _export(self, request: Request) -> None:
        stand_ins = request.labels("ledger-computer"), request.labels("erased-name")
        sent = 0
        async for content in ledger_files(self._database.reader, request.guild_id, *stand_ins):
            sent += 1
            file = await download(f"ledger-{sent}.csv" if sent > 1 else "ledger.csv", content)
            await request.whisper(Panel(request.words("ledger-file"), download=file))
        if not sent:
            raise Refusal("empty-ledger")

    @action(_SEASON)
    async def _end_season(self, request: Request, number: int) -> None:
        if not await end_season(self._database, _manager(request).guild_id, number):
            raise Refusal("season-over")
        await request.update(request.words("done"))
        await request.reply((await request.public_words())("season-started", number=number + 1))

    @action(_VOID)
    async def _void(self, request: Request, deal: int) -> None:
        guild_id = _manager(request).guild_id
        async with self._database.transaction() as tx:
            await void_deal(tx, guild_id, deal, clock.now())
        if origin := (await booked_deal(self._database, guild_id, deal)).result.origin:
            await self._tables.void(origin.table_id, origin.number)
        await request.update(request.words("done"))
        # In public, since it changes other people's scores.
        name = _name(request, request.interaction.user)
        await request.reply((await request.public_words())("void-done", name=name, deal=str(deal)))

    @action(_CLOSE)
    async def _close(self, request: Request, seen: int) -> None:
        guild_id = _manager(request).guild_id
        debts = await close_books(self._database, guild_id, seen, clock.now())
        await request.update(request.words("done"))
        reader = await ScoreReader.of(self._database.reader, request, public=True)
        news = reader.words("close-done", name=_name(request, request.interaction.user))
        await request.reply(lines(news, await _listed(reader, debts)))


async def _listed(reader: ScoreReader, debts: Sequence[Debt]) -> str:
    shown = debts[:_MOST_LISTED]
    names = await reader.names(sorted(who for debt in shown for who in debt[:2]))
    text = (
        reader.words("close-debt", debtor=names[a], creditor=names[b], chips=reader.chips(chips))
        for a, b, chips in shown
    )
    return lines(*text, _more(reader, len(debts)))


def _more(reader: ScoreReader, count: int) -> str:
    return reader.words("list-more", count=count - _MOST_LISTED) if count > _MOST_LISTED else ""


def _name(request: Request, user: discord.abc.User) -> Typed:
    return distinct([user.display_name], request.labels("erased-name"))[0]


def _manager(request: Request) -> Request:
    request.require_manager()
    return request
