"""Match Gamble Zebra's computer players, and print the table in docs/internals/computers.md.

    python -m bench.zebra_arena [--reply reply.npz] [--pairs master:expert ...]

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
from data.zebra import load_network
from engine.game import Level
from engine.zebra.players import normal
from engine.zebra.players.situation import Player
from engine.zebra.rules import CHOICES
from training.matches import rating_gap
from training.zebra_matches import match
from training.zebra_tables import REVEALS, at_random

RATED = (4, "value")
PAIRS = ("normal:easy", "expert:easy", "expert:normal", "master:normal", "master:expert")


def thinking_time(seed: int, games: int = 20) -> float:
    """The master's processor seconds for one bet, asked as the bot asks it."""
    rng, start = Random(seed), time.process_time()
    for _ in range(games):
        deal = ZEBRA.deal({}, 4, 1, rng)
        while waiting := deal.waiting:
            deal = deal.apply(waiting[0], ZEBRA.choose(Level.MASTER, deal.view(waiting[0]), rng))
    return (time.process_time() - start) / (games * 4 * REVEALS)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--reply", type=Path, help="the weights of a best reply to the master")
    parser.add_argument("--pairs", nargs="+", default=PAIRS, metavar="ONE:OTHERS")
    parser.add_argument("--games", type=int, default=5000, help="for each figure")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 5], choices=range(2, 6))
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    if args.games < 2 * max(args.seats):
        parser.error(f"--games must be at least {2 * max(args.seats)}")
    if args.reply and not args.reply.is_file():
        parser.error(f"{args.reply} is not a file")

    players: dict[str, Player] = {
        "easy": at_random,
        "normal": normal.chances,
        "expert": ZEBRA.expert.chances,
        "master": ZEBRA.master.network.chances,
    }
    pairs = [pair.split(":") for pair in args.pairs]
    if any(len(pair) != 2 or not players.keys() >= set(pair) for pair in pairs):
        parser.error(f"a pair is two of {', '.join(players)}, such as master:expert")
    if args.reply:
        players["best reply"] = load_network(args.reply).chances
        pairs.append(["best reply", "master"])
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
                error = shares.std(ddof=1) / np.sqrt(len(shares))
                rows[-1].append(f"{shares.mean():.3f} ± {error:.3f}")
                bar.update(args.games)
    for row in rows:
        print("|", " | ".join(row), "|")
    if gaps:
        print(f"\nRated: {', '.join(gaps)}.")
    print(f"\nThe master thinks for {thinking_time(args.seed) * 1000:.2f} ms a bet.")


if __name__ == "__main__":
    main()
