"""Match Dai Di's computer players: python -m bench.arena expert normal.

One seat of the first player meets copies of the second, and every deal is played once from each
seat. A player is a level, the path of weights (.npz) for our own network, or the path of an outside
opponent (.py) holding a class with `choose(seat, hand, history, legal)` on cards numbered 0 to 51.
"""

from __future__ import annotations

import argparse
import runpy
import secrets
import sys
from itertools import islice
from pathlib import Path
from random import Random

from tqdm import tqdm

from data.daidi_expert import load_expert
from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import DECK, Cards
from engine.daidi.position import View
from engine.daidi.typed_rules import parse_rules
from engine.game import Level
from engine.phrase import Refusal
from training.matches import Player, at_level, match

REPORT_EVERY = 100


def find_player(name: str) -> Player:
    if name.lower() in list(Level):
        return at_level(Level(name.lower()))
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("challenger")
    parser.add_argument("rival")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seats", type=int, nargs="+", choices=(2, 3, 4), default=[4])
    parser.add_argument("--presets", nargs="+", choices=list(DAIDI.presets), default=["classic"])
    parser.add_argument("--rules", default="", help="settings over each preset, such as play_on")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="default: fresh")
    parser.add_argument(
        "--paired",
        metavar="PLAYER",
        help="play each deal from one seat only, and count chips over what this player makes there",
    )
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("a standard error takes at least 2 deals")
    try:
        players = find_player(args.challenger), find_player(args.rival)
        baseline = find_player(args.paired) if args.paired else None
        houses = {
            house: parse_rules(house, DAIDI.presets, {})
            for house in (f"{preset} {args.rules}".strip() for preset in args.presets)
        }
    except ValueError as error:
        parser.error(str(error))
    except Refusal as refusal:
        parser.error(Words().say(refusal.phrase))

    print(f"{args.challenger} against {args.rival}: {args.deals:,} deals, seed {args.seed}")
    for house, rules in houses.items():
        for seats in args.seats:
            tallies = islice(match(*players, rules, seats, args.seed, baseline), args.deals)
            for tally in tqdm(tallies, total=args.deals, unit="deal", leave=False, disable=None):
                if (played := len(tally.chips)) % REPORT_EVERY == 0 and played < args.deals:
                    tqdm.write(f"after {played:,}: {tally}", sys.stderr)
            print(f"{house}, {seats} seats: {tally}", flush=True)


if __name__ == "__main__":
    main()
