"""Filling a server's books quickly, without sitting through the deals."""

from datetime import UTC, datetime
from itertools import count
from random import Random

from data.games import GAMES
from data.scores.deals import record_deal
from engine.game import Level, Outcome, Payment
from engine.place import Books
from engine.result import Origin, Result, played_for
from engine.seat import Seat

GUILD = 1_200_000_000_000_000_001
OTHER_GUILD = GUILD + 1
DAY = 24 * 3600
MONDAY = datetime(2026, 3, 2, tzinfo=UTC).timestamp()

_table_ids = count(1)


async def people(db, *names):
    sql = "INSERT INTO players (discord_id, name) VALUES ($1, $2) RETURNING id"
    return [await db.value(sql, 10**17 + next(_table_ids), name) for name in names]


def seated(sitter):
    """A seat from a computer's level, a player's id, or a seat."""
    if isinstance(sitter, Seat):
        return sitter
    return Seat(level=sitter) if isinstance(sitter, Level) else Seat("", sitter)


def finished(game, sitters, record, outcome, /, guild=GUILD, at=MONDAY, **more):
    seats = tuple(map(seated, sitters))
    usual = {
        "books": Books.SERVER,
        "stake": record.get("stake", 1),
        "played_for": played_for(seats, GAMES[game], record),
        "record": record,
        "origin": Origin(next(_table_ids), 1, 7),
    }
    return Result(
        books_key=guild, game=game, seats=seats, outcome=outcome, finished_at=at, **usual | more
    )


def played_out(game, sitters, seed=0, stake=1, **where):
    """A whole real deal, by random legal moves."""
    rng = Random(seed)
    deal = GAMES[game].deal({}, len(sitters), stake, rng)
    while deal.outcome is None:
        seat = deal.waiting[0]
        deal = deal.apply(seat, rng.choice(deal.legal(seat)))
    return finished(game, sitters, deal.record() | {"salt": "5a17"}, deal.outcome, **where)


async def book(db, deal):
    async with db.transaction() as tx:
        return await record_deal(tx, deal)


async def atomically(db, write, *args):
    async with db.transaction() as tx:
        return await write(tx, *args)


async def wins(db, winner, *losses, stake=1, **where):
    """Book a Dai Di ending: each of `losses` is a loser and the chips that they pay."""
    sitters = [winner, *(loser for loser, _ in losses)]
    paid = [chips for _, chips in losses]
    payments = tuple(Payment(seat, 0, chips) for seat, chips in enumerate(paid, 1))
    outcome = Outcome((0,), (sum(paid), *(-chips for chips in paid)), payments)
    return await book(db, finished("daidi", sitters, {"stake": stake}, outcome, **where))


async def with_real_cards(db, winner, *losses, **where):
    """The same, at no table and with no record."""
    return await wins(db, winner, *losses, record=None, origin=None, **where)


async def scores_at_zebra(db, points, **where):
    best = max(points.values())
    winners = tuple(seat for seat, score in enumerate(points.values()) if score == best)
    outcome = Outcome(winners, tuple(points.values()))
    return await book(db, finished("zebra", list(points), {}, outcome, **where))
