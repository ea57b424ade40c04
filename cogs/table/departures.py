"""People who have been banned or removed from a server lose their seats there, and their rank."""

from __future__ import annotations

import discord
from cachetools import TTLCache
from discord.ext import commands

from cogs.request import Interaction
from cogs.table.seats import Seats
from data.database import Database
from data.players import Players
from data.scores.members import mark_departed
from engine.place import Books
from messaging import clock
from messaging.budget import Budget, Urgency
from messaging.rest import RestClient
from service.nights import NightService
from service.tables import TableService
from service.tasks import BackgroundTasks

_CHECK_SECONDS = 5 * 60


class Departures(commands.Cog):
    def __init__(
        self,
        database: Database,
        players: Players,
        tables: TableService,
        seats: Seats,
        nights: NightService,
        rest: RestClient,
        budget: Budget,
        tasks: BackgroundTasks,
    ) -> None:
        self._database, self._players, self._tables, self._seats = database, players, tables, seats
        self._nights, self._rest, self._budget, self._tasks = nights, rest, budget, tasks
        self._checked: TTLCache[int, bool] = TTLCache(20_000, _CHECK_SECONDS, clock.now)

    @commands.Cog.listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.Snowflake) -> None:
        await self._depart(guild.id, user.id)

    @commands.Cog.listener()
    async def on_member_unban(self, guild: discord.Guild, user: discord.abc.Snowflake) -> None:
        if player := await self._players.find(user.id):
            await mark_departed(self._database, guild.id, player.id, departed=False)

    @commands.Cog.listener()
    async def on_audit_log_entry_create(self, entry: discord.AuditLogEntry) -> None:
        if entry.action is discord.AuditLogAction.kick and entry.target and entry.target.id:
            await self._depart(entry.guild.id, int(entry.target.id))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Those events need permissions that we may lack, so whoever plays by DM is looked up."""
        user_id = interaction.user.id
        if interaction.guild_id is None and user_id not in self._checked:
            self._checked[user_id] = True
            self._tasks.start(self._check(user_id, interaction.client.user.id))

    async def _check(self, user_id: int, bot_id: int) -> None:
        player = await self._players.find(user_id)
        places = [
            table.place for table in await self._tables.knowing(player.id if player else None)
        ]
        for guild_id in {place.guild_id for place in places if place.books is Books.SERVER}:
            # Discord says the same of everyone once the bot itself has been removed.
            if await self._is_out(guild_id, user_id) and not await self._is_out(guild_id, bot_id):
                await self._depart(guild_id, user_id)

    async def _is_out(self, guild_id: int, user_id: int) -> bool:
        await self._budget.take(Urgency.TIDYING)
        return await self._rest.is_shut_out(guild_id, user_id)

    async def _depart(self, guild_id: int, user_id: int) -> None:
        if player := await self._players.find(user_id):
            await self._nights.expel(guild_id, player.id)
            # In this order, since a deal that ends with them present would clear the mark.
            await self._seats.expel(guild_id, player.id)
            await mark_departed(self._database, guild_id, player.id)
