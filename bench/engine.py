"""How many Dai Di moves the engine makes in a second, listing the legal ones each time."""

from __future__ import annotations

import argparse
import sys
import time
from random import Random

from engine.daidi.deal import Deal
from engine.daidi.rules import CLASSIC

TARGET = 25_000


def moves_a_second(seats: int, deals: int) -> float:
    """Random legal moves on one core, the shuffling and the check of each move included."""
    rng, moves, started = Random(0), 0, time.process_time()
    for _ in range(deals):
        deal = Deal.shuffled(CLASSIC, seats, rng)
        while (seat := deal.position.turn) is not None:
            deal = deal.play(seat, rng.choice(deal.view(seat).legal()))
        moves += deal.decision
    return moves / (time.process_time() - started)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    deals = parser.parse_args().deals
    if deals < 1:
        parser.error("--deals must be at least 1")
    speeds = {seats: moves_a_second(seats, deals) for seats in (4, 3, 2)}
    for seats, speed in speeds.items():
        print(f"{seats} seats: {speed:,.0f} moves a second")
    met = speeds[4] >= TARGET
    print(f"The target of {TARGET:,} with four seats is {'met' if met else 'missed'}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
