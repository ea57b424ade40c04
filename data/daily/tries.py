"""Each person's one try at a day's deal, and the servers' boards."""

from __future__ import annotations

import json
from datetime import date
from typing import NamedTuple

from data.daily.deals import challenge_of
from data.daily.reminders import mark_heeded, stop_reminding
from data.database import Queries, slots
from data.games import DAIDI
from data.scores.members import ON_BOARDS, note_seats
from engine.daidi import daily
from engine.game import Json
from engine.occasion import Daily
from engine.place import Books
from engine.result import Origin, Result
from engine.seat import Seat
from engine.table import Phase, Table


class Finish(NamedTuple):
    score: int
    cards_left: int
    in_time: bool


class Try(NamedTuple):
    """It has a `result` once the person has played it to its end. The oldest have no record."""

    table_id: int
    result: Finish | None
    has_record: bool


class Placing(NamedTuple):
    """Equal scores share a `place`."""

    place: int
    player: int
    score: int


async def record_try(tx: Queries, table: Table) -> None:
    """Written with its table, as that opens and as it ends. Raises Conflict for a second try."""
    assert isinstance(table.occasion, Daily) and table.deal is not None
    day, zone, [player] = table.occasion.day, table.occasion.zone, table.players
    seat = table.seat_of(player)
    if table.phase is not Phase.OVER:
        guild_id = table.place.guild_id or None
        columns = "player_id, day, table_id, zone, began_in, began_at"
        sql = f"INSERT INTO daily_tries ({columns}) VALUES ({slots(6)})"
        await tx.run(sql, player, str(day), table.id, zone, guild_id, table.since)
        await mark_heeded(tx, player)
        if guild_id:
            await enter(tx, guild_id, day, player, table.seats[seat].name)
    elif table.match.scores and not table.seats[seat].away:
        await tx.run(
            "UPDATE daily_tries SET score = $3, cards_left = $4, finished_at = $5, in_time = $6,"
            " record = $7 WHERE player_id = $1 AND day = $2",
            player,
            str(day),
            table.match.scores[0][seat],
            len(table.deal.view(seat).hand),
            table.since,
            int(table.since < daily.closes_at(day, zone)),
            json.dumps({**table.deal.record(), "salt": table.dealt.salt}, separators=(",", ":")),
        )


async def try_of(db: Queries, player: int | None, day: date) -> Try | None:
    row = await db.one(
        "SELECT table_id, score, cards_left, in_time, record IS NOT NULL FROM daily_tries"
        " WHERE player_id = $1 AND day = $2",
        player,
        str(day),
    )
    if row is None:
        return None
    table_id, score, cards_left, in_time, has_record = row
    result = None if score is None else Finish(score, cards_left, bool(in_time))
    return Try(table_id, result, bool(has_record))


async def last_tried(db: Queries, player: int | None) -> date | None:
    day = await db.value("SELECT MAX(day) FROM daily_tries WHERE player_id = $1", player)
    return date.fromisoformat(day) if day else None


async def finished_try(db: Queries, player: int | None, table_id: int) -> Result | None:
    """The deal that this person played at that table. It is for their eyes alone."""
    row = await db.one(
        "SELECT day, zone, finished_at, record, name"
        " FROM daily_tries JOIN players ON id = player_id"
        " WHERE player_id = $1 AND table_id = $2 AND record IS NOT NULL",
        player,
        table_id,
    )
    if row is None:
        return None
    day, zone, finished_at, text, name = row
    occasion, record = Daily(date.fromisoformat(day), zone), json.loads(text)
    challenge, (*_, end) = await challenge_of(db, occasion.day), DAIDI.replay(record)
    assert challenge is not None and end.outcome is not None
    return Result(
        books=Books.NONE,
        books_key=None,
        game=DAIDI.name,
        seats=challenge.seats_with(Seat(name, player)),
        outcome=end.outcome,
        finished_at=finished_at,
        occasion=occasion,
        record=record,
        origin=Origin(table_id, 1, 0),
    )


async def latest_scores(db: Queries, player: int, most: int) -> dict[date, int]:
    sql = "SELECT day, score FROM daily_tries WHERE player_id = $1 AND score IS NOT NULL"
    rows = await db.all(f"{sql} ORDER BY day DESC LIMIT $2", player, most)
    return {date.fromisoformat(day): score for day, score in rows}


async def streak_of(db: Queries, player: int, last: date) -> int:
    sql = "SELECT day, zone FROM daily_tries WHERE player_id = $1 AND in_time = 1"
    zones = {date.fromisoformat(day): zone for day, zone in await db.all(sql, player)}
    return daily.streak(zones, last)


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
        | {"in_time": bool(in_time), "servers": [], "time_zone": zone, "began_at": began_at}
        | {"began_in": guild_id and str(guild_id), "record": record and json.loads(record)}
        for day, score, left, at, in_time, zone, began_at, guild_id, record in await db.all(
            "SELECT day, score, cards_left, finished_at, in_time, zone, began_at, began_in, record"
            " FROM daily_tries WHERE player_id = $1 ORDER BY day",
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
    await stop_reminding(tx, player)
    await tx.run("DELETE FROM daily_tries WHERE player_id = $1", player)
