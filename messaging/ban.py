"""A ban of this machine's address, which is what too many refused calls bring."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable

import aiohttp
import discord
from discord.http import Route

from service.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_CAUSE = "IP ban"
_JSON = "application/json"
# A ban can be lifted sooner than it said.
_PROBE_SECONDS = 60


def seconds_banned(error: BaseException) -> int | None:
    """None unless this is a ban: a 429 from in front of Discord, whose body is not JSON."""
    if not isinstance(error, discord.HTTPException) or error.status != 429:
        return None
    headers = error.response.headers
    if headers.get("Content-Type", _JSON).startswith(_JSON):
        return None
    wait = headers.get("Retry-After", "")
    return int(wait) if wait.isdecimal() else _PROBE_SECONDS


class Ban:
    """While it is `in_force`, no call but its own probe should go out."""

    def __init__(self, client: discord.Client, tasks: BackgroundTasks) -> None:
        self._client, self._tasks = client, tasks
        self.in_force = False
        # Each is given the name of the trouble.
        self.on_begin: Callable[[str], object] = lambda cause: None
        self.on_end: Callable[[str], object] = lambda cause: None

    def notice(self, error: Exception) -> None:
        """A call has failed, and this may be why."""
        if not self.in_force and (seconds := seconds_banned(error)) is not None:
            log.error("Discord has put an IP ban on this machine for %d s. Play waits", seconds)
            self.in_force = True
            self.on_begin(_CAUSE)
            self._tasks.start(self._sit_out(seconds))

    async def _sit_out(self, seconds: int | None) -> None:
        while seconds is not None:
            await asyncio.sleep(max(1, min(seconds, _PROBE_SECONDS)))
            seconds = await self._probe()
        log.warning("Discord takes our calls again")
        self.in_force = False
        self.on_end(_CAUSE)

    async def _probe(self) -> int | None:
        """How much longer to wait, if at all."""
        try:
            await self._client.http.request(Route("GET", "/users/@me"))
        except discord.HTTPException as error:
            return seconds_banned(error)
        except (aiohttp.ClientError, OSError):
            return _PROBE_SECONDS
        return None
