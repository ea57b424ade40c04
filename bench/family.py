"""What thrift is worth under family scoring: python -m bench.family.

Four copies of one player play each deal without thrift. The deal is then played again for each
seat, with that seat alone thrifty, so that both results share all their luck.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import TypeAlias

from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import Cards, count_twos
from engine.daidi.deal import Deal
from engine.daidi.players import easy, normal
from engine.daidi.players.thrift import thrifty
from engine.daidi.position import View
from engine.daidi.rules import Rules
from engine.daidi.typed_rules import parse_rules
from engine.phrase import Refusal

Player: TypeAlias = Callable[[View], Cards]

SEATS = 4
PLAYERS: dict[str, Player] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "expert": lambda view: DAIDI.expert.choose(view, Random(0), hurried=True),
}


def play_out(
    deal: Deal, player: Player, seat: int, known: dict[View, Cards], *, thrift: bool
) -> Counter[str]:
    """The seat's chips, careless moves and 2s left. `known` saves making a choice twice."""
    tally: Counter[str] = Counter()
    while (turn := deal.position.turn) is not None:
        view = deal.view(turn)
        if (move := known.get(view)) is None:
            move = known[view] = player(view)
        if turn == seat:
            move = thrifty(view, move) if thrift else move
            tally["careless moves"] += view.careless(move)
        deal = deal.play(turn, move)
    assert deal.outcome is not None
    tally.update({"chips": deal.outcome.scores[seat], "2s left": count_twos(deal.hands[seat])})
    return tally


def measure(player: Player, rules: Rules, deals: int, seed: int) -> str:
    rng, gains = Random(seed), []
    plain: Counter[str] = Counter()
    careful: Counter[str] = Counter()
    for _ in range(deals):
        deal, before = Deal.shuffled(rules, SEATS, rng), careful["chips"] - plain["chips"]
        known: dict[View, Cards] = {}
        for seat in range(SEATS):
            plain.update(play_out(deal, player, seat, known, thrift=False))
            careful.update(play_out(deal, player, seat, known, thrift=True))
        gains.append((careful["chips"] - plain["chips"] - before) / SEATS)
    counts = (f"{key} {plain[key]:,} → {careful[key]:,}" for key in ("2s left", "careless moves"))
    return (
        f"{fmean(gains):+.2f} ± {stdev(gains) / sqrt(deals):.2f} chips a deal, {', '.join(counts)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=["taiwan_online", "careless_pays"])
    parser.add_argument("--levels", nargs="+", choices=list(PLAYERS), default=list(PLAYERS))
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=15)
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("a standard error takes at least 2 deals")
    for text in args.rules:
        try:
            rules = parse_rules(text, DAIDI.presets, {})
        except Refusal as refusal:
            parser.error(Words().say(refusal.phrase))
        for level in args.levels:
            figures = measure(PLAYERS[level], rules, args.deals, args.seed)
            print(f"{text}, {level}: {figures}", flush=True)


if __name__ == "__main__":
    main()
