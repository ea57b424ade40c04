"""Match Dai Di's computer players: python -m bench.arena expert normal.

One seat of the first player meets copies of the second, and every deal is played once from each
seat. A player is a level, the path of weights (.npz) for our own network, or the path of an outside
opponent (.py) holding a class with `choose(seat, hand, history, legal)` on cards numbered 0 to 51.
"""

from __future__ import annotations

import argparse
import runpy
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf, log10, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import TypeAlias

from tqdm import tqdm

from data.daidi_expert import load_expert
from data.games import DAIDI
from engine.daidi.cards import DECK, Cards, read_move
from engine.daidi.deal import Deal
from engine.daidi.position import View
from engine.daidi.rules import Rules, read_rules
from engine.game import Level

Player: TypeAlias = Callable[[View, Random], Cards]


def rating_gap(ahead: float) -> float:
    """On Elo's scale, for a player that finishes ahead of another so often."""
    return 400 * log10(ahead / (1 - ahead)) if 0 < ahead < 1 else inf * (ahead - 0.5)


@dataclass
class Tally:
    """How the challenger did. `ahead` compares it with each rival, a tie counting a half."""

    chips: list[float] = field(default_factory=list)
    wins: list[bool] = field(default_factory=list)
    ahead: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        # The seats of one deal share its luck, so the deal is the unit of the standard error.
        error = stdev(self.chips) / sqrt(len(self.chips))
        return (
            f"{fmean(self.chips):+.2f} ± {error:.2f} chips a deal, {fmean(self.wins):.1%} won, "
            f"rated {rating_gap(fmean(self.ahead)):+.0f}, "
            f"{fmean(self.seconds) * 1000:.2f} ms a move (longest {max(self.seconds) * 1000:.0f})"
        )


def find_player(name: str) -> Player:
    if name.lower() in list(Level):
        level = Level(name.lower())
        return lambda view, rng: read_move(DAIDI.choose(level, view, rng))
    path = Path(name)
    if not path.is_file() or path.suffix not in (".npz", ".py"):
        raise ValueError(f"{name} is neither a level nor a .npz or .py file")
    return load_expert(path).choose if path.suffix == ".npz" else _outsider(path)


def _outsider(path: Path) -> Player:
    classes = [
        found
        for found in runpy.run_path(str(path)).values()
        if isinstance(found, type) and hasattr(found, "choose")
    ]
    if not classes:
        raise ValueError(f"{path} holds no class with a choose method")
    opponent = classes[-1]()

    def choose(view: View, _: Random) -> Cards:
        history = [(turn.seat, tuple(map(int, turn.cards))) for turn in view.position.history]
        legal = [tuple(map(int, move)) for move in view.legal()]
        move = opponent.choose(view.seat, list(map(int, view.hand)), history, legal)
        return tuple(DECK[card] for card in move)

    return choose


def match(
    challenger: Player, rival: Player, rules: Rules, seats: int, deals: int, seed: int
) -> Tally:
    tally, shuffler, rng = Tally(), Random(seed), Random(f"moves {seed}")
    for _ in tqdm(range(deals), unit="deal", leave=False, disable=None):
        dealt, chips = Deal.shuffled(rules, seats, shuffler), []
        for seat in range(seats):
            deal = dealt
            while (turn := deal.position.turn) is not None:
                started = time.thread_time()
                move = (challenger if turn == seat else rival)(deal.view(turn), rng)
                if turn == seat:
                    tally.seconds.append(time.thread_time() - started)
                deal = deal.play(turn, move)
            assert deal.outcome is not None
            others = list(deal.outcome.scores)
            chips.append(own := others.pop(seat))
            tally.ahead += [(own > other) + (own == other) / 2 for other in others]
            tally.wins.append(seat in deal.outcome.winners)
        tally.chips.append(fmean(chips))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("challenger")
    parser.add_argument("rival")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seats", type=int, nargs="+", choices=(2, 3, 4), default=[4])
    parser.add_argument("--presets", nargs="+", choices=list(DAIDI.presets), default=["classic"])
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="default: fresh")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("a standard error takes at least 2 deals")
    try:
        players = find_player(args.challenger), find_player(args.rival)
    except ValueError as error:
        parser.error(str(error))

    print(f"{args.challenger} against {args.rival}: {args.deals:,} deals, seed {args.seed}")
    for preset in args.presets:
        rules = read_rules({"preset": preset}, DAIDI.presets)
        for seats in args.seats:
            tally = match(*players, rules, seats, args.deals, args.seed)
            print(f"{preset}, {seats} seats: {tally}", flush=True)


if __name__ == "__main__":
    main()
