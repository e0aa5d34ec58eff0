"""Trains the network that reads letters."""

import numpy as np
import torch
from torch import nn

from boggle_trie.picture.network import ASKEW, OUTPUTS, PATCH, Array, standardised

from .fonts import Family
from .letter_samples import LetterPainter
from .model import BATCH, SEED, as_inputs, fit, untrained, with_colours_shuffled

CHANNELS = (24, 48, 64, 96, 96)
HIDDEN = 192
SAMPLES = 130_000
STEPS = 4_500


def train(families: list[Family], samples: int, steps: int) -> nn.Sequential:
    """Return a network trained on so many samples, for so many batches."""
    painter = LetterPainter(families, SEED)
    patches = np.empty((samples, PATCH, PATCH, 3), np.uint8)
    labels = np.empty(samples, np.int64)
    for index in range(samples):
        patches[index], labels[index] = painter.sample()
    random = np.random.default_rng(SEED)
    model = untrained(CHANNELS, HIDDEN, OUTPUTS)

    def next_loss() -> torch.Tensor:
        chosen = random.integers(samples, size=BATCH)
        turned, wanted = _at_every_turn(patches[chosen], labels[chosen])
        values = standardised(with_colours_shuffled(turned, random))
        signs = random.choice(np.array([-1, 1], np.float32), (BATCH, 1, 1, 1))
        outputs = model(as_inputs(values * signs))  # about half become negatives
        return nn.functional.cross_entropy(outputs, torch.from_numpy(wanted))

    return fit(model, next_loss, steps)


def _at_every_turn(patches: Array, labels: Array) -> tuple[Array, Array]:
    """Return a batch of upright samples with a quarter of it at each turn, and its new labels."""
    quarters = np.split(patches, 4)
    turned = [np.rot90(quarter, turn, axes=(1, 2)) for turn, quarter in enumerate(quarters)]
    turns = np.repeat(range(4), len(labels) // 4)
    is_face = labels < ASKEW  # only a face has a label for each turn
    return np.concatenate(turned), np.where(is_face, labels + turns, labels)
