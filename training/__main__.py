"""Draw the samples, train the network on one thread, and write its weights into the package."""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from boggle_trie.picture import network
from boggle_trie.picture.network import ASKEW, NOTHING, PATCH, STRIDES, WEIGHTS, Array, standardised

from .fonts import families
from .muon import Muon
from .samples import Painter

SEED = 1
CHANNELS = (24, 48, 64, 96, 96)
HIDDEN = 192
BATCH = 128
RATE = 5e-3


def untrained() -> nn.Sequential:
    """Return the layers that `network.py` runs, each but the last followed by a batch norm."""
    layers: list[nn.Module] = []
    for before, after, stride in zip((3, *CHANNELS), CHANNELS, STRIDES, strict=False):
        side = 3 if layers else 5
        layers += [
            nn.Conv2d(before, after, side, stride, side // 2, bias=False),
            nn.BatchNorm2d(after),
            nn.ReLU(True),
        ]
    layers += [
        nn.Flatten(),
        nn.Linear(CHANNELS[-1] * (PATCH // 8) ** 2, HIDDEN, bias=False),
        nn.BatchNorm1d(HIDDEN),
    ]
    return nn.Sequential(*layers, nn.ReLU(), nn.Linear(HIDDEN, NOTHING + 1))


def varied(
    patches: Array, labels: Array, random: np.random.Generator
) -> tuple[torch.Tensor, torch.Tensor]:
    """Return a batch with a quarter of it at each turn.

    Its colours are shuffled and perhaps inverted.
    """
    turned = np.concatenate(
        [np.rot90(part, turn, (1, 2)) for turn, part in enumerate(np.split(patches, 4))]
    )
    labels = labels + (labels < ASKEW) * np.repeat(range(4), len(labels) // 4)
    values = standardised(np.ascontiguousarray(turned[..., random.permutation(3)]))
    values *= random.choice(np.array([-1, 1], np.float32), (len(values), 1, 1, 1))
    return torch.from_numpy(values).permute(0, 3, 1, 2), torch.from_numpy(labels)


def train(painter: Painter, samples: int, steps: int) -> nn.Sequential:
    """Return a network trained on so many samples, for so many batches."""
    patches, labels = np.empty((samples, PATCH, PATCH, 3), np.uint8), np.empty(samples, np.int64)
    for index in range(samples):
        patches[index], labels[index] = painter.sample()
    random = np.random.default_rng(SEED)
    model = untrained().to(memory_format=torch.channels_last)
    muon = Muon(weight for weight in model[:-1].parameters() if weight.ndim > 1)
    adam = torch.optim.AdamW(
        [each for each in model.parameters() if each not in muon.velocities], fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        adam, RATE, steps, pct_start=0.03, anneal_strategy="linear"
    )
    losses = []
    for step in range(steps):
        chosen = random.integers(samples, size=BATCH)
        inputs, wanted = varied(patches[chosen], labels[chosen], random)
        loss = nn.functional.cross_entropy(model(inputs), wanted)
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
                fused.weight.reshape(HIDDEN, CHANNELS[-1], -1).permute(2, 1, 0).flatten(0, 1),
                fused.bias,
            ]
    return [
        array.detach().half().contiguous().numpy()
        for array in (*arrays, model[-1].weight.T, model[-1].bias)
    ]


def main() -> None:
    """Train as the command line says."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument(
        "--work", type=Path, default=Path("build/fonts"), help="where the fonts are kept"
    )
    parser.add_argument("--samples", type=int, default=130_000)
    parser.add_argument("--steps", type=int, default=4_500)
    parser.add_argument("--output", type=Path, default=Path(network.__file__).with_name(WEIGHTS))
    settings = parser.parse_args()
    settings.work.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    model = train(Painter(families(settings.work), SEED), settings.samples, settings.steps)
    np.savez_compressed(settings.output, *arrays_of(model))


if __name__ == "__main__":
    main()
