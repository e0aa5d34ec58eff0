"""The Muon optimiser: momentum, with each layer's step made orthogonal.

That way, rare directions are learned too.

PyTorch's own takes no convolutions, and works in bfloat16, which most processors can only emulate.
"""

from collections.abc import Iterable

import torch

MOMENTUM = 0.95
DECAY = 0.1


class Muon:
    """Steps the weights of convolutions and dense layers.

    It moves them by about as much as AdamW would at the same rate.
    """

    def __init__(self, weights: Iterable[torch.Tensor]) -> None:
        self.velocities = {weight: torch.zeros_like(weight) for weight in weights}

    def step(self, rate: float) -> None:
        """Move each weight against its gradient."""
        for weight, velocity in self.velocities.items():
            velocity.lerp_(weight.grad, 1 - MOMENTUM)
            way = weight.grad.lerp(velocity, MOMENTUM).flatten(1)
            squares, axes = torch.linalg.eigh(way @ way.T)
            way = axes * (squares + 1e-5 * squares[-1]).rsqrt() @ axes.T @ way
            weight.data.mul_(1 - rate * DECAY).sub_(
                way.view(weight.shape), alpha=0.2 * rate * way.shape[1] ** 0.5
            )
