"""Whatever in a picture looks like a letter that stands alone."""

from collections import Counter
from typing import NamedTuple

import cv2
import numpy as np

from .badges import are_badges
from .network import Array, classify, no_single_face
from .pixels import Pixels

LEVELS = range(14, 250, 19)  # of brightness, at which outlines are traced
SMALLEST = 7  # pixels
MOST_CROSSINGS = 2_500_000  # of a level, from one pixel to the next
MOST_OUTLINES = 1200  # that the network is asked about; a 20x20 puzzle has about 600


class Glyphs(NamedTuple):
    """The centre and the longer side of each glyph, the surest first."""

    centres: Array
    sizes: Array


def find_glyphs(pixels: Pixels) -> Glyphs:
    """Return the outlines that the network takes for letters, at any angle.

    There is one outline for each place.
    """
    rgb, scale = _calmed(pixels.rgb)
    centres, sizes = _outlines(rgb)
    centres, sizes = (centres + 0.5 + 0.5j) / scale - 0.5 - 0.5j, sizes / scale
    if not len(centres):
        return Glyphs(centres, sizes)
    patches = [
        pixels.patch(centre, 2 * size, 2j * size)
        for centre, size in zip(centres, sizes, strict=True)
    ]
    # Short words would make lattices of any prose,
    # and a tile of several letters is found by its neighbours.
    nothing = no_single_face(classify(np.array(patches)))
    order = np.argsort(nothing, kind="stable")[: np.count_nonzero(nothing < 0.5)]
    kept = order[_distinct(centres[order], sizes[order], 0.45, size_ratio=3.5)]
    # A round badge passes for an O, and many of them would bend the lattice of the letters.
    kept = kept[~are_badges(pixels, centres[kept], sizes[kept])]
    return Glyphs(centres[kept], sizes[kept])


def _calmed(rgb: Array) -> tuple[Array, float]:
    """Return the picture without its grain, and its scale.

    A picture full of fine texture is shrunk, to be quick to trace.
    """
    scale, calm = 1.0, cv2.GaussianBlur(rgb, (3, 3), 0.6)
    while (
        len(calm) > 1 and cv2.norm(calm[1:], calm[:-1], cv2.NORM_L1) / LEVELS.step > MOST_CROSSINGS
    ):
        scale *= 0.75
        calm = cv2.GaussianBlur(
            cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), (3, 3), 0.8
        )
    return calm, scale


def _outlines(rgb: Array) -> Glyphs:
    """Return the shapes that might be letters.

    The large ones whose outline holds at many levels come first.

    Each colour is traced apart, because orange on white all but vanishes in grey.
    """
    boxes: Counter[tuple[int, ...]] = Counter()
    for channel in cv2.split(rgb):
        for level in LEVELS:
            mask = cv2.threshold(channel, level, 255, cv2.THRESH_BINARY)[1]
            contours = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
            boxes.update(
                tuple(cv2.boundingRect(contour))
                for contour in contours
                if len(contour) >= 2 * SMALLEST
            )
    left, top, width, height = np.array(list(boxes), float).reshape(-1, 4).T
    centres, sizes = (
        left + (width - 1) / 2 + 1j * (top + (height - 1) / 2),
        np.maximum(width, height),
    )
    # An outline creeps from level to level, so boxes that round to the same are counted together.
    scales = np.round(np.log(sizes) / 0.2)
    places = np.round(centres / np.exp(scales * 0.2) / 0.2)
    _, first, group = np.unique(places + 1e5 * scales, return_index=True, return_inverse=True)
    votes = np.bincount(group, np.fromiter(boxes.values(), float))
    fits = (sizes[first] >= SMALLEST) & (sizes[first] < min(rgb.shape[:2]) / 2) & (votes > 1)
    order = first[fits][np.argsort(-(votes * sizes[first] ** 0.5)[fits], kind="stable")][
        : 4 * MOST_OUTLINES
    ]
    kept = order[_distinct(centres[order], sizes[order], 0.2, size_ratio=1.25)][:MOST_OUTLINES]
    return Glyphs(centres[kept], sizes[kept])


def _distinct(centres: Array, sizes: Array, reach: float, size_ratio: float) -> Array:
    """Return a mask that leaves out each shape that is too near an earlier one.

    Too near is within `reach` sizes of a shape of much the same size.
    """
    kept = np.ones(len(centres), bool)
    for index, (centre, size) in enumerate(zip(centres, sizes, strict=True)):
        if kept[index]:
            later = slice(index + 1, None)
            alike = (sizes[later] < size * size_ratio) & (size < sizes[later] * size_ratio)
            kept[later] &= ~alike | (abs(centres[later] - centre) > reach * size)
    return kept
