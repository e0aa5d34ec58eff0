"""Trains the network that reads letters."""

import numpy as np
import torch
from torch import nn

from boggle_trie.picture.network import ASKEW, NOTHING, PATCH, Array, standardised

from .fonts import Font
from .letter_samples import LetterPainter
from .model import BATCH, SEED, as_inputs, fit, untrained

CHANNELS = (24, 48, 64, 96, 96)
HIDDEN = 192
SAMPLES = 130_000
STEPS = 4_500


def train(families: list[list[Font]], samples: int, steps: int) -> nn.Sequential:
    """Return a network trained on so many samples, for so many batches."""
    painter = LetterPainter(families, SEED)
    patches, labels = np.empty((samples, PATCH, PATCH, 3), np.uint8), np.empty(samples, np.int64)
    for index in range(samples):
        patches[index], labels[index] = painter.sample()
    random = np.random.default_rng(SEED)
    model = untrained(CHANNELS, HIDDEN, NOTHING + 1)

    def next_loss() -> torch.Tensor:
        chosen = random.integers(samples, size=BATCH)
        inputs, wanted = _varied(patches[chosen], labels[chosen], random)
        return nn.functional.cross_entropy(model(inputs), wanted)

    return fit(model, next_loss, steps)


def _varied(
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
    return as_inputs(values), torch.from_numpy(labels)
