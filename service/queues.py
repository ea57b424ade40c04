"""Slow work takes turns, so that one person or server cannot hold up another."""

from __future__ import annotations

import asyncio
import math
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache, TTLCache

from engine.phrase import Refusal
from service.clock import Clock
from service.tasks import BackgroundTasks

T = TypeVar("T")

HINTS_A_MINUTE = 30
REVIEWS_A_MINUTE = 10
EXPORTS_A_MINUTE = 3
IMPORTS_A_MINUTE = 10

_MINUTE = 60
_KEPT = 500


class Asker(NamedTuple):
    """Servers take turns, and within one its people. Outside any, a person is their own `group`."""

    group: int
    person: int


class _Job(NamedTuple):
    work: Callable[[], Awaitable[Any]]
    result: asyncio.Future[Any]


class FairQueue:
    """Runs one job at a time. Each person may ask `a_minute` times a minute, if that is limited."""

    def __init__(self, name: str, clock: Clock, a_minute: int | None = None) -> None:
        self._clock, self._a_minute = clock, a_minute
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._tasks = BackgroundTasks()
        self._waiting: dict[int, dict[int, deque[_Job]]] = {}
        self._unfinished: dict[Hashable, asyncio.Future[Any]] = {}
        self._kept: LRUCache[Hashable, Any] = LRUCache(_KEPT)
        self._asked: TTLCache[int, deque[float]] = TTLCache(100_000, _MINUTE, clock.monotonic)
        self.length = 0

    async def run(self, asker: Asker, work: Callable[[], Awaitable[T]], key: Hashable = None) -> T:
        """Those who ask with one `key` while it is under way share the result. Raises Refusal."""
        self._count(asker.person)
        return await self._run(asker, work, key)

    async def think(self, asker: Asker, thought: Callable[[], T], key: Hashable = None) -> T:
        """The same for work on this queue's own thread, whose result is kept under its `key`."""
        self._count(asker.person)
        result: T
        if key in self._kept:
            result = self._kept[key]
            return result
        result = await self._run(asker, lambda: self.on_thread(thought), key)
        if key is not None:
            self._kept[key] = result
        return result

    def on_thread(self, thought: Callable[[], T]) -> Awaitable[T]:
        """For the slow part of a job whose turn has come."""
        return asyncio.get_running_loop().run_in_executor(self._thread, thought)

    def kept(self, key: Hashable) -> Any:
        """What `think` gave for this key, if it is still kept. It is not counted as asking."""
        return self._kept.get(key)

    async def stop(self) -> None:
        await self._tasks.finish()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _count(self, person: int) -> None:
        if self._a_minute is None:
            return
        now = self._clock.monotonic()
        asked = self._asked.get(person) or deque(maxlen=self._a_minute)
        if len(asked) == self._a_minute and (wait := asked[0] + _MINUTE - now) > 0:
            raise Refusal("too-often", limit=self._a_minute, seconds=math.ceil(wait))
        asked.append(now)
        self._asked[person] = asked

    async def _run(self, asker: Asker, work: Callable[[], Awaitable[T]], key: Hashable) -> T:
        if (result := self._unfinished.get(key)) is None:
            result = asyncio.get_running_loop().create_future()
            if key is not None:
                self._unfinished[key] = result
                result.add_done_callback(lambda _: self._unfinished.pop(key))
            people = self._waiting.setdefault(asker.group, {})
            people.setdefault(asker.person, deque()).append(_Job(work, result))
            self.length += 1
            if self.length == 1:
                self._tasks.start(self._serve())
        # One who gives up waiting must not cancel it for the others.
        done: T = await asyncio.shield(result)
        return done

    async def _serve(self) -> None:
        while self._waiting:
            group, people = next(iter(self._waiting.items()))
            person, jobs = next(iter(people.items()))
            work, result = jobs.popleft()
            try:
                result.set_result(await work())
            except Exception as error:
                result.set_exception(error)
            self.length -= 1
            _to_the_back(people, person)
            _to_the_back(self._waiting, group)


def _to_the_back(line: dict[int, Any], key: int) -> None:
    if rest := line.pop(key):
        line[key] = rest


class Queues:
    """One for each kind of work, so that none waits behind another kind."""

    def __init__(self, clock: Clock) -> None:
        self.computers = FairQueue("computers", clock)
        self.hints = FairQueue("hints", clock, HINTS_A_MINUTE)
        self.reviews = FairQueue("reviews", clock, REVIEWS_A_MINUTE)
        self.exports = FairQueue("exports", clock, EXPORTS_A_MINUTE)
        self.imports = FairQueue("imports", clock, IMPORTS_A_MINUTE)
        self.challenges = FairQueue("challenges", clock)
        self._awaited = (
            self.computers,
            self.hints,
            self.reviews,
            self.exports,
            self.imports,
            self.challenges,
        )
        # Nobody waits for this one.
        self.idle = FairQueue("idle", clock)

    @property
    def are_empty(self) -> bool:
        return not any(queue.length for queue in self._awaited)

    async def stop(self) -> None:
        for queue in (*self._awaited, self.idle):
            await queue.stop()
