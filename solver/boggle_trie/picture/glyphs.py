"""Finding glyphs: the shapes in a picture that look like a letter that stands alone."""

from collections import Counter
from typing import NamedTuple

import cv2
import numpy as np

from .badges import are_badges
from .network import Array, classify, no_single_face
from .pixels import Pixels

LEVELS = range(14, 250, 19)  # of brightness, at which outlines are traced
SMALLEST_GLYPH = 7  # pixels
MOST_CROSSINGS = 2_500_000  # of those levels, between one pixel and the next, in a whole picture
MOST_OUTLINES = 1200  # that the network is asked about; a 20x20 puzzle has about 600
ROUNDING = 0.2  # of a box's size; boxes that differ by less are counted as one


class Glyphs(NamedTuple):
    """The centre and the longer side of each glyph. The most certain come first."""

    centres: Array
    sizes: Array

    def select(self, which: Array | slice) -> "Glyphs":
        """Return the glyphs that a mask, some indexes or a slice picks."""
        return Glyphs(self.centres[which], self.sizes[which])


def find_glyphs(pixels: Pixels) -> Glyphs:
    """Return the outlines that the network takes for letters, at any angle, each letter once."""
    outlines = _outlines(pixels.rgb)
    if not len(outlines.centres):
        return outlines
    patches = pixels.upright_patches(outlines.centres, 2 * outlines.sizes)
    # Shapes of several letters are left out, because short words would make lattices of any prose.
    # A tile of several letters is found later, from its neighbours.
    doubts = no_single_face(classify(patches))
    surest_first = np.argsort(doubts, kind="stable")
    letters = outlines.select(surest_first[doubts[surest_first] < 0.5])
    letters = _without_duplicates(letters, within=0.45, size_ratio=3.5)
    # A round badge looks like an O, and many of them would bend the lattice of the letters.
    return letters.select(~are_badges(pixels, letters.centres, letters.sizes))


def similar_sizes(sizes: Array, size: float, ratio: float) -> Array:
    """Return a mask of the `sizes` that differ from `size` by a factor of less than `ratio`."""
    return (sizes < size * ratio) & (sizes > size / ratio)


def _outlines(rgb: Array) -> Glyphs:
    """Return the shapes that might be letters.

    The most promising come first: those that are large, and have the same outline at many levels.
    """
    smooth, scale = _smoothed(rgb)
    shapes, times_seen = _merged(_bounding_boxes(smooth))
    has_letter_size = (shapes.sizes >= SMALLEST_GLYPH) & (shapes.sizes < min(smooth.shape[:2]) / 2)
    is_plausible = has_letter_size & (times_seen > 1)
    promise = (times_seen * shapes.sizes**0.5)[is_plausible]
    best_first = np.argsort(-promise, kind="stable")[: 4 * MOST_OUTLINES]
    shapes = shapes.select(is_plausible).select(best_first)
    shapes = _without_duplicates(shapes, within=0.2, size_ratio=1.25).select(slice(MOST_OUTLINES))
    half_pixel = 0.5 + 0.5j  # a picture is scaled about its corner, not its first pixel's centre
    return Glyphs((shapes.centres + half_pixel) / scale - half_pixel, shapes.sizes / scale)


def _smoothed(rgb: Array) -> tuple[Array, float]:
    """Return the picture without its grain, and the scale of the result.

    A picture full of fine texture is shrunk, so that it is quick to trace.
    """
    scale = 1.0
    smooth = cv2.GaussianBlur(rgb, (3, 3), 0.6)
    while _crossings(smooth) > MOST_CROSSINGS:
        scale *= 0.75
        smaller = cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        smooth = cv2.GaussianBlur(smaller, (3, 3), 0.8)
    return smooth, scale


def _crossings(rgb: Array) -> float:
    """Return about how often one of the `LEVELS` lies between a pixel and the one below it."""
    if len(rgb) < 2:
        return 0
    return cv2.norm(rgb[1:], rgb[:-1], cv2.NORM_L1) / LEVELS.step


def _bounding_boxes(rgb: Array) -> Counter[tuple[int, ...]]:
    """Return the (left, top, width, height) of every outline, and how often each was seen.

    Red, green and blue are traced separately, because orange on white almost vanishes in grey.
    """
    boxes: Counter[tuple[int, ...]] = Counter()
    for channel in cv2.split(rgb):
        for level in LEVELS:
            _, mask = cv2.threshold(channel, level, 255, cv2.THRESH_BINARY)
            contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
            boxes.update(
                tuple(cv2.boundingRect(contour))
                for contour in contours
                if len(contour) >= 2 * SMALLEST_GLYPH
            )
    return boxes


def _merged(boxes: Counter[tuple[int, ...]]) -> tuple[Glyphs, Array]:
    """Return one shape for each group of nearly equal boxes, and how often each group was seen.

    An outline moves a little from level to level, so its boxes are seldom exactly equal.
    """
    left, top, width, height = np.array(list(boxes), float).reshape(-1, 4).T
    centres = left + (width - 1) / 2 + 1j * (top + (height - 1) / 2)
    sizes = np.maximum(width, height)
    size_classes = np.round(np.log(sizes) / ROUNDING)
    rounded_centres = np.round(centres / np.exp(size_classes * ROUNDING) / ROUNDING)
    keys = rounded_centres + 1e5 * size_classes  # one number, as no x is anywhere near 1e5
    _, first_of_group, group = np.unique(keys, return_index=True, return_inverse=True)
    times_seen = np.bincount(group, np.fromiter(boxes.values(), float))
    return Glyphs(centres, sizes).select(first_of_group), times_seen


def _without_duplicates(shapes: Glyphs, within: float, size_ratio: float) -> Glyphs:
    """Return the shapes, without those that repeat an earlier one.

    A shape repeats another if their sizes are similar, and its centre is `within` so many of the
    other's sizes.
    """
    centres, sizes = shapes
    is_kept = np.ones(len(centres), bool)
    for index, (centre, size) in enumerate(zip(centres, sizes, strict=True)):
        if is_kept[index]:
            later = slice(index + 1, None)
            is_near = abs(centres[later] - centre) <= within * size
            is_kept[later] &= ~(is_near & similar_sizes(sizes[later], size, size_ratio))
    return shapes.select(is_kept)
