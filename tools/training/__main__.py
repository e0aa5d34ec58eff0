"""Draw the samples, train a network on one thread, and write its weights into the package."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch

from boggle_trie import picture
from boggle_trie.picture.badges import WEIGHTS as BADGE_WEIGHTS
from boggle_trie.picture.network import WEIGHTS as LETTER_WEIGHTS

from . import badges, letters
from .fonts import families
from .model import SEED, exported_arrays

NETWORKS = {"letters": (letters, LETTER_WEIGHTS), "badges": (badges, BADGE_WEIGHTS)}


def main() -> None:
    """Train as the command line says."""
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("network", nargs="?", choices=NETWORKS, default="letters")
    parser.add_argument(
        "--work", type=Path, default=Path("build/fonts"), help="where the fonts are kept"
    )
    parser.add_argument("--samples", type=int, help="default: as for the shipped weights")
    parser.add_argument("--steps", type=int, help="default: as for the shipped weights")
    parser.add_argument("--output", type=Path, help="default: the file in the package")
    settings = parser.parse_args()
    settings.work.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    trainer, file_name = NETWORKS[settings.network]
    samples, steps = settings.samples or trainer.SAMPLES, settings.steps or trainer.STEPS
    model = trainer.train(families(settings.work), samples, steps)
    output = settings.output or Path(picture.__file__).with_name(file_name)
    np.savez_compressed(output, *exported_arrays(model))


if __name__ == "__main__":
    main()
