"""A small square to draw on, around the point where four tiles meet.

Points are complex numbers, as in `Pixels`. That point is 0, and a step from tile to tile is 1.
"""

from collections.abc import Iterable

import cv2
import numpy as np

from boggle_trie.picture.network import Array

from .fonts import Font, glyph
from .painter import Colour

PITCH = 160  # pixels from tile to tile
SIDE = 192
FILLED = 0.0  # as the thickness of an outline
ARC = 1j ** np.linspace(0, 1, 7)  # a quarter of a circle


class Canvas:
    """RGB `pixels`, and ways to draw on them."""

    def __init__(self, colour: Colour) -> None:
        self.pixels: Array = np.empty((SIDE, SIDE, 3), np.uint8)
        cv2.rectangle(self.pixels, (0, 0), (SIDE, SIDE), colour, -1)

    def polygon(self, points: Iterable[complex], colour: Colour, thickness: float = FILLED) -> None:
        """Draw a closed shape. Two points and a thickness make a line."""
        exact = np.array(points) * PITCH + (SIDE - 1) / 2 * (1 + 1j)
        corners = [np.column_stack([exact.real, exact.imag]).round().astype(np.int32)]
        if thickness == FILLED:
            cv2.fillPoly(self.pixels, corners, colour, cv2.LINE_AA)
        else:
            width = max(1, round(thickness * PITCH))
            cv2.polylines(self.pixels, corners, True, colour, width, cv2.LINE_AA)

    def write(self, ink: Array, centre: complex, size: complex, colour: Colour) -> None:
        """Draw `ink`, stretched to the width and height in `size`."""
        width, height = (max(1, round(part * PITCH)) for part in (size.real, size.imag))
        left = round(SIDE / 2 + centre.real * PITCH - width / 2)
        top = round(SIDE / 2 + centre.imag * PITCH - height / 2)
        area = self.pixels[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        if area.size:
            scaled = cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA)
            shown = scaled[max(-top, 0) :, max(-left, 0) :][: area.shape[0], : area.shape[1]]
            alpha = shown * np.float32(1 / 255)
            paint = cv2.rectangle(area.copy(), (0, 0), (width, height), colour, -1)
            area[:] = cv2.blendLinear(paint, area, alpha, 1 - alpha)


def rounded_box(centre: complex, half: complex, rounding: float) -> Array:
    """Return the outline of a box that reaches `half` from its centre.

    A `rounding` of 0 gives sharp corners, and 1 turns a square into a disc.
    """
    radius = rounding * min(half.real, half.imag)
    inner = half - radius * (1 + 1j)
    corners = np.array([[inner], [-inner.conjugate()], [-inner], [inner.conjugate()]])
    outline: Array = centre + corners + radius * ARC * np.array([[1], [1j], [-1], [-1j]])
    return outline.ravel()


def line_of_ink(font: Font, text: str, spacing: int) -> Array:
    """Return the characters of `text` side by side on one base line, `spacing` pixels apart."""
    shapes = [glyph(font, character) for character in text]
    height = max(map(len, shapes))
    padded = [
        cv2.copyMakeBorder(shape, height - len(shape), 0, spacing, 0, cv2.BORDER_CONSTANT)
        for shape in shapes
    ]
    return np.hstack(padded)[:, spacing:]
