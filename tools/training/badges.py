"""Trains the network that finds and reads bonus badges."""

from itertools import islice

import numpy as np
import torch
from torch import nn

from boggle_trie.picture.badges import NO_BADGE, OFFSET, OUTPUTS
from boggle_trie.picture.network import PATCH, standardised

from .badge_samples import BadgePainter
from .fonts import Family
from .model import BATCH, SEED, as_inputs, fit, untrained, with_colours_shuffled

CHANNELS = (24, 40, 48, 64, 64)
HIDDEN = 96
SAMPLES = 200_000
STEPS = 5_500
OFFSET_WEIGHT = 3  # in the loss, beside the label's weight of 1


def train(families: list[Family], samples: int, steps: int) -> nn.Sequential:
    """Return a network trained on so many samples, for so many batches."""
    patches = np.empty((samples, PATCH, PATCH, 3), np.uint8)
    labels = np.empty(samples, np.int64)
    offsets = np.empty(samples, np.complex64)
    for index, sample in enumerate(islice(BadgePainter(families, SEED).samples(), samples)):
        patches[index], labels[index], offsets[index] = sample
    random = np.random.default_rng(SEED)
    model = untrained(CHANNELS, HIDDEN, OUTPUTS)

    def next_loss() -> torch.Tensor:
        chosen = random.integers(samples, size=BATCH)
        outputs = model(as_inputs(standardised(with_colours_shuffled(patches[chosen], random))))
        wanted_labels = torch.from_numpy(labels[chosen])
        wanted_offsets = torch.view_as_real(torch.from_numpy(offsets[chosen]))
        offset_errors = (outputs[:, OFFSET:] - wanted_offsets).abs().sum(dim=1)
        offset_loss = torch.where(wanted_labels == NO_BADGE, 0, offset_errors).mean()
        label_loss = nn.functional.cross_entropy(outputs[:, :OFFSET], wanted_labels)
        return label_loss + OFFSET_WEIGHT * offset_loss

    return fit(model, next_loss, steps)
