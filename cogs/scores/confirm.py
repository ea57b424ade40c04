"""The question that comes before anything that cannot be undone."""

from __future__ import annotations

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.ask import Ask
from cogs.panel import Button, Panel

CANCEL = "cancel"


def question(ask: Ask, text: str, label: str, target: str) -> Panel:
    cancel = Button(ask.labels("button-never-mind"), CANCEL)
    return Panel(text, ((Button(label, target, ButtonStyle.danger), cancel),))


async def cancel(ask: Ask, parts: Sequence[str]) -> None:
    await ask.update(ask.words("never-mind"))
