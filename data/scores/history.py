"""The finished deals in one set of books, a page at a time."""

from __future__ import annotations

from collections.abc import AsyncIterator

from data.database import Queries, slots
from data.formats.deals import seating
from data.formats.occasions import read_occasion, rounds_of
from data.games import GAMES
from data.scores.booked import BookedDeal
from data.scores.books import book_of
from data.scores.rows import deals_where
from engine.occasion import NightRound
from engine.scores.periods import night

_PAGE = 500


async def deal_numbers(
    db: Queries, books_key: int, player: int | None, start: int, count: int, *, newer: bool = False
) -> list[int]:
    """The nearest deals from `start` back, or from it on: everyone's, or one person's."""
    if player is None:
        last = (await book_of(db, books_key)).deals
        return list((range(start, last + 1) if newer else range(min(start, last), 0, -1))[:count])
    numbers = []
    for game in GAMES:
        rows = await db.all(
            "SELECT deal FROM results WHERE guild_id = $1 AND player_id = $2 AND game = $3 AND "
            + ("deal >= $4 ORDER BY deal" if newer else "deal <= $4 ORDER BY deal DESC")
            + " LIMIT $5",
            books_key,
            player,
            game,
            start,
            count,
        )
        numbers += [deal for (deal,) in rows]
    return sorted(numbers, reverse=not newer)[:count]


async def deals_numbered(db: Queries, books_key: int, numbers: list[int]) -> list[BookedDeal]:
    """Newest first."""
    if not numbers:
        return []
    among = f"guild_id = $1 AND deal IN ({slots(len(numbers), first=2)})"
    return await deals_where(db, f"{among} ORDER BY deal DESC", books_key, *numbers)


async def latest_night(db: Queries, books_key: int) -> str | None:
    """The period of the card night that was last played, leaving voided deals aside."""
    occasion = await db.value(
        "SELECT occasion FROM deals WHERE guild_id = $1 AND occasion <> '' AND occasion LIKE $2 "
        "AND voided_at IS NULL ORDER BY deal DESC LIMIT 1",
        books_key,
        rounds_of(),
    )
    latest = read_occasion(occasion or "")
    return night(latest.night_id) if isinstance(latest, NightRound) else None


async def deals_sat_in(db: Queries, books_key: int, player: int) -> AsyncIterator[BookedDeal]:
    """All of one person's deals, oldest first, the voided ones too."""
    for first in range(1, (await book_of(db, books_key)).deals + 1, _PAGE):
        for deal in await deals_where(
            db,
            "guild_id = $1 AND deal BETWEEN $2 AND $3 "
            "AND (seats LIKE $4 OR seats LIKE $5) ORDER BY deal",
            books_key,
            first,
            first + _PAGE - 1,
            *seating(player),
        ):
            yield deal
