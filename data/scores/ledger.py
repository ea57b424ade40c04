"""The append-only ledger of transfers, and the balances that people settle by."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from data.database import Queries, Row
from data.formats.occasions import rounds_of
from data.scores.booked import BookedDeal
from data.scores.books import hold_book
from engine.phrase import Refusal
from engine.place import WORLD_BOOKS
from engine.scores.debts import Debt, Tab, net
from engine.scores.periods import ALL_TIME, DAY_SECONDS, night_id_of, start_of_day

_PAGE = 250
_EVERYONE = 0


class Kind(StrEnum):
    DEAL = "deal"
    VOID = "void"
    SETTLEMENT = "settlement"


class Entry(NamedTuple):
    """Chips that changed hands. A computer is None."""

    kind: str
    deal: int | None
    payer: int | None
    payee: int | None
    chips: int
    entered_at: float


class Balances(NamedTuple):
    """By player: what they are owed, and how many debts they have marked settled."""

    chips: dict[int, int]
    receipts: dict[int, int]


def payments_of(deal: BookedDeal) -> list[Entry]:
    """What computers pay each other concerns nobody."""
    people, at = deal.result.people, deal.result.finished_at
    return [
        Entry(Kind.DEAL, deal.number, people.get(payer), people.get(payee), chips, at)
        for payer, payee, chips in deal.result.outcome.payments
        if chips and (payer in people or payee in people)
    ]


def reversals_of(deal: BookedDeal) -> list[Entry]:
    """The entries that undo a deal's payments, if it has been voided."""
    if deal.voided_at is None:
        return []
    return [
        Entry(Kind.VOID, deal.number, paid.payee, paid.payer, paid.chips, deal.voided_at)
        for paid in payments_of(deal)
    ]


def balance_rows(books_key: int, entries: Iterable[Entry], people: Iterable[int]) -> list[Row]:
    """What these entries add to each balance. Computers and the world's strangers owe nothing."""
    chips = Counter(dict.fromkeys(people, 0))
    receipts: Counter[int] = Counter()
    for entry in entries:
        if entry.payer is not None and entry.payee is not None and books_key != WORLD_BOOKS:
            chips[entry.payer] -= entry.chips
            chips[entry.payee] += entry.chips
            receipts[entry.payer] += entry.kind == Kind.SETTLEMENT
    return [(books_key, player, total, receipts[player]) for player, total in chips.items()]


async def enter(
    tx: Queries, books_key: int, entries: Sequence[Entry], people: Iterable[int] = ()
) -> None:
    """Append to the ledger. Each of `people` gets a balance, even if no chip of theirs moved."""
    await tx.many(
        "INSERT INTO ledger (guild_id, kind, deal, payer_id, payee_id, chips, entered_at) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7)",
        [(books_key, *entry) for entry in entries],
    )
    await tx.many(
        "INSERT INTO balances VALUES ($1, $2, $3, $4) ON CONFLICT (guild_id, player_id) DO UPDATE "
        "SET chips = balances.chips + excluded.chips, "
        "receipts = balances.receipts + excluded.receipts",
        balance_rows(books_key, entries, people),
    )


async def pages_of_entries(db: Queries, books_key: int) -> AsyncIterator[list[Entry]]:
    """The whole ledger, oldest first, in pieces that let other work in between."""
    last = 0
    while rows := await db.all(
        "SELECT id, kind, deal, payer_id, payee_id, chips, entered_at FROM ledger "
        f"WHERE guild_id = $1 AND id > $2 ORDER BY guild_id, id LIMIT {_PAGE}",
        books_key,
        last,
    ):
        yield [Entry(*row[1:]) for row in rows]
        last = rows[-1][0]


async def open_balances(db: Queries, books_key: int, period: str = ALL_TIME) -> Balances:
    """What is still owed from all deals, or from those of one day or one card night."""
    sql = "SELECT player_id, chips, receipts FROM balances WHERE guild_id = $1"
    if period == ALL_TIME:
        rows = await db.all(f"{sql} AND chips <> 0", books_key)
        return Balances({row[0]: row[1] for row in rows}, {row[0]: row[2] for row in rows})
    # Receipts first: a settlement between the two reads then makes the list out of date.
    receipts = {row[0]: row[2] for row in await db.all(sql, books_key)}
    chips = (await _tab(db, books_key, period)).balances
    return Balances(chips, {player: receipts.get(player, 0) for player in chips})


