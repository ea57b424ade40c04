"""Gamble Zebra's hint."""

from __future__ import annotations

from cogs.table.hints import Adviser
from cogs.zebra.hand import hand_panel
from data.games import ZEBRA
from engine.zebra.players.advice import hint

ADVISER = Adviser(advise=lambda view: hint(ZEBRA.expert, view, ZEBRA.decks), draw=hand_panel)
