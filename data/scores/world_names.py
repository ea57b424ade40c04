"""The names under which deals among strangers were played. A new name never reaches an old deal."""

from __future__ import annotations

from collections import defaultdict

from data.aliases import aliases
from data.database import Queries
from engine.place import WORLD_BOOKS
from engine.result import Result

_KEEP = "INSERT INTO world_names (player_id, table_id, name) "


async def note_world_names(tx: Queries, result: Result) -> None:
    if result.origin:
        await tx.many(
            f"{_KEEP} SELECT id, $2, $3 FROM players WHERE id = $1 AND discord_id IS NOT NULL"
            " ON CONFLICT DO NOTHING",
            [
                (s.player, result.origin.table_id, s.name)
                for s in result.seats
                if s.player and s.name
            ],
        )


async def pin_world_name(tx: Queries, player: int, name: str) -> None:
    """Before a name changes. Deals from before format 4 kept none, and were showing this one."""
    await tx.run(
        f"{_KEEP} SELECT player_id, table_id, $3 FROM results JOIN deals USING (guild_id, deal)"
        " WHERE guild_id = $1 AND player_id = $2 AND table_id IS NOT NULL ON CONFLICT DO NOTHING",
        WORLD_BOOKS,
        player,
        name,
    )


async def replace_world_names(tx: Queries, player: int, name: str) -> None:
    await tx.run("UPDATE world_names SET name = $2 WHERE player_id = $1", player, name)


async def names_at(db: Queries, table_id: int) -> dict[int, str]:
    rows = await db.all("SELECT player_id, name FROM world_names WHERE table_id = $1", table_id)
    return {player: aliases().fit(name) for player, name in rows}


async def names_met_by(db: Queries, player: int, others: list[int]) -> dict[int, set[str]]:
    """The names under which each of the others has sat with this person."""
    names = defaultdict(set)
    for other in others:
        for (name,) in await db.all(
            "SELECT DISTINCT name FROM results JOIN deals USING (guild_id, deal)"
            " JOIN world_names USING (table_id)"
            " WHERE guild_id = $1 AND results.player_id = $2 AND world_names.player_id = $3",
            WORLD_BOOKS,
            player,
            other,
        ):
            names[other].add(aliases().fit(name))
    return names


async def world_names_of(db: Queries, player: int) -> list[str]:
    sql = "SELECT DISTINCT name FROM world_names WHERE player_id = $1 ORDER BY name"
    return [name for (name,) in await db.all(sql, player)]


async def forget_world_names(tx: Queries, player: int) -> None:
    await tx.run("DELETE FROM world_names WHERE player_id = $1", player)
