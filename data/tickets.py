"""The queue for matched tables, a row for each person. Any process may work on it."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from data.database import Database, Queries, Row, slots
from data.limits import blocks_in_queue
from engine.matching import Offer, Ticket
from engine.place import WORLD_BOOKS
from engine.scores.periods import ALL_TIME

WAITING = "waiting"
"""The topic, and the kind of slot, of the message in a waiting person's DM."""

_TOPIC = "tickets"
_COLUMNS = "player_id, game, since, rating, offer, answered_at"
# This very wait, and not a later one of the same person's.
_SAME = "player_id = $1 AND game = $2 AND since = $3"


class Taken(Exception):
    """Someone was no longer waiting."""


async def ticket_of(db: Queries, player_id: int) -> Ticket | None:
    return _ticket(await db.one(f"SELECT {_COLUMNS} FROM tickets WHERE player_id = $1", player_id))


async def withdraw(db: Queries, player_id: int) -> Ticket | None:
    sql = f"DELETE FROM tickets WHERE player_id = $1 RETURNING {_COLUMNS}"
    return _ticket(await db.one(sql, player_id))


async def take(tx: Queries, tickets: Iterable[Ticket]) -> list[Ticket]:
    """All of them, as they now stand. Raises Taken, which undoes the transaction."""
    taken = []
    # In one order everywhere, so that two processes cannot each hold what the other needs.
    for ticket in sorted(tickets):
        row = await tx.one(f"DELETE FROM tickets WHERE {_SAME} RETURNING {_COLUMNS}", *ticket[:3])
        if (current := _ticket(row)) is None:
            raise Taken
        taken.append(current)
    return taken


class Tickets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def listen(self, callback: Callable[[str | None], object]) -> None:
        """Hear which game's queue another process has changed. None stands for any."""
        await self._database.listen(_TOPIC, callback)

    async def announce(self, game: str) -> None:
        await self._database.notify(_TOPIC, game)

    async def of_game(self, game: str) -> list[Ticket]:
        sql = f"SELECT {_COLUMNS} FROM tickets WHERE game = $1 ORDER BY since, player_id"
        return [ticket for row in await self._database.all(sql, game) if (ticket := _ticket(row))]

    async def blocks(self, game: str) -> set[tuple[int, int]]:
        """Who has blocked whom, among those who wait for this game."""
        return await blocks_in_queue(self._database, game)

    async def of_player(self, player_id: int) -> Ticket | None:
        return await ticket_of(self._database, player_id)

    async def world_skill(self, player_id: int, game: str) -> int | None:
        """None for someone who has not finished a matched deal of this game."""
        skill: int | None = await self._database.value(
            "SELECT skill FROM totals"
            " WHERE guild_id = $1 AND game = $2 AND period = $3 AND player_id = $4",
            WORLD_BOOKS,
            game,
            ALL_TIME,
            player_id,
        )
        return skill

    async def add(self, ticket: Ticket) -> bool:
        """False if this person is waiting already."""
        sql = f"INSERT INTO tickets ({_COLUMNS}) VALUES ({slots(6)}) ON CONFLICT DO NOTHING"
        row = *ticket[:4], ticket.offer.value, ticket.answered_at
        return await self._database.run(sql, *row) == 1

    async def withdraw(self, player_id: int) -> Ticket | None:
        return await withdraw(self._database, player_id)

    async def remove(self, ticket: Ticket) -> Ticket | None:
        """None if somebody else got there first, as for each of the changes below."""
        return await self._change(f"DELETE FROM tickets WHERE {_SAME}", ticket)

    async def advance(self, ticket: Ticket, offer: Offer, now: float) -> Ticket | None:
        sql = f"UPDATE tickets SET offer = $5, answered_at = $6 WHERE {_SAME} AND offer = $4"
        return await self._change(sql, ticket, ticket.offer.value, offer.value, now)

    async def _change(self, sql: str, ticket: Ticket, *args: object) -> Ticket | None:
        return _ticket(await self._database.one(f"{sql} RETURNING {_COLUMNS}", *ticket[:3], *args))


def _ticket(row: Row | None) -> Ticket | None:
    if row is None:
        return None
    player, game, since, rating, offer, answered_at = row
    return Ticket(player, game, since, rating, Offer(offer), answered_at, queued=True)
