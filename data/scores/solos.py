"""A person's deals against computers alone."""

from __future__ import annotations

from data.database import Queries
from data.scores.rows import deals_where
from engine.result import Result


async def latest_solos(
    db: Queries, books_key: int, player: int, game: str, most: int
) -> list[Result]:
    """In one set of books, leaving voided deals aside."""
    deals = await deals_where(
        db,
        "guild_id = $1 AND deal IN (SELECT deal FROM results WHERE guild_id = $1"
        " AND player_id = $2 AND game = $3 AND solo = 1 ORDER BY deal DESC LIMIT $4)",
        books_key,
        player,
        game,
        most,
    )
    return [deal.result for deal in deals]


async def latest_solos_anywhere(db: Queries, player: int, game: str, most: int) -> list[Result]:
    results = []
    for (books_key,) in await db.all("SELECT guild_id FROM balances WHERE player_id = $1", player):
        results += await latest_solos(db, books_key, player, game, most)
    return sorted(results, key=lambda result: result.finished_at)[-most:]
