"""Times the commands about scores on a large ledger, and moves while those commands run.

python -m bench.ledger DATABASE [--deals N]

A tenth of the deals belong to one server and are booked one by one, as the bot books them. The
rest are copies of a server of 1,000 deals. A database that was built before is used again.
"""

import argparse
import asyncio
import gc
import json
import time
from random import Random
from statistics import median, quantiles

from tqdm import tqdm

from data.database import Queries, open_database
from data.exports import ledger_files
from data.games import GAMES
from data.scores.deals import record_deal, void_deal
from data.scores.owed import open_balances
from data.scores.settling import settle
from data.scores.zones import follow_zone
from data.servers import Server, Servers
from engine.game import Level
from engine.place import Books
from engine.result import Origin, Result
from engine.scores.periods import ALL_TIME, MONTH, YESTERDAY
from engine.seat import Seat
from messaging import clock
from screens.scores.history import history
from screens.scores.leaderboard import leaderboard
from screens.scores.replay import replay
from screens.scores.scene import ScoreScene
from screens.scores.settle import debts
from screens.scores.stats import stats
from service.books import Visitor
from service.scores import NEWEST, ScoreReader

BIG, SMALL = 1, 2
REGULAR = 1
SMALL_DEALS = 1000
DEALS_PER_PERSON = 20
YEAR = 365 * 24 * 3600
TARGET_MS = 50

COPIED = {
    "books": "season, deals",
    "deals": "deal, game, season, finished_at, voided_at, seats, outcome, rating_changes, "
    "table_id, number, channel_id, record, occasion, local_at",
    "ledger": "kind, deal, payer_id, payee_id, chips, entered_at",
    "balances": "player_id, chips, receipts",
    "results": "player_id, game, deal, won, score, chips, skill_change, solo",
    "totals": "game, period, player_id, deals, wins, score, chips, computer_chips, skill, doubt, "
    "last_deal, solo_deals, solo_wins, solo_score, stakes",
    "members": "player_id, name",
    "rivals": "game, player_id, rival_id, deals, wins, losses, chips",
}


class Dealer:
    """Seats people at real deals of four, a few hundred of which are used over and over."""

    def __init__(self):
        self.rng = Random(1)
        self.endings = [self.play(game) for game in ["daidi"] * 300 + ["zebra"] * 100]

    def play(self, name):
        game = GAMES[name]
        deal = game.deal({}, 4, 1, self.rng)
        while deal.outcome is None:
            seat = deal.waiting[0]
            deal = deal.apply(seat, game.choose(Level.EASY, deal.view(seat), self.rng))
        return name, deal.record() | {"salt": self.rng.randbytes(16).hex()}, deal.outcome

    def deal(self, books_key, number, people, at):
        """The regular sits in every other deal, and a computer in every fifth."""
        rng = self.rng
        seats = [Seat("", player) for player in rng.sample(range(2, people + 1), 4)]
        if number % 2:
            seats[0] = Seat("", REGULAR)
        if number % 5 == 0:
            seats[1] = Seat(level=Level.NORMAL)
        rng.shuffle(seats)
        game, record, outcome = rng.choice(self.endings)
        played = {"record": record, "origin": Origin(books_key, number, 1)}
        return Result(Books.SERVER, books_key, game, tuple(seats), outcome, at, **played)


