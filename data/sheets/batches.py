"""Carrying an import into the books, or out again, a batch at a time so that moves get between."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from datetime import datetime, time
from zoneinfo import ZoneInfo

from data import formats
from data.database import Queries
from data.formats.imports import StoredBatch, StoredImportedDeal
from data.scores.booked import BookedDeal
from data.scores.books import hold_book, kind_of, zone_of
from data.scores.deals import ratings_of
from data.scores.ledger import enter
from data.scores.rows import deals_where, insert_deals
from data.scores.tally import Tally
from data.sheets.imports import Import, Stage, load
from engine.game import Outcome, Payment
from engine.occasion import Imported
from engine.place import Books
from engine.result import Result
from engine.scores.periods import local
from engine.scores.ratings import UNCHANGED
from engine.seat import Seat

_NOON = time(12)


async def season_starts(db: Queries, books_key: int) -> list[tuple[float, int]]:
    """When each season's first deal was played, and its number. It reads every deal."""
    rows = await db.all(
        "SELECT MIN(finished_at), season FROM deals "
        "WHERE guild_id = $1 AND occasion NOT LIKE 'import:%' GROUP BY season",
        books_key,
    )
    return sorted((row[0], row[1]) for row in rows)


async def advance(
    tx: Queries, books_key: int, import_id: int, seasons: Sequence[tuple[float, int]], now: float
) -> bool:
    """Enter or void one batch. False once nothing is left to do."""
    await hold_book(tx, books_key)
    match found := await load(tx, import_id):
        case Import(stage=Stage.ENTERING):
            return await _enter(tx, found, seasons)
        case Import(stage=Stage.UNDOING):
            return await _void(tx, found, now)
    return False


async def _enter(tx: Queries, found: Import, seasons: Sequence[tuple[float, int]]) -> bool:
    key, waiting = found.books_key, "FROM import_batches WHERE import_id = $1 AND booked = 0"
    number, text = await tx.one(
        f"SELECT number, deals {waiting} ORDER BY number LIMIT 1", found.id
    ) or (0, "")
    rows = formats.read(text, StoredBatch).deals
    book, books = await hold_book(tx, key, new_deals=len(rows)), await kind_of(tx, key)
    zone = ZoneInfo(book.zone) if book.zone else await zone_of(tx, key)
    first, deals = book.deals - len(rows) + 1, []
    for place, row in enumerate(rows):
        result = _result(found, row, books, zone)
        earlier = bisect(seasons, (result.finished_at, book.season)) if row.day else 0
        season, changes = seasons[earlier - 1][1] if earlier else 1, (UNCHANGED,) * len(row.people)
        local_at = local(result.finished_at, zone)
        deals.append(BookedDeal(key, first + place, result, season, changes, local_at))
    people = list({player for deal in deals for player in deal.result.people.values()})
    tally = Tally(book, await ratings_of(tx, key, found.summary.game, people))
    for deal in deals:
        tally.count(deal)
    await insert_deals(tx, deals)
    await enter(tx, key, (), people)
    await tally.save(tx)
    if first == 1:
        await tx.run("UPDATE books SET zone = $2 WHERE guild_id = $1", key, zone.key)
    await tx.run(
        "UPDATE import_batches SET deals = '', first_deal = $3, booked = $4 "
        "WHERE import_id = $1 AND number = $2",
        found.id,
        number,
        first,
        len(rows),
    )
    if not (more := bool(await tx.value(f"SELECT 1 {waiting} LIMIT 1", found.id))):
        await tx.run("UPDATE imports SET stage = $2 WHERE id = $1", found.id, Stage.ENTERED.value)
    return more


def _result(found: Import, row: StoredImportedDeal, books: Books, zone: ZoneInfo) -> Result:
    summary = found.summary
    noon = datetime.combine(row.day, _NOON, zone).timestamp() if row.day else found.since
    return Result(
        books=books,
        books_key=found.books_key,
        game=summary.game,
        seats=tuple(Seat(player=summary.people[at].player, guest=True) for at in row.people),
        outcome=Outcome(row.winners, row.scores, tuple(map(Payment._make, row.payments))),
        finished_at=min(noon, found.since),
        stake=summary.stake,
        occasion=Imported(found.id, dated=row.day is not None),
    )


async def _void(tx: Queries, found: Import, now: float) -> bool:
    """Imported deals moved no rating and are in no ledger, so only their sums go back."""
    key, batches = found.books_key, "FROM import_batches WHERE import_id = $1"
    batch = await tx.one(f"SELECT first_deal, booked {batches} AND booked > 0 LIMIT 1", found.id)
    if batch is None:
        await tx.run("DELETE FROM imports WHERE id = $1", found.id)
        return False
    first, count = batch
    among = "guild_id = $1 AND deal >= $2 AND deal < $3 AND voided_at IS NULL"
    deals = await deals_where(tx, among, key, first, first + count)
    await tx.run(f"UPDATE deals SET voided_at = $4 WHERE {among}", key, first, first + count, now)
    tally = Tally(await hold_book(tx, key))
    for deal in deals:
        tally.count(deal, times=-1)
    await tally.save(tx, with_ratings=False)
    await tx.many(
        "DELETE FROM results "
        "WHERE guild_id = $1 AND player_id = $2 AND game = $3 AND deal >= $4 AND deal < $5",
        [
            (key, player, found.summary.game, first, first + count)
            for player in {player for deal in deals for player in deal.result.people.values()}
        ],
    )
    await tx.run(f"DELETE {batches} AND first_deal = $2", found.id, first)
    return True
