"""Finding out whether a tap could reach this process, by the gateway or through the proxy."""

from __future__ import annotations

import asyncio
import logging
import time
from contextlib import suppress

import aiohttp
import discord
from discord.ext import commands

from messaging.discord_internals import gateways_of, last_heard, send_heartbeat, session_of

log = logging.getLogger(__name__)

_WAIT_SECONDS = 3
_LOOK_SECONDS = 0.05
_RECENT_SECONDS = 1
_TRIES = 3


class GatewayProbe(commands.Cog):
    """discord.py notices a silent gateway only after about a minute."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def __call__(self) -> bool:
        asked = time.perf_counter() - _RECENT_SECONDS
        quiet = [each for each in gateways_of(self._client) if last_heard(each) < asked]
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                for gateway in quiet:
                    await send_heartbeat(gateway)
                while any(last_heard(gateway) < asked for gateway in quiet):
                    await asyncio.sleep(_LOOK_SECONDS)
        except (OSError, RuntimeError, discord.ConnectionClosed):
            return False
        return True


class EndpointProbe(commands.Cog):
    """It knocks at our own endpoint as Discord would, and is refused only if a worker is there.

    Some networks let no machine reach its own public address. So the knock counts only once it has
    been seen to work, and that is tried as the first taps come in.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._url, self._tries, self._heard_at = "", _TRIES, 0.0

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._heard_at = time.monotonic()
        if self._url or not self._tries:
            return
        self._tries -= 1
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            # The address is set in the portal, often after the first start.
            url = (await self._client.application_info()).interactions_endpoint_url
            if url and await self._knock(url):
                self._url = url
        if not (self._url or self._tries):
            log.warning(
                "The bot cannot reach its own endpoint, so a proxy that is down holds no clock"
            )

    async def __call__(self) -> bool:
        recent = time.monotonic() < self._heard_at + _RECENT_SECONDS
        return recent or not self._url or await self._knock(self._url)

    async def _knock(self, url: str) -> bool:
        try:
            async with (
                asyncio.timeout(_WAIT_SECONDS),
                session_of(self._client).post(url, json={}, allow_redirects=False) as answer,
            ):
                return answer.status == 401
        except (aiohttp.ClientError, OSError):
            return False
