"""The moments that a person got wrong, and when each is next due to be practised."""

from __future__ import annotations

from typing import NamedTuple

from data.database import Queries

MOST_DRILLS = 20

_ONE = "player_id = $1 AND table_id = $2 AND number = $3"


class Drill(NamedTuple):
    """A `decision` in that table's deal of this `number`, with the `better` move."""

    table_id: int
    number: int
    decision: int
    better: str
    due_at: float


async def drills_of(db: Queries, player: int | None) -> list[Drill]:
    """The first that is due comes first."""
    rows = await db.all(
        "SELECT table_id, number, decision, better, due_at FROM drills WHERE player_id = $1"
        " ORDER BY due_at, table_id, number",
        player,
    )
    return [Drill(*row) for row in rows]


async def add_drill(tx: Queries, player: int, drill: Drill) -> None:
    """Past the limit, the one that has been left waiting longest gives way."""
    await tx.run(
        "INSERT INTO drills (player_id, table_id, number, decision, better, due_at)"
        " VALUES ($1, $2, $3, $4, $5, $6)",
        player,
        *drill,
    )
    for old in (await drills_of(tx, player))[:-MOST_DRILLS]:
        await settle_drill(tx, player, old, None)


async def settle_drill(db: Queries, player: int, drill: Drill, again_at: float | None) -> bool:
    """Put it off, or with None drop it. False if another answer came first."""
    which = player, drill.table_id, drill.number, drill.due_at
    if again_at is None:
        return await db.run(f"DELETE FROM drills WHERE {_ONE} AND due_at = $4", *which) > 0
    sql = f"UPDATE drills SET due_at = $5 WHERE {_ONE} AND due_at = $4"
    return await db.run(sql, *which, again_at) > 0
