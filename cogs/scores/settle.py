"""/settle: who owes whom, with a button for the person owed."""

from __future__ import annotations

import asyncio

from cogs.request import Request
from cogs.scores import periods
from cogs.scores.reader import Page, ScoreReader
from data.database import Database
from data.scores.ledger import open_balances, settle
from data.scores.names import any_erased
from engine.phrase import Refusal
from engine.scores.debts import Debt, net
from engine.scores.periods import ALL_TIME
from messaging import clock
from screens.panel import Button, Panel, button_rows
from screens.scores.buttons import DEBTS
from screens.text import lines

PREFIX = DEBTS
PAID = "paid"
PAGE_SIZE = 8


async def period_of(reader: ScoreReader, typed: str) -> str:
    """The key of the period that was typed. Buttons keep it, so a list stays that evening's."""
    try:
        period = periods.read_period(typed, season=1)
    except Refusal:
        raise Refusal("debts-period") from None
    if period not in periods.OF_DEBTS:
        raise Refusal("debts-period")
    return await periods.period_key(reader, period, season=1)


async def debts(
    reader: ScoreReader, number: int = 0, period: str = ALL_TIME, news: str = ""
) -> Panel:
    """The reader's own debts come first."""
    words = reader.words
    balances = await open_balances(reader.db, reader.guild_id, period)
    owed = await asyncio.to_thread(net, balances.chips)
    owed.sort(key=lambda debt: reader.viewer not in (debt.debtor, debt.creditor))
    page = Page.nearest(number, PAGE_SIZE, len(owed))
    shown = owed[page.start :][: page.size]
    names = await reader.names(sorted(who for debt in shown for who in debt[:2]))

    text, buttons = [], []
    for debtor, creditor, chips in shown:
        both = {"debtor": names[debtor], "creditor": names[creditor]}
        text.append(words("debt", chips=reader.chips(chips), **both))
        target = reader.target(PAID, debtor, creditor, chips, balances.receipts[creditor], period)
        buttons.append(Button(reader.labels("button-settled", **both), target))
    of = "" if period == ALL_TIME else "-of"
    title = words(f"debts-title{of}", period=periods.name_evening(reader, period) if of else "")
    text.append(f"-# {words(f'debts-note{of}')}" if shown else words(f"debts-none{of}"))
    if await any_erased(reader.db, [debt.creditor for debt in shown]):
        text.append(f"-# {words('debts-note-erased')}")
    pager = tuple(
        button._replace(target=f"{button.target}:{period}") for button in page.buttons(PREFIX)
    )
    return Panel(
        lines(reader.title(title), news, *text, periods.when_days_turn(reader, period)),
        (*button_rows(buttons, width=2), pager),
    )


async def mark_settled(
    db: Database, request: Request, debt: Debt, receipts: int, period: str = ALL_TIME
) -> None:
    message = request.interaction.message
    reader = await ScoreReader.of(
        db.reader, request, public=message is not None and not message.flags.ephemeral
    )
    names = await reader.names(sorted(debt[:2]))
    if request.player_id != debt.creditor:
        if not await any_erased(reader.db, [debt.creditor]):
            raise Refusal("not-your-debt", name=names[debt.creditor])
        if request.player_id != debt.debtor and not request.interaction.permissions.manage_guild:
            raise Refusal("not-your-debt-erased")
    try:
        await settle(db, reader.guild_id, debt, receipts, clock.now(), period)
    except Refusal:
        await request.update(await debts(reader, period=period))
        raise
    news = reader.words(
        "debt-settled",
        debtor=names[debt.debtor],
        creditor=names[debt.creditor],
        chips=reader.chips(debt.chips),
    )
    await request.update(await debts(reader, period=period, news=news))
