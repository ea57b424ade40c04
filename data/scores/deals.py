"""Entering a finished deal in the books, reading it back, and voiding it."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace

from data.database import Database, Queries, slots
from data.games import DESCRIPTIONS, GAMES
from data.scores.booked import COLUMNS, BookedDeal, Sitter, compact
from data.scores.books import hold_book, kind_of, zone_of
from data.scores.ledger import enter
from data.scores.members import note_seats
from data.scores.names import names_of
from data.scores.tally import Tally
from engine.game import Json, Level, Outcome
from engine.occasion import HOSTED, Occasion
from engine.phrase import Refusal
from engine.place import WORLD_BOOKS, Books
from engine.scores.earning import was_played_for
from engine.scores.periods import ALL_TIME, local
from engine.scores.ratings import NEWCOMER, Rating, pair_weight, rate
from engine.seat import Seat

COMPUTER_RATINGS = {name: each.computer_ratings for name, each in DESCRIPTIONS.items()}
ADD_DEAL = (
    f"INSERT INTO deals ({COLUMNS}, table_id, number, channel_id, record) VALUES ({slots(15)})"
)


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    """`guild_id` is the key of its `books`."""

    table_id: int
    number: int
    guild_id: int
    channel_id: int
    game: str
    seats: tuple[Seat, ...]
    record: Json
    outcome: Outcome
    finished_at: float
    occasion: Occasion = HOSTED
    books: Books = Books.SERVER


async def record_deal(tx: Queries, deal: FinishedDeal) -> int:
    """Book a deal and pay it. Returns its number in the books, or raises Conflict if booked."""
    book = await hold_book(tx, deal.guild_id, new_deals=1)
    people = [seat.player for seat in deal.seats if seat.player is not None]
    ratings = await _ratings(tx, deal.guild_id, deal.game, people)
    contenders = [
        seat.level or Level.EASY if seat.player is None else ratings[deal.game, seat.player]
        for seat in deal.seats
    ]
    sitters = tuple(_sitter(deal, number) for number in range(len(deal.seats)))
    helped = [seat for seat, sitter in enumerate(sitters) if sitter.hinted or sitter.played_for]
    weights = await _pair_weights(tx, deal)
    changes = rate(contenders, deal.outcome, COMPUTER_RATINGS[deal.game], weights, helped)
    booked = BookedDeal(
        guild_id=deal.guild_id,
        deal=book.deals,
        game=deal.game,
        season=book.season,
        finished_at=deal.finished_at,
        voided_at=None,
        sitters=sitters,
        outcome=deal.outcome,
        rating_changes=tuple(changes),
        occasion=deal.occasion,
        local_at=local(deal.finished_at, await zone_of(tx, deal.guild_id)),
        stake=deal.record.get("stake", 1),
    )
    origin = (deal.table_id, deal.number, deal.channel_id)
    await tx.run(ADD_DEAL, *booked.to_row(), *origin, compact(deal.record))
    await enter(tx, deal.guild_id, booked.payments(), people)
    tally = Tally(ratings)
    tally.count(booked)
    await tally.save(tx)
    await tx.run(
        "UPDATE books SET kind = $2 WHERE guild_id = $1 AND kind <> $2",
        deal.guild_id,
        deal.books.value,
    )
    # A nickname belongs to its server or group, and strangers must never see one.
    if deal.guild_id > WORLD_BOOKS:
        await note_seats(tx, deal.guild_id, deal.seats)
    return booked.deal


def _sitter(deal: FinishedDeal, number: int) -> Sitter:
    seat = deal.seats[number]
    played_for = was_played_for(seat, number, GAMES[deal.game].replay(deal.record))
    sitter = Sitter(seat.player, seat.level, seat.colour, seat.away)
    return sitter.helped(seat.hinted, seat.unchosen, played_for)


async def _pair_weights(tx: Queries, deal: FinishedDeal) -> dict[tuple[int, int], float]:
    seats = {s.player: number for number, s in enumerate(deal.seats) if s.player is not None}
    if len(seats) < 2:
        return {}
    among = f"({slots(len(seats), first=3)})"
    theirs = f"FROM rivals WHERE guild_id = $1 AND game = $2 AND player_id IN {among}"
    whose = (deal.guild_id, deal.game, *seats)
    sums = await tx.all(f"SELECT player_id, SUM(deals) {theirs} GROUP BY player_id", *whose)
    meetings = {player: int(deals) for player, deals in sums}
    pairs = await tx.all(
        f"SELECT player_id, rival_id, deals {theirs} AND rival_id IN {among}", *whose
    )
    return {
        (seats[one], seats[other]): pair_weight(together, (meetings[one], meetings[other]))
        for one, other, together in pairs
    }


async def _ratings(
    tx: Queries, guild_id: int, game: str, people: list[int]
) -> dict[tuple[str, int], Rating]:
    ratings = {(game, player): NEWCOMER for player in people}
    if people:
        rows = await tx.all(
            "SELECT player_id, skill, doubt FROM totals WHERE guild_id = $1 AND game = $2 "
            f"AND period = $3 AND player_id IN ({slots(len(people), first=4)})",
            guild_id,
            game,
            ALL_TIME,
            *people,
        )
        ratings |= {(game, player): Rating(skill, doubt) for player, skill, doubt in rows}
    return ratings


async def finished_deal(db: Queries, table_id: int, number: int) -> FinishedDeal | None:
    """A table's deal, with its people under the names that they have now."""
    row = await db.one(
        f"SELECT channel_id, record, {COLUMNS} FROM deals WHERE table_id = $1 AND number = $2",
        table_id,
        number,
    )
    if row is None:
        return None
    booked = BookedDeal.from_row(row[2:])
    names = await names_of(db, booked.people.values(), booked.guild_id)
    return FinishedDeal(
        table_id=table_id,
        number=number,
        guild_id=booked.guild_id,
        channel_id=row[0],
        game=booked.game,
        seats=tuple(seat_of(sitter, names) for sitter in booked.sitters),
        record=json.loads(row[1]),
        outcome=booked.outcome,
        finished_at=booked.finished_at,
        occasion=booked.occasion,
        books=await kind_of(db, booked.guild_id),
    )


