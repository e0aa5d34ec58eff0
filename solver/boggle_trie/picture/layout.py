"""From pixels to rows of tiles.

This file decides which lattice is the board, where it ends, and what in it is open to doubt.
"""

import cmath
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from ..board.paths import Cell
from ..errors import InputError
from ..notation.tiles import HOLE, Size
from ..notes import Wording
from .badges import Badge, Square, read_badge
from .faces import SURE, Frame, look_at, read_faces
from .glyphs import Glyphs, find_glyphs
from .lattice import Lattice, find_lattices
from .network import ASKEW, Array, no_single_face
from .pixels import Pixels

FEWEST_LETTERS = 8  # in a board whose size is not given; fewer line up by chance
MOST_CELLS = 1600
MOST_LATTICES = 8  # that are read; prose beside a board makes several
KEYBOARD = "QWERTYUIOP QWERTZUIOP AZERTYUIOP ASDFGHJKL QSDFGHJKLM ZXCVBNM YXCVBNM WXCVBN"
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

Window = tuple[slice, slice]


class Layout(NamedTuple):
    """A board as read."""

    tiles: Array
    doubtful: Array  # a mask of the same shape
    badges: dict[Cell, Badge]
    warning: str  # a reason to doubt the whole of it


class Letters(NamedTuple):
    """The letters of a board, in arrays of rows and columns that are turned upright."""

    tiles: Array
    doubtful: Array
    places: Array  # in the lattice
    turn: int | None  # as `read_faces` gives it


class Cells(NamedTuple):
    """What is seen at the places of a lattice, in arrays of rows and columns."""

    places: Array
    frames: Array
    chances: Array  # the network's outputs
    is_letter: Array
    has_glyph: Array  # its outline was found
    on_paper: Array  # its background has the colour of most letters'
    is_blank: Array

    @property
    def is_own(self) -> Array:
        """A mask of the letters that look like the board's own, and not like a score or button."""
        own: Array = self.is_letter & self.has_glyph & self.on_paper & ~self.is_prose
        return own

    @property
    def is_prose(self) -> Array:
        """A mask of the cells with marks that are not one face of a die."""
        return ~self.is_blank & (no_single_face(self.chances) > 0.5)


def read_layout(pixels: Pixels, size: Size | None) -> Layout:
    """Return the board in a picture.

    Raise InputError if there is none, or none of the size given.
    """
    glyphs = find_glyphs(pixels)
    boards: list[tuple[Lattice, Layout]] = []
    refusals = []
    for lattice in find_lattices(glyphs)[:MOST_LATTICES]:
        if not boards or _is_rival(lattice, boards[0][0]):
            try:
                boards.append((lattice, _read(pixels, glyphs, lattice, size)))
            except InputError as refusal:
                refusals.append(refusal)
    if boards:
        return boards[0][1]._replace(warning=TWO_BOARDS) if boards[1:] else boards[0][1]
    raise next((each for each in refusals if str(each) != NO_BOARD), InputError(NO_BOARD))


def _is_rival(other: Lattice, lattice: Lattice) -> bool:
    """Return whether `other` is nearly as much like a board, and lies elsewhere in the picture."""
    place = lattice.places(np.array(other.point(other.middle)))
    is_elsewhere = abs(np.array(list(lattice.glyphs)) - place).min() > 1.5
    return (
        bool(is_elsewhere)
        and len(other.glyphs) >= FEWEST_LETTERS
        and other.merit > lattice.merit / 2
    )


def _read(pixels: Pixels, glyphs: Glyphs, lattice: Lattice, size: Size | None) -> Layout:
    cells = _cells(pixels, glyphs, lattice)
    found = _extent(cells)
    if cells.is_prose[found].sum() > 0.3 * (~cells.is_blank[found]).sum():
        raise InputError(NO_BOARD)
    window = _extent_of_size(cells, found, size) if size else found
    # If no window has that size, `found` is still read, because it may be no board at all.
    letters = _letters(pixels, cells, window or found, has_given_size=bool(size and window))
    if window is None:
        raise WRONG_SIZE.error(found=letters.tiles.shape, given=size)
    unsure = not size and (
        _may_end_elsewhere(cells, window) or _has_strays(pixels, glyphs, lattice, letters.places)
    )
    warning = UNSURE_EDGE if unsure else PATTERN if _is_pattern(letters.tiles) else ""
    return Layout(letters.tiles, letters.doubtful, _badges(pixels, lattice, letters), warning)


