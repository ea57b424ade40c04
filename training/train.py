"""Train the Dai Di expert by self-play with PPO: python -m training.train FOLDER."""

from __future__ import annotations

import argparse
import copy
import time
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from training.model import Model
from training.muon import Muon
from training.selfplay import Array, Choices, mixed_deals, play_round, returns
from training.simulator import set_out

DEALS = 1024
BATCH = 4096
CLIP = 0.2
TRACE = 0.5  # Lambda. Leaning this hard on the critic learns faster than 0.8 does.

# Rows of (round, learning rate, entropy bonus in chips), with straight lines between them.
SCHEDULE = (
    (0, 3e-3, 0.12),
    (200, 2e-3, 0.08),
    (1000, 1e-4, 0.02),
    (1010, 1.5e-3, 0.06),
    (2000, 5e-5, 0.02),
)


class Trainer:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.seed = seed
        self.rounds = 0
        self.model = Model()
        # A running mean of the weights plays better than the latest ones.
        self.mean = copy.deepcopy(self.model)
        weights = list(self.model.parameters())
        self.muon = Muon([w for w in weights if w.ndim == 2 and len(w) > 1])
        self.adam = torch.optim.Adam(w for w in weights if w.ndim == 1 or len(w) == 1)
        self.choices = Choices.for_deals(DEALS)

    def train_round(self) -> dict[str, float]:
        """Play fresh deals and learn from each decision once. Seed and round fix the outcome."""
        rounds, rates, bonuses = zip(*SCHEDULE, strict=True)
        self.adam.param_groups[0]["lr"] = float(np.interp(self.rounds, rounds, rates))
        bonus = float(np.interp(self.rounds, rounds, bonuses))

        rng = np.random.default_rng((self.seed, self.rounds))
        tables = set_out(mixed_deals(Random(f"{self.seed}:{self.rounds}"), DEALS))
        decisions = play_round(tables, self.choices, self._judge, rng)
        targets = returns(tables, self.choices, decisions, TRACE)
        # Doubled penalties would otherwise drown out the flat ones.
        weights = np.sqrt(13 / tables["costs"][self.choices.table[:decisions], 13], dtype="f")
        batches = np.array_split(rng.permutation(decisions), round(decisions / BATCH))
        figures = [self._learn(picks, targets[picks], weights[picks], bonus) for picks in batches]

        self.rounds += 1
        with torch.no_grad():
            for mean, latest in zip(self.mean.parameters(), self.model.parameters(), strict=True):
                mean.lerp_(latest, max(0.03, 10 / (self.rounds + 10)))
        return dict(zip(("entropy", "drift", "error"), np.mean(figures, 0).tolist(), strict=True))

    @torch.no_grad()
    def _judge(self, first: int, last: int) -> tuple[Array, Array]:
        choices = self.choices
        starts = choices.starts[first : last + 1]
        owner = np.repeat(np.arange(last - first), np.diff(starts))
        rows = choices.rows[starts[0] : starts[-1]]
        inputs = (choices.seen[first:last], choices.hidden[first:last], rows, owner)
        scores, values, *_ = self.model(*map(torch.from_numpy, inputs))
        return scores.numpy(), values.numpy()

    def _learn(self, picks: Array, targets: Array, weights: Array, bonus: float) -> list[float]:
        choices, tensor = self.choices, torch.from_numpy
        sizes = choices.starts[picks + 1] - choices.starts[picks]
        starts = np.cumsum(sizes) - sizes
        owner = np.repeat(np.arange(len(picks)), sizes)
        rows = choices.rows[(choices.starts[picks] - starts)[owner] + np.arange(len(owner))]
        hidden, chosen = tensor(choices.hidden[picks]), tensor(starts + choices.chosen[picks])
        output = self.model(tensor(choices.seen[picks]), hidden, tensor(rows), tensor(owner))

        log_chances = _log_softmax(output.scores, tensor(owner), len(picks))
        entropy = -(log_chances.exp() * log_chances).sum() / len(picks)
        change = log_chances[chosen] - tensor(choices.log_chance[picks])
        gain, ratio = tensor((targets - choices.value[picks]) * weights), change.exp()
        won = torch.minimum(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain).mean()
        error = ((output.values - tensor(targets)) * tensor(weights)).square().mean()
        side_loss = self.model.side_loss(output, chosen, hidden, tensor(targets))

        self.model.zero_grad()
        (0.04 * error + side_loss - won - bonus * entropy).backward()
        self.muon.step(self.adam.param_groups[0]["lr"])
        self.adam.step()
        return [entropy.item(), (ratio - 1 - change).mean().item(), error.sqrt().item()]

    def save(self, folder: Path) -> None:
        state = {name: getattr(self, name).state_dict() for name in _SAVED}
        torch.save({**state, "rounds": self.rounds}, folder / "checkpoint.new")
        (folder / "checkpoint.new").replace(folder / "checkpoint.pt")
        self.mean.export(folder / f"round-{self.rounds:05}.npz")

    def resume(self, folder: Path) -> None:
        state = torch.load(folder / "checkpoint.pt")
        self.rounds = state["rounds"]
        for name in _SAVED:
            getattr(self, name).load_state_dict(state[name])


_SAVED = ("model", "mean", "muon", "adam")


def _log_softmax(scores: Tensor, owner: Tensor, decisions: int) -> Tensor:
    """Over each decision's own moves, of which there may be any number."""
    tops = torch.full((decisions,), -torch.inf).scatter_reduce(0, owner, scores.detach(), "amax")
    scores = scores - tops[owner]
    totals = torch.zeros(decisions).index_add(0, owner, scores.exp())
    return scores - totals.log().index_select(0, owner)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for checkpoints; a run found there is resumed")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=SCHEDULE[-1][0], help=f"of {DEALS} deals")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    args.folder.mkdir(parents=True, exist_ok=True)
    trainer = Trainer(args.seed)
    if (args.folder / "checkpoint.pt").exists():
        trainer.resume(args.folder)
    for _ in tqdm(range(trainer.rounds, args.rounds), unit="round", disable=None):
        figures = trainer.train_round()
        if trainer.rounds % 25 == 0 or trainer.rounds == args.rounds:
            trainer.save(args.folder)
            told = ", ".join(f"{name} {figure:.4f}" for name, figure in figures.items())
            tqdm.write(f"round {trainer.rounds}, {time.process_time():.0f} s of CPU: {told}")


if __name__ == "__main__":
    main()
