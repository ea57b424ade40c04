"""Gamble Zebra's hint."""

from __future__ import annotations

from cogs.table.hints import Adviser
from data.games import ZEBRA
from engine.zebra.players.advice import hint
from screens.zebra.hand import hand_panel

ADVISER = Adviser(advise=lambda view: hint(ZEBRA.master, view), draw=hand_panel)
