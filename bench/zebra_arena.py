"""Match Gamble Zebra's computer players, and print the table in docs/internals/computers.md.

    python -m bench.zebra_arena [--reply reply.npz]

One player sits among copies of another. A shared win is split, so a fair share is always 1.
training/zebra.py fits the best reply.
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from data.games import ZEBRA
from data.zebra import load_expert
from engine.game import Level
from engine.zebra.players import normal
from engine.zebra.rules import CHOICES
from training.matches import rating_gap
from training.zebra_matches import match
from training.zebra_tables import REVEALS, Player, at_random

RATED = (4, "value")


def thinking_time(seed: int, games: int = 20) -> float:
    """The expert's processor seconds for one bet, asked as the bot asks it."""
    rng, start = Random(seed), time.process_time()
    for _ in range(games):
        deal = ZEBRA.deal({}, 4, 1, rng)
        while waiting := deal.waiting:
            deal = deal.apply(waiting[0], ZEBRA.choose(Level.EXPERT, deal.view(waiting[0]), rng))
    return (time.process_time() - start) / (games * 4 * REVEALS)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--reply", type=Path, help="the weights of a best reply to the expert")
    parser.add_argument("--games", type=int, default=5000, help="for each figure")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4], choices=range(2, 6))
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    if args.reply and not args.reply.is_file():
        parser.error(f"{args.reply} is not a file")

    players: dict[str, Player] = {
        "easy": at_random,
        "normal": normal.chances,
        "expert": ZEBRA.expert.chances,
    }
    pairs = [("normal", "easy"), ("expert", "easy"), ("expert", "normal"), ("normal", "expert")]
    if args.reply:
        players["best reply"] = load_expert(args.reply).chances
        pairs.append(("best reply", "expert"))
    columns = [(seats, shown) for seats in args.seats for shown in CHOICES["shown"]]

    rows = [
        ["One", "Against", *(f"{seats} seats, {shown} shown" for seats, shown in columns)],
        ["---"] * (2 + len(columns)),
    ]
    gaps = []
    with tqdm(total=len(pairs) * len(columns) * args.games, unit="game") as bar:
        for one, others in pairs:
            rows.append([one, others])
            for seats, shown in columns:
                rivals = players[one], players[others]
                shares, ahead = match(*rivals, seats, shown, args.games, args.seed)
                if (seats, shown) == RATED:
                    gaps.append(f"{one} {rating_gap(ahead.mean()):+.0f} against {others}")
                error = shares.std(ddof=1) / np.sqrt(args.games)
                rows[-1].append(f"{shares.mean():.2f} ± {error:.2f}")
                bar.update(args.games)
    for row in rows:
        print("|", " | ".join(row), "|")
    if gaps:
        print(f"\nRated: {', '.join(gaps)}.")
    print(f"\nThe expert thinks for {thinking_time(args.seed) * 1000:.2f} ms a bet.")


if __name__ == "__main__":
    main()
