"""Entering that a debt is settled, undoing that, and closing the books."""

from __future__ import annotations

from math import isfinite
from typing import NamedTuple

from data.database import Queries
from data.scores.books import hold_book
from data.scores.ledger import Entry, Kind, Note, enter, last_closing, last_entry
from data.scores.owed import BETWEEN_PEOPLE, OpenBalances, open_balances, span_from, span_of
from engine.phrase import Refusal
from engine.scores.debts import Debt
from engine.scores.periods import ALL_TIME
from engine.scores.tabs import Span

_MARKS_READ = 50
_STANDING = (
    "SELECT id, payee_id, payer_id, chips, entered_at, day_start, day_end, night_id "
    f"FROM ledger AS marked WHERE guild_id = $1 AND deal IS NULL AND kind = '{Kind.SETTLEMENT}' "
    f"AND {BETWEEN_PEOPLE} AND id > $2 "
    "AND NOT EXISTS (SELECT 1 FROM ledger WHERE undoes = marked.id)"
)


class Mark(NamedTuple):
    """A settlement that can be undone, by the id of its ledger entry."""

    entry: int
    debt: Debt


async def settle(
    tx: Queries,
    books_key: int,
    debt: Debt,
    receipts: int,
    now: float,
    period: str = ALL_TIME,
    read: OpenBalances | None = None,
) -> None:
    """Enter a debt on this period's list as settled. Raises Refusal if it is no longer owed.

    `receipts` is the creditor's count when the debt was shown. It goes up with each settlement,
    so one showing settles once, even if the same sum comes to be owed again. An old evening's list
    is slow to work out, so it may be `read` before the transaction.
    """
    await hold_book(tx, books_key)
    fresh = read and not await _changed_since(tx, books_key, read.seen)
    balances = read if read and fresh else await open_balances(tx, books_key, period)
    owes, due = -balances.chips.get(debt.debtor, 0), balances.chips.get(debt.creditor, 0)
    if min(owes, due) < debt.chips or balances.receipts.get(debt.creditor) != receipts:
        raise Refusal("debt-changed")
    start, end, night_id = await span_of(tx, books_key, period)
    note = Note(start, end) if isfinite(start) else Note(night_id=night_id)
    await enter(tx, books_key, [_settlement(debt, now)], note=note)


async def marks_since(db: Queries, books_key: int, period: str, since: float) -> list[Mark]:
    """The newest first. Those of every list are on the list of all time."""
    span, closed = await span_of(db, books_key, period), await last_closing(db, books_key)
    rows = await db.all(f"{_STANDING} ORDER BY id DESC LIMIT {_MARKS_READ}", books_key, closed)
    return [
        Mark(row[0], Debt(*row[1:4]))
        for row in rows
        if row[4] >= since and span in (Span(), span_from(*row[5:]))
    ]


async def mark_to_undo(tx: Queries, books_key: int, entry: int) -> Mark:
    """Raises Refusal if it has been undone, or the books have been closed since."""
    await hold_book(tx, books_key)
    closed = await last_closing(tx, books_key)
    if (row := await tx.one(f"{_STANDING} AND id = $3", books_key, closed, entry)) is None:
        raise Refusal("mark-closed" if entry <= closed else "mark-undone")
    return Mark(entry, Debt(*row[1:4]))


async def undo(tx: Queries, books_key: int, mark: Mark, now: float) -> None:
    """Enter that the debt is owed again. The settlement stays in the ledger."""
    entry = Entry(Kind.VOID, None, *mark.debt, now)
    await enter(tx, books_key, [entry], note=Note(undoes=mark.entry))


async def close_books(tx: Queries, books_key: int, seen: int, now: float) -> list[Debt]:
    """Enter every debt as settled, and return them.

    Raises Refusal if people's balances have changed since `seen`, the `last_entry` at the time.
    """
    await hold_book(tx, books_key)
    if await _changed_since(tx, books_key, seen):
        raise Refusal("books-changed")
    debts = (await open_balances(tx, books_key)).debts()
    await enter(tx, books_key, [_settlement(debt, now) for debt in debts])
    await tx.run(
        "INSERT INTO clearings VALUES ($1, $2, 0) ON CONFLICT DO NOTHING",
        books_key,
        await last_entry(tx, books_key),
    )
    return debts


async def stray_undos(db: Queries, books_key: int) -> list[int]:
    """For `check`: the entries that claim to undo a settlement, and do not mirror one."""
    rows = await db.all(
        "SELECT id FROM ledger AS u WHERE guild_id = $1 AND deal IS NULL AND kind <> $2 "
        "AND NOT EXISTS (SELECT 1 FROM ledger WHERE id = u.undoes AND guild_id = $1 AND kind = $2 "
        "AND payer_id = u.payee_id AND payee_id = u.payer_id AND chips = u.chips) ORDER BY id",
        books_key,
        Kind.SETTLEMENT.value,
    )
    return [entry for (entry,) in rows]


async def _changed_since(tx: Queries, books_key: int, seen: int) -> bool:
    sql = f"SELECT 1 FROM ledger WHERE guild_id = $1 AND id > $2 AND {BETWEEN_PEOPLE} LIMIT 1"
    return bool(await tx.value(sql, books_key, seen))


def _settlement(debt: Debt, now: float) -> Entry:
    return Entry(Kind.SETTLEMENT, None, debt.creditor, debt.debtor, debt.chips, now)
