"""Each person's one try at a day's deal, and the servers' boards. None of it holds a card."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from data.database import Queries
from data.scores.members import ON_BOARDS, note_seats
from engine.daidi import daily
from engine.game import Json
from engine.occasion import Daily
from engine.seat import Seat
from engine.table import Phase, Table


class Finish(NamedTuple):
    score: int
    cards_left: int
    in_time: bool


class Try(NamedTuple):
    """It has a `result` once the person has played it to its end."""

    table_id: int
    result: Finish | None


class Placing(NamedTuple):
    """Equal scores share a `place`."""

    place: int
    player: int
    score: int


async def record_try(tx: Queries, table: Table) -> None:
    """Written with its table, as that opens and as it ends. Raises Conflict for a second try."""
    assert isinstance(table.occasion, Daily) and table.deal is not None
    day, [player] = table.occasion.day, table.players
    seat = table.seat_of(player)
    if table.phase is not Phase.OVER:
        sql = "INSERT INTO daily_tries (player_id, day, table_id) VALUES ($1, $2, $3)"
        await tx.run(sql, player, str(day), table.id)
        if guild_id := table.place.guild_id:
            await enter(tx, guild_id, day, player, table.seats[seat].name)
    elif table.match.scores and not table.seats[seat].away:
        await tx.run(
            "UPDATE daily_tries SET score = $3, cards_left = $4, finished_at = $5, in_time = $6"
            " WHERE player_id = $1 AND day = $2",
            player,
            str(day),
            table.match.scores[0][seat],
            len(table.deal.view(seat).hand),
            table.since,
            int(table.since < daily.closes_at(day)),
        )


async def try_of(db: Queries, player: int | None, day: date) -> Try | None:
    row = await db.one(
        "SELECT table_id, score, cards_left, in_time FROM daily_tries"
        " WHERE player_id = $1 AND day = $2",
        player,
        str(day),
    )
    if row is None:
        return None
    table_id, score, cards_left, in_time = row
    return Try(table_id, None if score is None else Finish(score, cards_left, bool(in_time)))


async def streak_of(db: Queries, player: int, last: date) -> int:
    rows = await db.all("SELECT day FROM daily_tries WHERE player_id = $1 AND in_time = 1", player)
    return daily.streak({date.fromisoformat(day) for (day,) in rows}, last)


async def enter(tx: Queries, guild_id: int, day: date, player: int, name: str) -> None:
    """Put a person's try, if they have one, on this server's board, under their name there."""
    if await tx.run(
        "INSERT INTO daily_entries (guild_id, day, player_id)"
        " SELECT $1, day, player_id FROM daily_tries WHERE day = $2 AND player_id = $3"
        " ON CONFLICT (guild_id, day, player_id) DO NOTHING",
        guild_id,
        str(day),
        player,
    ):
        # As one who is away, since only a booked deal puts someone who departed back on the boards.
        await note_seats(tx, guild_id, [Seat(name, player, away=True)])


async def board(db: Queries, guild_id: int, day: date) -> list[Placing]:
    """The best first, and among equals the first to finish."""
    rows = await db.all(
        "SELECT RANK() OVER (ORDER BY score DESC), player_id, score"
        " FROM daily_entries JOIN daily_tries USING (day, player_id)"
        f" WHERE guild_id = $1 AND day = $2 AND in_time = 1 AND {ON_BOARDS}"
        " ORDER BY score DESC, finished_at, player_id",
        guild_id,
        str(day),
    )
    return [Placing(*row) for row in rows]


async def tries_about(db: Queries, player: int) -> list[Json]:
    """For the person's export."""
    tries: dict[str, Json] = {
        day: {"day": day, "score": score, "cards_left": left, "finished_at": at}
        | {"in_time": bool(in_time), "servers": []}
        for day, score, left, at, in_time in await db.all(
            "SELECT day, score, cards_left, finished_at, in_time FROM daily_tries"
            " WHERE player_id = $1 ORDER BY day",
            player,
        )
    }
    sql = "SELECT day, guild_id FROM daily_entries WHERE player_id = $1 ORDER BY guild_id"
    for day, guild_id in await db.all(sql, player):
        if day in tries:  # One may have begun between the two reads.
            tries[day]["servers"].append(str(guild_id))
    return list(tries.values())


async def forget_tries(tx: Queries, player: int) -> None:
    """For an erasure. Their entries on the boards go with them."""
    await tx.run("DELETE FROM daily_tries WHERE player_id = $1", player)