async def _tab(db: Queries, books_key: int, period: str) -> Tab:
    bounds: tuple[object, ...]
    if start := start_of_day(period):
        within = "local_at >= $2 AND local_at < $3"
        bounds = start.timestamp(), start.timestamp() + DAY_SECONDS
    else:
        within = "occasion <> '' AND occasion LIKE $2"
        bounds = (rounds_of(night_id_of(period)),)
    select = "SELECT id, kind, payer_id, payee_id, chips FROM ledger WHERE guild_id = $1"
    owed = await db.all(
        f"{select} AND deal IN (SELECT deal FROM deals WHERE guild_id = $1 AND {within}) "
        "AND payer_id IS NOT NULL AND payee_id IS NOT NULL",
        books_key,
        *bounds,
    )
    tab = Tab()
    if not owed:
        return tab
    since = books_key, min(row[0] for row in owed)
    paid = await db.all(f"{select} AND deal IS NULL AND id > $2", *since)
    cleared = defaultdict(list)
    for entry_id, player in await db.all(
        "SELECT entry_id, player_id FROM clearings WHERE guild_id = $1 AND entry_id >= $2 "
        "ORDER BY entry_id, player_id",
        *since,
    ):
        cleared[entry_id].append(player)
    entries = {row[0]: row[1:] for row in (*owed, *paid)}
    for entry_id in sorted(entries.keys() | cleared.keys()):
        match entries.get(entry_id):
            case (Kind.SETTLEMENT, creditor, debtor, chips):
                tab.pay(Debt(debtor, creditor, chips))
            case (_, payer, payee, chips):
                tab.owe(Debt(payer, payee, chips))
        for player in cleared[entry_id]:
            tab.clear(None if player == _EVERYONE else player)
    return tab


async def settle(
    tx: Queries, books_key: int, debt: Debt, receipts: int, now: float, period: str = ALL_TIME
) -> None:
    """Enter that a debt from this period was paid. Raises Refusal if it is no longer owed.

    `receipts` is the creditor's count when the debt was shown. It goes up with each settlement,
    so one showing settles once, even if the same sum comes to be owed again.
    """
    await hold_book(tx, books_key)
    balances = await open_balances(tx, books_key, period)
    owes, due = -balances.chips.get(debt.debtor, 0), balances.chips.get(debt.creditor, 0)
    if min(owes, due) < debt.chips or balances.receipts.get(debt.creditor) != receipts:
        raise Refusal("debt-changed")
    await enter(tx, books_key, [_settlement(debt, now)])
    if period == ALL_TIME:
        both = ((debt.debtor, owes), (debt.creditor, due))
        await _cleared(tx, books_key, [player for player, chips in both if chips == debt.chips])


async def last_entry(db: Queries, books_key: int) -> int:
    """The id of the newest ledger entry, or 0."""
    return await db.value("SELECT MAX(id) FROM ledger WHERE guild_id = $1", books_key) or 0


async def close_books(tx: Queries, books_key: int, seen: int, now: float) -> list[Debt]:
    """Enter every debt as settled, and return them.

    Raises Refusal if people's balances have changed since `seen`, the `last_entry` at the time.
    """
    await hold_book(tx, books_key)
    if await tx.value(
        "SELECT 1 FROM ledger WHERE guild_id = $1 AND id > $2 "
        "AND payer_id IS NOT NULL AND payee_id IS NOT NULL LIMIT 1",
        books_key,
        seen,
    ):
        raise Refusal("books-changed")
    debts = net((await open_balances(tx, books_key)).chips)
    await enter(tx, books_key, [_settlement(debt, now) for debt in debts])
    await _cleared(tx, books_key, [_EVERYONE])
    return debts


def _settlement(debt: Debt, now: float) -> Entry:
    return Entry(Kind.SETTLEMENT, None, debt.creditor, debt.debtor, debt.chips, now)


async def _cleared(tx: Queries, books_key: int, players: Iterable[int]) -> None:
    entry_id = await last_entry(tx, books_key)
    await tx.many(
        "INSERT INTO clearings VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        [(books_key, entry_id, player) for player in players],
    )
