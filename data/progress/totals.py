"""What a person's mistakes add up to, week by week."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from data.database import Queries
from engine.game import Json

# Each table, and what an export gives of it. Many readers of JSON would round a table's id.
_KEPT = {
    "reviewed_weeks": ("week", "deals", "lost"),
    "mistakes": ("week", "kind", "times"),
    "drills": ("CAST(table_id AS TEXT) AS table_id", "number", "decision", "better", "due_at"),
}


class Week(NamedTuple):
    """The chips that were `lost` to mistakes in so many deals, at a stake of 1."""

    monday: date
    deals: int
    lost: float


async def count_deal(
    tx: Queries, player: int, monday: date, lost: float, kinds: Iterable[str]
) -> bool:
    """False, with nothing stored, if they have been erased. Else that waits for the transaction."""
    hold = "UPDATE players SET name = name WHERE id = $1 AND discord_id IS NOT NULL"
    if not await tx.run(hold, player):
        return False
    await tx.run(
        "INSERT INTO reviewed_weeks (player_id, week, deals, lost) VALUES ($1, $2, 1, $3)"
        " ON CONFLICT (player_id, week) DO UPDATE"
        " SET deals = reviewed_weeks.deals + 1, lost = reviewed_weeks.lost + $3",
        player,
        str(monday),
        lost,
    )
    for kind in kinds:
        await tx.run(
            "INSERT INTO mistakes (player_id, week, kind, times) VALUES ($1, $2, $3, 1)"
            " ON CONFLICT (player_id, week, kind) DO UPDATE SET times = mistakes.times + 1",
            player,
            str(monday),
            kind,
        )
    return True


async def latest_weeks(db: Queries, player: int, most: int) -> list[Week]:
    """Of those in which they played, the oldest first."""
    sql = "SELECT week, deals, lost FROM reviewed_weeks WHERE player_id = $1 ORDER BY week DESC"
    rows = await db.all(f"{sql} LIMIT $2", player, most)
    return [Week(date.fromisoformat(week), deals, lost) for week, deals, lost in rows][::-1]


async def commonest_mistake(db: Queries, player: int, since: date) -> tuple[str, int] | None:
    row = await db.one(
        "SELECT kind, SUM(times) FROM mistakes WHERE player_id = $1 AND week >= $2"
        " GROUP BY kind ORDER BY 2 DESC, kind LIMIT 1",
        player,
        str(since),
    )
    return None if row is None else (row[0], int(row[1]))


async def progress_about(db: Queries, player: int) -> Json:
    """For the person's export."""
    about = {}
    for table, columns in _KEPT.items():
        sql = f"SELECT {', '.join(columns)} FROM {table} WHERE player_id = $1 ORDER BY 1, 2"
        names = [column.split()[-1] for column in columns]
        about[table] = [dict(zip(names, row, strict=True)) for row in await db.all(sql, player)]
    return about


async def forget_progress(tx: Queries, player: int) -> None:
    for table in _KEPT:
        await tx.run(f"DELETE FROM {table} WHERE player_id = $1", player)
