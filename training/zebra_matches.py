"""Matches between Gamble Zebra's computer players, for the benchmarks and the tests."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from data.games import ZEBRA
from engine.zebra.players.situation import NO_BET, Array, Player, draw
from training.zebra_tables import REVEALS, Tables

BATCH = 200


class Tally(NamedTuple):
    """For each deal: the multiple of a fair share won, and the share of rivals outscored."""

    shares: Array
    ahead: Array


def match(one: Player, others: Player, seats: int, shown: str, games: int, seed: int) -> Tally:
    """Each deal is played once for every seat, so that `one` gets each pair of special cards."""
    dealer, rng = Random(seed), np.random.default_rng(seed)
    shares, ahead = [], []
    for start in range(0, games // seats, BATCH):
        size = min(BATCH, games // seats - start)
        deals = [
            replace(deal, specials=deal.specials[seat:] + deal.specials[:seat])
            for deal in (ZEBRA.deal({"shown": shown}, seats, 1, dealer) for _ in range(size))
            for seat in range(seats)
        ]
        tables = Tables(deals, ZEBRA.decks)
        play_out(tables, one, others, rng)
        shares.append(tables.wins()[:, 0].reshape(size, seats).sum(1))
        leads = tables.scores[:, :1] - tables.scores[:, 1:seats]
        ahead.append((np.sign(leads).reshape(size, -1).mean(1) + 1) / 2)
    return Tally(np.concatenate(shares), np.concatenate(ahead))


def play_out(tables: Tables, one: Player, others: Player, rng: np.random.Generator) -> None:
    """Finish tables of one size, with `one` in the first seat."""
    while tables.reveals < REVEALS:
        tables.reveal(bets_of(tables, one, others, rng))


def bets_of(tables: Tables, one: Player, others: Player, rng: np.random.Generator) -> Array:
    bets, rows = np.full(tables.seated.shape, NO_BET), np.arange(len(tables.seats))
    for seat in range(tables.seats[0]):
        seen = tables.situation(rows, np.full(len(rows), seat))
        bets[:, seat] = draw((others if seat else one)(seen), rng)
    return bets
