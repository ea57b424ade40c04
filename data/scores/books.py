"""A server's books: how many deals it has finished, and which season it is in."""

from __future__ import annotations

from typing import NamedTuple

from data.database import Database, Queries


class Book(NamedTuple):
    season: int = 1
    deals: int = 0


async def book_of(db: Queries, guild_id: int) -> Book:
    row = await db.one("SELECT season, deals FROM books WHERE guild_id = $1", guild_id)
    return Book(*row or ())


async def hold_book(tx: Queries, guild_id: int, new_deals: int = 0) -> Book:
    """Keep other processes from this server's scores until the transaction ends."""
    (row,) = await tx.all(
        "INSERT INTO books VALUES ($1, 1, $2) ON CONFLICT (guild_id) "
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
