"""The share of Dai Di's hints whose reasons pass the independent checker, and their CPU time.

python -m bench.hints [--hints 200] [--rules play_on=on] [--show]
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean

from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import Cards, show
from engine.daidi.deal import Deal
from engine.daidi.players.advice import hint
from engine.daidi.players.trial import try_out
from engine.daidi.rules import Rules, read_rules
from engine.game import Level
from engine.phrase import Phrase
from tests.players.checker import Checker, TooLong, sentences
from training.matches import at_level

_EFFORT = 150_000
_PASSING = ("contrast", "equal")


def choices(rules: Rules, seats: int, rng: Random) -> Iterator[Deal]:
    """Each time that the normal player, among experts, has more than one legal move."""
    while True:
        deal = Deal.shuffled(rules, seats, rng)
        while (turn := deal.position.turn) is not None:
            if turn == 0 and len(deal.view(0).legal()) > 1:
                yield deal
            level = Level.EXPERT if turn else Level.NORMAL
            deal = deal.play(turn, at_level(level)(deal.view(turn), rng))


def judged(deal: Deal, move: Cards, reason: Phrase) -> str:
    trial = partial(try_out, DAIDI.master, deal.view(deal.position.turn), move)
    try:
        return Checker(deal, _EFFORT).verdict(reason, move, trial)
    except TooLong:
        return "too long to check"


def report(deals: Iterator[Deal], *, shown: bool) -> str:
    verdicts: Counter[str] = Counter()
    seconds, plans, bare = [], 0, 0
    for deal in deals:
        view, started = deal.view(0), time.process_time()
        move, reason = hint(DAIDI.master, view)
        seconds.append(time.process_time() - started)
        verdict = judged(deal, move, reason)
        verdicts[verdict] += 1
        keys = [sentence.key for sentence in sentences(reason)]
        plans += any(key.startswith(("plan-", "then-")) for key in keys)
        bare += keys[0].startswith(("odds-wins", "odds-chips"))
        if shown:
            print(f"[{verdict}] {show(view.hand)}: {show(move) or 'Pass'}. {Words().say(reason)}")
    passed = sum(verdicts[verdict] for verdict in _PASSING) / len(seconds)
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    return (
        f"{passed:.1%} of {len(seconds)} pass ({counts}); {plans} give a plan and {bare} only "
        f"figures; {fmean(seconds):.2f} s (longest {max(seconds):.2f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=200, help="for each number of seats")
    parser.add_argument("--rules", nargs="*", default=[], metavar="SETTING=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each hint")
    args = parser.parse_args()
    rules = read_rules(dict(rule.split("=") for rule in args.rules), DAIDI.presets)
    hint(DAIDI.master, next(choices(rules, 4, Random(0))).view(0))  # Loads the networks.
    for seats in (2, 4):
        deals = islice(choices(rules, seats, Random(args.seed)), args.hints)
        print(f"{seats} seats: {report(deals, shown=args.show)}")


if __name__ == "__main__":
    main()
