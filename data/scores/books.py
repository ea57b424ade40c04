"""One set of books: whose they are, how many deals they hold, and which season they are in.

Throughout the scores, `guild_id` is the key of any books, as `engine.place.Books.key` gives it.
"""

from __future__ import annotations

from typing import NamedTuple
from zoneinfo import ZoneInfo

from data.database import Database, Queries
from data.servers import read_server
from engine.place import WORLD_BOOKS, Books


class Book(NamedTuple):
    season: int = 1
    deals: int = 0


async def book_of(db: Queries, guild_id: int) -> Book:
    row = await db.one("SELECT season, deals FROM books WHERE guild_id = $1", guild_id)
    return Book(*row or ())


async def kind_of(db: Queries, guild_id: int) -> Books:
    if guild_id <= WORLD_BOOKS:
        return Books.WORLD if guild_id == WORLD_BOOKS else Books.OWN
    kind = await db.value("SELECT kind FROM books WHERE guild_id = $1", guild_id)
    return Books.GROUP if kind == Books.GROUP else Books.SERVER


async def zone_of(db: Queries, guild_id: int) -> ZoneInfo:
    """Only a server can choose one. All other books keep UTC."""
    settings = await db.value("SELECT settings FROM servers WHERE guild_id = $1", guild_id)
    return ZoneInfo(read_server(settings).time_zone)


async def hold_book(tx: Queries, guild_id: int, new_deals: int = 0) -> Book:
    """Keep other processes from these scores until the transaction ends."""
    (row,) = await tx.all(
        "INSERT INTO books (guild_id, season, deals) VALUES ($1, 1, $2) ON CONFLICT (guild_id) "
        "DO UPDATE SET deals = books.deals + excluded.deals RETURNING season, deals",
        guild_id,
        new_deals,
    )
    return Book(*row)


async def end_season(db: Database, guild_id: int, season: int) -> bool:
    """Start the season after `season`. False if that has been done already."""
    async with db.transaction() as tx:
        if (await hold_book(tx, guild_id)).season != season:
            return False
        await tx.run("UPDATE books SET season = season + 1 WHERE guild_id = $1", guild_id)
        return True
