"""Operations on pictures that the samples of both networks need."""

import cv2
import numpy as np

from boggle_trie.picture.network import Array

from .painter import Colour


def flat_picture(width: int, height: int, colour: Colour) -> Array:
    """Return an RGB picture of one colour. OpenCV fills it much faster than `np.full` does."""
    picture = np.empty((height, width, 3), np.uint8)
    return cv2.rectangle(picture, (0, 0), (width, height), colour, cv2.FILLED)


def painted(picture: Array, colour: Colour, opacity: Array) -> Array:
    """Return the picture with a colour over it. `opacity` is from 0 to 1, for each pixel."""
    height, width = opacity.shape
    return cv2.blendLinear(flat_picture(width, height, colour), picture, opacity, 1 - opacity)


def with_noise(picture: Array, noise: Array, strength: float) -> Array:
    """Return `picture + noise * strength`, kept within 0 to 255."""
    return cv2.addWeighted(picture, 1, noise, strength, 0, dtype=cv2.CV_8U)


def after_jpeg(bgr: Array, quality: int) -> Array:
    """Return a picture as it looks after JPEG compression."""
    _, jpeg = cv2.imencode(".jpg", bgr, (cv2.IMWRITE_JPEG_QUALITY, quality))
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
