"""What is still owed: from all deals, or from those of one day or one card night."""

from __future__ import annotations

import asyncio
from collections import Counter
from typing import NamedTuple

from data.database import Queries, Row
from data.formats.occasions import read_occasion, rounds_of
from data.scores.books import zone_of
from data.scores.ledger import Kind, last_closing
from engine.occasion import NightRound
from engine.scores.debts import Balances, Debt, listed
from engine.scores.periods import ALL_TIME, bounds_of_day, night_id_of
from engine.scores.tabs import Event, Owed, Settled, Span, Undone, still_owed

# A computer is NULL. Both are one person where a guest has been merged into another.
BETWEEN_PEOPLE = "payer_id <> payee_id"

# Evenings before these entries are taken as one, so that a list's cost does not grow with the
# books. It is the same stretch for every recent list, so that they agree.
_RECENT_ENTRIES = 1000
_PAGE = 1000


class OpenBalances(NamedTuple):
    """By player: what they are owed, and how many debts to them have been marked settled.

    `marks` are what settlements and undos have added to the `chips` since the last deal.
    All of it is as of the ledger's entry that was last `seen`.
    """

    chips: dict[int, int]
    receipts: dict[int, int]
    marks: list[Balances]
    seen: int = 0

    def debts(self) -> list[Debt]:
        return listed(self.chips, self.marks)


async def span_of(db: Queries, books_key: int, period: str) -> Span:
    if period == ALL_TIME:
        return Span()
    day = bounds_of_day(period, await zone_of(db, books_key))
    return Span(*day) if day else Span(night_id=night_id_of(period))


def span_from(day_start: float | None, day_end: float | None, night_id: int | None) -> Span:
    """From a settlement's row. The oldest name no list, and so are of all time."""
    if day_start is None or day_end is None:
        return Span(night_id=night_id)
    return Span(day_start, day_end)


async def open_balances(db: Queries, books_key: int, period: str = ALL_TIME) -> OpenBalances:
    # Later reads stop at this statement's last entry, so they all see the books at one moment.
    rows = await db.all(
        "SELECT player_id, chips, receipts, (SELECT MAX(id) FROM ledger WHERE guild_id = $1) "
        "FROM balances WHERE guild_id = $1" + (" AND chips <> 0" if period == ALL_TIME else ""),
        books_key,
    )
    if not rows:
        return OpenBalances({}, {}, [])
    chips, last = {row[0]: row[1] for row in rows}, rows[0][3] or 0
    if period == ALL_TIME:
        marks = await _marks_since_last_deal(db, books_key, last)
    else:
        span = await span_of(db, books_key, period)
        chips, marks = await _evening(db, books_key, span, chips, last)
    return OpenBalances(chips, {row[0]: row[2] for row in rows if row[0] in chips}, marks, last)


async def _marks_since_last_deal(db: Queries, books_key: int, last: int) -> list[Balances]:
    entries = f"FROM ledger WHERE guild_id = $1 AND id <= $2 AND {BETWEEN_PEOPLE}"
    rows = await db.all(
        f"SELECT payer_id, payee_id, chips {entries} AND id > "
        f"(SELECT id {entries} AND deal IS NOT NULL ORDER BY id DESC LIMIT 1) ORDER BY id",
        books_key,
        last,
    )
    return [{payer: -chips, payee: chips} for payer, payee, chips in rows]


async def _evening(
    db: Queries, books_key: int, span: Span, balances: Balances, last: int
) -> tuple[dict[int, int], list[Balances]]:
    if (first := await _first_entry(db, books_key, span)) is None:
        return {}, []
    recent = await db.value(
        "SELECT id FROM ledger WHERE guild_id = $1 AND id <= $2 AND kind = $3 "
        f"ORDER BY id DESC LIMIT 1 OFFSET {_RECENT_ENTRIES}",
        books_key,
        last,
        Kind.DEAL.value,
    )
    after = max(min(first - 1, recent or 0), await last_closing(db, books_key))
    earlier = Counter(balances)
    events: list[Event] = []
    while rows := await db.all(
        "SELECT id, payer_id, payee_id, chips, finished_at, occasion, undoes, "
        "day_start, day_end, night_id FROM ledger "
        "LEFT JOIN deals ON deals.guild_id = ledger.guild_id AND deals.deal = ledger.deal "
        f"WHERE ledger.guild_id = $1 AND id > $2 AND id <= $3 AND {BETWEEN_PEOPLE} "
        f"ORDER BY id LIMIT {_PAGE}",
        books_key,
        after,
        last,
    ):
        for _, payer, payee, chips, *_ in rows:
            earlier[payer] += chips
            earlier[payee] -= chips
        events += map(_event, rows)
        after = rows[-1][0]
    return await asyncio.to_thread(still_owed, span, earlier, events, await zone_of(db, books_key))


async def _first_entry(db: Queries, books_key: int, span: Span) -> int | None:
    bounds: tuple[object, ...] = span.start, span.end
    within = "finished_at >= $2 AND finished_at < $3"
    if span.night_id is not None:
        within, bounds = "occasion <> '' AND occasion LIKE $2", (rounds_of(span.night_id),)
    rows = await db.all(
        "SELECT id FROM ledger WHERE guild_id = $1 "
        f"AND deal IN (SELECT deal FROM deals WHERE guild_id = $1 AND {within})",
        books_key,
        *bounds,
    )
    return min((row[0] for row in rows), default=None)


def _event(row: Row) -> Event:
    entry, payer, payee, chips, finished_at, occasion, undoes, *list_marked = row
    if finished_at is not None:
        held = read_occasion(occasion)
        night_id = held.night_id if isinstance(held, NightRound) else None
        return Owed(Debt(payer, payee, chips), finished_at, night_id)
    if undoes is not None:
        return Undone(Debt(payer, payee, chips), undoes)
    return Settled(Debt(payee, payer, chips), entry, span_from(*list_marked))
