"""One set of books: whose they are, how many deals they hold, and which season they are in.

A `books_key` is as `engine.place.Books.key` gives it. The tables call that column `guild_id`.
"""

from __future__ import annotations

from typing import NamedTuple
from zoneinfo import ZoneInfo

from data.database import Queries
from data.servers import read_server
from engine.place import WORLD_BOOKS, Books

_COLUMNS = "season, deals, zone, counted_from"


class Book(NamedTuple):
    """Its days, weeks and months are counted in `zone`, where that is known.

    Those that ended before `counted_from`, on that zone's clocks, have no totals.
    """

    season: int = 1
    deals: int = 0
    zone: str | None = None
    counted_from: float | None = None


async def book_of(db: Queries, books_key: int) -> Book:
    row = await db.one(f"SELECT {_COLUMNS} FROM books WHERE guild_id = $1", books_key)
    return Book(*row or ())


async def kind_of(db: Queries, books_key: int) -> Books:
    kind = await db.value("SELECT kind FROM books WHERE guild_id = $1", books_key)
    return kind_from(books_key, kind)


def kind_from(books_key: int, stored: str | None) -> Books:
    """The key tells all but a group's books from a server's."""
    if books_key <= WORLD_BOOKS:
        return Books.WORLD if books_key == WORLD_BOOKS else Books.OWN
    return Books.GROUP if stored == Books.GROUP else Books.SERVER


async def zone_of(db: Queries, books_key: int) -> ZoneInfo:
    """A server or a group chat can choose one. All other books keep UTC."""
    settings = await db.value("SELECT settings FROM servers WHERE guild_id = $1", books_key)
    return ZoneInfo(read_server(settings).time_zone)


async def hold_book(tx: Queries, books_key: int, new_deals: int = 0) -> Book:
    """Keep other processes from these scores until the transaction ends."""
    (row,) = await tx.all(
        "INSERT INTO books (guild_id, season, deals) VALUES ($1, 1, $2) ON CONFLICT (guild_id) "
        f"DO UPDATE SET deals = books.deals + excluded.deals RETURNING {_COLUMNS}",
        books_key,
        new_deals,
    )
    return Book(*row)


async def open_book(tx: Queries, books_key: int, kind: Books) -> Book:
    """The same, for books that may have had no deal yet to say whose they are."""
    book = await hold_book(tx, books_key)
    await tx.run("UPDATE books SET kind = $2 WHERE guild_id = $1", books_key, kind.value)
    return book


async def end_season(tx: Queries, books_key: int, season: int) -> bool:
    """Start the season after `season`. False if that has been done already."""
    if (await hold_book(tx, books_key)).season != season:
        return False
    await tx.run("UPDATE books SET season = season + 1 WHERE guild_id = $1", books_key)
    return True
