"""Reading what the cells of a lattice show.

They are read together, because a board keeps to one case and one way up.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..notation.tiles import HOLE
from .face_odds import GUESS, SURE, Face, Style, likeliest_face, likeliest_style
from .long_tiles import CLOSE_UP, read_long_tile
from .network import ASKEW, FACES, NOTHING, OUTPUTS, SEVERAL, Array, by_turn, classify
from .pixels import Pixels

MARKED_HOLE_ODDS = 0.02  # that a cell with marks in it is a hole
WIDEST_TILE = 3.6  # in letter sizes

MOST_SECOND_LOOKS = 30  # at doubtful cells, on one board
# A second look searches these offsets, across and down, for the letter. They are in letter sizes.
SEARCH_OFFSETS = np.linspace(-0.5, 0.5, 5)
SEARCH_SPAN = 2.2
CLEARLY_BETTER = 0.3  # the gain in confidence with which a second look overrules the first


class Frame(NamedTuple):
    """Where to look for a cell's letter."""

    centre: complex  # as the lattice predicts it
    glyph_centre: complex  # as the glyph was found; `centre` if none was
    across: complex  # a letter's size, along the row
    down: complex
    width: float  # of the cell, in letter sizes


class View(NamedTuple):
    """One way to show a cell to the network."""

    is_on_glyph: bool  # whether it is centred on the glyph, and not on the place
    span: float  # in letter sizes
    turn: int  # quarter turns anticlockwise

    def patch(self, pixels: Pixels, frame: Frame) -> Array:
        """Return this view of a cell."""
        centre = frame.glyph_centre if self.is_on_glyph else frame.centre
        patch = pixels.patch(centre, self.span * frame.across, self.span * frame.down)
        return np.rot90(patch, self.turn)


VIEWS = (
    View(is_on_glyph=True, span=2.0, turn=0),
    View(is_on_glyph=False, span=2.3, turn=1),
    View(is_on_glyph=True, span=2.2, turn=2),
    View(is_on_glyph=False, span=1.85, turn=3),
)


def classify_cells(pixels: Pixels, frames: Sequence[Frame]) -> Array:
    """Return the network's outputs for each cell, averaged over the `VIEWS`."""
    total = np.zeros((len(frames), OUTPUTS))
    for view in VIEWS:
        chances = classify(np.array([view.patch(pixels, frame) for frame in frames]))
        turned_back = np.roll(by_turn(chances), -view.turn, axis=2)
        chances[:, :ASKEW] = turned_back.reshape(len(frames), -1)
        weights = 1.1 - chances[:, [NOTHING]]  # a view that misses the letter counts for little
        total += chances * weights
    averaged: Array = total / total.sum(axis=1, keepdims=True)
    return averaged


def read_faces(
    pixels: Pixels, frames: Sequence[Frame], chances: Array, is_blank: Array
) -> tuple[list[Face], int | None]:
    """Return each cell's face, and how all of them are turned. `chances` is from `classify_cells`.

    The turn is counted in quarter turns anticlockwise. It is None for dice, which lie any way up.
    """
    style = likeliest_style(chances)
    faces = [
        _read_face(pixels, style, frame, chances[index], is_blank=is_blank[index])
        for index, frame in enumerate(frames)
    ]
    doubtful = [
        index for index, face in enumerate(faces) if face.confidence < SURE and not is_blank[index]
    ]
    for index in doubtful[:MOST_SECOND_LOOKS]:
        frame = _centred_on_letter(pixels, frames[index])
        (new_chances,) = classify_cells(pixels, [frame])
        second_look = _read_face(pixels, style, frame, new_chances, is_blank=False)
        faces[index] = _better_reading(faces[index], second_look)
    return faces, style.turn


def _read_face(
    pixels: Pixels, style: Style, frame: Frame, chances: Array, *, is_blank: bool
) -> Face:
    face_odds = by_turn(chances) * style.odds()
    face = likeliest_face(face_odds, chances[NOTHING])
    if face.tile == SEVERAL:
        turn = int(face_odds[FACES.index(SEVERAL)].argmax())
        long_tile = _long_tile(pixels, frame, turn)
        return Face(long_tile.tile, min(face.confidence, long_tile.confidence))
    if face.tile != HOLE or is_blank:
        return face

    # The cell has marks, but no letter was seen. A tile such as -ING looks like prose.
    long_tile = _long_tile(pixels, frame, style.turn or 0)
    if long_tile.confidence > 0.5:
        return Face(long_tile.tile, GUESS)
    # Or the marks may be a faint letter.
    faint = likeliest_face(face_odds, MARKED_HOLE_ODDS * chances[NOTHING])
    return Face(HOLE if faint.tile == SEVERAL else faint.tile, 0)


def _long_tile(pixels: Pixels, frame: Frame, turn: int) -> Face:
    span = min(frame.width, WIDEST_TILE)
    close_up = pixels.patch(frame.centre, span * frame.across, span * frame.down, CLOSE_UP)
    return read_long_tile(np.rot90(close_up, -turn), letter_size=CLOSE_UP / span)


def _centred_on_letter(pixels: Pixels, frame: Frame) -> Frame:
    """Return the frame, moved to the middle of the points at which the network sees a letter."""
    offsets = SEARCH_OFFSETS * frame.across + SEARCH_OFFSETS[:, None] * frame.down
    points = frame.centre + offsets.ravel()
    across, down = SEARCH_SPAN * frame.across, SEARCH_SPAN * frame.down
    chances = classify(np.array([pixels.patch(point, across, down) for point in points]))
    # The cube favours the best points, and the 0.001 keeps the weights from all being 0.
    weights = (1.001 - chances[:, NOTHING]) ** 3
    centre = complex(np.average(points, weights=weights))
    return frame._replace(centre=centre, glyph_centre=centre)


def _better_reading(first: Face, second: Face) -> Face:
    """Return the better of two readings of a cell. It stays doubtful unless they agree."""
    if first.tile == second.tile:
        return Face(first.tile, (first.confidence + second.confidence) / 2)
    if second.confidence > first.confidence + CLEARLY_BETTER:
        return Face(second.tile, min(second.confidence, GUESS))
    return first  # it wins a near tie, because it was centred on the letter's own outline
