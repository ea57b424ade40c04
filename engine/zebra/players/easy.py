"""The easy player: any bet at random."""

from __future__ import annotations

from random import Random

from engine.zebra.cards import Bet
from engine.zebra.view import View


def choose(view: View, rng: Random) -> Bet:
    return rng.choice(view.legal())
