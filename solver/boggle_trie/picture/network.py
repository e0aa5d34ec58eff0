"""The small convolutional network that says what a square patch of a picture shows.

`tools/training/` makes its weights. `badges.py` runs the same layers with weights of its own.
"""

from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

PATCH = 40  # pixels a side; a letter spans about half of it
PLAIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ACCENTED = "ÄÖÜÑÇĄĆĘŁŃÓŚŹŻÉÈÊÁÀÃÍÕÚÅ"
CAPITALS = (*PLAIN, *ACCENTED)
SMALL = tuple(letter.lower() for letter in CAPITALS)
DIE_FACES = ("Qu", "Th", "In", "Er", "He", "An")
SEVERAL = "several"  # any other tile of more than one character
FACES = (*CAPITALS, *SMALL, "ß", *DIE_FACES, SEVERAL)

# The outputs are each face at each quarter turn anticlockwise, and then these two.
ASKEW = 4 * len(FACES)  # a letter at some other angle
NOTHING = ASKEW + 1  # no letter, or one that is off centre, of the wrong size, or inside a word

STRIDES = (2, 2, 1, 2, 1)  # of the convolutions; two dense layers follow
WEIGHTS = "weights.npz"
BATCH = 64


def standardised(patches: Array) -> Array:
    """Return RGB patches with the brightness and contrast of their middles made alike."""
    values = patches.astype(np.float32)
    middles = values[:, PATCH // 5 : -PATCH // 5, PATCH // 5 : -PATCH // 5].reshape(
        len(values), -1, 3
    )
    means = np.full(middles.shape[1], 1 / middles.shape[1], np.float32) @ middles
    # A blank patch stays blank.
    spreads = (middles - means[:, None]).reshape(len(values), -1).std(axis=1) + 4
    rows = values.reshape(len(values), PATCH, -1) - np.tile(means, PATCH)[:, None]
    result: Array = np.clip(rows / spreads[:, None, None], -4, 4).reshape(values.shape)
    return result


def classify(patches: Array) -> Array:
    """Return, for each patch, the probability of each output."""
    return softmax(run_network(WEIGHTS, patches))


def run_network(weights: str, patches: Array) -> Array:
    """Return, for each patch, the raw outputs of the network in the file named `weights`."""
    batches = (patches[start : start + BATCH] for start in range(0, len(patches), BATCH))
    return np.concatenate([_forward(weights, batch) for batch in batches])


def softmax(scores: Array) -> Array:
    """Return each row of raw outputs as probabilities."""
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Array = odds / odds.sum(axis=1, keepdims=True)
    return chances


def by_turn(chances: Array) -> Array:
    """Return the outputs that are faces, indexed by patch, face and turn."""
    return chances[:, :ASKEW].reshape(len(chances), len(FACES), 4)


def no_single_face(chances: Array) -> Array:
    """Return the probability that each patch shows nothing, or several letters.

    "Several" means letters that no die has together.
    """
    several = 4 * FACES.index(SEVERAL)
    probability: Array = chances[..., NOTHING] + chances[..., several : several + 4].sum(axis=-1)
    return probability


def _forward(weights: str, patches: Array) -> Array:
    *convolutions, hidden, last = _layers(weights)
    values = standardised(patches)
    for (kernel, bias), stride in zip(convolutions, STRIDES, strict=True):
        side = len(kernel)
        padded = np.pad(values, [(0, 0), (side // 2,) * 2, (side // 2,) * 2, (0, 0)])
        windows = sliding_window_view(padded, (side, side), axis=(1, 2))[:, ::stride, ::stride]
        values = np.maximum(np.tensordot(windows.transpose(0, 1, 2, 4, 5, 3), kernel, 3) + bias, 0)
    scores: Array = (
        np.maximum(values.reshape(len(values), -1) @ hidden[0] + hidden[1], 0) @ last[0] + last[1]
    )
    return scores


@cache
def _layers(weights: str) -> list[tuple[Array, Array]]:
    with files(__package__).joinpath(weights).open("rb") as file, np.load(file) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
