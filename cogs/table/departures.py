"""People who have been banned or removed from a server lose their seats there, and their rank."""

from __future__ import annotations

import asyncio

import discord
from cachetools import TTLCache
from discord.ext import commands

from cogs.request import Interaction
from messaging import clock
from messaging.budget import Budget, Urgency
from messaging.rest import RestClient
from service.people import People
from service.tasks import BackgroundTasks

_CHECK_SECONDS = 5 * 60
_PATIENCE_SECONDS = 1


class Departures(commands.Cog):
    def __init__(
        self, people: People, rest: RestClient, budget: Budget, tasks: BackgroundTasks
    ) -> None:
        self._people, self._rest, self._budget, self._tasks = people, rest, budget, tasks
        self._looks: TTLCache[int, asyncio.Task[None]] = TTLCache(20_000, _CHECK_SECONDS, clock.now)

    @commands.Cog.listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.Snowflake) -> None:
        await self._people.depart(guild.id, user.id)

    @commands.Cog.listener()
    async def on_member_unban(self, guild: discord.Guild, user: discord.abc.Snowflake) -> None:
        await self._people.depart(guild.id, user.id, departed=False)

    @commands.Cog.listener()
    async def on_audit_log_entry_create(self, entry: discord.AuditLogEntry) -> None:
        if entry.action is discord.AuditLogAction.kick and entry.target and entry.target.id:
            await self._people.depart(entry.guild.id, int(entry.target.id))

    async def check(self, interaction: Interaction) -> None:
        """Those events need permissions that we may lack, so whoever plays by DM is looked up.

        Their move waits for the answer, unless Discord is slow or other calls are queueing.
        """
        user_id = interaction.user.id
        if interaction.guild_id is not None:
            # They may be sitting down in a server that the last look did not cover.
            self._looks.pop(user_id, None)
            return
        if (look := self._looks.get(user_id)) is None:
            look = self._tasks.start(self._look_up(user_id, interaction.client.user.id))
            self._looks[user_id] = look
        if not look.done() and self._budget.backlog < Urgency.TIDYING.value:
            await asyncio.wait([look], timeout=_PATIENCE_SECONDS)

    async def _look_up(self, user_id: int, bot_id: int) -> None:
        for guild_id in await self._people.servers_played_in(user_id):
            # Discord says the same of everyone once the bot itself has been removed.
            if await self._is_out(guild_id, user_id) and not await self._is_out(guild_id, bot_id):
                await self._people.depart(guild_id, user_id)

    async def _is_out(self, guild_id: int, user_id: int) -> bool:
        await self._budget.take(Urgency.TIDYING)
        return await self._rest.is_shut_out(guild_id, user_id)
