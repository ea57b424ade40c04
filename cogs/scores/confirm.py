"""The question that comes before anything that cannot be undone."""

from __future__ import annotations

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.panel import Button, Panel
from cogs.request import Request

CANCEL = "cancel"


def question(request: Request, text: str, label: str, target: str) -> Panel:
    cancel = Button(request.labels("button-never-mind"), CANCEL)
    return Panel(text, ((Button(label, target, ButtonStyle.danger), cancel),))


async def cancel(request: Request, parts: Sequence[str]) -> None:
    await request.update(request.words("never-mind"))
