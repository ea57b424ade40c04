"""/settle: who owes whom, with buttons to mark a debt settled and to undo that."""

from __future__ import annotations

from collections.abc import Mapping

from engine.phrase import Typed
from engine.scores.debts import Debt
from engine.scores.periods import ALL_TIME
from screens.panel import Button, Panel, button_rows
from screens.scores.buttons import DEBTS, PAID, UNDO
from screens.scores.periods import name_evening, when_days_turn
from screens.scores.scene import ScoreScene, pager
from screens.text import lines
from service.scores import Debts


def debts(scene: ScoreScene, found: Debts, news: str = "") -> Panel:
    """Its buttons keep the period's key, so that a list stays that evening's."""
    words, names, period = scene.words, scene.names(found.names), found.period

    def button(label: str, debt: Debt, target: str) -> Button:
        debtor, creditor = names[debt.debtor], names[debt.creditor]
        return Button(scene.labels(label, debtor=debtor, creditor=creditor), target)

    text, buttons, undos = [], [], []
    for debt in found.owed:
        text.append(debt_line(scene, "debt", debt, names))
        target = scene.target(PAID, *debt, found.receipts[debt.creditor], period)
        buttons.append(button("button-settled", debt, target))
    for entry, debt in found.marks:
        text.append(debt_line(scene, "debt-settled", debt, names))
        undos.append(button("button-unsettle", debt, scene.target(UNDO, entry, period)))
    of = "" if period == ALL_TIME else "-of"
    title = words(f"debts-title{of}", period=name_evening(scene, period) if of else "")
    if found.owed:
        text.append(f"-# {words(f'debts-note{of}')}")
    else:
        text.insert(0, words(f"debts-none{of}"))
    if found.to_erased:
        text.append(f"-# {words('debts-note-erased')}")
    if found.to_guest:
        text.append(f"-# {words('debts-note-guest')}")
    text.append(f"-# {words('debts-play-money')}")
    return Panel(
        lines(scene.title(title), news, *text, when_days_turn(scene, period)),
        (*button_rows(buttons, width=2), (*pager(found.page, DEBTS, f":{period}"), *undos)),
    )


def debt_line(scene: ScoreScene, key: str, debt: Debt, names: Mapping[int, Typed]) -> str:
    debtor, creditor = names[debt.debtor], names[debt.creditor]
    return scene.words(key, debtor=debtor, creditor=creditor, chips=scene.chips(debt.chips))
