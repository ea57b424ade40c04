"""/admin: seasons, voids and the ledger's export, for those who can manage the server."""

from __future__ import annotations

from collections.abc import Sequence

from discord import app_commands
from discord.ext import commands

from cogs import clock
from cogs.client import BigZebra
from cogs.panel import Panel
from cogs.request import Request
from cogs.scores import confirm, history
from cogs.scores.cog import DealNumber
from cogs.scores.reader import ScoreReader, download
from cogs.text import lines
from cogs.tree import command, server_only
from data.database import Database
from data.scores.books import book_of, end_season
from data.scores.deals import booked_deal, void_deal
from data.scores.exports import ledger_files
from engine.phrase import Refusal, Typed
from service.queues import FairQueue

_SEASON, _VOID = "season", "void"


@server_only
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, group_name="admin"):
    def __init__(self, database: Database, exports: FairQueue) -> None:
        self._database, self._exports = database, exports
        self.clicks = {_SEASON: self._end_season, _VOID: self._void}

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
        booked, _ = await booked_deal(reader.db, reader.guild_id, deal)
        if booked.voided_at is not None:
            raise Refusal("already-void", deal=str(deal))
        seats = reader.seat_names(booked, await reader.names(booked.people.values()))
        text = lines(history.summary(reader, booked, seats), request.words("void-confirm"))
        label = request.labels("button-void", deal=str(deal))
        await request.whisper(confirm.question(request, text, label, f"{_VOID}:{deal}"))

    @command()
    async def export(self, request: Request) -> None:
        request.require_manager()
        await self._exports.run(request.asker, lambda: self._export(request))

    async def _export(self, request: Request) -> None:
        stand_ins = request.labels("ledger-computer"), request.labels("erased-name")
        sent = 0
        async for content in ledger_files(self._database.reader, request.guild_id, *stand_ins):
            sent += 1
            file = await download(f"ledger-{sent}.csv" if sent > 1 else "ledger.csv", content)
            await request.whisper(Panel(request.words("ledger-file"), download=file))
        if not sent:
            raise Refusal("empty-ledger")

    async def _end_season(self, request: Request, parts: Sequence[str]) -> None:
        number = int(parts[0])
        if not await end_season(self._database, _manager(request).guild_id, number):
            raise Refusal("season-over")
        await request.update(request.words("done"))
        await request.reply((await request.public_words())("season-started", number=number + 1))

    async def _void(self, request: Request, parts: Sequence[str]) -> None:
        await void_deal(self._database, _manager(request).guild_id, int(parts[0]), clock.now())
        await request.update(request.words("done"))
        # In public, since it changes other people's scores.
        name = Typed(request.interaction.user.display_name)
        await request.reply((await request.public_words())("void-done", name=name, deal=parts[0]))


def _manager(request: Request) -> Request:
    request.require_manager()
    return request


async def setup(bot: BigZebra) -> None:
    await bot.add_cog(cog := Admin(bot.database, bot.queues.exports))
    bot.on_clicks(cog.clicks)
