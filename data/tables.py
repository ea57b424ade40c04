"""Open tables, a row each. The deal is stored as its record, and rebuilt by replaying it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from data import formats
from data.daily.tries import record_try
from data.database import Database, Queries, slots
from data.formats.tables import StoredTable
from data.games import GAMES
from data.scores.deals import record_deal
from engine.occasion import Daily
from engine.phrase import Refusal
from engine.result import result_of
from engine.table import Phase, Table

Write: TypeAlias = Callable[[Queries], Awaitable[None]]

# When a table that is set aside wakes.
NEVER = 1e18
# The open as they are due, then the finished from the newest, whose result may not have been shown.
BY_URGENCY = "ORDER BY is_open DESC, CASE WHEN is_open = 1 THEN wake_at ELSE -wake_at END"


class Save(NamedTuple):
    before: Table
    after: Table
    wake_at: float


class _OutOfDate(Exception):
    """It undoes the transaction."""


class Damaged(Exception):
    """A row that describes no table."""


def encode(table: Table) -> str:
    return formats.write(StoredTable.of(table))


def decode(table_id: int, version: int, text: str) -> Table:
    try:
        return formats.read(text, StoredTable).load(table_id, version)
    except (ValueError, LookupError, TypeError, Refusal) as error:
        # The error's own text could name a hidden card.
        raise Damaged(type(error).__name__) from None


async def damaged_tables(database: Database) -> list[int]:
    damaged = []
    for table_id, version, state in await database.reader.all(
        "SELECT id, version, state FROM tables"
    ):
        try:
            decode(table_id, version, state)
        except Damaged:
            damaged.append(table_id)
    return damaged


async def delete_tables(db: Queries, table_ids: Iterable[int]) -> None:
    for table_id in table_ids:
        await db.run("DELETE FROM tables WHERE id = $1", table_id)


class Tables:
    def __init__(self, database: Database, worker: int = 0) -> None:
        """The tables that it inserts are led by this `worker`."""
        self._database, self._worker = database, worker
        self.shared = database.shared

    async def load(self, table_id: int, known: Table | None = None) -> Table | None:
        """The table as stored, which is `known` if that is still current. Raises Damaged."""
        row = await self._database.one(
            "SELECT version, CASE WHEN version = $2 THEN NULL ELSE state END FROM tables"
            " WHERE id = $1 AND wake_at < $3",
            table_id,
            known.version if known else -1,
            NEVER,
        )
        if row is None:
            return None
        return known if row[1] is None else decode(table_id, row[0], row[1])

    async def insert(self, table: Table, wake_at: float, also: Write | None = None) -> None:
        """Raises Conflict if another table holds the channel, or is the same rematch.

        What is `also` written stands or falls with the table.
        """
        async with self._database.transaction() as tx:
            if also:
                await also(tx)
            await tx.run(
                "INSERT INTO tables (id, version, guild_id, channel_id, busy_channel_id, wake_at,"
                f" state, is_open, parent_id, follows, worker, is_public) VALUES ({slots(12)})",
                table.id,
                table.version,
                table.place.guild_id,
                table.place.channel_id,
                table.place.channel_id if table.holds_channel else None,
                wake_at,
                encode(table),
                int(table.phase is not Phase.OVER),
                table.place.parent_id,
                None if table.phase is Phase.OVER else table.lobby.follows,
                self._worker,
                int(table.place.public),
            )
            await _seat(tx, table)
            if isinstance(table.occasion, Daily):
                await record_try(tx, table)
            if table.match.scores and table.books_key is not None:
                await record_deal(tx, result_of(table, GAMES[table.terms.game]))

    async def save(self, saves: Sequence[Save], also: Write | None = None) -> bool:
        """Store changes, and book any deal that they end. False if one is out of date.

        They stand or fall together, and with what is `also` written.
        """
        if len(saves) == 1 and not also and _is_plain(*saves[0][:2]):
            return await _update(self._database, *saves[0])
        try:
            async with self._database.transaction() as tx:
                for before, after, wake_at in saves:
                    if not await _update(tx, before, after, wake_at):
                        raise _OutOfDate
                    await _follow_up(tx, before, after)
                if also:
                    await also(tx)
        except _OutOfDate:
            return False
        return True

    async def delete(self, table_id: int) -> None:
        await delete_tables(self._database, [table_id])

    async def set_aside(self, table_id: int) -> None:
        """Free a damaged table's channel and players. The row stays, for the operator."""
        sql = (
            "UPDATE tables SET busy_channel_id = NULL, is_open = 0, follows = NULL, wake_at = $2"
            " WHERE id = $1"
        )
        await self._database.run(sql, table_id, NEVER)

    async def in_channel(self, channel_id: int) -> int | None:
        """The table that holds this channel, or else any that is open in it."""
        found = await self._ids(
            "SELECT id FROM tables WHERE channel_id = $1 AND is_open = 1"
            " ORDER BY busy_channel_id IS NULL, id",
            channel_id,
        )
        return found[0] if found else None

    async def is_held(self, channel_id: int) -> bool:
        return bool(await self._ids("SELECT id FROM tables WHERE busy_channel_id = $1", channel_id))

    async def near(self, channel_id: int) -> list[int]:
        """The open tables in this channel and its threads."""
        sql = "SELECT id FROM tables WHERE (channel_id = $1 OR parent_id = $1) AND is_open = 1"
        return await self._ids(sql, channel_id)

    async def rematch_of(self, table_id: int) -> int | None:
        """The open table that follows this one."""
        found = await self._ids("SELECT id FROM tables WHERE follows = $1", table_id)
        return found[0] if found else None

    async def in_server(self, guild_id: int) -> list[int]:
        sql = "SELECT id FROM tables WHERE guild_id = $1 AND is_open = 1"
        return await self._ids(sql, guild_id)

    async def count_public(self, guild_id: int) -> int:
        """Not games that one person plays in private, which may be left lying for a week."""
        sql = "SELECT COUNT(*) FROM tables WHERE guild_id = $1 AND is_open = 1 AND is_public = 1"
        return int(await self._database.value(sql, guild_id))

    async def of_player(self, player_id: int) -> list[int]:
        """The open tables at which this person has a seat."""
        return await self._ids(
            "SELECT id FROM sitting JOIN tables ON id = table_id"
            " WHERE player_id = $1 AND is_open = 1",
            player_id,
        )

    async def naming(self, player_id: int) -> list[int]:
        """The same, and those that are over or set aside, but not yet cleared away."""
        return await self._ids("SELECT table_id FROM sitting WHERE player_id = $1", player_id)

    async def removed(self) -> set[int]:
        """Everyone whom a table, or its rematch, would turn away."""
        removed: set[int] = set()
        for table_id, version, state in await self._database.reader.all(
            "SELECT id, version, state FROM tables WHERE state LIKE $1 AND state NOT LIKE $2",
            '%"barred":[%',
            '%"barred":[]%',
        ):
            with suppress(Damaged):
                removed.update(decode(table_id, version, state).lobby.barred)
        return removed

    async def count_open(self) -> int:
        return int(await self._database.value("SELECT COUNT(*) FROM tables WHERE is_open = 1"))

    async def by_urgency(self) -> list[tuple[int, int]]:
        """Every table's id and server: the open ones as they are due, then the finished."""
        rows = await self._database.all(
            f"SELECT id, guild_id FROM tables WHERE wake_at < $1 {BY_URGENCY}",
            NEVER,
        )
        return [(table_id, guild_id) for table_id, guild_id in rows]

    async def claim_overdue(self, due: float, until: float, limit: int) -> list[tuple[int, float]]:
        """Tables that were `due` and that nobody woke, and since when. They are ours `until`."""
        async with self._database.transaction() as tx:
            rows = await tx.all(
                "SELECT id, wake_at FROM tables WHERE wake_at < $1 ORDER BY wake_at LIMIT $2 "
                + self._database.skip_locked,
                due,
                limit,
            )
            claims = [(table_id, until) for table_id, _ in rows]
            await tx.many("UPDATE tables SET wake_at = $2 WHERE id = $1", claims)
        return [(table_id, wake_at) for table_id, wake_at in rows]

    async def _ids(self, sql: str, key: int) -> list[int]:
        return [row[0] for row in await self._database.all(sql, key)]


