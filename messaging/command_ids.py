"""The ids that Discord has given our commands, which a mention of one needs."""

from __future__ import annotations

import asyncio
from contextlib import suppress

import aiohttp
import discord

from messaging.budget import Budget, Urgency
from messaging.command_sync import registered

_WAIT_SECONDS = 1


class CommandIds:
    def __init__(self, client: discord.Client, budget: Budget) -> None:
        self._client, self._budget = client, budget
        self._known: dict[str, int] = {}

    async def get(self) -> dict[str, int]:
        """By each command's first word. Empty if Discord does not say in time.

        It is asked for, since another process may be the one that registers them.
        """
        if not self._known:
            with suppress(discord.DiscordException, aiohttp.ClientError, OSError):
                async with asyncio.timeout(_WAIT_SECONDS):
                    await self._budget.take(Urgency.MOVE)
                    commands = await registered(self._client)
                self._known = {each["name"]: int(each["id"]) for each in commands}
        return self._known
