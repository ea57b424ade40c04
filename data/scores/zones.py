"""Keeping the totals of days, weeks and months in the time zone that is set now.

A board shows no such period that ended before yesterday. So a change of zone drops their totals,
and counts only the latest deals again, however many the books hold.
"""

from __future__ import annotations

import asyncio

from data.database import Queries
from data.games import GAMES
from data.scores.booked import BookedDeal
from data.scores.books import Book, book_of, hold_book, zone_of
from data.scores.deals import periods_kept
from data.scores.rows import deals_where
from data.scores.tally import Tally
from engine.scores.periods import ALL_TIME, DAY_SECONDS, earliest_start, is_dated, local
from engine.scores.ratings import Rating

_PAGE = 250


async def zone_has_changed(db: Queries, books_key: int) -> bool:
    book = await book_of(db, books_key)
    return book.deals > 0 and book.zone != (await zone_of(db, books_key)).key


async def follow_zone(tx: Queries, books_key: int, now: float) -> None:
    book, zone = await hold_book(tx, books_key), await zone_of(tx, books_key)
    if book.zone == zone.key:
        return
    yesterday = local(now, zone) - DAY_SECONDS
    recent = await tx.all(
        "SELECT deal, finished_at, local_at FROM deals WHERE guild_id = $1 AND finished_at >= $2",
        books_key,
        # No zone is a whole day from UTC.
        earliest_start(yesterday) - DAY_SECONDS,
    )
    moved = [
        (books_key, number, local(finished_at, zone))
        for number, finished_at, local_at in recent
        if local_at not in (None, local(finished_at, zone))
    ]
    if moved:
        book = book._replace(counted_from=yesterday)
        await tx.many("UPDATE deals SET local_at = $3 WHERE guild_id = $1 AND deal = $2", moved)
        await _recount(tx, books_key, book, first=min(row[0] for row in recent))
    sql = "UPDATE books SET zone = $2, counted_from = $3 WHERE guild_id = $1"
    await tx.run(sql, books_key, zone.key, book.counted_from)


async def _recount(tx: Queries, books_key: int, book: Book, first: int) -> None:
    deals = []
    for start in range(first, book.deals + 1, _PAGE):
        page = "guild_id = $1 AND deal >= $2 AND deal < $3 ORDER BY deal"
        deals += await deals_where(tx, page, books_key, start, start + _PAGE)
    tally = Tally(book, await _ratings_before(tx, books_key, deals))
    for number, deal in enumerate(deals):
        tally.count(deal, times=deal.voided_at is None)
        if number % _PAGE == 0:
            await asyncio.sleep(0)
    for game in GAMES:
        dated = filter(is_dated, await periods_kept(tx, books_key, game))
        await tx.many(
            "DELETE FROM totals WHERE guild_id = $1 AND game = $2 AND period = $3",
            [(books_key, game, period) for period in dated],
        )
    await tally.save_dated(tx)


async def _ratings_before(
    tx: Queries, books_key: int, latest: list[BookedDeal]
) -> dict[tuple[str, int], Rating]:
    ratings = {}
    for game in GAMES:
        sql = "SELECT player_id, skill, doubt FROM totals WHERE guild_id = $1 AND game = $2"
        for player, skill, doubt in await tx.all(
            f"{sql} AND period = $3", books_key, game, ALL_TIME
        ):
            ratings[game, player] = Rating(skill, doubt)
    for deal in latest:
        for seat, player in deal.result.people.items() if deal.voided_at is None else ():
            skill, doubt = deal.rating_changes[seat]
            whose = deal.result.game, player
            ratings[whose] = ratings[whose].plus(Rating(-skill, -doubt))
    return ratings
