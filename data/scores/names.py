"""The scores know people only by our own ids. These find who they are."""

from __future__ import annotations

from collections.abc import Iterable

from data.database import Queries, slots

_AT_ONCE = 500


async def player_id_of(db: Queries, discord_id: int) -> int | None:
    """None for someone who has never played. Looking at scores stores nothing about them."""
    found: int | None = await db.value("SELECT id FROM players WHERE discord_id = $1", discord_id)
    return found


async def names_of(db: Queries, players: Iterable[int | None]) -> dict[int, str]:
    """The name that each person last played under. It is empty for one who has been erased."""
    ids = list({player for player in players if player is not None})
    names = dict.fromkeys(ids, "")
    for start in range(0, len(ids), _AT_ONCE):
        some = ids[start : start + _AT_ONCE]
        rows = await db.all(
            f"SELECT id, name FROM players WHERE id IN ({slots(len(some))}) "
            "AND discord_id IS NOT NULL",
            *some,
        )
        names.update((row[0], row[1]) for row in rows)
    return names
