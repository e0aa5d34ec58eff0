"""What the cells of a lattice show.

They are read together, since a board keeps to one case and one way up.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ..errors import InputError
from ..notation.tiles import HOLE, WILDCARD, tile_text
from .network import (
    ACCENTED,
    ASKEW,
    CAPITALS,
    FACES,
    NOTHING,
    SEVERAL,
    SMALL,
    Array,
    by_turn,
    classify,
)
from .pixels import Pixels

TILES = (*(face if face in ("ß", SEVERAL) else face.upper() for face in FACES), HOLE)
SAME_TILE = [TILES.index(tile) for tile in TILES]  # a and A make one tile
BY_FREQUENCY = "EAINORSTLUDCMHGPBKWFVYZJXQ"  # roughly, over the bundled languages
COMMONNESS = np.array(
    [0.95 ** BY_FREQUENCY.index(tile) if tile in set(BY_FREQUENCY) else 0.6 for tile in TILES]
)
IS_ONE_LETTER = np.array([[len(face) == 1] for face in FACES])
OUT_OF_STYLE = (
    0.004  # the odds of a small letter among capitals, or a turned one among upright ones
)
FAINT = 0.02  # the odds that a cell with marks in it is a hole
SURE = 0.85  # a cell that is read with less confidence is doubtful
GUESS = 0.6  # the most confidence in a reading that must be checked
MOST_SECOND_LOOKS = 30
# In letter sizes, each way from where a doubtful letter should be.
SEARCHED = np.linspace(-0.5, 0.5, 5)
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


class Style(NamedTuple):
    """How all the letters of a board are printed."""

    small: bool
    turn: int | None  # None for dice, which lie any way up

    def odds(self) -> Array:
        """Return how much likelier than in training each face is at each turn."""
        other_case = CAPITALS if self.small else SMALL
        cases = [
            OUT_OF_STYLE if face in other_case else 3 if face in SMALL else 1 for face in FACES
        ]
        accents = [0.2 if face.upper() in ACCENTED else 1 for face in FACES]
        turns = [
            1 if self.turn is None else 4 if turn == self.turn else OUT_OF_STYLE
            for turn in range(4)
        ]
        return np.outer(np.multiply(cases, accents), turns)

    def fit(self, chances: Array) -> float:
        """Return the log likelihood of the cells in this style.

        An upright picture gets a head start.
        """
        likelihoods = (by_turn(chances) * self.odds()).sum(axis=(1, 2)) + chances[:, ASKEW:].sum(
            axis=1
        )
        return float(np.log(likelihoods).sum()) + (2 if self.turn == 0 else 0)


STYLES = (Style(False, None), *(Style(small, turn) for turn in range(4) for small in (False, True)))
# For use within a tile of several letters.
EITHER_CASE = Style(False, 0).odds() + 0.03 * Style(True, 0).odds()


def look_at(pixels: Pixels, frames: Sequence[Frame]) -> Array:
    """Return the network's outputs for each cell, averaged over several views.

    The views differ in centre, scale and turn.
    """
    total = np.zeros((len(frames), NOTHING + 1))
    for turn, (centre, scale) in enumerate([(1, 2.0), (0, 2.3), (1, 2.2), (0, 1.85)]):
        patches = [
            pixels.patch(frame.centres[centre], scale * frame.across, scale * frame.down)
            for frame in frames
        ]
        chances = classify(np.rot90(np.array(patches), turn, (1, 2)))
        chances[:, :ASKEW] = np.roll(by_turn(chances), -turn, axis=2).reshape(len(frames), -1)
        # A view that misses the letter has little to say.
        total += chances * (1.1 - chances[:, NOTHING:])
    averaged: Array = total / total.sum(axis=1, keepdims=True)
    return averaged


def read_faces(
    pixels: Pixels, frames: Sequence[Frame], chances: Array, is_blank: Array
) -> tuple[list[Face], int | None]:
    """Return each cell's face, and how all of them are turned.

    The turn is counted in quarter turns anticlockwise. It is None for dice, which lie any way up.
    """
    style = max(STYLES, key=lambda style: style.fit(chances))
    faces = [_face(pixels, style, *cell) for cell in zip(frames, chances, is_blank, strict=True)]
    unsure = [
        index for index, face in enumerate(faces) if face.confidence < SURE and not is_blank[index]
    ]
    for index in unsure[:MOST_SECOND_LOOKS]:
        frame = _centred(pixels, frames[index])
        faces[index] = _weighed(
            faces[index], _face(pixels, style, frame, look_at(pixels, [frame])[0], False)
        )
    return faces, style.turn


def _face(pixels: Pixels, style: Style, frame: Frame, chances: Array, is_blank: bool) -> Face:
    weighted, nothing = by_turn(chances[None])[0] * style.odds(), chances[NOTHING]
    face = _likeliest(weighted, nothing)
    if face.tile == SEVERAL:
        spelled = _spelled(pixels, frame, int(weighted[FACES.index(SEVERAL)].argmax()))
        return Face(spelled.tile, min(face.confidence, spelled.confidence))
    if face.tile != HOLE or is_blank:
        return face
    # Marks that are no letter may be a long tile such as -ING, which looks like prose,
    # or a faint letter.
    spelled, faint = _spelled(pixels, frame, style.turn or 0), _likeliest(weighted, FAINT * nothing)
    if spelled.confidence > 0.5:
        return Face(spelled.tile, GUESS)
    return Face(HOLE if faint.tile == SEVERAL else faint.tile, 0)


def _centred(pixels: Pixels, frame: Frame) -> Frame:
    """Return the frame moved to the middle of the points from which the network sees a letter."""
    points = frame.centres[0] + (SEARCHED * frame.across + SEARCHED[:, None] * frame.down).ravel()
    patches = [pixels.patch(point, 2.2 * frame.across, 2.2 * frame.down) for point in points]
    centre = complex(
        np.average(points, weights=(1.001 - classify(np.array(patches))[:, NOTHING]) ** 3)
    )
    return frame._replace(centres=(centre, centre))


def _weighed(first: Face, second: Face) -> Face:
    """Return the better of two readings of a cell, which stays doubtful unless they agree."""
    if first.tile == second.tile:
        return Face(first.tile, (first.confidence + second.confidence) / 2)
    # The first was centred on the letter's own outline, so it keeps a close call.
    return (
        Face(second.tile, min(second.confidence, GUESS))
        if second.confidence > first.confidence + 0.3
        else first
    )


def _likeliest(weighted: Array, nothing: float) -> Face:
    """Return the best reading.

    That a letter is common settles a close call, but adds nothing to the confidence.
    """
    odds = np.bincount(SAME_TILE, np.append(weighted.sum(axis=1), nothing))
    best = (odds * COMMONNESS).argmax()
    return Face(TILES[best], float(odds[best] / odds.sum()))


def _spelled(pixels: Pixels, frame: Frame, turn: int) -> Face:
    """Return a tile such as CH, U|M or DE-, read one character at a time."""
    span = min(frame.width, 3.6)
    close_up = pixels.patch(frame.centres[0], span * frame.across, span * frame.down, CLOSE_UP)
    characters = [
        face
        for ink in _shapes(np.rot90(close_up, -turn), CLOSE_UP / span)
        for face in _characters(ink)
    ]
    text = "".join(character.tile for character in characters)
    try:
        return Face(tile_text(text), _weakest(characters) if len(characters) > 1 else 0)
    except InputError:
        return Face("".join(filter(str.isalpha, text)) or WILDCARD, 0)


def _shapes(close_up: Array, letter_size: float) -> list[Array]:
    """Return the ink of each shape on the middle line of a tile, from left to right."""
    middle, reach = CLOSE_UP // 2, round(0.55 * letter_size)
    band = slice(max(0, middle - reach), middle + reach)
    paper = np.median(close_up[band].reshape(-1, 3), axis=0)
    ink = np.abs(close_up - paper).mean(axis=2).astype(np.uint8)
    level = cv2.threshold(ink[band], 0, 255, cv2.THRESH_OTSU)[0]
    _, labels, boxes, _ = cv2.connectedComponentsWithStats((ink > level).astype(np.uint8))
    return [
        ink * cv2.dilate((labels == label).astype(np.uint8), np.ones((3, 3), np.uint8))
        for label, (left, top, width, height, _) in sorted(
            enumerate(boxes), key=lambda pair: pair[1][0]
        )
        if label  # the paper is 0
        and 0 < top < top + height < CLOSE_UP
        and (
            0 < left < left + width < CLOSE_UP
            or (width > 0.2 * letter_size and height < 1.3 * letter_size)
        )
        and abs(top + height / 2 - middle) < 0.33 * letter_size
        and max(width, height) > 0.12 * letter_size
    ]


def _characters(ink: Array, cuts: int = 2) -> list[Face]:
    """Return the character that a shape is, or the characters that touch in it.

    It is taken as several if it reads better when cut at its thinnest.
    """
    left, top, width, height = cv2.boundingRect((ink > ink.max() / 2).astype(np.uint8))
    ink = ink[top : top + height, left : left + width]
    readings = [[_character(ink)]]
    if cuts and _weakest(readings[0]) < GUESS and width > max(0.7 * height, 8):
        edge = width // 7
        cut = edge + int(ink[:, edge:-edge].sum(axis=0).argmin())
        pieces = _characters(ink[:, :cut], cuts - 1) + _characters(ink[:, cut:], cuts - 1)
        # N cuts well into I and V.
        readings.append([Face(tile, min(confidence, GUESS)) for tile, confidence in pieces])
    return max(readings, key=_weakest)


def _weakest(characters: list[Face]) -> float:
    return min(character.confidence for character in characters)


def _character(ink: Array) -> Face:
    height, width = ink.shape
    solid = ink > ink.max() / 2
    if width > 1.4 * height and solid.mean() > 0.75:
        return Face("-", 1)
    if min(width, height) > max(2, 0.2 * height) and _is_slash(solid):
        return Face("|", 1)
    size, alone = max(height, width), Pixels(cv2.cvtColor(np.pad(ink, 1), cv2.COLOR_GRAY2RGB))
    views = [
        alone.patch(complex(width + 1, height + 1) / 2, span, 1j * span)
        for span in (1.9 * size, 2.5 * size)
    ]
    chances = classify(np.array(views)).mean(axis=0, keepdims=True)
    weighted = by_turn(chances)[0] * EITHER_CASE
    face = _likeliest(weighted * IS_ONE_LETTER, 0)
    share = (weighted * IS_ONE_LETTER).sum() / (weighted.sum() + chances[0, ASKEW:].sum())
    return Face(face.tile, float(face.confidence * share)) if share > 0.02 else Face(WILDCARD, 0)


def _is_slash(solid: Array) -> bool:
    moments = cv2.moments(solid.astype(np.uint8))
    return bool(moments["mu11"] < -0.75 * (moments["mu20"] * moments["mu02"]) ** 0.5)
