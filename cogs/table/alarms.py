"""One alarm clock for each table."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable

from cogs import clock
from cogs.chores import Chores


class Alarms:
    def __init__(self, ring: Callable[[int], Awaitable[None]]) -> None:
        self._ring = ring
        self._chores = Chores()
        self._set: dict[int, asyncio.Task[None]] = {}
        self._stopped = False
        self.sleep: Callable[[float], Awaitable[None]] = asyncio.sleep

    def set(self, table_id: int, moment: float) -> None:
        self.cancel(table_id)
        if not self._stopped:
            self._set[table_id] = self._chores.start(self._wait(table_id, moment))

    def ensure(self, table_id: int, moment: float) -> None:
        """The same, unless a newer change has set one meanwhile."""
        if table_id not in self._set:
            self.set(table_id, moment)

    def cancel(self, table_id: int) -> None:
        if waiting := self._set.pop(table_id, None):
            waiting.cancel()

    async def stop(self, seconds: float) -> None:
        """Set no more alarms, and give those that are ringing so long to finish."""
        self._stopped = True
        for table_id in list(self._set):
            self.cancel(table_id)
        await self._chores.finish(seconds)

    async def _wait(self, table_id: int, moment: float) -> None:
        if (delay := moment - clock.now()) > 0:
            await self.sleep(delay + 0.001)
        # From here on it cannot be cancelled, which could cut a save in two.
        del self._set[table_id]
        await self._ring(table_id)
