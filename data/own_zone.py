"""The time zone that a person's days follow."""

from __future__ import annotations

from data.database import Queries
from data.games import GAMES
from data.players import Player
from data.scores.books import zone_of
from engine.occasion import Daily
from engine.place import Books

_LAST_TRY = (
    "SELECT began_at, began_in FROM daily_tries WHERE player_id = $1 AND began_in IS NOT NULL"
    " ORDER BY day DESC LIMIT 1"
)
_LAST_DEALS = (
    "SELECT finished_at, guild_id FROM members JOIN books USING (guild_id)"
    " JOIN deals USING (guild_id) WHERE player_id = $1 AND kind = $3 AND deal = ("
    "SELECT MAX(deal) FROM results WHERE guild_id = members.guild_id AND player_id = $1"
    " AND game = $2)"
)


async def own_zone(db: Queries, player: Player | None, here: int | None = None) -> str:
    """The one that they set, or else that of the server where they last played, or are `here`."""
    if player and player.preferences.time_zone:
        return player.preferences.time_zone
    guild_id = (player and await _last_server(db, player.id)) or here
    return (await zone_of(db, guild_id)).key if guild_id else Daily.zone


async def _last_server(db: Queries, player: int) -> int | None:
    played = list(await db.all(_LAST_TRY, player))
    for game in GAMES:
        played += await db.all(_LAST_DEALS, player, game, Books.SERVER.value)
    return int(max(map(tuple, played))[1]) if played else None
