"""The Muon optimiser. PyTorch's own works in bfloat16, which crawls on a CPU that lacks it."""

from __future__ import annotations

import torch
from torch import Tensor, nn

_MOMENTUM = 0.9
_DECAY = 0.02


class Muon(nn.Module):
    """A module, so that its momentum is saved and restored like the weights."""

    def __init__(self, weights: list[nn.Parameter]) -> None:
        super().__init__()
        self._weights = weights
        self.momenta = nn.ParameterList(torch.zeros_like(weight) for weight in weights)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, momentum in zip(self._weights, self.momenta, strict=True):
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 1 - _MOMENTUM)
            update = _orthogonal(weight.grad.lerp(momentum, _MOMENTUM))
            # Scaled to the size of Adam's steps, so that both can share a rate.
            weight.mul_(1 - rate * _DECAY).sub_(update, alpha=rate * 0.2 * max(weight.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps bring every singular value close to one."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, factor, matrix, beta=3.4445)
    return matrix
