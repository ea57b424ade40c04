"""The one message that the bot posts on joining a server."""

from __future__ import annotations

import logging

import discord
from discord.ext import commands

from data.servers import Server, Servers
from data.words import language_of
from messaging.budget import Budget, Urgency
from messaging.command_ids import CommandIds
from messaging.payload import pack
from messaging.rest import RestClient
from messaging.transport import CallFailed
from screens.general.help import welcome
from screens.reader import Reader

log = logging.getLogger(__name__)


class Welcome(commands.Cog):
    def __init__(
        self, servers: Servers, command_ids: CommandIds, rest: RestClient, budget: Budget
    ) -> None:
        self._servers, self._command_ids = servers, command_ids
        self._rest, self._budget = rest, budget

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """It is tried once. The nonce keeps an event that comes twice from posting it twice."""
        server = await self._servers.get(guild.id)
        if (channel := _where(guild, server)) is None:
            return
        reader = Reader(server.language or language_of(guild.preferred_locale.value))
        panel = welcome(reader, await self._command_ids.get())
        await self._budget.take(Urgency.TABLE)
        try:
            await self._rest.post(channel.id, pack(panel), str(guild.id))
        except (CallFailed, discord.HTTPException) as error:
            log.info("Server %s got no welcome: %s", guild.id, error)


def _where(guild: discord.Guild, server: Server) -> discord.TextChannel | None:
    """Discord's own place for greetings, or else the first channel in which everyone may talk."""
    open_to_all = (each for each in guild.text_channels if _may_post(guild.default_role, each))
    for channel in filter(None, (guild.system_channel, *open_to_all)):
        allowed = not server.channels or channel.id in server.channels
        if allowed and _may_post(guild.me, channel):
            return channel
    return None


def _may_post(who: discord.Member | discord.Role | None, channel: discord.TextChannel) -> bool:
    """A server that is still arriving may lack even the bot's own member."""
    return who is not None and channel.permissions_for(who).send_messages
