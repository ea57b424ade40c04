"""The note that a game in the DM was set up as the one before."""

from __future__ import annotations

from typing import Any

from engine.phrase import Phrase
from engine.setup import Setup
from screens.panel import Button, Panel
from screens.reader import Reader
from screens.table.panels import Panels

FORGET = "setup:forget"


def as_last_time(reader: Reader, game: str, setup: Setup, panels: Panels[Any]) -> Panel:
    words = reader.words
    rules = panels.in_brief(setup.rules, words) or Phrase("setup-usual-rules")
    text = words("setup-recalled", level=Phrase(f"level-{setup.level}"), rules=rules)
    return Panel(text, ((Button(reader.labels("button-setup-forget"), f"{FORGET}:{game}"),),))
