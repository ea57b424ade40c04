"""Fit Gamble Zebra's master and its critic, starting from the expert. Needs the `train` extra.

    python -m training.zebra_master data/zebra_master.npz data/zebra_critic.npz

training/zebra_practice.py says what they learn from.
"""

from __future__ import annotations

import argparse
from collections import deque
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from tqdm import trange

from data.zebra import EXPERT, load_decks, load_network
from engine.zebra.deal import Deal
from engine.zebra.players.critic import MIRRORED, Critic, setting
from engine.zebra.players.situation import CARDS
from training.muon import Muon
from training.zebra import EVERY_RULES, RULES_WEIGHTS, Model, arrays
from training.zebra_practice import Practice, joined
from training.zebra_tables import Tables

SEATS = (2, 3, 4, 4, 4, 5)
DECISIONS = 400  # In each reveal, for each size of table.
MINIBATCH = 1024
GUESSING = 0.02  # The weight of its guess at the chance of winning.
STEADYING = 0.005  # How hard the master is held to its own recent average.
REMEMBERED = 25  # Batches that the critic learns from.
CRITIC_FIRST = 8  # Batches before the critic is good enough to learn from.


class CriticModel(nn.Module):
    """The layers of `Critic`."""

    def __init__(self, setting_inputs: int, wide: int = 32) -> None:
        super().__init__()
        self.context = nn.Linear(setting_inputs, wide)
        self.cards = nn.Linear(len(CARDS), wide, bias=False)
        self.worth = nn.Linear(wide, 1)
        self.steps = nn.Linear(setting_inputs - 1, 1)
        nn.init.zeros_(self.steps.weight)
        nn.init.constant_(self.steps.bias, -1)

    def forward(self, settings: Tensor, held: Tensor, scores: Tensor) -> Tensor:
        """By table and seat: the logarithm of the chance of winning."""
        swapped = torch.cat([settings[:, :-1], -settings[:, -1:]], 1)
        context = self.context(torch.stack([settings, swapped]))[:, :, None]
        hands = self.cards(torch.stack([held, held[..., MIRRORED]]))
        worth = self.worth((context + hands).relu()).sum(0)[..., 0]
        standings: Tensor = (scores + worth) * self.steps(settings[:, :-1]).exp()
        return standings.log_softmax(1)


def betting_loss(model: Model, average: nn.Module, lessons: list[Tensor], mixing: float) -> Tensor:
    *seen, before, gains, wins = lessons
    logs, value = model(*seen)
    chances = logs.exp()
    gain = ((chances / before.clamp(min=1e-6)).clamp(max=3) * gains).sum(1)
    with torch.no_grad():
        usual, _ = average(*seen)
    gain -= (chances * (mixing * logs + STEADYING * (logs - usual))).sum(1)
    # Only a reply that starts as a copy of the master uses its guess at the chance of winning.
    loss: Tensor = (GUESSING * (value - wins) ** 2 - gain).mean()
    return loss


def critic_loss(critic: CriticModel, lessons: list[Tensor]) -> Tensor:
    rows = torch.randint(len(lessons[0]), (MINIBATCH // 2,))
    *standing, wins = (column[rows] for column in lessons)
    loss: Tensor = -(wins / wins.sum(1, keepdim=True) * critic(*standing)).sum(1).mean()
    return loss


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("master", type=Path, help="the .npz file to write")
    parser.add_argument("critic", type=Path, help="the .npz file to write")
    parser.add_argument("--batches", type=int, default=200)
    parser.add_argument("--resume", action="store_true", help="start from those two files")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed)
    dealer, rng = Random(args.seed), np.random.default_rng(args.seed)
    decks, expert = load_decks(), load_network(EXPERT)

    def shuffle(seats: int) -> Tables:
        rules = dealer.choices(EVERY_RULES, RULES_WEIGHTS, k=DECISIONS // seats)
        return Tables([Deal.shuffled(each, decks, seats, dealer) for each in rules], decks)

    model = Model.like(load_network(args.master) if args.resume else expert)
    critic = CriticModel(setting(shuffle(2).situation(np.array([0]), np.array([0]))).shape[1])
    if args.resume:
        critic.load_state_dict({n: torch.from_numpy(w) for n, w in np.load(args.critic).items()})
    critic_first = 0 if args.resume else CRITIC_FIRST
    layers = (model.table, model.bet, model.context, model.hand, model.judge)
    muon = Muon([layer.weight for layer in layers])
    heads = [*model.liking.parameters(), *model.value.parameters()]
    adam = torch.optim.Adam([*(layer.bias for layer in layers), *heads])
    critic_adam = torch.optim.Adam(critic.parameters())
    # Self-play circles around the best mix of bets, and the average lies nearer to it.
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.9))
    remembered: deque[list[list[Tensor]]] = deque(maxlen=REMEMBERED)

    for batch in trange(args.batches, mininterval=5):
        done = batch / args.batches
        adam.param_groups[0]["lr"] = rate = 1e-3 * (1 - 0.95 * done)
        critic_adam.param_groups[0]["lr"] = 0.01 if batch < critic_first else 3 * rate
        mixing = float(np.interp(done, (0, 0.8), (0.0025, 0.0015)))
        judge = Critic(arrays(critic))
        played = [
            Practice(model, judge, expert.chances, shuffle(seats), rng).play() for seats in SEATS
        ]
        remembered.append([lessons.standings for lessons in played])
        standings = [joined(size) for size in zip(*remembered, strict=True)]
        for _ in range(80 if batch < critic_first else 4):
            critic_adam.zero_grad()
            torch.stack([critic_loss(critic, each) for each in standings]).mean().backward()
            critic_adam.step()
        if batch < critic_first:
            # These prices came from a critic that knew too little.
            remembered.clear()
            continue
        bets = joined([lessons.bets for lessons in played])
        for rows in torch.randperm(len(bets[0])).tensor_split(len(bets[0]) // MINIBATCH):
            model.zero_grad()
            betting_loss(model, average, [column[rows] for column in bets], mixing).backward()
            muon.step(rate)
            adam.step()
        average.update_parameters(model)
        if batch % 10 == 0 or batch == args.batches - 1:
            np.savez(args.master, **arrays(average.module))
            np.savez(args.critic, **arrays(critic))


if __name__ == "__main__":
    main()
