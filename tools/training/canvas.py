"""A small square to draw on, around the point where four tiles meet.

Points are complex numbers, as in `Pixels`. That point is 0, and a step from tile to tile is 1.
"""

from collections.abc import Iterable

import cv2
import numpy as np

from boggle_trie.picture.network import Array

from .effects import flat_picture, painted
from .fonts import Font, ink_of
from .painter import Colour

STEP = 160  # pixels from tile to tile
SIDE = 192  # pixels
QUARTER_CIRCLE = 1j ** np.linspace(0, 1, 7)


class Canvas:
    """RGB `pixels`, and ways to draw on them."""

    def __init__(self, colour: Colour) -> None:
        self.pixels = flat_picture(SIDE, SIDE, colour)

    def fill(self, outline: Iterable[complex], colour: Colour) -> None:
        """Fill a polygon."""
        cv2.fillPoly(self.pixels, [_in_pixels(outline)], colour, cv2.LINE_AA)

    def stroke(self, outline: Iterable[complex], colour: Colour, thickness: float) -> None:
        """Draw the edges of a polygon. Two points make a line."""
        cv2.polylines(
            self.pixels,
            [_in_pixels(outline)],
            isClosed=True,
            color=colour,
            thickness=_whole_pixels(thickness),
            lineType=cv2.LINE_AA,
        )

    def write(self, ink: Array, centre: complex, size: complex, colour: Colour) -> None:
        """Draw `ink`, stretched to a `size` of width + height * 1j. It may stick out."""
        width, height = _whole_pixels(size.real), _whole_pixels(size.imag)
        left = round(SIDE / 2 + centre.real * STEP - width / 2)
        top = round(SIDE / 2 + centre.imag * STEP - height / 2)
        rows, ink_rows = _overlap(top, height)
        columns, ink_columns = _overlap(left, width)
        area = self.pixels[rows, columns]
        if area.size:
            stretched = cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA)
            opacity = stretched[ink_rows, ink_columns] * np.float32(1 / 255)
            area[:] = painted(area, colour, opacity)

    def colour_at(self, point: complex) -> Colour:
        """Return the colour that has been drawn at a point."""
        x, y = round(SIDE / 2 + point.real * STEP), round(SIDE / 2 + point.imag * STEP)
        return tuple(self.pixels[y, x].tolist())


def rounded_box(centre: complex, to_corner: complex, rounding: float) -> Array:
    """Return the outline of a box whose bottom right corner is at `centre + to_corner`.

    A `rounding` of 0 gives sharp corners, and 1 turns a square into a disc.
    """
    radius = rounding * min(to_corner.real, to_corner.imag)
    inner = to_corner - radius * (1 + 1j)
    # A row for each corner, clockwise from the bottom right.
    arc_centres = np.array([[inner], [-inner.conjugate()], [-inner], [inner.conjugate()]])
    arc_turns = np.array([[1], [1j], [-1], [-1j]])
    outline: Array = centre + arc_centres + radius * QUARTER_CIRCLE * arc_turns
    return outline.ravel()


def disc(centre: complex, radius: float) -> Array:
    """Return the outline of a disc."""
    return rounded_box(centre, radius * (1 + 1j), rounding=1)


def spaced_ink(font: Font, text: str, spacing: int) -> Array:
    """Return the characters of `text` side by side on one base line, `spacing` pixels apart."""
    shapes = [ink_of(font, character) for character in text]
    height = max(map(len, shapes))
    padded = [np.pad(shape, [(height - len(shape), 0), (spacing, 0)]) for shape in shapes]
    return np.hstack(padded)[:, spacing:]


def width_for(ink: Array, height: float) -> float:
    """Return the width that `ink` has when it is scaled to a height."""
    rows, columns = ink.shape
    return float(height * columns / rows)


def _in_pixels(points: Iterable[complex]) -> Array:
    exact = np.array(points) * STEP + (SIDE - 1) / 2 * (1 + 1j)
    return np.column_stack([exact.real, exact.imag]).round().astype(np.int32)


def _whole_pixels(length: float) -> int:
    return max(1, round(length * STEP))


def _overlap(start: int, length: int) -> tuple[slice, slice]:
    """Return the part of a stretch of pixels that is on the canvas.

    The first slice is into the canvas, and the second into the stretch.
    """
    first = max(start, 0)
    stop = max(first, min(start + length, SIDE))
    return slice(first, stop), slice(first - start, stop - start)