async def build(db, dealer, deals, people):
    big, now = deals // 10, clock.now()
    copies = (deals - big) // SMALL_DEALS - 1
    async with db.maintenance() as tx:
        rows = [(10**17 + n, f"Player {n}") for n in range(people)]
        await tx.many("INSERT INTO players (discord_id, name) VALUES ($1, $2)", rows)
        for number in range(SMALL_DEALS):
            await record_deal(
                tx, dealer.deal(SMALL, number, 8, now - (SMALL_DEALS - number) * 3600)
            )
    # In turns, so that the big server's rows lie scattered among the others', as they would.
    for turn in tqdm(range(copies), desc="Building", disable=None):
        async with db.maintenance() as tx:
            for number in range(big * turn // copies, big * (turn + 1) // copies):
                at = now - YEAR * (1 - number / big)
                await record_deal(tx, dealer.deal(BIG, number, people, at))
            guild_id = SMALL + 1 + turn
            for table, columns in COPIED.items():
                await tx.run(
                    f"INSERT INTO {table} (guild_id, {columns}) "
                    f"SELECT {guild_id}, {columns.replace('table_id', str(guild_id))} "
                    f"FROM {table} WHERE guild_id = {SMALL}"
                )
            if db.shared and turn in (0, copies - 1):
                await tx.run("ANALYZE")


class Stopwatch(Queries):
    """Adds up the time spent waiting for the database."""

    def __init__(self, db):
        self.db, self.ms = db, 0.0

    async def all(self, sql, *args):
        start = time.perf_counter()
        rows = await self.db.all(sql, *args)
        self.ms += (time.perf_counter() - start) * 1000
        return rows

    run = many = None


class Commands:
    """Each reads and draws, as its handler does."""

    def __init__(self, db, viewer):
        self.scores, self.visitor = ScoreReader(db, clock), Visitor(Books.SERVER, BIG, viewer)
        self.scene = ScoreScene("en", visitor=self.visitor, server=Server())

    async def leaderboard(self, game="", by="", period=ALL_TIME, page=0):
        season = await self.scores.season(BIG)
        found = await self.scores.leaderboard(self.visitor, game, by, period, season, page)
        leaderboard(self.scene, found, game, by)

    async def stats(self):
        stats(self.scene, await self.scores.career(self.visitor, REGULAR))

    async def settle(self, period=ALL_TIME):
        key = await self.scores.period_key(self.visitor, period)
        debts(self.scene, await self.scores.debts(self.visitor, key))

    async def history(self, player=0, start=NEWEST):
        history(self.scene, await self.scores.history(self.visitor, player, start))

    async def replay(self, deal):
        replay(self.scene, await self.scores.replay(self.visitor, deal), 20, 0, NEWEST, ())


def commands(people, big):
    return {
        "/leaderboard": Commands.leaderboard,
        "/leaderboard by:rating, last page": lambda c: c.leaderboard(
            "daidi", "rating", page=people
        ),
        "/leaderboard period:month": lambda c: c.leaderboard("daidi", "wins", MONTH),
        "/stats": Commands.stats,
        "/settle": Commands.settle,
        "/settle period:yesterday": lambda c: c.settle(YESTERDAY),
        "/history": Commands.history,
        "/history player, far back": lambda c: c.history(REGULAR, big // 10),
        "/history deal": lambda c: c.replay(big // 2),
    }


async def time_command(db, command, runs):
    times = []
    for viewer in range(1, runs + 1):
        stopwatch = Stopwatch(db.reader)
        await command(Commands(stopwatch, viewer))
        times.append(stopwatch.ms)
    return {"median_ms": round(median(times), 1), "worst_ms": round(max(times), 1)}


async def time_moves(db, meanwhile=None, moves=1000):
    """A move is one write of a table's row. `meanwhile` is run back to back all the while."""

    async def keep_busy():
        while meanwhile:
            await meanwhile()

    await db.run(
        "INSERT INTO tables (id, version, guild_id, channel_id, wake_at, state) "
        "VALUES (1, 0, 1, 1, 0, '') ON CONFLICT DO NOTHING"
    )
    busy = asyncio.create_task(keep_busy())
    times = []
    for version in range(moves):
        # From when the move was due, so that time spent waiting for the event loop counts.
        due = time.perf_counter() + 0.005
        await asyncio.sleep(0.005)
        await db.run("UPDATE tables SET version = $1, state = $2 WHERE id = 1", version, "x" * 1500)
        times.append((time.perf_counter() - due) * 1000)
    busy.cancel()
    await asyncio.wait([busy])
    if not busy.cancelled():
        busy.result()
    await db.run("DELETE FROM tables")
    return {"median_ms": round(median(times), 1), "p99_ms": round(quantiles(times, n=100)[-1], 1)}


async def time_writes(db, dealer, people):
    """Books twenty more deals and voids them."""
    booking, voiding = [], []
    for _ in range(20):
        deal = dealer.deal(BIG, time.time_ns(), people, clock.now())
        start = time.perf_counter()
        async with db.transaction() as tx:
            number = await record_deal(tx, deal)
        booked = time.perf_counter()
        async with db.transaction() as tx:
            await void_deal(tx, BIG, number, clock.now())
        booking.append((booked - start) * 1000)
        voiding.append((time.perf_counter() - booked) * 1000)
    return {"book_ms": round(median(booking), 1), "void_ms": round(median(voiding), 1)}


async def time_marks(db, period):
    """Marks twenty debts on a list, and leaves them so."""
    scores, times = ScoreReader(db, clock), []
    key = await scores.period_key(Visitor(Books.SERVER, BIG, None), period)
    for _ in range(20):
        balances = await open_balances(db, BIG, key)
        if not (owed := balances.debts()):
            break
        start = time.perf_counter()
        async with db.transaction() as tx:
            await settle(tx, BIG, owed[0], balances.receipts[owed[0].creditor], clock.now(), key)
        times.append((time.perf_counter() - start) * 1000)
    return round(median(times), 1) if times else None


async def time_new_zone(db):
    """The first board after a change of zone counts the latest deals again."""
    times = []
    for zone in ("America/Los_Angeles", "UTC"):
        await Servers(db).save(BIG, Server(time_zone=zone))
        start = time.perf_counter()
        async with db.transaction() as tx:
            await follow_zone(tx, BIG, clock.now())
        times.append((time.perf_counter() - start) * 1000)
    return round(max(times), 1)


async def measure(url, deals, runs):
    big, dealer = deals // 10, Dealer()
    people = big // DEALS_PER_PERSON
    async with await open_database(url) as db:
        booked = "SELECT CAST(SUM(deals) AS BIGINT) FROM books"
        if not await db.value("SELECT COUNT(*) FROM players"):
            await build(db, dealer, deals, people)
        elif (
            await db.value("SELECT name FROM players WHERE id = $1", people)
            != f"Player {people - 1}"
        ):
            raise SystemExit(f"{db.where} holds something else. Give an empty database.")
        asked = commands(people, big)
        gc.freeze()  # As the bot does once it has started.

        async def browse():
            for command in asked.values():
                await command(Commands(db.reader, REGULAR))

        async def export():
            async for _ in ledger_files(db.reader, BIG, "Computer", "Erased"):
                pass

        return {
            "deals": await db.value(booked),
            "people_in_server": people,
            "mark_ms": {period: await time_marks(db, period) for period in (ALL_TIME, YESTERDAY)},
            "new_zone_ms": await time_new_zone(db),
            "commands": {name: await time_command(db, run, runs) for name, run in asked.items()},
            "moves_alone": await time_moves(db),
            "moves_beside_commands": await time_moves(db, browse),
            "moves_beside_export": await time_moves(db, export),
            "deal": await time_writes(db, dealer, people),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("database", help="a SQLite file or a postgresql:// URL, for this use only")
    parser.add_argument("--deals", type=int, choices=[100_000, 1_000_000], default=1_000_000)
    parser.add_argument("--runs", type=int, default=30, help="of each command")
    args = parser.parse_args()
    figures = asyncio.run(measure(args.database, args.deals, args.runs))
    print(json.dumps(figures, indent=2))
    return any(command["worst_ms"] >= TARGET_MS for command in figures["commands"].values())


if __name__ == "__main__":
    raise SystemExit(int(main()))
