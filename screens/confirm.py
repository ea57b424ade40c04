"""The question that comes before anything that cannot be undone."""

from __future__ import annotations

from data.words import Words
from screens.panel import Button, Panel, Style

CANCEL = "cancel"


def question(labels: Words, text: str, label: str, target: str) -> Panel:
    cancel = Button(labels("button-never-mind"), CANCEL)
    return Panel(text, ((Button(label, target, Style.danger), cancel),))
