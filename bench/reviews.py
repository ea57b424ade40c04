"""Dai Di's reviews: their CPU time and their reasons, and the won endings that are thrown away.

python -m bench.reviews [--deals 100] [--endings 1000] [--show]
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from random import Random
from statistics import fmean

from bench.hints import judged
from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import show
from engine.daidi.deal import Deal
from engine.daidi.players.advice import appraise
from engine.daidi.players.solver import ALWAYS_SOLVED, Solver
from engine.daidi.rules import CLASSIC
from engine.game import Level
from screens.daidi.moments import Moment, moments_of
from training.matches import at_level


def played_out(levels: list[Level], rng: Random) -> Deal:
    deal = Deal.shuffled(CLASSIC, len(levels), rng)
    while (turn := deal.position.turn) is not None:
        deal = deal.play(turn, at_level(levels[turn])(deal.view(turn), rng))
    return deal


def report(seats: int, deals: int, rng: Random, *, shown: bool = False) -> str:
    """On reviews of the easy and the normal player in turn, among experts."""
    seconds, verdicts = [], Counter[str]()
    for number in range(deals):
        level = Level.EASY if number % 2 else Level.NORMAL
        deal = played_out([level, *[Level.EXPERT] * (seats - 1)], rng)
        started = time.process_time()
        moments = moments_of(DAIDI.master, appraise(DAIDI.master, deal.turns_of(0)))
        seconds.append(time.process_time() - started)
        for moment in moments:
            verdict = judged(at(deal, moment), moment.better, moment.reason)
            verdicts[verdict] += 1
            if shown:
                cards = f"{show(moment.view.hand)}: {show(moment.better) or 'Pass'}"
                print(f"[{verdict}] {cards}. {Words().say(moment.reason)}")
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    return f"{fmean(seconds):.2f} s (longest {max(seconds):.2f}); pages: {counts}"


def at(end: Deal, moment: Moment) -> Deal:
    deal = Deal.laid_out(CLASSIC, end.layout.hands, end.layout.pile)
    for turn in moment.view.position.history:
        deal = deal.play(turn.seat, turn.cards)
    return deal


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
    parser.add_argument("--deals", type=int, default=100, help="to review")
    parser.add_argument("--endings", type=int, default=1000, help="deals to look for them in")
    parser.add_argument("--show", action="store_true", help="print each page's reason")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    report(2, 1, rng)  # Loads the networks.
    for seats in (2, 4):
        print(f"review, {seats} seats: {report(seats, args.deals, rng, shown=args.show)}")
    won, lost = thrown(args.endings, rng)
    for level, count in lost.items():
        print(f"{level}: {count} of {won:,} won endings thrown")


if __name__ == "__main__":
    main()
