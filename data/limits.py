"""Limits on one account, and how they outlast its erasure under a keyed hash of its id."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date
from enum import StrEnum
from typing import TypeAlias

from data.daily.tries import last_tried
from data.database import Queries, slots
from data.scores.members import Flag, set_flag
from engine.daidi import daily

Who: TypeAlias = int | str
"""A player's id, or an erased account's hash."""

ANYONE = ""


class Limit(StrEnum):
    """The first three are here only while the account is erased. They have homes of their own."""

    BARRED = "barred"
    """From the tables of the books whose key is the scope."""
    HIDDEN = "hidden"
    """From the boards of those books."""
    TRIED = "tried"
    """The daily deal of the day whose ordinal is the scope."""
    REMOVED = "removed"
    """From tables, which know them by the id that they had then. That is the scope."""
    BLOCKED = "blocked"
    """By the player whose id is the scope."""
    INVITED = "invited"
    """That player, who has not answered."""
    ASKED = "asked"
    """For a rematch of the table whose id is the scope. It holds for `ANYONE`."""


_FLAGS = {Limit.BARRED: Flag.BARRED, Limit.HIDDEN: Flag.HIDDEN}
_INSERT = "INSERT INTO limits (who, kind, scope, ends_at) VALUES ($1, $2, $3, $4)"


async def impose(
    db: Queries, who: Who, kind: Limit, scope: int, ends_at: float | None = None
) -> None:
    await db.run(f"{_INSERT} ON CONFLICT DO NOTHING", str(who), kind.value, scope, ends_at)


async def claim(db: Queries, who: Who, kind: Limit, scope: int, now: float, until: float) -> bool:
    """Impose it, unless it is in force already."""
    again = "ON CONFLICT (who, kind, scope) DO UPDATE SET ends_at = $4 WHERE limits.ends_at <= $5"
    return await db.run(f"{_INSERT} {again}", str(who), kind.value, scope, until, now) > 0


async def lift(db: Queries, whos: Iterable[Who], kind: Limit, scope: int) -> None:
    sql = "DELETE FROM limits WHERE who = $1 AND kind = $2 AND scope = $3"
    for who in whos:
        await db.run(sql, str(who), kind.value, scope)


async def lift_all(db: Queries, kind: Limit, scope: int) -> None:
    await db.run("DELETE FROM limits WHERE kind = $1 AND scope = $2", kind.value, scope)


async def lift_ended(db: Queries, now: float, still_removed: set[int]) -> None:
    await db.run("DELETE FROM limits WHERE ends_at <= $1", now)
    removed = await db.all("SELECT scope FROM limits WHERE kind = $1", Limit.REMOVED.value)
    for player in {player for (player,) in removed} - still_removed:
        await lift_all(db, Limit.REMOVED, player)


async def scopes_of(db: Queries, whos: Iterable[Who], kind: Limit) -> set[int]:
    sql = "SELECT scope FROM limits WHERE who = $1 AND kind = $2"
    return {scope for who in whos for (scope,) in await db.all(sql, str(who), kind.value)}


async def count_in(db: Queries, kind: Limit, scope: int) -> int:
    sql = "SELECT COUNT(*) FROM limits WHERE kind = $1 AND scope = $2"
    return int(await db.value(sql, kind.value, scope))


async def blocks_among(db: Queries, players: Sequence[int]) -> set[tuple[int, int]]:
    """Who has blocked whom."""
    blocked = {p: await scopes_of(db, [p], Limit.BLOCKED) for p in players}
    return {(by, player) for player in players for by in blocked[player] if by in players}


async def blocks_in_queue(db: Queries, game: str) -> set[tuple[int, int]]:
    rows = await db.all(
        "SELECT scope, who FROM limits WHERE kind = $2"
        " AND scope IN (SELECT player_id FROM tickets WHERE game = $1)"
        " AND who IN (SELECT CAST(player_id AS TEXT) FROM tickets WHERE game = $1)",
        game,
        Limit.BLOCKED.value,
    )
    return {(by, int(who)) for by, who in rows}


async def any_under(db: Queries, hashes: Sequence[str]) -> bool:
    sql = f"SELECT 1 FROM limits WHERE who IN ({slots(len(hashes))}) LIMIT 1"
    return bool(hashes and await db.value(sql, *hashes))


async def put_aside(tx: Queries, player: int, hashed: str, now: float) -> None:
    """Before an erasure. What limits them is kept, and what shields them goes."""
    for kind, flag in _FLAGS.items():
        sql = f"SELECT guild_id FROM members WHERE player_id = $1 AND {flag} = 1"
        for (books_key,) in await tx.all(sql, player):
            await impose(tx, hashed, kind, books_key)
    # A person's day never goes back, so their last try stands for all, in whatever zone.
    if (day := await last_tried(tx, player)) and now < (end := daily.ends_at(day, daily.LAST_ZONE)):
        await impose(tx, hashed, Limit.TRIED, day.toordinal(), end)
    for kind, scope, ends_at in await _take(tx, player):
        if ends_at is None or ends_at > now:
            await impose(tx, hashed, kind, scope, ends_at)
    await lift_all(tx, Limit.BLOCKED, player)
    await lift_all(tx, Limit.INVITED, player)


async def take_up(tx: Queries, player: int, hashes: Iterable[str]) -> None:
    """For an account that is back, as a new player."""
    for hashed in hashes:
        for kind, scope, ends_at in await _take(tx, hashed):
            if kind in _FLAGS:
                await set_flag(tx, scope, player, _FLAGS[kind], True)
            elif kind is Limit.TRIED:
                await tx.run(
                    "INSERT INTO daily_tries (player_id, day, table_id) VALUES ($1, $2, 0)"
                    " ON CONFLICT DO NOTHING",
                    player,
                    str(date.fromordinal(scope)),
                )
            else:
                await impose(tx, player, kind, scope, ends_at)


async def _take(tx: Queries, who: Who) -> list[tuple[Limit, int, float | None]]:
    sql = "DELETE FROM limits WHERE who = $1 RETURNING kind, scope, ends_at"
    return [(Limit(kind), scope, ends_at) for kind, scope, ends_at in await tx.all(sql, str(who))]
