"""The network in PyTorch, with the critic that only training needs, and its optimiser."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from engine.daidi.players.features import MOVE_WIDTH, TABLE_WIDTH
from training.selfplay import HIDDEN_WIDTH

CHIPS = 10.0  # The value layers count in tens of chips.


class Model(nn.Module):
    """engine.daidi.players.network runs the same layers, less the critic's, in numpy."""

    def __init__(self) -> None:
        super().__init__()
        self.table1 = nn.Linear(TABLE_WIDTH, 192)
        self.table2 = nn.Linear(192, 128)
        self.context = nn.Linear(128, 96)
        self.move1 = nn.Linear(MOVE_WIDTH, 96)
        self.move2 = nn.Linear(96, 48)
        self.score = nn.Linear(48, 1)
        self.value = nn.Linear(128, 1)
        self.critic1 = nn.Linear(128 + HIDDEN_WIDTH, 128)
        self.critic2 = nn.Linear(128, 48)
        self.critic3 = nn.Linear(48, 1)
        for layer in self.children():
            assert isinstance(layer, nn.Linear)
            nn.init.orthogonal_(layer.weight, 0.3 if layer.out_features == 1 else 1.2)
            nn.init.zeros_(layer.bias)

    def forward(
        self, seen: Tensor, hidden: Tensor, rows: Tensor, owner: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Each move's score, and each decision's value without and with the hidden hands."""
        table = self.table2(self.table1(seen).relu_()).relu_()
        moves = self.move1(rows).add_(self.context(table).index_select(0, owner)).relu_()
        scores = self.score(self.move2(moves).relu_())
        critic = self.critic2(self.critic1(torch.cat((table, hidden), 1)).relu_()).relu_()
        return scores[:, 0], self.value(table)[:, 0] * CHIPS, self.critic3(critic)[:, 0] * CHIPS

    def export(self, path: Path) -> None:
        """Write the weights that playing needs, with the value in chips."""
        weights = {
            name: (tensor * (CHIPS if name.startswith("value") else 1)).numpy().astype(np.float16)
            for name, tensor in self.state_dict().items()
            if not name.startswith("critic")
        }
        np.savez_compressed(path, allow_pickle=False, **weights)


class Muon(torch.optim.Optimizer):
    """Momentum, made orthogonal. torch.optim.Muon works in bfloat16, which most CPUs crawl at."""

    def __init__(self, matrices: Iterable[Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        [group] = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 0.1)
            update = _orthogonal(matrix.grad.lerp(momentum, 0.9))
            matrix.mul_(1 - 0.02 * group["lr"])
            matrix.sub_(update, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps towards the nearest orthogonal matrix."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
