"""/admin: seasons, voids and the ledger's export, for those who can manage the server."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from discord import app_commands
from discord.ext import commands

from cogs import clock
from cogs.ask import Ask, Interaction
from cogs.panel import Panel
from cogs.scores import confirm, history
from cogs.scores.cog import DealNumber
from cogs.scores.desk import Desk, download
from cogs.text import lines
from data.scores.books import book_of, end_season
from data.scores.deals import booked_deal, void_deal
from data.scores.exports import ledger_files
from engine.phrase import Refusal, Typed

if TYPE_CHECKING:
    from cogs.client import BigZebra

_SEASON, _VOID = "season", "void"


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, group_name="admin"):
    def __init__(self, bot: BigZebra) -> None:
        self.bot = bot
        # An export is built in memory, so one runs at a time.
        self._exporting = asyncio.Lock()
        bot.on_click(_SEASON, self._end_season)
        bot.on_click(_VOID, self._void)
        bot.on_click(confirm.CANCEL, confirm.cancel)

    @app_commands.command()
    async def season(self, interaction: Interaction) -> None:
        ask = _manager(Ask.of(interaction))
        number = (await book_of(self.bot.database, ask.guild_id)).season
        text = ask.words("season-confirm", number=number)
        label = ask.labels("button-season", number=number + 1)
        await ask.whisper(confirm.question(ask, text, label, f"{_SEASON}:{number}"))

    @app_commands.command()
    async def void(self, interaction: Interaction, deal: DealNumber) -> None:
        ask = _manager(Ask.of(interaction))
        desk = await Desk.of(ask, public=False)
        booked, _ = await booked_deal(desk.db, desk.guild_id, deal)
        if booked.voided_at is not None:
            raise Refusal("already-void", deal=str(deal))
        seats = desk.seat_names(booked, await desk.names(booked.people.values()))
        text = lines(history.summary(desk, booked, seats), ask.words("void-confirm"))
        label = ask.labels("button-void", deal=str(deal))
        await ask.whisper(confirm.question(ask, text, label, f"{_VOID}:{deal}"))

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        ask = _manager(Ask.of(interaction))
        stand_ins = ask.labels("ledger-computer"), ask.labels("erased-name")
        sent = 0
        async with self._exporting:
            async for content in ledger_files(self.bot.database.reader, ask.guild_id, *stand_ins):
                sent += 1
                file = await download(f"ledger-{sent}.csv" if sent > 1 else "ledger.csv", content)
                await ask.whisper(Panel(ask.words("ledger-file"), download=file))
        if not sent:
            raise Refusal("empty-ledger")

    async def _end_season(self, ask: Ask, parts: Sequence[str]) -> None:
        number = int(parts[0])
        if not await end_season(self.bot.database, _manager(ask).guild_id, number):
            raise Refusal("season-over")
        await ask.update(ask.words("done"))
        await ask.reply((await ask.public_words())("season-started", number=number + 1))

    async def _void(self, ask: Ask, parts: Sequence[str]) -> None:
        await void_deal(self.bot.database, _manager(ask).guild_id, int(parts[0]), clock.now())
        await ask.update(ask.words("done"))
        # In public, since it changes other people's scores.
        name = Typed(ask.interaction.user.display_name)
        await ask.reply((await ask.public_words())("void-done", name=name, deal=parts[0]))


def _manager(ask: Ask) -> Ask:
    ask.require_manager()
    return ask