def seat_of(sitter: Sitter, names: dict[int, str]) -> Seat:
    name = "" if sitter.player is None else names[sitter.player]
    return Seat(
        name,
        sitter.player,
        sitter.level,
        colour=sitter.colour,
        away=sitter.away,
        hinted=sitter.hinted,
        unchosen=sitter.unchosen,
    )


async def booked_deal(db: Queries, guild_id: int, deal: int) -> tuple[BookedDeal, Json]:
    """One of these books' deals and its record. Raises Refusal if there is none."""
    row = await db.one(
        f"SELECT record, {COLUMNS} FROM deals WHERE guild_id = $1 AND deal = $2", guild_id, deal
    )
    if row is None:
        raise Refusal("no-such-deal", deal=str(deal))
    return BookedDeal.from_row(row[1:]), json.loads(row[0])


async def origin_of(db: Queries, guild_id: int, deal: int) -> tuple[int, int]:
    """The table at which a booked deal was played, and its number there."""
    ((table_id, number),) = await db.all(
        "SELECT table_id, number FROM deals WHERE guild_id = $1 AND deal = $2", guild_id, deal
    )
    return table_id, number


async def void_deal(db: Database, guild_id: int, deal: int, now: float) -> None:
    """Reverse a deal's payments and take it out of every total. Raises Refusal."""
    async with db.transaction() as tx:
        await hold_book(tx, guild_id)
        booked, _ = await booked_deal(tx, guild_id, deal)
        if booked.voided_at is not None:
            raise Refusal("already-void", deal=str(deal))
        await tx.run(
            "UPDATE deals SET voided_at = $3 WHERE guild_id = $1 AND deal = $2", guild_id, deal, now
        )
        await enter(tx, guild_id, replace(booked, voided_at=now).reversals())
        tally = Tally()
        tally.count(booked, times=-1)
        await tally.save(tx, with_ratings=False)
        periods = await _periods(tx, guild_id, booked.game)
        for seat, player in booked.people.items():
            whose = (guild_id, booked.game, player, deal)
            await tx.run(
                "DELETE FROM results "
                "WHERE guild_id = $1 AND game = $2 AND player_id = $3 AND deal = $4",
                *whose,
            )
            # Later periods started from the rating that this deal left, so they give it back too.
            await tx.many(
                "UPDATE totals SET skill = skill - $5, doubt = doubt - $6 WHERE guild_id = $1 "
                "AND game = $2 AND player_id = $3 AND last_deal >= $4 AND period = $7",
                [(*whose, *booked.rating_changes[seat], period) for period in periods],
            )


async def _periods(tx: Queries, guild_id: int, game: str) -> list[str]:
    # DISTINCT would read every row, while moves wait. This hops from each period to the next.
    first = "SELECT MIN(period) FROM totals WHERE guild_id = $1 AND game = $2"
    rows = await tx.all(
        f"WITH RECURSIVE hops (name) AS ({first} UNION ALL "
        f"SELECT ({first} AND period > name) FROM hops WHERE name IS NOT NULL) "
        "SELECT name FROM hops WHERE name IS NOT NULL",
        guild_id,
        game,
    )
    return [period for (period,) in rows]
