"""What the cells of a lattice show. They are read together, since a board keeps to one case and one way up."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ..board.tiles import HOLE, WILDCARD, tile_text
from ..errors import InputError
from .network import ACCENTED, ASKEW, CAPITALS, FACES, NOTHING, SEVERAL, SMALL, Array, classify
from .pixels import Pixels

TILES = (*(face if face in ("ß", SEVERAL) else face.upper() for face in FACES), HOLE)
SAME_TILE = np.array([[tile == other for other in TILES] for tile in TILES]) & ~np.tri(len(TILES), k=-1, dtype=bool).T
OUT_OF_STYLE = 0.004  # the odds of a small letter among capitals, or a turned one among upright ones
CLOSE_UP = 160  # pixels a side, for taking a tile of several letters apart


class Frame(NamedTuple):
    """Where to look for a cell's letter."""

    centres: tuple[complex, complex]  # as the lattice predicts, and as the glyph was found
    across: complex  # a letter's size, along the row
    down: complex
    width: float  # of the cell, in letter sizes


class Face(NamedTuple):
    """A cell as read."""

    tile: str
    confidence: float


def look_at(pixels: Pixels, frames: Sequence[Frame]) -> Array:
    """Return the network's outputs for each cell, averaged over views that differ in centre, scale and turn."""
    total = np.zeros((len(frames), NOTHING + 1))
    for turn, (centre, scale) in enumerate([(1, 2.0), (0, 2.3), (1, 2.2), (0, 1.85)]):
        patches = [pixels.patch(frame.centres[centre], scale * frame.across, scale * frame.down) for frame in frames]
        chances = classify(np.rot90(np.array(patches), turn, (1, 2)))
        chances[:, :ASKEW] = np.roll(_by_turn(chances), -turn, axis=2).reshape(len(frames), -1)
        total += chances * (1.1 - chances[:, NOTHING:])  # a view that misses the letter has little to say
    averaged: Array = total / total.sum(axis=1, keepdims=True)
    return averaged


def read_faces(pixels: Pixels, frames: Sequence[Frame], chances: Array) -> tuple[list[Face], int]:
    """Return each cell's face, and the quarter turns anticlockwise by which all of them are turned, if they agree."""
    by_turn = _by_turn(chances)
    styles = [(False, None), *((small, turn) for turn in range(4) for small in (False, True))]
    fits = [
        np.log((by_turn * _odds(*style)).sum(axis=(1, 2)) + chances[:, ASKEW:].sum(axis=1)).sum() for style in styles
    ]
    small, turn = styles[int(np.argmax([fit + 2 * (style[1] == 0) for fit, style in zip(fits, styles, strict=True)]))]
    weighted = by_turn * _odds(small, turn)
    faces = []
    for frame, cell, nothing in zip(frames, weighted, chances[:, NOTHING], strict=True):
        face = _likeliest(cell, nothing)
        if face.tile == SEVERAL:
            spelled = _spelled(pixels, frame, int(cell[FACES.index(SEVERAL)].argmax()))
            face = Face(spelled.tile, min(face.confidence, spelled.confidence))
        faces.append(face)
    return faces, turn or 0


def _by_turn(chances: Array) -> Array:
    return chances[:, :ASKEW].reshape(len(chances), len(FACES), 4)


def _odds(small: bool, turn: int | None) -> Array:
    """Return how much likelier than in training each face is at each turn, on a board of one style. None is dice."""
    other_case = CAPITALS if small else SMALL
    cases = [OUT_OF_STYLE if face in other_case else 3 if face in SMALL else 1 for face in FACES]
    accents = [0.2 if face.upper() in ACCENTED else 1 for face in FACES]
    turns = [1 if turn is None else 4 if each == turn else OUT_OF_STYLE for each in range(4)]
    return np.outer(np.multiply(cases, accents), turns)


def _likeliest(weighted: Array, nothing: float) -> Face:
    odds = np.append(weighted.sum(axis=1), nothing) @ SAME_TILE
    return Face(TILES[odds.argmax()], float(odds.max() / odds.sum()))


def _spelled(pixels: Pixels, frame: Frame, turn: int) -> Face:
    """Return a tile such as CH, U|M or DE-, read one character at a time."""
    span = min(frame.width, 3.6)
    close_up = pixels.patch(frame.centres[0], span * frame.across, span * frame.down, CLOSE_UP)
    characters = [_character(ink) for ink in _characters(np.rot90(close_up, -turn), CLOSE_UP / span)]
    text = "".join(character.tile for character in characters)
    try:
        tile = tile_text(text)
    except InputError:
        return Face("".join(filter(str.isalpha, text)) or WILDCARD, 0)
    return Face(tile, min(character.confidence for character in characters) if len(characters) > 1 else 0)


def _characters(close_up: Array, letter_size: float) -> list[Array]:
    """Return the ink of each shape on the middle line of a tile, from left to right, cut to the line's height."""
    middle, reach = CLOSE_UP // 2, round(0.55 * letter_size)
    band = slice(max(0, middle - reach), middle + reach)
    paper = np.median(close_up[band].reshape(-1, 3), axis=0)
    ink = np.abs(close_up - paper).mean(axis=2).astype(np.uint8)
    level = cv2.threshold(ink[band], 0, 255, cv2.THRESH_OTSU)[0]
    _, labels, boxes, _ = cv2.connectedComponentsWithStats((ink > level * 1.15).astype(np.uint8))
    shapes = [
        (left, np.where(labels == label, 255, 0).astype(np.uint8)[:, left : left + width])
        for label, (left, top, width, height, area) in enumerate(boxes)
        if min(left, top) > 0
        and max(left + width, top + height) < CLOSE_UP
        and abs(top + height / 2 - middle) < 0.33 * letter_size
        and max(width, height) > 0.12 * letter_size
    ]
    return [shape[shape.any(axis=1)] for _, shape in sorted(shapes, key=lambda pair: pair[0])]


def _character(ink: Array) -> Face:
    height, width = ink.shape
    if width > 1.8 * height:
        return Face("-", 1)
    rows, columns = np.nonzero(ink)
    if width > 0.2 * height and np.corrcoef(rows, columns)[0, 1] < -0.75:
        return Face("|", 1)
    size = max(height, width)
    alone = Pixels(cv2.cvtColor(np.pad(ink, 1), cv2.COLOR_GRAY2RGB))
    chances = classify(alone.patch(complex(width + 1, height + 1) / 2, 2 * size, 2j * size)[None])
    odds = np.maximum(_odds(False, 0), 0.1 * _odds(True, 0))
    odds[2 * len(CAPITALS) :] = 0
    face = _likeliest(_by_turn(chances)[0] * odds, 0)
    return face._replace(confidence=face.confidence * float(_by_turn(chances)[0, : 2 * len(CAPITALS)].sum()) ** 0.25)
