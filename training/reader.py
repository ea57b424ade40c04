"""Train the master's reader of hands: python -m training.reader data/daidi_reader.npz.

The expert plays itself. At moments in its deals, the reader is shown how the cards really lay among
layouts dealt at random, and learns to pick it out.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch import Tensor, nn

from data.games import DAIDI
from engine.daidi.deal import Deal
from engine.daidi.players.arrays import Array
from engine.daidi.players.catalogue import rulebook
from engine.daidi.players.playouts import Layouts, Playouts
from engine.daidi.players.reader import (
    CLUES_WIDTH,
    HAND_WIDTH,
    clues_in,
    describe_hands,
    random_layouts,
)
from engine.daidi.position import View
from engine.daidi.rules import Rules, read_rules

DEALS = 500
DECOYS = 15
MOMENTS = 0.1  # The share of turns that are learnt from.
BATCH = 256
EPOCHS = 4


class Model(nn.Module):
    """engine.daidi.players.reader runs the same layers in numpy."""

    def __init__(self) -> None:
        super().__init__()
        self.clues = nn.Linear(CLUES_WIDTH, 192)
        self.direct = nn.Linear(192, HAND_WIDTH)
        self.hand = nn.Linear(HAND_WIDTH, 32)
        self.context = nn.Linear(192, 32)
        self.mix = nn.Linear(192, 32)

    def forward(self, clues: Tensor, rows: Tensor) -> Tensor:
        clues = self.clues(clues).relu()[..., None, :]
        hidden = (self.hand(rows) + self.context(clues)).relu()
        return (rows @ self.direct(clues).mT + hidden @ self.mix(clues).mT)[..., 0]


def moments(rules: Rules, seats: int, rng: Random) -> Iterator[tuple[View, Array]]:
    """Views from a round of self-play, each with the hands as they really were."""
    luck, plays = np.random.default_rng(rng.getrandbits(64)), rulebook(rules).plays
    start = Deal.shuffled(rules, seats, rng, leader=0)
    # Before the first move, all that a view tells the playouts is true of any deal.
    decks = 1 << luck.permuted(np.tile(np.arange(52), (DEALS, 1)), axis=1)
    dealt = sum(start.position.counts)
    layouts = Layouts(decks[:, :dealt].reshape(DEALS, seats, -1).sum(axis=2), decks[:, dealt:])
    playouts, positions = Playouts(start.view(0), layouts), [start.position] * DEALS
    while len(playouts.unfinished):
        moves = playouts.choose(DAIDI.expert.network, luck).moves
        for number, move in zip(playouts.unfinished.tolist(), moves.tolist(), strict=True):
            position, hands = positions[number], playouts.hands[number]
            assert position.turn is not None
            if rng.random() < MOMENTS:
                hand = plays.cards_of(int(hands[position.turn]))
                yield View(position, position.turn, hand), hands.copy()
            positions[number] = position.after(rules.ranking.judge(plays.move(move)))
        playouts.play(moves)


def lessons(rounds: int, rng: Random) -> tuple[Array, Array]:
    """For each moment and rival, its clues and hands, the real one first. Empty seats hold 1."""
    luck = np.random.default_rng(rng.getrandbits(64))
    all_clues, all_hands = [], []
    for number in range(rounds):
        preset = rng.choice(list(DAIDI.presets)) if number % 4 == 3 else "classic"
        seats = {3: 3, 7: 3, 9: 2}.get(number % 20, 4)
        rules = read_rules({"preset": preset, "hand_size": 17}, DAIDI.presets)
        for view, real in moments(rules, seats, rng):
            rivals = [seat for seat in range(seats) if seat != view.seat]
            clues, hands = np.zeros((3, CLUES_WIDTH), np.float16), np.ones((3, 1 + DECOYS), int)
            clues[: seats - 1] = clues_in(view.position)[rivals]
            hands[: seats - 1] = np.vstack([real, random_layouts(view, DECOYS, luck).hands]).T[
                rivals
            ]
            all_clues.append(clues)
            all_hands.append(hands)
    return np.array(all_clues), np.array(all_hands)


def surprise(model: Model, clues: Array, hands: Array) -> Tensor:
    """How unlikely the real layouts seem, in nats. A guess scores log(1 + DECOYS)."""
    rows = torch.from_numpy(describe_hands(hands.ravel())).reshape(*hands.shape, HAND_WIDTH)
    fits = model(torch.from_numpy(clues).float(), rows).sum(1)
    return -fits.log_softmax(1)[:, 0].mean()


def train(clues: Array, hands: Array, seed: int) -> Model:
    torch.manual_seed(seed)
    model, luck = Model(), np.random.default_rng(seed)
    kept_back = len(clues) // 50
    batches = (len(clues) - kept_back) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, EPOCHS * batches, pct_start=0.1)
    for epoch in range(EPOCHS):
        for picks in np.array_split(kept_back + luck.permutation(len(clues) - kept_back), batches):
            optimiser.zero_grad()
            surprise(model, clues[picks], hands[picks]).backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            left = surprise(model, clues[:kept_back], hands[:kept_back])
        print(f"epoch {epoch + 1}: {left:.3f} of {np.log(1 + DECOYS):.3f} nats left", flush=True)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=80, help=f"of {DEALS} deals")
    args = parser.parse_args()

    torch.set_num_threads(1)
    threadpool_limits(1)
    model = train(*lessons(args.rounds, Random(args.seed)), args.seed)
    weights = {name: array.numpy().astype(np.float16) for name, array in model.state_dict().items()}
    np.savez_compressed(args.weights, allow_pickle=False, **weights)


if __name__ == "__main__":
    main()
