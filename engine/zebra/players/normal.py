"""The normal player: weighs what a bet may win now against keeping the card."""

from __future__ import annotations

import numpy as np

from engine.zebra.cards import ROUNDS
from engine.zebra.players.situation import CARD_OF, STRENGTH, Array, Situation, mix

# What a bet that has not been revealed usually adds to a total, and how far off that may be.
USUAL_BET = 6
DOUBT = 2
# What each unit of a card's strength is worth if kept, as a share of a usual POINT card.
THRIFT = 0.04
# Bets within about this many points of each other are a toss-up.
WHIM = 0.05


def chances(seen: Situation) -> Array:
    """The chance of making each bet."""
    # Before the first reveal everyone has two bets to come: the second ones cancel out here.
    to_beat = seen.showing().max(1) + USUAL_BET
    totals = seen.totals()
    taking = (totals > 0) / (1 + np.exp((to_beat[:, None] - totals) / DOUBT))
    gain = seen.prize[:, None] * (seen.odds() * taking).sum(2)
    thrift = THRIFT * seen.usual * (seen.rounds < ROUNDS - 1)
    liking = gain * np.where(seen.answering, 1, 0.5)[:, None] - thrift[:, None] * STRENGTH[CARD_OF]
    return mix(liking / WHIM, seen.legal)
