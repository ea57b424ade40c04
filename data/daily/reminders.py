"""Who has asked to be reminded of the daily deal, and how far that has got."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from data.database import Queries


class Reminder(NamedTuple):
    """It is `done` with up to that day. So many have been `ignored` since the person's last try."""

    done: date
    ignored: int


async def reminder_of(db: Queries, player: int | None) -> Reminder | None:
    row = await db.one("SELECT done, ignored FROM daily_reminders WHERE player_id = $1", player)
    return None if row is None else Reminder(date.fromisoformat(row[0]), row[1])


async def reminded_players(db: Queries) -> list[int]:
    return [player for (player,) in await db.all("SELECT player_id FROM daily_reminders")]


async def remind(db: Queries, player: int, after: date) -> None:
    await db.run(
        "INSERT INTO daily_reminders (player_id, done)"
        " SELECT id, $2 FROM players WHERE id = $1 AND discord_id IS NOT NULL"
        " ON CONFLICT (player_id) DO UPDATE SET ignored = 0",
        player,
        str(after),
    )


async def stop_reminding(db: Queries, player: int | None) -> None:
    await db.run("DELETE FROM daily_reminders WHERE player_id = $1", player)


async def mark_sent(db: Queries, player: int, day: date) -> None:
    await db.run(
        "UPDATE daily_reminders SET done = $2, ignored = ignored + 1"
        " WHERE player_id = $1 AND done < $2",
        player,
        str(day),
    )


async def mark_heeded(tx: Queries, player: int) -> None:
    await tx.run("UPDATE daily_reminders SET ignored = 0 WHERE player_id = $1", player)
