"""The append-only ledger of transfers, and the balances that people settle by."""

from __future__ import annotations

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from data.database import Database, Queries, Row
from data.scores.books import hold_book
from engine.phrase import Refusal
from engine.scores.debts import Debt

_PAGE = 250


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


def balance_rows(guild_id: int, entries: Iterable[Entry], people: Iterable[int]) -> list[Row]:
    """What these entries add to each balance. Chips to or from a computer are no debt."""
    chips = Counter(dict.fromkeys(people, 0))
    receipts: Counter[int] = Counter()
    for entry in entries:
        if entry.payer is not None and entry.payee is not None:
            chips[entry.payer] -= entry.chips
            chips[entry.payee] += entry.chips
            receipts[entry.payer] += entry.kind == Kind.SETTLEMENT
    return [(guild_id, player, total, receipts[player]) for player, total in chips.items()]


async def enter(
    tx: Queries, guild_id: int, entries: Sequence[Entry], people: Iterable[int] = ()
) -> None:
    """Append to the ledger. Each of `people` gets a balance, even if no chip of theirs moved."""
    await tx.many(
        "INSERT INTO ledger (guild_id, kind, deal, payer_id, payee_id, chips, entered_at) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7)",
        [(guild_id, *entry) for entry in entries],
    )
    await tx.many(
        "INSERT INTO balances VALUES ($1, $2, $3, $4) ON CONFLICT (guild_id, player_id) DO UPDATE "
        "SET chips = balances.chips + excluded.chips, "
        "receipts = balances.receipts + excluded.receipts",
        balance_rows(guild_id, entries, people),
    )


async def pages_of_entries(db: Queries, guild_id: int) -> AsyncIterator[list[Entry]]:
    """A server's whole ledger, oldest first, in pieces that let other work in between."""
    last = 0
    while rows := await db.all(
        "SELECT id, kind, deal, payer_id, payee_id, chips, entered_at FROM ledger "
        f"WHERE guild_id = $1 AND id > $2 ORDER BY guild_id, id LIMIT {_PAGE}",
        guild_id,
        last,
    ):
        yield [Entry(*row[1:]) for row in rows]
        last = rows[-1][0]


async def open_balances(db: Queries, guild_id: int) -> Balances:
    rows = await db.all(
        "SELECT player_id, chips, receipts FROM balances WHERE guild_id = $1 AND chips <> 0",
        guild_id,
    )
    return Balances({row[0]: row[1] for row in rows}, {row[0]: row[2] for row in rows})


async def settle(db: Database, guild_id: int, debt: Debt, receipts: int, now: float) -> None:
    """Enter that a debt was paid. Raises Refusal if it is no longer owed.

    `receipts` is the creditor's count when the debt was shown. It goes up with each settlement,
    so one showing settles once, even if the same sum comes to be owed again.
    """
    async with db.transaction() as tx:
        await hold_book(tx, guild_id)
        still_owed = await tx.value(
            "SELECT 1 FROM balances debtor JOIN balances creditor USING (guild_id) "
            "WHERE guild_id = $1 AND debtor.player_id = $2 AND creditor.player_id = $3 "
            "AND -debtor.chips >= $4 AND creditor.chips >= $4 AND creditor.receipts = $5",
            guild_id,
            *debt,
            receipts,
        )
        if not still_owed:
            raise Refusal("debt-changed")
        entry = Entry(Kind.SETTLEMENT, None, debt.creditor, debt.debtor, debt.chips, now)
        await enter(tx, guild_id, [entry])
