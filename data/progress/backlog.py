"""The deals that have yet to be reviewed. Nothing is written for it as a deal ends."""

from __future__ import annotations

from data.daily.tries import finished_try
from data.database import Queries
from data.games import DAIDI
from data.scores.rows import deals_where
from engine.result import Result

BEFORE_ALL = -(2**63)


async def next_books(db: Queries, after: int) -> tuple[int, int, int] | None:
    """The next key of books that are behind, their last deal that is reviewed, and their last."""
    row = await db.one(
        "SELECT guild_id, reviewed, deals FROM books WHERE guild_id > $1 AND reviewed < deals"
        " ORDER BY guild_id LIMIT 1",
        after,
    )
    return None if row is None else (row[0], row[1], row[2])


async def next_deal(
    db: Queries, books_key: int, after: int, since: float
) -> tuple[int, Result] | None:
    """With its number. It is of Dai Di, was played with the bot's cards, and is not void."""
    found = await deals_where(
        db,
        "guild_id = $1 AND deal > $2 AND game = $3 AND finished_at > $4"
        " AND record IS NOT NULL AND voided_at IS NULL ORDER BY deal LIMIT 1",
        books_key,
        after,
        DAIDI.name,
        since,
    )
    return (found[0].number, found[0].result) if found else None


async def claim_deals(tx: Queries, books_key: int, up_to: int) -> bool:
    """False if another process has got that far."""
    sql = "UPDATE books SET reviewed = $2 WHERE guild_id = $1 AND reviewed < $2"
    return await tx.run(sql, books_key, up_to) > 0


async def next_try(db: Queries) -> Result | None:
    row = await db.one(
        "SELECT player_id, table_id FROM daily_tries WHERE record IS NOT NULL AND reviewed = 0"
        " ORDER BY finished_at LIMIT 1"
    )
    return None if row is None else await finished_try(db, *row)


async def claim_try(tx: Queries, result: Result) -> bool:
    assert result.origin is not None
    sql = "UPDATE daily_tries SET reviewed = 1 WHERE player_id = $1 AND table_id = $2"
    [player] = result.people.values()
    return await tx.run(f"{sql} AND reviewed = 0", player, result.origin.table_id) > 0