def _letters(pixels: Pixels, cells: Cells, window: Window, *, has_given_size: bool) -> Letters:
    """Return the letters in a window. Raise InputError if they are no board."""
    frames, chances = list(cells.frames[window].flat), np.concatenate(cells.chances[window])
    faces, turn = read_faces(pixels, frames, chances, cells.is_blank[window].ravel())
    places = cells.places[window]
    tiles, confidences = (np.reshape(each, places.shape) for each in zip(*faces, strict=True))
    # Only a blank is surely a hole: anything else may be a letter under a finger or a glare.
    doubtful = (confidences < SURE) | ((tiles == HOLE) & ~cells.is_blank[window])

    is_tiny = min(tiles.shape) < 3 or (tiles != HOLE).sum() < FEWEST_LETTERS
    unreadable = np.mean((tiles != HOLE) & (confidences > 0.7)) < 0.4
    tiles, doubtful, places = (np.rot90(each, -(turn or 0)) for each in (tiles, doubtful, places))
    if (is_tiny and not has_given_size) or unreadable or _is_keyboard(tiles):
        raise InputError(NO_BOARD)
    return Letters(tiles, doubtful, places, turn)


def _badges(pixels: Pixels, lattice: Lattice, letters: Letters) -> dict[Cell, Badge]:
    """Return the badges that are seen. Dice and holes have none."""
    if letters.turn is None:
        return {}
    badges = {}
    for row, column in np.argwhere(letters.tiles != HOLE).tolist():
        place = letters.places[row, column]
        square = Square(lattice.point(place), *lattice.steps(place)).turned(letters.turn)
        if badge := read_badge(pixels, square):
            badges[row, column] = badge
    return badges


def _cells(pixels: Pixels, glyphs: Glyphs, lattice: Lattice) -> Cells:
    """Look at every place of a lattice, and at a margin too.

    The margin is in case a whole row had no clean outlines.
    """
    known = np.array(list(lattice.glyphs))
    columns, rows = (np.arange(part.min() - 1, part.max() + 2) for part in (known.real, known.imag))
    places = columns + 1j * rows[:, None]
    if places.size > MOST_CELLS:
        raise InputError(NO_BOARD)
    # A glyph far more out of line than the rest is only a part of its tile, such as the H of CH.
    shifts = {
        place: glyphs.centres[index] - lattice.point(place)
        for place, index in lattice.glyphs.items()
    }
    most = max(0.2 * lattice.letter_size, 3 * float(np.median(np.abs(list(shifts.values())))))
    shifts = {place: shift for place, shift in shifts.items() if abs(shift) < most}
    frames = np.fromiter(
        (_frame(lattice, place, shifts.get(place, 0)) for place in places.flat), object
    )
    chances = look_at(pixels, list(frames))
    is_letter, has_glyph = chances[:, :ASKEW].sum(axis=1) > 0.5, np.isin(places.ravel(), known)

    on_paper, is_blank = _surfaces(pixels, lattice, frames, has_glyph)
    # A letter may lie so far from the middle of its place that it is in no lattice,
    # and the middle is bare.
    loose = lattice.places(glyphs.centres[abs(np.log(glyphs.sizes / lattice.letter_size)) < 0.2])
    is_blank &= ~np.isin(places.ravel(), np.round(loose))

    looks = frames, chances, is_letter, has_glyph, on_paper, is_blank
    return Cells(places, *(each.reshape(places.shape + each.shape[1:]) for each in looks))


def _surfaces(
    pixels: Pixels, lattice: Lattice, frames: Array, has_glyph: Array
) -> tuple[Array, Array]:
    """Return which cells have the usual background, and which are bare.

    The usual background is that of most letters. A bare cell shows only that or the gaps' colour.
    """
    patches = np.array(
        [
            pixels.patch(frame.centres[1], 1.3 * frame.across, 1.3 * frame.down, 16)
            for frame in frames
        ]
    )
    rims, middles = np.array(list(map(_rim, patches))), patches[:, 3:-3, 3:-3]
    paper = np.median(rims[has_glyph], axis=0)
    gap = np.median(
        [
            pixels.patch(lattice.point(place + 0.5 + 0.5j), 2, 2j, 1)[0, 0]
            for place in lattice.glyphs
        ],
        axis=0,
    )
    contrast = middles.std(axis=(1, 2)).max(axis=1)
    is_flat, fills = contrast < 0.2 * np.median(contrast[has_glyph]), middles.mean(axis=(1, 2))
    return _near(rims, paper), is_flat & (_near(fills, paper) | _near(fills, gap))


def _rim(patch: Array) -> Array:
    colour: Array = np.median(
        np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]]), axis=0
    )
    return colour


def _near(colours: Array, colour: Array) -> Array:
    near: Array = np.abs(colours - colour).max(axis=-1) < 28
    return near


def _frame(lattice: Lattice, place: complex, shift: complex) -> Frame:
    across, down = lattice.steps(place)
    usual_across, usual_down = lattice.steps(lattice.middle)
    nearness = float(np.clip(abs(across * down / (usual_across * usual_down)) ** 0.5, 0.5, 2))
    # A turned letter needs a larger upright box.
    slant = 1 + 0.1 * abs(np.sin(2 * np.angle(across)))
    size, point = lattice.letter_size * nearness / slant, lattice.point(place)
    return Frame(
        (point, point + shift), size * _unit(across), size * _unit(down), abs(across) / size
    )


