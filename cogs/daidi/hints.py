"""Dai Di's hint."""

from __future__ import annotations

from cogs.daidi.picker import hint_panel
from cogs.table.hints import Adviser
from data.games import DAIDI
from engine.daidi.players.advice import hint

ADVISER = Adviser(
    advise=lambda view: hint(DAIDI.expert, view),
    draw=lambda scene, advice: hint_panel(scene, *advice),
)
