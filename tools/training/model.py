"""The layers that `network.py` runs, in PyTorch: made, fitted and exported."""

import math
import time
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import torch
from torch import nn

from boggle_trie.picture.network import PATCH, STRIDES, Array

from .muon import Muon

SEED = 1
BATCH = 128
PEAK_LEARNING_RATE = 5e-3
WARM_UP_SHARE = 0.03  # of the steps
STEPS_PER_REPORT = 250
FIRST_KERNEL_SIDE = 5
KERNEL_SIDE = 3
LAST_AREA = (PATCH // math.prod(STRIDES)) ** 2  # the pixels that are left after the convolutions


def untrained(channels: tuple[int, ...], hidden: int, outputs: int) -> nn.Sequential:
    """Return the layers, each but the last followed by a batch norm.

    `channels` are the widths of the convolutions. `hidden` and `outputs` are the dense layers'.
    """
    layers: list[nn.Module] = []
    inputs = 3  # red, green and blue
    for width, stride in zip(channels, STRIDES, strict=True):
        side = KERNEL_SIDE if layers else FIRST_KERNEL_SIDE
        layers += [
            nn.Conv2d(inputs, width, side, stride, padding=side // 2, bias=False),
            nn.BatchNorm2d(width),
            nn.ReLU(inplace=True),
        ]
        inputs = width
    layers += [
        nn.Flatten(),
        nn.Linear(inputs * LAST_AREA, hidden, bias=False),
        nn.BatchNorm1d(hidden),
        nn.ReLU(),
        nn.Linear(hidden, outputs),
    ]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def with_colours_shuffled(patches: Array, random: np.random.Generator) -> Array:
    """Return a batch with its red, green and blue in a random order."""
    return np.ascontiguousarray(patches[..., random.permutation(3)])


def as_inputs(values: Array) -> torch.Tensor:
    """Return standardised patches with their channels first, as PyTorch wants them."""
    return torch.from_numpy(values).permute(0, 3, 1, 2)


def fit(model: nn.Sequential, next_loss: Callable[[], torch.Tensor], steps: int) -> nn.Sequential:
    """Return `model`, trained for so many batches. `next_loss` gives its loss on a new batch."""
    # Muon trains the matrices of the inner layers. AdamW trains the batch norms and the last layer.
    muon = Muon(weight for weight in model[:-1].parameters() if weight.ndim > 1)
    others = [weight for weight in model.parameters() if weight not in muon.velocities]
    adam = torch.optim.AdamW(others, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        adam, PEAK_LEARNING_RATE, steps, pct_start=WARM_UP_SHARE, anneal_strategy="linear"
    )
    losses = []
    for step in range(steps):
        loss = next_loss()
        model.zero_grad()
        loss.backward()
        (learning_rate,) = schedule.get_last_lr()
        muon.step(learning_rate)
        adam.step()
        schedule.step()
        losses.append(loss.item())
        if step % STEPS_PER_REPORT == 0:
            recent_loss, seconds = np.mean(losses[-STEPS_PER_REPORT:]), time.process_time()
            print(f"step {step}: loss {recent_loss:.3f}, {seconds:.0f} CPU seconds", flush=True)
    return model.eval()


def exported_arrays(model: nn.Sequential) -> list[Array]:
    """Return each layer's weights and bias as `network.py` wants them.

    A batch norm is merged into the layer before it, channels come last, and numbers have 16 bits.
    """
    tensors = []
    for layer, next_layer in pairwise(model):
        if isinstance(layer, nn.Conv2d):
            merged = nn.utils.fuse_conv_bn_eval(layer, next_layer)
            # From (output, input, y, x) to (y, x, input, output).
            tensors += [merged.weight.permute(2, 3, 1, 0), merged.bias]
        elif isinstance(next_layer, nn.BatchNorm1d):
            merged = nn.utils.fuse_linear_bn_eval(layer, next_layer)
            # From (output, channel, pixel) to (pixel, channel, output).
            weights = merged.weight.unflatten(1, (-1, LAST_AREA)).permute(2, 1, 0)
            tensors += [weights.flatten(0, 1), merged.bias]
    last_layer = model[-1]
    tensors += [last_layer.weight.T, last_layer.bias]
    return [tensor.detach().half().contiguous().numpy() for tensor in tensors]
