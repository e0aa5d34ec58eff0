"""A picture's pixels, and the square patches that are cut from them for the networks."""

import cv2
import numpy as np

from .network import PATCH, Array


class Pixels:
    """A picture at every scale.

    Points and directions in it are complex numbers: x + y * 1j, with y downwards. So `abs` gives a
    length, and multiplying by 1j turns a direction a quarter turn clockwise.
    """

    def __init__(self, rgb: Array) -> None:
        self.rgb = rgb
        self._pyramid = [rgb]  # each level is half as wide as the one before
        while min(self._pyramid[-1].shape[:2]) > PATCH:
            self._pyramid.append(cv2.pyrDown(self._pyramid[-1]))

    def patch(self, centre: complex, across: complex, down: complex, side: int = PATCH) -> Array:
        """Return the parallelogram with this centre and edges as a square of `side` pixels."""
        # It is sampled at twice the size and then averaged, so that thin strokes survive.
        samples = 2 * side
        # Use the level at which the samples are 0.7 to 1.4 pixels apart.
        level = int(np.clip(np.log2(1.4 * abs(across) / samples), 0, len(self._pyramid) - 1))
        first_sample = centre - (across + down) * (samples - 1) / (2 * samples)
        columns = np.array([across / samples, down / samples, first_sample]) / 2**level
        square = cv2.warpAffine(
            self._pyramid[level],
            np.array([columns.real, columns.imag]),
            (samples, samples),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return cv2.resize(square, (side, side), interpolation=cv2.INTER_AREA)

    def upright_patches(self, centres: Array, widths: Array) -> Array:
        """Return a patch of each upright square with these centres and widths."""
        squares = zip(centres, widths, strict=True)
        return np.array([self.patch(centre, width, 1j * width) for centre, width in squares])
