"""Checking the books: each deal against its record and the ledger, and the totals against all."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field

from data.database import Database, Queries, Row
from data.games import GAMES
from data.scores.booked import COLUMNS, BookedDeal
from data.scores.books import book_of, hold_book, kind_of
from data.scores.ledger import Entry, Kind, balance_rows, pages_of_entries
from data.scores.tally import Tally
from engine.phrase import Refusal
from engine.place import Books
from engine.scores.periods import DAY_SECONDS

_PAGE = 1000
_COUNTED = ("balances", "results", "totals", "rivals")
# What reading a row can raise once it has been damaged.
_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError, Refusal)


@dataclass
class Audit:
    """`faults` are in the deals or the ledger. `miscounts` are in totals, which can be rebuilt."""

    deals: int = 0
    entries: int = 0
    faults: list[str] = field(default_factory=list)
    miscounts: list[str] = field(default_factory=list)


async def audit(db: Queries, *, replay: bool = True) -> Audit:
    """Give it a snapshot if the bot is running. With `replay`, every deal is played again."""
    found = Audit()
    for guild_id in await _guilds(db):
        name = await _name(db, guild_id)
        try:
            tally, balances = await _recount(db, guild_id, found, replay=replay)
        except _UNREADABLE as error:
            found.faults.append(f"{name}: its ledger cannot be read ({error}).")
            continue
        for table, rows in {"balances": balances, **tally.rows()}.items():
            stored = await db.all(f"SELECT * FROM {table} WHERE guild_id = $1", guild_id)
            if set(stored) != set(rows):
                found.miscounts.append(f"{name}: its {table} do not add up.")
    return found


async def rebuild(db: Database) -> None:
    """Count every total again from the deals and the ledger, which stay as they are."""
    for guild_id in await _guilds(db):
        async with db.maintenance() as tx:
            await hold_book(tx, guild_id)
            tally, balances = await _recount(tx, guild_id, Audit(), replay=False)
            for table in _COUNTED:
                await tx.run(f"DELETE FROM {table} WHERE guild_id = $1", guild_id)
            await tx.many("INSERT INTO balances VALUES ($1, $2, $3, $4)", balances)
            await tally.save(tx)


async def _name(db: Queries, guild_id: int) -> str:
    return {
        Books.SERVER: f"Server {guild_id}",
        Books.GROUP: f"Group {guild_id}",
        Books.OWN: f"The own book of player {-guild_id}",
        Books.WORLD: "The world's book",
    }[await kind_of(db, guild_id)]


async def _guilds(db: Queries) -> list[int]:
    each = (f"SELECT guild_id FROM {table}" for table in ("books", "deals", "ledger", *_COUNTED))
    return [guild_id for (guild_id,) in await db.all(" UNION ".join(each) + " ORDER BY 1")]


async def _recount(
    db: Queries, guild_id: int, found: Audit, *, replay: bool
) -> tuple[Tally, list[Row]]:
    tally = Tally()
    people: set[int] = set()
    due: Counter[Entry] = Counter()
    faults: list[str] = []
    deals = last = 0
    async for row in _deals(db, guild_id, "record" if replay else "NULL"):
        deals, last = deals + 1, row[2]
        try:
            deal = BookedDeal.from_row(row[1:])
            due.update(deal.payments() + deal.reversals())
            people.update(deal.people.values())
            tally.count(deal, times=deal.voided_at is None)
            if deal.local_at is not None and abs(deal.local_at - deal.finished_at) > DAY_SECONDS:
                raise ValueError("its two times disagree")
            if replay and not _plays_out(deal, row[0]):
                faults.append(f"the record of deal {last} does not lead to its result")
        except _UNREADABLE as error:
            faults.append(f"deal {last} cannot be read ({error})")
    booked = (await book_of(db, guild_id)).deals
    if not deals == last == booked:
        faults.append(f"{booked} deals were booked, but {deals} are stored")

    entries = [entry async for page in pages_of_entries(db, guild_id) for entry in page]
    due.subtract(entry for entry in entries if entry.kind != Kind.SETTLEMENT)
    for number in _deals_of(entry for entry, missing in due.items() if missing):
        faults.append(f"the ledger disagrees with deal {number}")

    found.deals += deals
    found.entries += len(entries)
    name = await _name(db, guild_id)
    found.faults += [f"{name}: {fault}." for fault in faults]
    return tally, balance_rows(guild_id, entries, people)


def _deals_of(entries: Iterable[Entry]) -> list[int]:
    return sorted({entry.deal or 0 for entry in entries})


async def _deals(db: Queries, guild_id: int, record: str) -> AsyncIterator[Row]:
    last = 0
    while rows := await db.all(
        f"SELECT {record}, {COLUMNS} FROM deals WHERE guild_id = $1 AND deal > $2 "
        f"ORDER BY deal LIMIT {_PAGE}",
        guild_id,
        last,
    ):
        for row in rows:
            yield row
        last = rows[-1][2]


def _plays_out(deal: BookedDeal, record: str) -> bool:
    played = json.loads(record)
    *_, end = GAMES[deal.game].replay(played)
    return end.outcome == deal.outcome and deal.stake in (None, played.get("stake", 1))
