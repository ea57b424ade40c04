"""What reaches the tables other than by a command: clicks, and news of channels and messages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from cogs.ask import Ask
from cogs.table import moves, seats
from cogs.table.cog import Click, show_hand
from cogs.table.scene import PREFIX

if TYPE_CHECKING:
    from cogs.client import BigZebra


class Floor(commands.Cog):
    def __init__(self, bot: BigZebra) -> None:
        self.bot = bot
        bot.on_click(PREFIX, self.clicked)

    async def clicked(self, ask: Ask, parts: Sequence[str]) -> None:
        table_id, decision, action, *details = parts
        table = await self.bot.host.require(int(table_id))
        message = ask.interaction.message
        on_table = bool(ask.interaction.guild_id and message and not message.flags.ephemeral)
        match action:
            case "join" | "back":
                await seats.join(ask, table, on_table=on_table)
            case "leave":
                await seats.leave(ask, table, on_table=on_table)
            case "computer":
                await seats.add_computer(ask, table, int(details[0]))
            case "deal":
                await seats.begin(ask, table, on_table=on_table)
            case "hand":
                await show_hand(ask, table)
            case "rematch":
                await seats.rematch(ask, table)
            case "offer":
                await moves.accepted(ask, table, int(decision), (details or ask.values)[0])
            case _:
                click = Click(table, int(decision), action, details)
                await self.bot.games[table.terms.game].clicked(ask, click)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self.bot.delivery.chatter(message.channel.id, message.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.bot.delivery.deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self.bot.delivery.deleted(message_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        # Its threads go with it, and Discord sends no word of them.
        for table_id in await self.bot.host.tables.in_server(channel.guild.id):
            table = await self.bot.host.get(table_id)
            if table and channel.id in (table.place.channel_id, table.place.parent_id):
                await self.bot.host.abandon(table_id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        if table_id := await self.bot.host.tables.in_channel(event.thread_id):
            await self.bot.host.abandon(table_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table_id in await self.bot.host.tables.in_server(guild.id):
            await self.bot.host.abandon(table_id)
