"""Having each server's board of the daily deal posted once, in its own morning."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from datetime import date
from enum import Enum, auto
from typing import TypeAlias
from zoneinfo import ZoneInfo

from data.daily import posts
from data.daily.posts import Post
from data.database import DatabaseError, Queries
from data.servers import Servers
from engine.daidi import daily
from service.alarms import Alarms
from service.clock import Clock

log = logging.getLogger(__name__)

# Long enough for a post to get through a backlog, so that no two processes send at once.
RETRY_SECONDS = 2 * 60
# Nothing tells us when a server changes its time zone, or asks another process for a post.
_RECHECK_SECONDS = 60 * 60
_SWEEP = 0  # An alarm's key that is no server's.


class Sent(Enum):
    DONE = auto()
    """It arrived, or was refused. Either way, that day's is not sent again."""
    UNSURE = auto()
    NO_CHANNEL = auto()


Send: TypeAlias = Callable[[Post, date], Awaitable[Sent]]


class Mornings:
    def __init__(self, database: Queries, servers: Servers, clock: Clock, send: Send) -> None:
        self._database, self._servers, self._clock, self._send = database, servers, clock, send
        self._alarms = Alarms(clock, self._ring)
        self._serves: Callable[[int], bool] = lambda guild_id: False

    def resume(self, serves: Callable[[int], bool]) -> None:
        """Keep the mornings of the servers that this process `serves`, whoever set them."""
        self._serves = serves
        self._alarms.set(_SWEEP, self._clock.now())

    async def post_in(self, guild_id: int, channel_id: int, language: str) -> None:
        """From the next morning on."""
        now = self._clock.now()
        done = daily.last_posted(now, await self._zone(guild_id))
        await posts.post_in(self._database, guild_id, channel_id, language, done)
        self._alarms.set(guild_id, now)

    async def stop_posting(self, guild_id: int) -> None:
        await posts.stop_posting(self._database, guild_id)
        self._alarms.cancel(guild_id)

    async def stop(self) -> None:
        await self._alarms.stop()

    async def _ring(self, key: int, due: float) -> None:
        # Set first, so that whatever fails is tried again.
        self._alarms.set(key, self._clock.now() + RETRY_SECONDS)
        try:
            await (self._sweep() if key == _SWEEP else self._wake(key))
        except DatabaseError as error:
            log.warning("A morning post waits for the database: %s", error)

    async def _sweep(self) -> None:
        now = self._clock.now()
        for guild_id in filter(self._serves, await posts.posting_servers(self._database)):
            self._alarms.ensure(guild_id, now)
        self._alarms.set(_SWEEP, now + _RECHECK_SECONDS)

    async def _wake(self, guild_id: int) -> None:
        if (post := await posts.post_of(self._database, guild_id)) is None:
            return self._alarms.cancel(guild_id)
        zone, now = await self._zone(guild_id), self._clock.now()
        day = daily.last_posted(now, zone)
        if day > post.done:
            if not await posts.claim(self._database, post, day, now, now + RETRY_SECONDS - 1):
                return None
            match await self._send(post, day):
                case Sent.UNSURE:
                    return None
                case Sent.NO_CHANNEL:
                    return await self.stop_posting(guild_id)
            await posts.mark_done(self._database, guild_id, day)
        morning = daily.posted_at(day + daily.DAY, zone)
        return self._alarms.set(guild_id, min(morning, now + _RECHECK_SECONDS))

    async def _zone(self, guild_id: int) -> ZoneInfo:
        return ZoneInfo((await self._servers.get(guild_id)).time_zone)
