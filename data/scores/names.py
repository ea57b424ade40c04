"""The scores know people only by our own ids. These find who they are."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from data import formats
from data.aliases import aliases
from data.database import Queries, slots
from data.formats.choices import StoredPreferences
from engine.place import WORLD_BOOKS

_AT_ONCE = 500
_ERASED = "discord_id IS NULL AND guest_of IS NULL"


async def player_id_of(db: Queries, discord_id: int) -> int | None:
    """None for someone who has never played. Looking at scores stores nothing about them."""
    found: int | None = await db.value("SELECT id FROM players WHERE discord_id = $1", discord_id)
    return found


async def any_erased(db: Queries, players: Sequence[int]) -> bool:
    sql = f"SELECT 1 FROM players WHERE id IN ({slots(len(players))}) AND {_ERASED}"
    return bool(players and await db.value(sql, *players))


async def names_of(
    db: Queries, players: Iterable[int | None], books_key: int | None
) -> dict[int, str]:
    """The name that each person last played under in these books, or else their account's.

    The world knows people by the name that strangers now see. An erased person's name is empty.
    """
    ids = list({player for player in players if player is not None})
    names = dict.fromkeys(ids, "")
    for start in range(0, len(ids), _AT_ONCE):
        some = ids[start : start + _AT_ONCE]
        rows = await db.all(
            "SELECT id, players.name, members.name, preferences FROM players "
            "LEFT JOIN members ON guild_id = $1 AND player_id = id "
            f"WHERE id IN ({slots(len(some), first=2)}) AND NOT ({_ERASED})",
            books_key,
            *some,
        )
        for player, account, nickname, preferences in rows:
            if books_key == WORLD_BOOKS:
                chosen = formats.read(preferences, StoredPreferences)
                names[player] = aliases().shown(chosen.alias, chosen.made_up, account)
            else:
                names[player] = nickname or account
    return names


async def known_as(db: Queries, name: str) -> list[int]:
    """Those whom strangers know by this name, in any case, or who have played under it."""
    rows = await db.all(
        "SELECT player_id FROM balances WHERE guild_id = $1 UNION SELECT id FROM players"
        " WHERE preferences LIKE $2 AND preferences NOT LIKE $3",
        WORLD_BOOKS,
        '%"alias":%',
        '%"alias":""%',
    )
    now = await names_of(db, (player for (player,) in rows), WORLD_BOOKS)
    then = await db.all("SELECT DISTINCT player_id, name FROM world_names")
    pairs = (*now.items(), *then)
    return sorted({who for who, each in pairs if each and each.casefold() == name.casefold()})
