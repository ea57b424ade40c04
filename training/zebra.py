"""Fit Gamble Zebra's expert, or a best reply to a network, by PPO. Needs the `train` extra.

    python -m training.zebra data/zebra_expert.npz
    python -m training.zebra reply.npz --against data/zebra_expert.npz

The expert learns mostly against itself, and is paid for winning and for keeping its bets mixed.
A reply starts as a copy of its rival, meets nobody else, and ends up paid for winning alone.
"""

from __future__ import annotations

import argparse
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import trange

from data.zebra import load_decks, load_network
from engine.zebra.cards import Decks
from engine.zebra.deal import Deal
from engine.zebra.players import normal
from engine.zebra.players.features import bet_features, table_features
from engine.zebra.players.network import Network
from engine.zebra.players.situation import NO_BET, Player, Situation, draw
from engine.zebra.rules import CHOICES, Rules
from training.zebra_tables import REVEALS, Tables, at_random

EVERY_RULES = [Rules(*mix) for mix in product(*CHOICES.values())]
# Three tables in five play without house rules.
RULES_WEIGHTS = [9, 2, 2, 2] * 2
SEATS = (2, 3, 4, 4, 4, 5)
TABLES = 512
MINIBATCH = 1024
TRACE = 0.7
CLIP = 0.2


class Model(nn.Module):
    """The layers of `Network`, and a head that guesses the chance of winning."""

    def __init__(self, table_inputs: int, bet_inputs: int, wide: int = 64, narrow: int = 40):
        super().__init__()
        self.table = nn.Linear(table_inputs, wide)
        self.bet = nn.Linear(bet_inputs, narrow)
        self.context = nn.Linear(wide, narrow)
        self.hand = nn.Linear(wide + narrow, narrow)
        self.judge = nn.Linear(narrow, narrow)
        self.liking = nn.Linear(narrow, 1)
        self.value = nn.Sequential(nn.Linear(wide + narrow, wide), nn.ReLU(), nn.Linear(wide, 1))

    @classmethod
    def like(cls, network: Network) -> Model:
        weights = network.weights
        (wide, table), (narrow, bet) = weights["table.weight"].shape, weights["bet.weight"].shape
        model = cls(table, bet, wide, narrow)
        model.load_state_dict({name: torch.from_numpy(w) for name, w in weights.items()})
        return model

    def forward(self, table: Tensor, bets: Tensor, legal: Tensor) -> tuple[Tensor, Tensor]:
        # Half of all bets are illegal, and leaving them out halves the work.
        rows = legal.nonzero()[:, 0]
        table = self.table(table).relu()
        bets = (self.bet(bets[legal]) + self.context(table).index_select(0, rows)).relu()
        best = bets.new_zeros(len(table), bets.shape[1]).index_reduce(0, rows, bets, "amax")
        whole = torch.cat([table, best], 1)
        judged = (self.judge(bets) + self.hand(whole).index_select(0, rows)).relu()
        liking = torch.full(legal.shape, -1e4).masked_scatter(legal, self.liking(judged))
        return liking.log_softmax(1), self.value(whole)[:, 0]


def arrays(model: nn.Module) -> dict[str, Any]:
    return {name: weights.numpy() for name, weights in model.state_dict().items()}


def inputs(seen: Situation) -> list[Tensor]:
    return [torch.from_numpy(a) for a in (table_features(seen), bet_features(seen), seen.legal)]


def shuffle(decks: Decks, rng: Random) -> Tables:
    rules = rng.choices(EVERY_RULES, RULES_WEIGHTS, k=TABLES)
    return Tables([Deal.shuffled(r, decks, rng.choice(SEATS), rng) for r in rules], decks)


@torch.no_grad()
def play(
    model: Model, tables: Tables, rivals: dict[Player, float], rng: np.random.Generator
) -> tuple[list[Tensor], list[float]]:
    """Every decision of the learner, and its multiple of a fair share against each rival.

    `rivals` gives the share of tables at which the learner sits alone among each kind. At the
    other tables it plays every seat.
    """
    kind = np.searchsorted(np.cumsum(list(rivals.values())), rng.random(TABLES))[:, None]
    others = tables.seated & (np.arange(tables.seated.shape[1]) > 0)
    learners = np.nonzero(tables.seated & ~(others & (kind < len(rivals))))
    steps, values = [], []
    for _ in range(REVEALS):
        bets = np.full(tables.seated.shape, NO_BET)
        for number, rival in enumerate(rivals):
            seats = np.nonzero(others & (kind == number))
            bets[seats] = draw(rival(tables.situation(*seats)), rng)
        seen = inputs(tables.situation(*learners))
        logs, value = model(*seen)
        bets[learners] = draw(logs.exp().numpy(), rng)
        made = torch.from_numpy(bets[learners])[:, None]
        steps.append([*seen, made, logs.gather(1, made)[:, 0]])
        values.append(value)
        tables.reveal(bets)

    wins = tables.wins()
    target = later = torch.from_numpy(wins[learners]).float()
    for step, value in zip(reversed(steps), reversed(values), strict=True):
        target = TRACE * target + (1 - TRACE) * later
        step += [target, target - value]
        later = value
    shares = [(wins[:, 0] * tables.seats)[kind[:, 0] == n].mean() for n in range(len(rivals))]
    return [torch.cat(column) for column in zip(*steps, strict=True)], shares


def learn(
    model: Model, optimiser: torch.optim.Optimizer, decisions: list[Tensor], mixing: float
) -> None:
    count = len(decisions[0])
    for rows in torch.randperm(count).tensor_split(count // MINIBATCH):
        *seen, made, before, target, advantage = (column[rows] for column in decisions)
        logs, value = model(*seen)
        ratio = (logs.gather(1, made)[:, 0] - before).exp()
        gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        entropy = -(logs.exp() * logs).sum(1)
        optimiser.zero_grad()
        ((value - target) ** 2 / 2 - gain - mixing * entropy).mean().backward()
        optimiser.step()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("weights", type=Path, help="the .npz file to write")
    parser.add_argument("--against", type=Path, help="fit a best reply to these weights")
    parser.add_argument("--batches", type=int, default=1600, help=f"of {TABLES} games each")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.manual_seed(args.seed)
    dealer, rng = Random(args.seed), np.random.default_rng(args.seed)
    decks = load_decks()
    table, bets, _ = inputs(shuffle(decks, dealer).situation(np.array([0]), np.array([0])))
    model = Model(table.shape[-1], bets.shape[-1])
    rivals: dict[Player, float] = {normal.chances: 0.35, at_random: 0.15}
    rate, mixing = 3e-3, (0.012, 0.002)
    if args.against:
        target = load_network(args.against)
        model = Model.like(target)
        rivals, rate, mixing = {target.chances: 1}, 1e-3, (0.002, 0)
    optimiser = torch.optim.Adam(model.parameters())

    recent = []
    for batch in (bar := trange(args.batches, mininterval=5)):
        done = batch / args.batches
        optimiser.param_groups[0]["lr"] = rate * (1 - done)
        decisions, shares = play(model, shuffle(decks, dealer), rivals, rng)
        learn(model, optimiser, decisions, float(np.interp(done, (0, 0.7), mixing)))
        recent = [*recent[-49:], shares]
        bar.set_postfix_str(f"fair shares won: {np.mean(recent, 0).round(2)}", refresh=False)
        if batch % 50 == 0 or batch == args.batches - 1:
            np.savez(args.weights, **arrays(model))


if __name__ == "__main__":
    main()
