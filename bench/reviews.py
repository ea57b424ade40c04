"""The CPU time of a Dai Di review, and the won endings that each level throws away.

python -m bench.reviews [--deals 100]
"""

from __future__ import annotations

import argparse
import time
from random import Random
from statistics import fmean

from data.games import DAIDI
from engine.daidi.deal import Deal
from engine.daidi.players.advice import appraise
from engine.daidi.players.solver import ALWAYS_SOLVED, Solver
from engine.daidi.rules import CLASSIC
from engine.game import Level
from screens.daidi.moments import moments_of
from training.matches import at_level


def played_out(levels: list[Level], rng: Random) -> Deal:
    deal = Deal.shuffled(CLASSIC, len(levels), rng)
    while (turn := deal.position.turn) is not None:
        deal = deal.play(turn, at_level(levels[turn])(deal.view(turn), rng))
    return deal


def review_seconds(seats: int, deals: int, rng: Random) -> list[float]:
    """Of the easy and the normal player in turn, among experts."""
    seconds = []
    for number in range(deals):
        level = Level.EASY if number % 2 else Level.NORMAL
        deal = played_out([level, *[Level.EXPERT] * (seats - 1)], rng)
        started = time.process_time()
        moments_of(DAIDI.master, appraise(DAIDI.master, deal.turns_of(0)))
        seconds.append(time.process_time() - started)
    return seconds


def thrown(deals: int, rng: Random) -> tuple[int, dict[Level, int]]:
    """Positions between two experts that are won but can be lost, and how many each level loses."""
    won, lost = 0, dict.fromkeys((Level.EXPERT, Level.MASTER), 0)
    for _ in range(deals):
        deal = played_out([Level.EXPERT] * 2, rng)
        for view, _ in (*deal.turns_of(0), *deal.turns_of(1)):
            if sum(view.position.counts) <= ALWAYS_SOLVED:
                winners = list(filter(Solver(view).wins, view.legal()))
                if 0 < len(winners) < len(view.legal()):
                    won += 1
                    for level in lost:
                        lost[level] += at_level(level)(view, rng) not in winners
    return won, lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="reviewed; endings take ten times")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    review_seconds(2, 1, rng)  # Loads the networks.
    for seats in (2, 4):
        seconds = review_seconds(seats, args.deals, rng)
        print(f"review, {seats} seats: {fmean(seconds):.2f} s (longest {max(seconds):.2f})")
    won, lost = thrown(10 * args.deals, rng)
    for level, count in lost.items():
        print(f"{level}: {count} of {won:,} won endings thrown")


if __name__ == "__main__":
    main()
