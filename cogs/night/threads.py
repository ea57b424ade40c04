"""A thread for each table of a night, which it keeps from round to round."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import discord

from cogs.request import Request
from engine.night.night import Night
from engine.place import Place
from messaging.budget import Budget, Urgency
from messaging.rest import RestClient
from messaging.transport import CallFailed, CallLimited
from screens.text import labelling
from service.admission import Admission

_NEEDED = ("create_public_threads", "send_messages_in_threads")


def can_use_threads(request: Request) -> bool:
    """Whether a night in this channel could have threads. If not, its tables stand in it."""
    interaction = request.interaction
    return (
        getattr(interaction.channel, "type", None) is discord.ChannelType.text
        and all(getattr(interaction.app_permissions, name) for name in _NEEDED)
        and interaction.permissions.send_messages_in_threads
    )


class _Thread(NamedTuple):
    id: int
    parent_id: int
    owner_id: int
    name: str
    locked: bool


class Threads:
    def __init__(
        self,
        client: discord.Client,
        admission: Admission,
        rest: RestClient,
        budget: Budget,
        *,
        has_gateway: bool,
    ) -> None:
        self._client, self._admission, self._rest, self._budget = client, admission, rest, budget
        self._has_gateway = has_gateway

    async def place_for(self, night: Night, number: int) -> Place | None:
        """None while there is no room or no answer. If Discord will not, the channel has to do."""
        place = replace(night.place, shares=True)
        if await self._admission.is_full(place.guild_id):
            return None
        if not night.in_threads:
            return place
        name = labelling(place.language)("night-thread", number=number)
        try:
            thread_id = await self._find_or_open(place, name)
        except (CallLimited, discord.HTTPException):
            return place
        except CallFailed:
            return None
        return place.in_thread(thread_id, name)

    async def _find_or_open(self, place: Place, name: str) -> int:
        """Discord's own list is the record, so even a thread made just before a crash is found."""
        assert self._client.user is not None
        ours = place.channel_id, self._client.user.id, name
        for each in await self._active(place.guild_id):
            if (each.parent_id, each.owner_id, each.name) == ours and not each.locked:
                return each.id
        await self._budget.take(Urgency.TABLE)
        return await self._rest.open_thread(place.channel_id, name)

    async def _active(self, guild_id: int) -> list[_Thread]:
        if self._has_gateway:
            await self._client.wait_until_ready()
            # The server may be another shard's.
            if guild := self._client.get_guild(guild_id):
                return [
                    _Thread(t.id, t.parent_id, t.owner_id, t.name, t.locked) for t in guild.threads
                ]
        await self._budget.take(Urgency.TABLE)
        return [
            _Thread(
                int(each["id"]),
                int(each["parent_id"]),
                int(each["owner_id"]),
                each["name"],
                each["thread_metadata"].get("locked", False),
            )
            for each in await self._rest.active_threads(guild_id)
        ]