def _unit(way: complex) -> complex:
    return cmath.rect(1, cmath.phase(way))


def _edges(window: Window, outwards: int = 0) -> list[Window]:
    """Return the top, bottom, left and right lines of a window, or so many steps outside it."""
    rows, columns = window
    top, bottom, left, right = (
        slice(line, line + 1)
        for span in window
        for line in (span.start - outwards, span.stop - 1 + outwards)
    )
    return [(top, columns), (bottom, columns), (rows, left), (rows, right)]


def _extent(cells: Cells) -> Window:
    """Return the rows and columns that the board fills.

    Raise InputError unless there are at least two of each.

    A thin outer line is part of a board with holes if it has a letter that looks like the board's
    own. Otherwise it is a score or a button that happens to line up.
    """
    own = cells.is_own
    top, left, (bottom, right) = 0, 0, own.shape
    while bottom - top > 1 and right - left > 1:
        window = np.s_[top:bottom, left:right]
        shares = [1 if own[edge].any() else cells.is_letter[edge].mean() for edge in _edges(window)]
        if min(shares) > 0.6:
            return window
        side = shares.index(min(shares))
        top, bottom, left, right = (
            top + (side == 0),
            bottom - (side == 1),
            left + (side == 2),
            right - (side == 3),
        )
    raise InputError(NO_BOARD)


def _extent_of_size(cells: Cells, found: Window, size: Size) -> Window | None:
    """Return `found` if it has that size, either way up.

    Otherwise return the one window of `size` with the most letters.
    Return None if there is no such window, or if it would cut off a line of the board's own.
    """
    shape = cells.places[found].shape
    if sorted(shape) == sorted(size):
        return found
    starts = product(
        *(range(whole - part + 1) for whole, part in zip(cells.places.shape, size, strict=True))
    )
    windows = [np.s_[top : top + size[0], left : left + size[1]] for top, left in starts]
    # Blurred marks count a little, so that they tell on which side an unreadable row lies.
    # So does the board's own look, which tells its last row from a row of buttons.
    own = cells.is_own
    weights = cells.is_letter + ~cells.is_blank / 4 + own / 8
    counts = [weights[window].sum() for window in windows]
    if not counts or counts.count(max(counts)) > 1:
        return None
    best = windows[counts.index(max(counts))]
    loses_a_line = cells.is_letter[found].sum() - cells.is_letter[best].sum() >= min(shape)
    return None if loses_a_line and own[best].sum() < own[found].sum() else best


def _may_end_elsewhere(cells: Cells, window: Window) -> bool:
    """Return whether a board that is not square may have lost or gained a line.

    It may have lost one that is hard to read, or gained a stray one.
    """
    rows, columns = cells.places[window].shape
    if rows == columns:
        return False
    marked = cells.is_letter | (cells.on_paper & ~cells.is_blank)
    beyond = [marked[edge] for edge in _edges(window, 1)]
    thin = sum(cells.is_letter[edge].mean() < 0.55 for edge in _edges(window))
    # Most boards are square, so one line short of that is suspect by itself,
    # unless there is plainly nothing more.
    short_sides = _edges(window, 1)[:2] if rows < columns else _edges(window, 1)[2:]
    one_short = abs(rows - columns) == 1 and not all(
        cells.is_blank[edge].all() for edge in short_sides
    )
    return thin == 1 or one_short or any(line.sum() > 0.75 * line.size for line in beyond)


def _has_strays(pixels: Pixels, glyphs: Glyphs, lattice: Lattice, places: Array) -> bool:
    """Return whether several letters like the board's lie in or beside it, out of line.

    Only letters on the same background count.
    """
    size, strays = lattice.letter_size, 0
    for centre in glyphs.centres[abs(np.log(glyphs.sizes / size)) < 0.2]:
        distances = abs(lattice.places(centre) - places.ravel())
        if 0.45 < distances.min() < 1.25:
            points = centre, lattice.point(places.flat[distances.argmin()])
            strays += bool(
                _near(*(_rim(pixels.patch(point, 1.3 * size, 1.3j * size, 16)) for point in points))
            )
    return strays >= max(3, min(places.shape) * 0.6)


def _is_pattern(tiles: Array) -> bool:
    """Return whether two letters make up nearly everything.

    They do in a grid of rings, or in noughts and crosses.
    """
    counts = np.sort(np.unique(tiles[tiles != HOLE], return_counts=True)[1])
    return bool(counts[-2:].sum() > 0.8 * counts.sum())


def _is_keyboard(tiles: Array) -> bool:
    """Return whether far more neighbours than by chance are neighbours on a keyboard too.

    Half of many is enough, because the staggered rows of keys are often misread.
    """
    pairs = [
        one + other for row in tiles for one, other in pairwise(row) if HOLE not in (one, other)
    ]
    matches = sum(pair in KEYBOARD for pair in pairs)
    share = 0.5 if matches >= 8 else 0.75
    return len(pairs) >= 6 and matches > share * len(pairs)
