"""The small convolutional network that says what a square patch of a picture shows.

`tools/training/` makes its weights. `badges.py` runs the same layers with weights of its own.
In this package, `chances` are a network's outputs as probabilities.
"""

from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias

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
OUTPUTS = NOTHING + 1

STRIDES = (2, 2, 1, 2, 1)  # of the convolutions; two dense layers follow
WEIGHTS = "weights.npz"
BATCH = 64

MARGIN = PATCH // 5  # the pixels around the middle of a patch, where its letter is
LEAST_CONTRAST = 4  # of 255; it is added to a patch's own, so that a blank patch stays blank
LARGEST_INPUT = 4  # in standard deviations


class Layer(NamedTuple):
    """The numbers of a convolution or a dense layer."""

    weights: Array
    bias: Array


def standardised(patches: Array) -> Array:
    """Return RGB patches, scaled so that their middles have a mean of 0 and a deviation near 1."""
    count = len(patches)
    values = patches.astype(np.float32)
    middles = values[:, MARGIN:-MARGIN, MARGIN:-MARGIN].reshape(count, -1, 3)
    # NumPy is slow along an axis of only three colours. So the mean is taken by a matrix product,
    # and it is subtracted from whole rows.
    _, area, _ = middles.shape
    mean_colours = np.full(area, 1 / area, np.float32) @ middles
    contrasts = (middles - mean_colours[:, None]).reshape(count, -1).std(axis=1) + LEAST_CONTRAST
    rows = values.reshape(count, PATCH, -1) - np.tile(mean_colours, PATCH)[:, None]
    scaled: Array = np.clip(rows / contrasts[:, None, None], -LARGEST_INPUT, LARGEST_INPUT)
    return scaled.reshape(values.shape)


def classify(patches: Array) -> Array:
    """Return, for each patch, the probability of each output."""
    return softmax(run_network(WEIGHTS, patches))


def run_network(file_name: str, patches: Array) -> Array:
    """Return, for each patch, the raw outputs of the network whose weights are in a file."""
    batches = (patches[start : start + BATCH] for start in range(0, len(patches), BATCH))
    return np.concatenate([_forward(file_name, batch) for batch in batches])


def softmax(scores: Array) -> Array:
    """Return each row of raw outputs as probabilities."""
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Array = odds / odds.sum(axis=1, keepdims=True)
    return chances


def by_turn(chances: Array) -> Array:
    """Return the outputs that are faces, with the last axis split into face and turn."""
    return chances[..., :ASKEW].reshape(*chances.shape[:-1], len(FACES), 4)


def no_single_face(chances: Array) -> Array:
    """Return the probability that each patch shows nothing, or letters that no die has together."""
    several = by_turn(chances)[..., FACES.index(SEVERAL), :].sum(axis=-1)
    probability: Array = chances[..., NOTHING] + several
    return probability


def _forward(file_name: str, patches: Array) -> Array:
    *convolutions, hidden, last = _layers(file_name)
    values = standardised(patches)
    for layer, stride in zip(convolutions, STRIDES, strict=True):
        values = np.maximum(_convolved(values, layer, stride), 0)
    values = values.reshape(len(values), -1)
    values = np.maximum(values @ hidden.weights + hidden.bias, 0)
    scores: Array = values @ last.weights + last.bias
    return scores


def _convolved(values: Array, layer: Layer, stride: int) -> Array:
    """Return a convolution of `values`, which are indexed by patch, y, x and channel."""
    side = len(layer.weights)  # they are indexed by y, x, input channel and output channel
    padding = (side // 2, side // 2)
    padded = np.pad(values, [(0, 0), padding, padding, (0, 0)])
    windows = sliding_window_view(padded, (side, side), axis=(1, 2))[:, ::stride, ::stride]
    channels_last = np.moveaxis(windows, 3, -1)
    result: Array = np.tensordot(channels_last, layer.weights, axes=3) + layer.bias
    return result


@cache
def _layers(file_name: str) -> list[Layer]:
    """Return the layers in a file, which has the weights and then the bias of each."""
    with files(__package__).joinpath(file_name).open("rb") as file, np.load(file) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return [Layer(*pair) for pair in zip(arrays[::2], arrays[1::2], strict=True)]
