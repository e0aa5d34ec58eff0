"""The Muon optimiser: momentum, with each layer's update made orthogonal.

An orthogonal update is equally long in every direction, so rare directions are learned too.
PyTorch's own Muon takes no convolutions, and works in bfloat16, which most processors only emulate.
"""

from collections.abc import Iterable

import torch

MOMENTUM = 0.95
WEIGHT_DECAY = 0.1
ADAMW_UPDATE_SIZE = 0.2  # the typical root mean square of AdamW's update, at a learning rate of 1
DAMPING = 1e-5  # of the largest eigenvalue; it avoids a division by zero


class Muon:
    """Updates the weights of convolutions and dense layers.

    It moves them by about as much as AdamW would at the same learning rate.
    """

    def __init__(self, weights: Iterable[torch.Tensor]) -> None:
        self.velocities = {weight: torch.zeros_like(weight) for weight in weights}

    def step(self, learning_rate: float) -> None:
        """Move each weight against its gradient."""
        for weight, velocity in self.velocities.items():
            velocity.lerp_(weight.grad, 1 - MOMENTUM)
            with_momentum = weight.grad.lerp(velocity, MOMENTUM)  # Nesterov's form
            update = _orthogonalised(with_momentum.flatten(start_dim=1))
            _, inputs = update.shape
            step_size = ADAMW_UPDATE_SIZE * learning_rate * inputs**0.5
            weight.data.mul_(1 - learning_rate * WEIGHT_DECAY)
            weight.data.sub_(update.view(weight.shape), alpha=step_size)


def _orthogonalised(matrix: torch.Tensor) -> torch.Tensor:
    """Return the nearest matrix with orthonormal rows, which is (M @ M.T) ** -0.5 @ M."""
    eigenvalues, eigenvectors = torch.linalg.eigh(matrix @ matrix.T)
    inverse_roots = (eigenvalues + DAMPING * eigenvalues.max()).rsqrt()
    return (eigenvectors * inverse_roots) @ eigenvectors.T @ matrix
