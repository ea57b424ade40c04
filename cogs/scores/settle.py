"""/settle: who owes whom, with a button for the person owed."""

from __future__ import annotations

import asyncio

from discord import ButtonStyle

from cogs import clock
from cogs.panel import Button, Panel, button_rows, clip
from cogs.request import Request
from cogs.scores.reader import Page, ScoreReader
from cogs.text import lines
from data.database import Database
from data.scores.ledger import open_balances, settle
from engine.phrase import Refusal, Typed
from engine.scores.debts import Debt, net

PREFIX = "debts"
PAID = "paid"
PAGE_SIZE = 8
_NAME_ON_BUTTON = 12


async def debts(reader: ScoreReader, number: int = 0, news: str = "") -> Panel:
    """The reader's own debts come first."""
    words = reader.words
    balances = await open_balances(reader.db, reader.guild_id)
    owed = await asyncio.to_thread(net, balances.chips)
    owed.sort(key=lambda debt: reader.viewer not in (debt.debtor, debt.creditor))
    page = Page.nearest(number, PAGE_SIZE, len(owed))
    shown = owed[page.start :][: page.size]
    names = await reader.names(who for debt in shown for who in (debt.debtor, debt.creditor))

    text, buttons = [], []
    for debtor, creditor, chips in shown:
        text.append(
            words("debt", debtor=names[debtor], creditor=names[creditor], chips=reader.chips(chips))
        )
        short = [Typed(clip(names[who], _NAME_ON_BUTTON)) for who in (debtor, creditor)]
        label = reader.labels("button-settled", debtor=short[0], creditor=short[1])
        target = f"{PAID}:{debtor}:{creditor}:{chips}:{balances.receipts[creditor]}"
        buttons.append(Button(label, target, ButtonStyle.success))
    footer = f"-# {words('debts-note')}" if shown else words("debts-none")
    return Panel(
        lines(f"### {words('debts-title')}", news, *text, footer),
        (*button_rows(buttons, width=2), page.buttons(PREFIX)),
    )


async def mark_settled(db: Database, request: Request, debt: Debt, receipts: int) -> None:
    message = request.interaction.message
    reader = await ScoreReader.of(
        db.reader, request, public=message is not None and not message.flags.ephemeral
    )
    names = await reader.names((debt.debtor, debt.creditor))
    if request.player_id != debt.creditor:
        raise Refusal("not-your-debt", name=names[debt.creditor])
    try:
        await settle(db, request.guild_id, debt, receipts, clock.now())
    except Refusal:
        await request.update(await debts(reader))
        raise
    news = reader.words(
        "debt-settled",
        debtor=names[debt.debtor],
        creditor=names[debt.creditor],
        chips=reader.chips(debt.chips),
    )
    await request.update(await debts(reader, news=news))
