"""From pixels to rows of tiles: which lattice is the board, and what in it is open to doubt."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..board.paths import Cell
from ..errors import InputError
from ..notation.tiles import HOLE, Size
from ..notes import Wording
from .badges import Badge, Square, read_badge
from .cells import LatticeCells, count_stray_letters, examine_cells, places_with_margin
from .extent import Window, find_window, may_end_elsewhere, window_of_size
from .face_odds import SURE
from .faces import read_faces
from .glyphs import Glyphs, find_glyphs
from .lattice import Lattice, find_lattices
from .network import Array
from .pixels import Pixels

MOST_LATTICES = 8  # that are read; prose beside a board makes several
MOST_CELLS = 1600
# For a board whose size is not given, because fewer letters line up by chance.
FEWEST_LETTERS = 8
SHORTEST_SIDE = 3

MOST_PROSE = 0.3  # of the cells that are not blank
LEAST_READABLE = 0.4  # of all cells
READABLE = 0.7  # the confidence above which a letter counts as readable
KEYBOARD_ROWS = "QWERTYUIOP QWERTZUIOP AZERTYUIOP ASDFGHJKL QSDFGHJKLM ZXCVBNM YXCVBNM WXCVBN"

NO_BOARD = (
    "found no board in the picture; take it again, sharp and from above, with every letter showing"
)
UNSURE_EDGE = "it is not clear where the board ends; crop the picture, or give the size"
TWO_BOARDS = "the picture seems to hold more than one board; crop it to one"
PATTERN = "the picture has so few different letters that it may be a pattern, and no board"
WRONG_SIZE = Wording(
    "picture-of-other-size",
    "the board in the picture is {found[0]}x{found[1]}, not {given[0]}x{given[1]}",
    "check the size",
)


class FoundBoard(NamedTuple):
    """A board as it was read, in arrays of rows and columns."""

    tiles: Array
    is_doubtful: Array
    badges: dict[Cell, Badge]
    warning: str  # a reason to doubt the whole board, or ""


class UprightTiles(NamedTuple):
    """The tiles of a board, in arrays of rows and columns that have been turned upright."""

    tiles: Array
    confidences: Array
    is_doubtful: Array
    places: Array  # in the lattice
    turn: int | None  # in the picture, as `read_faces` gives it


def find_board(pixels: Pixels, size: Size | None) -> FoundBoard:
    """Return the board in a picture. Raise InputError if there is none, or none of that size."""
    glyphs = find_glyphs(pixels)
    lattices = find_lattices(glyphs)[:MOST_LATTICES]
    wrong_size = None
    for index, lattice in enumerate(lattices):
        try:
            board = _read_board(pixels, glyphs, lattice, size)
        except InputError as error:
            wrong_size = wrong_size or error
            continue
        if board is None:
            continue
        rivals = (other for other in lattices[index + 1 :] if _is_rival(other, lattice))
        if any(_is_board(pixels, glyphs, rival, size) for rival in rivals):
            return board._replace(warning=TWO_BOARDS)
        return board
    raise wrong_size or InputError(NO_BOARD)


def _is_rival(other: Lattice, lattice: Lattice) -> bool:
    """Return whether `other` is nearly as much like a board, and lies elsewhere in the picture."""
    if len(other.members) < FEWEST_LETTERS or other.board_likeness <= lattice.board_likeness / 2:
        return False
    middle_of_other = lattice.places_at(np.array(other.point(other.middle)))
    steps_away = abs(lattice.filled_places - middle_of_other).min()
    return bool(steps_away > 1.5)


def _is_board(pixels: Pixels, glyphs: Glyphs, lattice: Lattice, size: Size | None) -> bool:
    try:
        return _read_board(pixels, glyphs, lattice, size) is not None
    except InputError:
        return False


def _read_board(
    pixels: Pixels, glyphs: Glyphs, lattice: Lattice, size: Size | None
) -> FoundBoard | None:
    """Return the board on a lattice, or None. Raise InputError for a board of another size."""
    places = places_with_margin(lattice)
    if places.size > MOST_CELLS:
        return None
    cells = examine_cells(pixels, glyphs, lattice, places)
    found = find_window(cells)
    if found is None or _is_prose(cells, found):
        return None

    window = window_of_size(cells, found, size) if size else found
    # If no window has that size, `found` is still read, because it may be no board at all.
    upright = _read_tiles(pixels, cells, window or found)
    has_given_size = size is not None and window is not None
    if not _looks_like_a_board(upright, may_be_tiny=has_given_size):
        return None
    if window is None:
        raise WRONG_SIZE.error(found=upright.tiles.shape, given=size)

    warning = PATTERN if _is_pattern(upright.tiles) else ""
    if not has_given_size and (
        may_end_elsewhere(cells, window) or _has_many_strays(pixels, glyphs, lattice, upright)
    ):
        warning = UNSURE_EDGE
    badges = _read_badges(pixels, lattice, upright)
    return FoundBoard(upright.tiles, upright.is_doubtful, badges, warning)


def _read_tiles(pixels: Pixels, cells: LatticeCells, window: Window) -> UprightTiles:
    places, is_blank = cells.places[window], cells.is_blank[window]
    frames = list(cells.frames[window].flat)
    chances = cells.chances[window].reshape(len(frames), -1)
    faces, turn = read_faces(pixels, frames, chances, is_blank.ravel())
    tiles = np.reshape([face.tile for face in faces], places.shape)
    confidences = np.reshape([face.confidence for face in faces], places.shape)
    # Only a blank is surely a hole: anything else may be a letter under a finger or a glare.
    is_doubtful = (confidences < SURE) | ((tiles == HOLE) & ~is_blank)

    def upright(array: Array) -> Array:
        return np.rot90(array, -(turn or 0))

    return UprightTiles(
        upright(tiles), upright(confidences), upright(is_doubtful), upright(places), turn
    )


def _read_badges(pixels: Pixels, lattice: Lattice, upright: UprightTiles) -> dict[Cell, Badge]:
    """Return the badges that are seen. Dice and holes have none."""
    if upright.turn is None:
        return {}
    badges = {}
    for row, column in np.argwhere(upright.tiles != HOLE).tolist():
        place = upright.places[row, column]
        square = Square(lattice.point(place), *lattice.steps(place)).turned(upright.turn)
        if badge := read_badge(pixels, square):
            badges[row, column] = badge
    return badges


def _is_prose(cells: LatticeCells, window: Window) -> bool:
    marked_cells = np.count_nonzero(~cells.is_blank[window])
    return bool(np.count_nonzero(cells.is_prose[window]) > MOST_PROSE * marked_cells)


def _looks_like_a_board(upright: UprightTiles, *, may_be_tiny: bool) -> bool:
    is_tile = upright.tiles != HOLE
    is_tiny = min(is_tile.shape) < SHORTEST_SIDE or np.count_nonzero(is_tile) < FEWEST_LETTERS
    if is_tiny and not may_be_tiny:
        return False
    readable_share = np.mean(is_tile & (upright.confidences > READABLE))
    return bool(readable_share >= LEAST_READABLE) and not _is_keyboard(upright.tiles)


def _has_many_strays(
    pixels: Pixels, glyphs: Glyphs, lattice: Lattice, upright: UprightTiles
) -> bool:
    """Return whether enough letters are out of line to make most of another row or column."""
    strays = count_stray_letters(pixels, glyphs, lattice, upright.places)
    shorter_side: int = min(upright.places.shape)
    return strays >= max(3, 0.6 * shorter_side)


def _is_pattern(tiles: Array) -> bool:
    """Return whether two letters make up nearly everything, as in a game of noughts and crosses."""
    _, counts = np.unique(tiles[tiles != HOLE], return_counts=True)
    two_most_common = np.sort(counts)[-2:]
    return bool(two_most_common.sum() > 0.8 * counts.sum())


def _is_keyboard(tiles: Array) -> bool:
    """Return whether most of the tiles that are side by side are so on a keyboard too."""
    pairs = [
        one + other for row in tiles for one, other in pairwise(row) if HOLE not in (one, other)
    ]
    if len(pairs) < 6:  # so few may match by chance
        return False
    matches = sum(pair in KEYBOARD_ROWS for pair in pairs)
    # With many matches, half is enough, because the staggered rows of keys are often misread.
    share_needed = 0.5 if matches >= 8 else 0.75
    return matches > share_needed * len(pairs)
