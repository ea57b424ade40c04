"""Matches between Gamble Zebra's computer players, for bench/zebra_arena.py and the tests."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

import numpy as np

from data.games import ZEBRA
from engine.zebra.players.situation import NO_BET, Array
from training.zebra_tables import REVEALS, Player, Tables, draw

BATCH = 1000


class Tally(NamedTuple):
    """For each game: the multiple of a fair share won, and the share of rivals outscored."""

    shares: Array
    ahead: Array


def match(one: Player, others: Player, seats: int, shown: str, games: int, seed: int) -> Tally:
    """The first player always has the first seat, as no seat has an advantage."""
    dealer, rng = Random(seed), np.random.default_rng(seed)
    shares, ahead = [], []
    for start in range(0, games, BATCH):
        size = min(BATCH, games - start)
        deals = [ZEBRA.deal({"shown": shown}, seats, 1, dealer) for _ in range(size)]
        tables = Tables(deals, ZEBRA.decks)
        for _ in range(REVEALS):
            bets = np.full(tables.seated.shape, NO_BET)
            for seat in range(seats):
                seen = tables.situation(np.arange(size), np.full(size, seat))
                bets[:, seat] = draw((others if seat else one)(seen), rng)
            tables.reveal(bets)
        shares.append(tables.wins()[:, 0] * seats)
        leads = tables.scores[:, :1] - tables.scores[:, 1:seats]
        ahead.append((np.sign(leads).mean(1) + 1) / 2)
    return Tally(np.concatenate(shares), np.concatenate(ahead))
