"""Looking back over a server's card nights: the list of them, leagues, and titles."""

from __future__ import annotations

from data.database import Queries, slots
from data.games import GAMES
from data.night_scores import as_played, standings_of
from data.nights import nights_where
from engine.night.night import Night
from engine.night.season import Season
from engine.scores import periods

# The totals of a row of `nights`, in a query whose $1 is the server and $2 is `periods.night("")`.
_ITS_TOTALS = (
    "SELECT 1 FROM totals WHERE guild_id = $1 AND deals > 0"
    " AND period = CAST($2 AS TEXT) || CAST(nights.id AS TEXT)"
)
_PLAYED_IN = f"guild_id = $1 AND EXISTS ({_ITS_TOTALS} AND game = $3 AND player_id = $4)"


async def played_nights(db: Queries, guild_id: int, skip: int, count: int) -> list[Night]:
    """Those with a deal that counts, the latest first."""
    return await nights_where(
        db,
        f"guild_id = $1 AND EXISTS ({_ITS_TOTALS} AND game IN ({slots(len(GAMES), first=5)}))"
        " ORDER BY since DESC LIMIT $3 OFFSET $4",
        guild_id,
        periods.night(""),
        count,
        skip,
        *GAMES,
    )


async def latest_league(db: Queries, guild_id: int, channel_id: int) -> int | None:
    """This channel's, or else the server's."""
    found: int | None = await db.value(
        "SELECT league_id FROM nights WHERE guild_id = $1 AND league_id IS NOT NULL"
        " ORDER BY channel_id = $2 DESC, is_open DESC, since DESC LIMIT 1",
        guild_id,
        channel_id,
    )
    return found


async def season_of(db: Queries, league_id: int) -> Season | None:
    nights = await nights_where(db, "league_id = $1 ORDER BY id", league_id)
    played = [await as_played(db, night) for night in nights]
    return Season(played) if played else None


async def titles_of(db: Queries, guild_id: int, game: str, player: int) -> int:
    """How many nights this person has won or shared, as the books stand now."""
    whose = guild_id, periods.night(""), game, player
    nights = await nights_where(db, f"is_open = 0 AND {_PLAYED_IN}", *whose)
    rows = [row for night in nights for row in await standings_of(db, night)]
    return sum(row.has_title and row.total.player == player for row in rows)


async def championships_of(db: Queries, guild_id: int, game: str, player: int) -> int:
    leagues = await db.all(
        f"SELECT DISTINCT league_id FROM nights WHERE {_PLAYED_IN} AND league_id IS NOT NULL"
        " AND NOT EXISTS"
        " (SELECT 1 FROM nights AS its WHERE its.league_id = nights.league_id AND its.is_open = 1)",
        guild_id,
        periods.night(""),
        game,
        player,
    )
    seasons = [await season_of(db, league_id) for (league_id,) in leagues]
    return sum(player in season.champions for season in seasons if season)
