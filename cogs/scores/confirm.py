"""The question that comes before anything that cannot be undone."""

from __future__ import annotations

from cogs.request import Request
from screens.panel import Button, Panel, Style

CANCEL = "cancel"


def question(request: Request, text: str, label: str, target: str) -> Panel:
    cancel = Button(request.labels("button-never-mind"), CANCEL)
    return Panel(text, ((Button(label, target, Style.danger), cancel),))
