"""Giving a guest's past to someone else in the same books: their deals, chips and debts."""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate

from data.database import Queries
from data.formats import deals as stored
from data.games import GAMES
from data.scores.deals import ratings_of
from data.scores.rows import deals_where
from data.scores.tally import RIVALS_SUMS, TOTALS_SUMS, adding
from engine.phrase import Refusal
from engine.scores.ratings import NEWCOMER, UNCHANGED, Rating
from engine.seat import Seat


async def check_never_met(db: Queries, books_key: int, guest: int, heir: int | None) -> None:
    """Two who sat in one deal are not one person."""
    sql = (
        "SELECT 1 FROM rivals "
        "WHERE guild_id = $1 AND game = $2 AND player_id = $3 AND rival_id = $4 AND deals > 0"
    )
    for game in GAMES:
        if await db.value(sql, books_key, game, guest, heir):
            raise Refusal("guests-met")


async def merge(tx: Queries, books_key: int, guest: int, heir: Seat) -> None:
    """Hold the books first. Raises Refusal."""
    assert heir.player is not None
    await check_never_met(tx, books_key, guest, heir.player)
    ids = books_key, guest, heir.player
    for game in GAMES:
        await _keep_one_rating(tx, game, *ids)
    await tx.run(
        "UPDATE deals SET seats = REPLACE(seats, $2, $3) WHERE guild_id = $1 AND seats LIKE $4",
        books_key,
        stored.real_sitter(guest, guest=True),
        stored.real_sitter(heir.player, guest=heir.guest),
        stored.seating(guest)[1],
    )
    for table, column in ("results", "player_id"), ("ledger", "payer_id"), ("ledger", "payee_id"):
        await tx.run(
            f"UPDATE {table} SET {column} = $3 WHERE guild_id = $1 AND {column} = $2", *ids
        )
    await _add_up(tx, "balances", "player_id", ("player_id",), ("chips", "receipts"), ids)
    for column in ("player_id", "rival_id"):
        await _add_up(tx, "rivals", column, ("game", "player_id", "rival_id"), RIVALS_SUMS, ids)
    await _add_up_totals(tx, ids)
    for game in GAMES:
        await _restate_ratings(tx, game, books_key, heir.player)


async def _keep_one_rating(tx: Queries, game: str, books_key: int, guest: int, heir: int) -> None:
    """Two ratings cannot be added. The surer stands, and the other's deals count as unrated."""
    ratings = await ratings_of(tx, books_key, game, [guest, heir])
    other = max(guest, heir, key=lambda player: ratings[game, player].doubt)
    rows = []
    for number, changes, seat in await _rated(tx, books_key, game, other):
        changes[seat] = UNCHANGED
        rows.append((books_key, number, stored.write_changes(changes)))
    await tx.many("UPDATE deals SET rating_changes = $3 WHERE guild_id = $1 AND deal = $2", rows)
    await tx.run(
        "UPDATE results SET skill_change = 0 "
        "WHERE guild_id = $1 AND player_id = $2 AND game = $3 AND skill_change <> 0",
        books_key,
        other,
        game,
    )


async def _restate_ratings(tx: Queries, game: str, books_key: int, player: int) -> None:
    """Each period has the rating as it stood after its last deal."""
    rated = await _rated(tx, books_key, game, player)
    numbers = [number for number, _, _ in rated]
    ratings = list(accumulate((c[seat] for _, c, seat in rated), Rating.plus, initial=NEWCOMER))
    whose = "WHERE guild_id = $1 AND game = $2 AND player_id = $3"
    periods = await tx.all(f"SELECT period, last_deal FROM totals {whose}", books_key, game, player)
    await tx.many(
        f"UPDATE totals SET skill = $5, doubt = $6 {whose} AND period = $4",
        [(books_key, game, player, key, *ratings[bisect(numbers, last)]) for key, last in periods],
    )


async def _rated(
    tx: Queries, books_key: int, game: str, player: int
) -> list[tuple[int, list[Rating], int]]:
    """The deals that have moved someone's rating: each one's number, its changes and their seat."""
    deals = await deals_where(
        tx,
        "guild_id = $1 AND game = $2 AND voided_at IS NULL AND occasion NOT LIKE 'import:%' "
        "AND (seats LIKE $3 OR seats LIKE $4) ORDER BY deal",
        books_key,
        game,
        *stored.seating(player),
    )
    return [
        (deal.number, list(deal.rating_changes), seat)
        for deal in deals
        for seat, sitter in deal.result.people.items()
        if sitter == player
    ]


async def _add_up_totals(tx: Queries, ids: tuple[int, int, int]) -> None:
    later = "CASE WHEN excluded.last_deal > totals.last_deal THEN excluded.last_deal"
    await _add_up(
        tx,
        "totals",
        "player_id",
        ("game", "period", "player_id"),
        TOTALS_SUMS,
        ids,
        carried=("skill", "doubt", "last_deal"),
        also=f", last_deal = {later} ELSE totals.last_deal END",
    )


async def _add_up(
    tx: Queries,
    table: str,
    column: str,
    key: tuple[str, ...],
    sums: tuple[str, ...],
    ids: tuple[int, int, int],
    carried: tuple[str, ...] = (),
    also: str = "",
) -> None:
    """Add the rows that name the guest in this column to those that name the heir there."""
    columns = ("guild_id", *key, *sums, *carried)
    moved = ("CAST($3 AS BIGINT)" if each == column else each for each in columns)
    theirs = f"FROM {table} WHERE guild_id = $1 AND {column} = $2"
    await tx.run(
        f"INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(moved)} {theirs} "
        f"ON CONFLICT (guild_id, {', '.join(key)}) DO UPDATE SET {adding(table, *sums)}{also}",
        *ids,
    )
    await tx.run(f"DELETE {theirs}", *ids[:2])
