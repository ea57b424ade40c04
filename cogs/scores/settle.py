"""/settle: who owes whom, with a button for the person owed."""

from __future__ import annotations

import asyncio

from discord import ButtonStyle

from cogs import clock
from cogs.ask import Ask
from cogs.panel import Button, Panel, button_rows, clip
from cogs.scores.desk import Desk, Page
from cogs.text import lines
from data.scores.ledger import open_balances, settle
from engine.phrase import Refusal, Typed
from engine.scores.debts import Debt, net

PREFIX = "debts"
PAID = "paid"
PAGE_SIZE = 8
_NAME_ON_BUTTON = 12


async def debts(desk: Desk, number: int = 0, news: str = "") -> Panel:
    """The reader's own debts come first."""
    words = desk.words
    balances = await open_balances(desk.db, desk.guild_id)
    owed = await asyncio.to_thread(net, balances.chips)
    owed.sort(key=lambda debt: desk.viewer not in (debt.debtor, debt.creditor))
    page = Page.nearest(number, PAGE_SIZE, len(owed))
    shown = owed[page.start :][: page.size]
    names = await desk.names(who for debt in shown for who in (debt.debtor, debt.creditor))

    text, buttons = [], []
    for debtor, creditor, chips in shown:
        text.append(
            words("debt", debtor=names[debtor], creditor=names[creditor], chips=desk.chips(chips))
        )
        short = [Typed(clip(names[who], _NAME_ON_BUTTON)) for who in (debtor, creditor)]
        label = desk.labels("button-settled", debtor=short[0], creditor=short[1])
        target = f"{PAID}:{debtor}:{creditor}:{chips}:{balances.receipts[creditor]}"
        buttons.append(Button(label, target, ButtonStyle.success))
    footer = f"-# {words('debts-note')}" if shown else words("debts-none")
    return Panel(
        lines(f"### {words('debts-title')}", news, *text, footer),
        (*button_rows(buttons, width=2), page.buttons(PREFIX)),
    )


async def mark_settled(ask: Ask, debt: Debt, receipts: int) -> None:
    message = ask.interaction.message
    desk = await Desk.of(ask, public=message is not None and not message.flags.ephemeral)
    names = await desk.names((debt.debtor, debt.creditor))
    if ask.player_id != debt.creditor:
        raise Refusal("not-your-debt", name=names[debt.creditor])
    try:
        await settle(ask.bot.database, ask.guild_id, debt, receipts, clock.now())
    except Refusal:
        await ask.update(await debts(desk))
        raise
    news = desk.words(
        "debt-settled",
        debtor=names[debt.debtor],
        creditor=names[debt.creditor],
        chips=desk.chips(debt.chips),
    )
    await ask.update(await debts(desk, news=news))
