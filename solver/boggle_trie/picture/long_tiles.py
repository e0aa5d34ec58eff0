"""Reading a tile of several characters, such as CH, U/M or DE-, one character at a time.

The "ink" of a shape is an array of how much each pixel differs from the paper, from 0 to 255.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from ..errors import InputError
from ..notation.tiles import WILDCARD, tile_text
from .face_odds import GUESS, Face, Style, likeliest_face
from .network import ASKEW, FACES, Array, by_turn, classify
from .pixels import Pixels

CLOSE_UP = 160  # pixels a side, in the view of such a tile
MOST_CUTS = 2  # one inside another, of a shape whose characters touch
NARROWEST_TO_CUT = 8  # pixels
LEAST_LETTER_SHARE = 0.02  # of the network's outputs; with less, a character is unknown

IS_ONE_LETTER = np.array([[len(face) == 1] for face in FACES])
# The characters are upright, and are far more often capitals than small letters.
CHARACTER_ODDS = Style(is_small=False, turn=0).odds() + 0.03 * Style(is_small=True, turn=0).odds()


def read_long_tile(close_up: Array, letter_size: float) -> Face:
    """Return the tile in an upright view of `CLOSE_UP` pixels. `letter_size` is in those pixels.

    The confidence is 0 unless it has several characters, and they make a valid tile.
    """
    characters = [face for ink in _shapes(close_up, letter_size) for face in _characters(ink)]
    text = "".join(character.tile for character in characters)
    try:
        tile = tile_text(text)
    except InputError:
        letters = "".join(filter(str.isalpha, text))
        return Face(letters or WILDCARD, 0)
    return Face(tile, _lowest_confidence(characters) if len(characters) > 1 else 0)


def _shapes(close_up: Array, letter_size: float) -> list[Array]:
    """Return the ink of each shape on the middle line of a tile, from left to right."""
    middle, reach = CLOSE_UP // 2, round(0.55 * letter_size)
    text_rows = slice(max(0, middle - reach), middle + reach)
    paper = np.median(close_up[text_rows].reshape(-1, 3), axis=0)
    ink = np.abs(close_up - paper).mean(axis=2).astype(np.uint8)
    threshold, _ = cv2.threshold(ink[text_rows], 0, 255, cv2.THRESH_OTSU)
    count, labels, boxes, _ = cv2.connectedComponentsWithStats((ink > threshold).astype(np.uint8))

    shape_labels = range(1, count)  # the paper has the label 0
    shapes = []
    for label in sorted(shape_labels, key=lambda label: boxes[label, cv2.CC_STAT_LEFT]):
        if _may_be_text(boxes[label].tolist(), letter_size):
            mask = (labels == label).astype(np.uint8)
            mask_with_soft_edge = cv2.dilate(mask, np.ones((3, 3), np.uint8))
            shapes.append(ink * mask_with_soft_edge)
    return shapes


def _may_be_text(box: Sequence[int], letter_size: float) -> bool:
    """Return whether a shape may be text, and is not the tile's border, its value or a speck."""
    left, top, width, height, _area = box
    if top == 0 or top + height == CLOSE_UP:
        return False
    touches_a_side = left == 0 or left + width == CLOSE_UP
    has_letter_shape = width > 0.2 * letter_size and height < 1.3 * letter_size
    if touches_a_side and not has_letter_shape:
        return False
    is_on_middle_line = abs(top + height / 2 - CLOSE_UP // 2) < 0.33 * letter_size
    is_speck = max(width, height) <= 0.12 * letter_size
    return is_on_middle_line and not is_speck


def _characters(ink: Array, cuts: int = MOST_CUTS) -> list[Face]:
    """Return the character that a shape is, or the characters that touch in it.

    It is taken as several if it reads better when it is cut where it has the least ink.
    """
    left, top, width, height = cv2.boundingRect(_solid_part(ink).astype(np.uint8))
    ink = ink[top : top + height, left : left + width]
    whole = _character(ink)
    is_wide = width > max(0.7 * height, NARROWEST_TO_CUT)
    if not cuts or not is_wide or whole.confidence >= GUESS:
        return [whole]
    margin = width // 7
    cut = margin + int(ink[:, margin:-margin].sum(axis=0).argmin())
    pieces = _characters(ink[:, :cut], cuts - 1) + _characters(ink[:, cut:], cuts - 1)
    # Pieces are never more than a guess: a cut N reads well as I and V.
    pieces = [Face(tile, min(confidence, GUESS)) for tile, confidence in pieces]
    return pieces if _lowest_confidence(pieces) > whole.confidence else [whole]


def _lowest_confidence(characters: list[Face]) -> float:
    return min(character.confidence for character in characters)


def _character(ink: Array) -> Face:
    """Return the dash, slash or letter that fills `ink`. The notation writes a slash as "|"."""
    solid = _solid_part(ink)
    if _is_dash(solid):
        return Face("-", 1)
    if _is_slash(solid):
        return Face("|", 1)
    return _letter(ink)


def _letter(ink: Array) -> Face:
    """Return the letter that fills `ink`, or a wildcard if it is none."""
    height, width = ink.shape
    size = max(height, width)
    alone = Pixels(cv2.cvtColor(np.pad(ink, 1), cv2.COLOR_GRAY2RGB))
    centre = complex(width + 1, height + 1) / 2
    views = [alone.patch(centre, span, 1j * span) for span in (1.9 * size, 2.5 * size)]
    chances = classify(np.array(views)).mean(axis=0)
    face_odds = by_turn(chances) * CHARACTER_ODDS
    letter_odds = face_odds * IS_ONE_LETTER
    letter_share = letter_odds.sum() / (face_odds.sum() + chances[ASKEW:].sum())
    if letter_share <= LEAST_LETTER_SHARE:
        return Face(WILDCARD, 0)
    face = likeliest_face(letter_odds, hole_odds=0)
    return Face(face.tile, float(face.confidence * letter_share))


def _solid_part(ink: Array) -> Array:
    """Return a mask of the pixels that have over half of the strongest ink."""
    solid: Array = ink > ink.max() / 2
    return solid


def _is_dash(solid: Array) -> bool:
    """Return whether a shape is wide, and fills most of its box."""
    height, width = solid.shape
    return bool(width > 1.4 * height and solid.mean() > 0.75)


def _is_slash(solid: Array) -> bool:
    """Return whether a shape runs from the bottom left to the top right."""
    height, width = solid.shape
    if min(width, height) <= max(2, 0.2 * height):  # too thin to have a slope
        return False
    # That is so if the x and y of its pixels have a correlation below -0.75.
    moments = cv2.moments(solid.astype(np.uint8))
    return bool(moments["mu11"] < -0.75 * (moments["mu20"] * moments["mu02"]) ** 0.5)
