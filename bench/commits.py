"""How long a write to SQLite waits: in batches at one hop, as we do, and at a hop a statement.

python -m bench.commits [--writes 20] [--turn-ms 5]
"""

import argparse
import asyncio
import statistics
import time
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite

from data.database.sqlite import Sqlite

WRITE = "INSERT OR REPLACE INTO moves VALUES (?, ?)"
STATE = "x" * 1500


class PublicOnly:
    """The same shared commits, through aiosqlite's public methods alone."""

    def __init__(self, connection):
        self._connection, self._queue, self._flushing = connection, [], None

    async def run(self, sql, *args):
        self._queue.append((sql, args, done := asyncio.Future()))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def _flush(self):
        while self._queue:
            writes, self._queue = self._queue, []
            await self._connection.execute("BEGIN IMMEDIATE")
            for sql, args, _ in writes:
                await self._connection.execute_fetchall(sql, args)
            await self._connection.execute("COMMIT")
            for *_, done in writes:
                done.set_result(None)


async def wait_ms(db, args):
    """Until writes that came together are on disk, while the event loop has other work."""
    start = time.perf_counter()
    writes = asyncio.gather(*(db.run(WRITE, table, STATE) for table in range(args.writes)))
    while args.turn_ms and not writes.done():
        until = time.thread_time() + args.turn_ms / 1000
        while time.thread_time() < until:
            pass
        await asyncio.sleep(0)
    await writes
    return (time.perf_counter() - start) * 1000


async def main(args):
    async with AsyncExitStack() as stack:
        path = Path(stack.enter_context(TemporaryDirectory(prefix=".bench-", dir=".")), "db")
        path.touch()
        ours = await stack.enter_async_context(await Sqlite.open(path.resolve(), for_play=True))
        await ours.run("CREATE TABLE moves (id INTEGER PRIMARY KEY, state TEXT)")
        public = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
        await public.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        for name, db in ("a hop a batch", ours), ("a hop a statement", PublicOnly(public)):
            median = statistics.median([await wait_ms(db, args) for _ in range(15)])
            print(f"{name:18} {median:6.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--writes", type=int, default=20, help="how many come together")
    parser.add_argument("--turn-ms", type=float, default=5, help="other work in a turn of the loop")
    asyncio.run(main(parser.parse_args()))
