"""A thread for each table of a night, which it keeps from round to round."""

from __future__ import annotations

from dataclasses import replace

import discord

from cogs.delivery.budget import Budget, Urgency
from cogs.request import Request
from cogs.rest import CallFailed, RestClient
from cogs.table.admission import MAX_TABLES_PER_SERVER
from cogs.text import labelling
from data.tables import Tables
from engine.night.night import Night
from engine.phrase import Refusal
from engine.place import Place

_NEEDED = ("create_public_threads", "send_messages_in_threads")


def check_threads(request: Request) -> None:
    """Raises Refusal unless a night in this channel could have its threads."""
    interaction = request.interaction
    if getattr(interaction.channel, "type", None) is not discord.ChannelType.text:
        raise Refusal("night-no-threads")
    if missing := [name for name in _NEEDED if not getattr(interaction.app_permissions, name)]:
        names = (request.words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refusal("night-permissions", names=", ".join(names))
    if not interaction.permissions.send_messages_in_threads:
        raise Refusal("night-no-writing")


class Threads:
    def __init__(
        self, client: discord.Client, tables: Tables, rest: RestClient, budget: Budget
    ) -> None:
        self._client, self._tables, self._rest, self._budget = client, tables, rest, budget

    async def place_for(self, night: Night, number: int) -> Place | None:
        """None while there is no room, or no answer. If Discord refuses, the channel has to do."""
        place = replace(night.place, shares=True)
        if len(await self._tables.in_server(place.guild_id)) >= MAX_TABLES_PER_SERVER:
            return None
        name = labelling(place.language)("night-thread", number=number)
        if (thread_id := await self._existing(place, name)) is None:
            await self._budget.take(Urgency.TABLE)
            try:
                thread_id = await self._rest.open_thread(place.channel_id, name)
            except CallFailed:
                return None
            except discord.HTTPException:
                return place
        return replace(place, channel_id=thread_id, parent_id=place.channel_id, name=name)

    async def _existing(self, place: Place, name: str) -> int | None:
        """The gateway lists a server's threads, so even one made just before a crash is found."""
        await self._client.wait_until_ready()
        guild, bot = self._client.get_guild(place.guild_id), self._client.user
        ours = (
            thread.id
            for thread in (guild.threads if guild else ())
            if bot and (thread.parent_id, thread.owner_id) == (place.channel_id, bot.id)
            if thread.name == name and not thread.locked
        )
        return max(ours, default=None)
