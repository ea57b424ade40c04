"""The one path by which a table changes: load, apply, save, then tell.

The database is the truth and the cache only spares a read, so a restart, a double click and a
second process are all the same case.
"""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias
from weakref import WeakValueDictionary

from cachetools import LRUCache

from cogs import clock
from cogs.table.alarms import Alarms
from cogs.table.timers import Timers
from data.database import Conflict
from data.tables import Damaged, Tables
from engine import seating
from engine.phrase import Refusal
from engine.table import Ending, Phase, Table

if TYPE_CHECKING:
    from cogs.client import BigZebra

Action: TypeAlias = Callable[[Table, float], Table]
"""Given a table and the time, returns the table as it should be, or raises Refusal."""

log = logging.getLogger(__name__)


def new_table_id() -> int:
    # Random, so that a button from before a restore can never name somebody else's table.
    return secrets.randbits(62)


class Host:
    def __init__(self, bot: BigZebra) -> None:
        self._bot = bot
        self.tables = Tables(bot.database)
        self.timers = Timers(bot, self)
        self.alarms = Alarms(self.timers.wake)
        self._cache: LRUCache[int, Table] = LRUCache(5000)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, table_id: int) -> Table | None:
        known = self._cache.get(table_id)
        if known and not self._bot.database.shared:
            return known
        try:
            table = await self.tables.load(table_id, known)
        except Damaged as damage:
            log.error("Table %d is damaged (%s), and is set aside", table_id, damage)
            await self.tables.set_aside(table_id)
            table = None
        if table is None:
            self._cache.pop(table_id, None)
            return None
        if known and table.version > self._cache.get(table_id, known).version:
            self._bot.delivery.distrust(table_id)
        # A finished table is only read back for a moment, as for a rematch.
        return table if table.phase is Phase.OVER and not known else self._keep(table)

    async def require(self, table_id: int) -> Table:
        if (table := await self.get(table_id)) is None:
            raise Refusal("table-gone")
        return table

    async def in_channel(self, channel_id: int) -> Table | None:
        table_id = await self.tables.in_channel(channel_id)
        return None if table_id is None else await self.get(table_id)

    async def of_player(self, player_id: int | None) -> list[Table]:
        table_ids = [] if player_id is None else await self.tables.of_player(player_id)
        return [table for table_id in table_ids if (table := await self.get(table_id))]

    async def open(self, table: Table) -> None:
        wake_at = await self.timers.next_wake(table)
        try:
            await self.tables.insert(table, wake_at)
        except Conflict:
            raise Refusal("channel-busy") from None
        self._tell(table, wake_at)

    async def change(self, table_id: int, action: Action) -> Table:
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            while True:
                before, now = await self.require(table_id), clock.now()
                after = action(self.timers.refreshed(before, now), now)
                if after is before:
                    return before
                after = replace(after, version=before.version + 1)
                wake_at = await self.timers.next_wake(after)
                # If the save fails, only the database knows whether it took.
                saved = False
                try:
                    saved = await self.tables.save(before, after, wake_at)
                finally:
                    if not saved:
                        self._cache.pop(table_id, None)
                if saved:
                    self._tell(after, wake_at)
                    return after

    async def abandon(self, table_id: int) -> None:
        """End a table whose channel is gone. Nobody pays for an unfinished deal."""

        def end(table: Table, now: float) -> Table:
            return table if table.phase is Phase.OVER else table.ended(Ending.GONE, now)

        with suppress(Refusal):
            await self.change(table_id, end)

    async def forget(self, player_id: int) -> None:
        """Take a person's name off every table, leaving those that they still sit at."""

        def forget(table: Table, now: float) -> Table:
            return seating.forget(table, player_id, now)

        for table_id in await self.tables.naming(player_id):
            if await self.get(table_id) is None:
                # A damaged table cannot be rewritten without the name.
                await self.clear_away(table_id)
            with suppress(Refusal):
                await self.change(table_id, forget)

    async def clear_away(self, table_id: int) -> None:
        await self.tables.delete(table_id)
        self._cache.pop(table_id, None)
        self._bot.delivery.drop(table_id)

    def put_away(self, table_id: int) -> None:
        """Stop holding a table in memory."""
        self._cache.pop(table_id, None)

    def _keep(self, table: Table) -> Table:
        # A read that overlapped a save must not bring the older table back.
        known = self._cache.get(table.id)
        if known and known.version > table.version:
            return known
        self._cache[table.id] = table
        return table

    def _tell(self, table: Table, wake_at: float) -> None:
        self._keep(table)
        self.timers.settle(table.id)
        self.alarms.set(table.id, wake_at)
        self._bot.metrics.changes.inc()
        self._bot.delivery.touch(table.id)
