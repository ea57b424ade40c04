"""Time Gamble Zebra's review, and hold the slips that it names to real playouts.

    python -m bench.zebra_reviews [--games 100] [--level normal]

The reviewed player sits among experts, under every mix of rules in turn. Each slip is then played
out by masters with the real hidden cards, once with the bet made and once with the better one.
"""

from __future__ import annotations

import argparse
import time
from itertools import cycle, islice, product
from random import Random

import numpy as np

from data.games import ZEBRA
from engine.game import Json, Level
from engine.zebra.cards import MAX_SEATS, MIN_SEATS, Bet
from engine.zebra.deal import Deal
from engine.zebra.players.advice import Slip, appraise
from engine.zebra.players.situation import ALL_BETS, NO_BET
from engine.zebra.rules import CHOICES
from training.zebra_matches import bets_of, play_out
from training.zebra_tables import Tables

PLAYOUTS = 60


def played(level: Level, rules: Json, seats: int, rng: Random) -> Deal:
    deal = ZEBRA.deal(rules, seats, 1, rng)
    while deal.waiting:
        seat = deal.waiting[0]
        deal = deal.apply(seat, ZEBRA.choose(Level.EXPERT if seat else level, deal.view(seat), rng))
    return deal


def wins_with(deal: Deal, slip: Slip, bet: Bet) -> float:
    tables = Tables([next(deal.earlier())] * PLAYOUTS, ZEBRA.decks)
    for reveal in deal.reveals[: slip.view.decision]:
        bets = np.full(tables.seated.shape, NO_BET)
        bets[:, : deal.seats] = [ALL_BETS.index(each) for each in reveal]
        tables.reveal(bets)
    master, rng = ZEBRA.master.network.chances, np.random.default_rng(1)
    bets = bets_of(tables, master, master, rng)
    bets[:, 0] = ALL_BETS.index(bet)
    tables.reveal(bets)
    play_out(tables, master, master, rng)
    return float(tables.wins()[:, 0].mean())


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=96)
    parser.add_argument("--level", type=Level, default=Level.NORMAL, choices=list(Level))
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")

    rng, times, claimed, found = Random(args.seed), [], [], []
    tables = product(*CHOICES.values(), range(MIN_SEATS, MAX_SEATS + 1))
    for *rules, seats in islice(cycle(tables), args.games):
        deal = played(args.level, dict(zip(CHOICES, rules, strict=True)), seats, rng)
        start = time.process_time()
        slips = appraise(ZEBRA.master, deal, 0).slips
        times.append(time.process_time() - start)
        claimed += [slip.cost for slip in slips]
        found += [wins_with(deal, s, s.better) - wins_with(deal, s, s.played) for s in slips]

    print(f"A review takes {np.mean(times):.2f} s ({max(times):.2f} at most).")
    print(f"It names {len(claimed) / args.games:.2f} slips a game.")
    if len(claimed) > 1:
        error = np.std(found, ddof=1) / np.sqrt(len(found))
        print(f"It says that one costs {np.mean(claimed):.3f} of a win.")
        print(f"In playouts it costs {np.mean(found):.3f} ± {error:.3f}.")


if __name__ == "__main__":
    main()
