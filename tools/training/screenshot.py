"""What happens to a drawing on its way to a screenshot: cropping, scaling and compression."""

from typing import NamedTuple

import cv2
import numpy as np

from boggle_trie.picture.network import Array
from boggle_trie.picture.pixels import Pixels

from .canvas import SIDE, STEP, Canvas
from .effects import after_jpeg, with_noise
from .painter import Painter

SMALLEST_SIDE = 38  # pixels; the largest is four times as many


class Screenshot(NamedTuple):
    """A canvas as the reader would get it."""

    pixels: Pixels
    origin: complex  # the pixel of the canvas's point 0
    step: float  # pixels from tile to tile

    def patch(self, centre: complex, across: complex) -> Array:
        """Return the square with this centre and top edge, which are in the canvas's units."""
        return self.pixels.patch(
            self.origin + centre * self.step, across * self.step, 1j * across * self.step
        )


def take_screenshot(painter: Painter, canvas: Canvas, spot: complex) -> Screenshot:
    """Return the canvas made small, and damaged at random. `spot` is where a badge may be."""
    rgb = canvas.pixels
    if painter.chance(0.3):
        rgb = _shaded(painter, rgb)
    if painter.chance(0.08):
        rgb = _cropped(painter, rgb, spot)
    side = round(SMALLEST_SIDE * 4 ** painter.random.triangular(low=0, high=1, mode=0.4))
    rgb = _shrunk(painter, rgb, side)
    if painter.chance(0.35):
        rgb = cv2.GaussianBlur(rgb, (5, 5), painter.between(0.3, 0.35 + side / 130))
    if painter.chance(0.15):  # dimmed, or behind a dialog
        contrast, brightness = painter.between(0.35, 0.8), painter.between(0, 50)
        rgb = cv2.convertScaleAbs(rgb, alpha=contrast, beta=brightness)
    if painter.chance(0.45):
        bgr = cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)
        bgr = after_jpeg(bgr, quality=painter.random.randint(40, 95))
        rgb = cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)
    return Screenshot(Pixels(rgb), origin=(side - 1) / 2 * (1 + 1j), step=STEP * side / SIDE)


def _shaded(painter: Painter, rgb: Array) -> Array:
    """Return the picture with uneven shading, or with the grain of wood."""
    rows, columns = painter.random.randint(2, 20), painter.random.randint(2, 8)
    light = np.array([painter.between(-1, 1) for _ in range(rows * columns)], np.float32)
    shade = cv2.resize(light.reshape(rows, columns), (SIDE, SIDE))
    return with_noise(rgb, cv2.cvtColor(shade, cv2.COLOR_GRAY2RGB), painter.between(5, 35))


def _cropped(painter: Painter, rgb: Array, spot: complex) -> Array:
    """Return the picture cropped so closely that the top or the left of a badge is lost.

    The new edge is repeated in place of what was cut off, as `Pixels.patch` would repeat it.
    """
    cut = SIDE / 2 * (1 + 1j) + (spot - painter.between(0.07, 0.15) * (1 + 1j)) * STEP
    top, left = painter.pick(((round(cut.imag), 0), (0, round(cut.real))))
    return cv2.copyMakeBorder(rgb[top:, left:], top, 0, left, 0, cv2.BORDER_REPLICATE)


def _shrunk(painter: Painter, rgb: Array, side: int) -> Array:
    method = cv2.INTER_AREA
    if painter.chance(0.3):  # scaled twice, the second time by a cheaper method
        larger = min(SIDE, round(side * painter.between(1.1, 2)))
        rgb = cv2.resize(rgb, (larger, larger), interpolation=method)
        method = painter.pick((cv2.INTER_LINEAR, cv2.INTER_CUBIC))
    return cv2.resize(rgb, (side, side), interpolation=method)
