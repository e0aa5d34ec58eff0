"""The layers that `network.py` runs, in PyTorch: made, fitted and exported."""

import time
from collections.abc import Callable

import numpy as np
import torch
from torch import nn

from boggle_trie.picture.network import PATCH, STRIDES, Array

from .muon import Muon

SEED = 1
BATCH = 128
RATE = 5e-3
LAST_AREA = (PATCH // 8) ** 2  # the pixels that are left after the convolutions


def untrained(channels: tuple[int, ...], hidden: int, outputs: int) -> nn.Sequential:
    """Return the layers, each but the last followed by a batch norm."""
    layers: list[nn.Module] = []
    for before, after, stride in zip((3, *channels), channels, STRIDES, strict=False):
        side = 3 if layers else 5
        layers += [
            nn.Conv2d(before, after, side, stride, side // 2, bias=False),
            nn.BatchNorm2d(after),
            nn.ReLU(True),
        ]
    layers += [
        nn.Flatten(),
        nn.Linear(channels[-1] * LAST_AREA, hidden, bias=False),
        nn.BatchNorm1d(hidden),
    ]
    model = nn.Sequential(*layers, nn.ReLU(), nn.Linear(hidden, outputs))
    return model.to(memory_format=torch.channels_last)


def as_inputs(values: Array) -> torch.Tensor:
    """Return standardised patches with their channels first, as PyTorch wants them."""
    return torch.from_numpy(values).permute(0, 3, 1, 2)


def fit(model: nn.Sequential, next_loss: Callable[[], torch.Tensor], steps: int) -> nn.Sequential:
    """Return `model`, trained for so many batches. `next_loss` gives its loss on a new batch."""
    muon = Muon(weight for weight in model[:-1].parameters() if weight.ndim > 1)
    adam = torch.optim.AdamW(
        [each for each in model.parameters() if each not in muon.velocities], fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        adam, RATE, steps, pct_start=0.03, anneal_strategy="linear"
    )
    losses = []
    for step in range(steps):
        loss = next_loss()
        model.zero_grad()
        loss.backward()
        muon.step(schedule.get_last_lr()[0])
        adam.step()
        schedule.step()
        losses.append(loss.item())
        if step % 250 == 0:
            print(
                f"step {step}: loss {np.mean(losses[-250:]):.3f}, "
                f"{time.process_time():.0f} CPU seconds",
                flush=True,
            )
    return model.eval()


def arrays_of(model: nn.Sequential) -> list[Array]:
    """Return each layer's weights and bias as `network.py` wants them.

    Batch norms are folded in, and channels come last.
    """
    arrays = []
    for layer, after in zip(model, [*model[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(layer, after)
            arrays += [fused.weight.permute(2, 3, 1, 0), fused.bias]
        elif isinstance(after, nn.BatchNorm1d):
            fused = nn.utils.fuse_linear_bn_eval(layer, after)
            arrays += [
                fused.weight.unflatten(1, (-1, LAST_AREA)).permute(2, 1, 0).flatten(0, 1),
                fused.bias,
            ]
    return [
        array.detach().half().contiguous().numpy()
        for array in (*arrays, model[-1].weight.T, model[-1].bias)
    ]
