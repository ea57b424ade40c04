"""Where each server has its board posted in the morning, and how far that has got."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from data.database import Queries


class Post(NamedTuple):
    """The board is `done` with up to that day."""

    guild_id: int
    channel_id: int
    language: str
    done: date


async def post_of(db: Queries, guild_id: int) -> Post | None:
    sql = "SELECT channel_id, language, done FROM daily_posts WHERE guild_id = $1"
    if (row := await db.one(sql, guild_id)) is None:
        return None
    channel_id, language, done = row
    return Post(guild_id, channel_id, language, date.fromisoformat(done))


async def posting_servers(db: Queries) -> list[int]:
    return [guild_id for (guild_id,) in await db.all("SELECT guild_id FROM daily_posts")]


async def post_in(db: Queries, guild_id: int, channel_id: int, language: str, done: date) -> None:
    """Moving it to another channel neither repeats a morning nor skips one."""
    await db.run(
        "INSERT INTO daily_posts (guild_id, channel_id, language, done)"
        " VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (guild_id) DO UPDATE SET channel_id = $2, language = $3",
        guild_id,
        channel_id,
        language,
        str(done),
    )


async def stop_posting(db: Queries, guild_id: int) -> None:
    await db.run("DELETE FROM daily_posts WHERE guild_id = $1", guild_id)


async def mark_done(db: Queries, guild_id: int, day: date) -> None:
    sql = "UPDATE daily_posts SET done = $2 WHERE guild_id = $1 AND done < $2"
    await db.run(sql, guild_id, str(day))