async def _update(queries: Queries, before: Table, after: Table, wake_at: float) -> bool:
    # A channel that has been let go may be another table's by now, so it is never taken back.
    changed = await queries.run(
        "UPDATE tables SET version = $3, wake_at = $5, state = $6, is_open = $7,"
        " busy_channel_id = CASE WHEN $4 THEN busy_channel_id END,"
        " follows = CASE WHEN $7 = CAST(1 AS BIGINT) THEN follows END"
        " WHERE id = $1 AND version = $2",
        before.id,
        before.version,
        after.version,
        after.holds_channel,
        wake_at,
        encode(after),
        int(after.phase is not Phase.OVER),
    )
    return changed == 1


def _is_plain(before: Table, after: Table) -> bool:
    """Whether its own row is all that changes, as for most moves."""
    old, new = before.match, after.match
    return old.scores == new.scores and old.named == new.named and after.phase is not Phase.OVER


async def _follow_up(tx: Queries, before: Table, after: Table) -> None:
    if before.match.named != after.match.named:
        await _seat(tx, after)
    if len(after.match.scores) > len(before.match.scores) and after.books_key is not None:
        await record_deal(tx, result_of(after, GAMES[after.terms.game]))
    if isinstance(after.occasion, Daily) and after.ending and not before.ending:
        await record_try(tx, after)


async def _seat(tx: Queries, table: Table) -> None:
    await tx.run("DELETE FROM sitting WHERE table_id = $1", table.id)
    if rows := [(player, table.id) for player in table.match.named]:
        await tx.many("INSERT INTO sitting (player_id, table_id) VALUES ($1, $2)", rows)
