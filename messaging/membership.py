"""Which servers the bot has joined. An interaction does not say: discord.py invents `guild.me`."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

import discord
from cachetools import TLRUCache

from messaging.budget import Budget, Urgency
from messaging.rest import RestClient
from messaging.transport import CallFailed
from service.tasks import BackgroundTasks

_KEPT_SECONDS = 60 * 60
# Someone who has just been told to invite the bot should soon find that it worked.
_INVITED_SECONDS = 10
_WAIT_SECONDS = 1


class Membership(NamedTuple):
    joined: bool = False
    server_name: str = ""


class _Key(NamedTuple):
    """Joining or leaving changes what an interaction shows of these, and so is noticed at once."""

    guild_id: int
    installed: bool
    rights: int


class GatewayMemberships:
    async def of(self, interaction: discord.Interaction[Any]) -> Membership | None:
        guild = interaction.client.get_guild(interaction.guild_id or 0)
        return Membership(True, guild.name) if guild else Membership()


class AskedMemberships:
    """For a worker, which has no gateway to tell it."""

    def __init__(self, rest: RestClient, budget: Budget, tasks: BackgroundTasks) -> None:
        self._rest, self._budget, self._tasks = rest, budget, tasks
        self._known: TLRUCache[_Key, Membership] = TLRUCache(20_000, _expiry)
        self._asking: dict[_Key, asyncio.Task[None]] = {}

    async def of(self, interaction: discord.Interaction[Any]) -> Membership | None:
        """None if Discord does not say in time."""
        if interaction.guild_id is None:
            return Membership()
        rights = interaction.app_permissions.value
        key = _Key(interaction.guild_id, interaction.is_guild_integration(), rights)
        if key not in self._known:
            if key not in self._asking:
                self._asking[key] = self._tasks.start(self._ask(key))
            await asyncio.wait([self._asking[key]], timeout=_WAIT_SECONDS)
        return self._known.get(key)

    async def _ask(self, key: _Key) -> None:
        try:
            await self._budget.take(Urgency.MOVE)
            with suppress(CallFailed, discord.HTTPException):
                name = await self._rest.server_name(key.guild_id)
                self._known[key] = Membership(name is not None, name or "")
        finally:
            del self._asking[key]


def _expiry(key: _Key, membership: Membership, now: float) -> float:
    return now + (_INVITED_SECONDS if key.installed and not membership.joined else _KEPT_SECONDS)


Memberships: TypeAlias = GatewayMemberships | AskedMemberships
