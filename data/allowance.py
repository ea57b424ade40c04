"""Discord's allowance of requests, as the processes that share a database spend it."""

from __future__ import annotations

from data.database import Database


async def book(database: Database, now: float, latest: float, seconds: float) -> float | None:
    """Book the next free stretch of the allowance and say when it begins, if by `latest`."""
    until = await database.value(
        "UPDATE request_budget"
        " SET spent_until = CASE WHEN spent_until > $1 THEN spent_until ELSE $1 END + $3"
        " WHERE id = 1 AND spent_until <= $2 RETURNING spent_until",
        now,
        latest,
        seconds,
    )
    return None if until is None else float(until) - seconds
