"""A picture's pixels: decoded from its bytes, and cut into patches for the network."""

import io
import struct
import warnings

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageOps

from ..errors import InputError
from ..runtime.limits import MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE
from .network import PATCH, Array

FORMATS = ("PNG", "JPEG", "WEBP", "HEIF")
LONGEST_SIDE = 2000  # leaves 30 pixels to each letter of a 20x20 puzzle that fills half of a page

pillow_heif.register_heif_opener()


def decode(data: bytes) -> Array:
    """Return the RGB pixels, the right way up and of a workable size.

    Raise InputError if damaged or too large.
    """
    too_large = InputError(
        f"the picture has over {MAX_PICTURE_PIXELS:,} pixels, "
        f"or over {MAX_PICTURE_SIDE:,} on a side; make it smaller"
    )
    try:
        with warnings.catch_warnings():
            # Pillow warns of sizes that are refused below, and of odd metadata.
            warnings.filterwarnings("ignore", module="PIL")
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if (
                image.width * image.height > MAX_PICTURE_PIXELS
                or max(image.size) > MAX_PICTURE_SIDE
            ):
                raise too_large
            return np.asarray(_reduced(image))
    except Image.DecompressionBombError:
        raise too_large from None
    except InputError:
        raise
    # Each decoder has its own errors.
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error):
        raise InputError("the picture is damaged or cut short; save or copy it again") from None


def _reduced(image: Image.Image) -> Image.Image:
    shrink = min(1, LONGEST_SIDE / max(image.size))
    size = max(1, round(image.width * shrink)), max(1, round(image.height * shrink))
    image.draft("RGB", size)  # a JPEG can be decoded at a fraction of its size
    if image.mode == "I;16":
        image = image.point(lambda value: value / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = (image if image.mode == mode else image.convert(mode)).resize(
        size, Image.Resampling.BOX
    )
    # Pillow keeps this, and without `info` does not write it out again, which fails on odd tags.
    image.getexif()
    image.info.clear()
    image = ImageOps.exif_transpose(image)
    if mode == "RGB":
        return image
    # A drawing with no background is meant for one on which it shows.
    is_light = cv2.mean(np.asarray(image.convert("L")), np.asarray(image.getchannel("A")))[0] > 240
    return Image.alpha_composite(
        Image.new(mode, image.size, "black" if is_light else "white"), image
    ).convert("RGB")


class Pixels:
    """A picture at every scale.

    Points and directions in it are complex numbers: x + y * 1j, with y downwards.
    """

    def __init__(self, rgb: Array) -> None:
        self.rgb = rgb
        self._halvings = [rgb]
        while min(self._halvings[-1].shape[:2]) > PATCH:
            self._halvings.append(cv2.pyrDown(self._halvings[-1]))

    def patch(self, centre: complex, across: complex, down: complex, side: int = PATCH) -> Array:
        """Return the parallelogram with this centre and edges as a square of `side` pixels."""
        fine = 2 * side  # sampled finely and then averaged, so that thin strokes survive
        level = int(np.clip(np.log2(1.4 * abs(across) / fine), 0, len(self._halvings) - 1))
        corner = centre - (across + down) * (fine - 1) / (2 * fine)
        columns = np.array([across / fine, down / fine, corner]) / 2**level
        matrix, flags = (
            np.array([columns.real, columns.imag]),
            cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        )
        square = cv2.warpAffine(
            self._halvings[level], matrix, (fine, fine), None, flags, cv2.BORDER_REPLICATE
        )
        return cv2.resize(square, (side, side), interpolation=cv2.INTER_AREA)
