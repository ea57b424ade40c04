"""One alarm clock for each key, such as a table's id."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable

from service.clock import Clock
from service.tasks import BackgroundTasks


class Alarms:
    def __init__(self, clock: Clock, ring: Callable[[int, float], Awaitable[None]]) -> None:
        """`ring` is given the key, and when it was due by the monotonic clock."""
        self._clock, self._ring = clock, ring
        self._tasks = BackgroundTasks()
        self._set: dict[int, asyncio.Task[None]] = {}
        self._stopped = False

    def set(self, key: int, moment: float) -> None:
        self.cancel(key)
        if not self._stopped:
            due = self._clock.monotonic() + max(0, moment - self._clock.now())
            self._set[key] = self._tasks.start(self._wait(key, due))

    def ensure(self, key: int, moment: float) -> None:
        """The same, unless a newer change has set one meanwhile."""
        if key not in self._set:
            self.set(key, moment)

    def cancel(self, key: int) -> None:
        if waiting := self._set.pop(key, None):
            waiting.cancel()

    async def stop(self, seconds: float = 0) -> None:
        """Set no more alarms, and give those that are ringing so long to finish."""
        self._stopped = True
        for key in list(self._set):
            self.cancel(key)
        await self._tasks.finish(seconds)

    async def _wait(self, key: int, due: float) -> None:
        if (delay := due - self._clock.monotonic()) > 0:
            await self._clock.sleep(delay + 0.001)
        # From here on it cannot be cancelled, which could cut a save in two.
        del self._set[key]
        await self._ring(key, due)
