"""From the bytes of a picture file to upright RGB pixels."""

import io
import struct
import warnings
from contextlib import suppress

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageOps

from ..errors import InputError
from ..runtime.limits import MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE
from . import png
from .network import Array

FORMATS = ("PNG", "JPEG", "WEBP", "HEIF")
LONGEST_SIDE = 2000  # leaves 30 pixels to each letter of a 20x20 puzzle that fills half of a page
NEARLY_WHITE = 240  # of 255
# Each decoder has its own errors for a damaged file.
DECODER_ERRORS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)

pillow_heif.register_heif_opener()


def decode(data: bytes) -> Array:
    """Return the RGB pixels, the right way up, and reduced to `LONGEST_SIDE`.

    Raise InputError if the picture is damaged or too large.
    """
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that `_read` refuses.
            warnings.filterwarnings("ignore", module="PIL")
            image = _read_png(data) if data.startswith(png.SIGNATURE) else _read(data)
            return np.asarray(image)
    except Image.DecompressionBombError:
        raise InputError(
            f"the picture has over {MAX_PICTURE_PIXELS:,} pixels, "
            f"or over {MAX_PICTURE_SIDE:,} on a side; make it smaller"
        ) from None
    except DECODER_ERRORS:
        raise InputError("the picture is damaged or cut short; save or copy it again") from None


def _read_png(data: bytes) -> Image.Image:
    """Return what `_read` does, however large the file's colour profile or text is."""
    # Pillow raises ValueError if the text that may hold the orientation unpacks to over 1 MB.
    with suppress(ValueError):
        return _read(png.without_metadata(data, keep=png.ORIENTATION_TEXTS))
    return _read(png.without_metadata(data))


def _read(data: bytes) -> Image.Image:
    """Return a reduced, upright RGB image. Raise DecompressionBombError or a decoder's error."""
    image = Image.open(io.BytesIO(data), formats=FORMATS)
    if image.width * image.height > MAX_PICTURE_PIXELS or max(image.size) > MAX_PICTURE_SIDE:
        raise Image.DecompressionBombError
    return _on_background(_upright(_reduced(image)))


def _reduced(image: Image.Image) -> Image.Image:
    """Return the image in RGB or RGBA, and no larger than `LONGEST_SIDE`."""
    scale = min(1, LONGEST_SIDE / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft("RGB", size)  # a JPEG can be decoded at a fraction of its size
    if image.mode == "I;16":  # `convert` would clip its values to 8 bits, and not scale them
        image = image.point(lambda value: value / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    return image.resize(size, Image.Resampling.BOX)


def _upright(image: Image.Image) -> Image.Image:
    """Return the image turned and mirrored as its metadata says, if that can be read."""
    # `exif_transpose` writes the EXIF data in `info` out again, which fails on odd tags.
    # So let Pillow parse and cache that data first, and then take it out of `info`.
    try:
        image.getexif()
    except DECODER_ERRORS:
        return image
    image.info.clear()
    return ImageOps.exif_transpose(image)


def _on_background(image: Image.Image) -> Image.Image:
    """Return the image in RGB. If it has transparency, put it on a contrasting colour."""
    if image.mode == "RGB":
        return image
    grey, opacity = np.asarray(image.convert("L")), np.asarray(image.getchannel("A"))
    brightness, *_ = cv2.mean(grey, mask=opacity)
    background = Image.new("RGBA", image.size, "black" if brightness > NEARLY_WHITE else "white")
    return Image.alpha_composite(background, image).convert("RGB")
