"""When the bot last ran, so that after a crash it knows how long it was down."""

from __future__ import annotations

from data.database import Queries


async def last_ran(db: Queries) -> float:
    """0 if that is not known."""
    return float(await db.value("SELECT ran_at FROM uptime"))


async def note_running(db: Queries, now: float) -> None:
    await db.run("UPDATE uptime SET ran_at = $1", now)
