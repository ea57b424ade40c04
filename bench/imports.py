"""How long an import of old scores takes, and how long it keeps a deal at a table waiting.

python -m bench.imports [--deals 10000 100000] [--database URL]
"""

import argparse
import asyncio
import time
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from data.database import open_database
from data.scores.deals import record_deal
from engine.game import Outcome, Payment
from engine.place import Books
from engine.result import Result
from engine.seat import Seat
from engine.terms import Terms
from messaging import clock
from service.books import Visitor
from service.queues import Asker
from service.room import CardRoom

PEOPLE, WEEKS = 12, 20 * 52


def club_book(deals, rng):
    """Twenty years of weekly evenings, as CSV."""
    rows = ["Date," + ",".join(f"Player {n}" for n in range(PEOPLE))]
    for number in range(deals):
        cells = [0, *(rng.randint(1, 13) for _ in range(3)), *[""] * (PEOPLE - 4)]
        rng.shuffle(cells)
        day = date(2005, 1, 6) + timedelta(weeks=number * WEEKS // deals)
        rows.append(",".join(map(str, [day, *cells])))
    return "\n".join(rows).encode()


async def keep_dealing(room, books_key, waits, done):
    """Books a deal in the same books ten times a second. A failure ends the bench."""
    seats = tuple([Seat(player=(await room.players.meet(n, "P", "en")).id) for n in (1, 2)])
    outcome = Outcome((0,), (1, -1), (Payment(1, 0, 1),))
    while not done.is_set():
        due = time.perf_counter() + 0.1
        await asyncio.sleep(0.1)
        async with room.database.transaction() as tx:
            await record_deal(
                tx, Result(Books.SERVER, books_key, "daidi", seats, outcome, clock.now())
            )
        waits.append(time.perf_counter() - due)


async def measure(room, deals):
    raw, books_key = club_book(deals, Random(1)), Random().getrandbits(60)
    manager, waits, done = Visitor(Books.SERVER, books_key, None, True), [], asyncio.Event()
    dealing = asyncio.create_task(keep_dealing(room, books_key, waits, done))

    async def fetch():
        return raw

    times = [time.perf_counter()]
    offered = await room.imports.offer(manager, Asker(1, 1), fetch, Terms("daidi"))
    times.append(time.perf_counter())
    for step in (room.imports.accept, room.imports.undo):
        await step(manager, offered.id)
        times.append(time.perf_counter())
    done.set()
    await dealing
    sql = "SELECT COUNT(*) FROM deals WHERE guild_id = $1 AND voided_at IS NOT NULL"
    assert await room.database.value(sql, books_key) == deals
    read, enter, undo = (after - before for before, after in pairwise(times))
    waits.sort()
    print(
        f"{deals:,} deals: read {read:.1f} s, entered {enter:.1f} s, undone {undo:.1f} s. "
        f"{len(waits)} live deals waited {waits[len(waits) // 2]:.2f} s, at worst {waits[-1]:.2f} s"
    )


async def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--database", help="an empty one (default: a temporary SQLite file)")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        async with await open_database(args.database or str(Path(folder, "bench.db"))) as database:
            room = CardRoom(database, clock, Random(), 0)
            for deals in args.deals:
                await measure(room, deals)
            await room.queues.stop()


if __name__ == "__main__":
    asyncio.run(main())
