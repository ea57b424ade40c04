"""Each day's deal."""

from __future__ import annotations

from datetime import date

from data import formats
from data.database import Queries
from data.formats.daily import StoredChallenge
from engine.daidi.challenge import Challenge


async def challenge_of(db: Queries, day: date) -> Challenge | None:
    text = await db.value("SELECT challenge FROM daily_deals WHERE day = $1", str(day))
    return None if text is None else formats.read(text, StoredChallenge).load()


async def offer_challenge(db: Queries, day: date, challenge: Challenge) -> None:
    """The first that is offered for a day stands, whichever process it came from."""
    await db.run(
        "INSERT INTO daily_deals (day, challenge) VALUES ($1, $2) ON CONFLICT (day) DO NOTHING",
        str(day),
        formats.write(StoredChallenge.of(challenge)),
    )
