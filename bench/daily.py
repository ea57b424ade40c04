"""How well the daily deals tell good play from casual play, and what choosing one costs.

python -m bench.daily [--days 40]
"""

from __future__ import annotations

import argparse
import time
from random import Random
from statistics import mean

from data.games import DAIDI
from engine.daidi.challenge import SEATS, TERMS, Challenge, Effort, choose, play_out
from engine.game import Level


def casual(challenge: Challenge) -> int:
    _, seat, salt = challenge
    ends = (play_out(DAIDI, challenge.dealt, salt, seat, by) for by in (Level.EASY, Level.NORMAL))
    return max(Challenge(end, seat, salt).par for end in ends)


def unchosen(rng: Random) -> Challenge:
    deal = DAIDI.deal(TERMS.rules, SEATS, TERMS.stake, rng)
    return Challenge(play_out(DAIDI, deal, "", 0, Level.MASTER), 0, "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--days", type=int, default=40)
    days, rng = parser.parse_args().days, Random(1)
    chosen, seconds = [], []
    for _ in range(days):
        began = time.process_time()
        chosen.append(choose(DAIDI, rng, Effort()))
        seconds.append(time.process_time() - began)
    print(f"CPU to choose one: {mean(seconds):.1f} s on average, {max(seconds):.1f} s at most")
    for name, deals in (("chosen", chosen), ("random", [unchosen(rng) for _ in range(days)])):
        scores = [(each.par, casual(each)) for each in deals]
        telling = sum(par > 0 > other for par, other in scores)
        margin = mean(par - other for par, other in scores)
        print(f"{name}: only the master wins {telling} of {days}; its margin is {margin:+.1f}")


if __name__ == "__main__":
    main()
