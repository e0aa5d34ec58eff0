"""From pixels to rows of tiles: which lattice is the board, where it ends, and what in it is open to doubt."""

from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np

from ..board.tiles import HOLE, Size
from ..errors import InputError
from .faces import Frame, look_at, read_faces
from .glyphs import Glyphs, find_glyphs
from .lattice import Lattice, find_lattices
from .network import NOTHING, Array
from .pixels import Pixels

SURE = 0.85  # a cell that is read with less confidence is doubtful
FEWEST_LETTERS = 8  # in a board whose size is not given; fewer line up by chance
MOST_CELLS = 1600
KEYBOARD = "QWERTYUIOP QWERTZUIOP AZERTYUIOP ASDFGHJKL QSDFGHJKLM ZXCVBNM YXCVBNM WXCVBN"
NO_BOARD = "found no board in the picture; take it again, sharp and from above, with every letter showing"
UNSURE_EDGE = "it is not clear where the board ends; crop the picture, or give the size"

Window = tuple[slice, slice]


class Layout(NamedTuple):
    """A board as read."""

    tiles: Array
    doubtful: Array  # a mask of the same shape
    warning: str  # a reason to doubt the whole of it


def read_layout(pixels: Pixels, size: Size | None) -> Layout:
    """Return the board in a picture. Raise InputError if there is none, or none of the size given."""
    glyphs = find_glyphs(pixels)
    lattices = find_lattices(glyphs)
    refusals = []
    for lattice in lattices[:3]:
        try:
            layout = _read(pixels, glyphs, lattice, size)
        except InputError as refusal:
            refusals.append(refusal)
            continue
        if not size and any(_is_rival(other, lattice) for other in lattices):
            return layout._replace(warning="the picture seems to hold more than one board; crop it to one")
        return layout
    raise refusals[0] if refusals else InputError(NO_BOARD)


def _is_rival(other: Lattice, lattice: Lattice) -> bool:
    """Return whether `other` is nearly as much like a board, and lies elsewhere in the picture."""
    place = lattice.places(np.array(other.point(other.middle)))
    is_elsewhere = abs(np.array(list(lattice.glyphs)) - place).min() > 1.5
    return bool(is_elsewhere) and len(other.glyphs) >= FEWEST_LETTERS and other.merit > lattice.merit / 2


def _read(pixels: Pixels, glyphs: Glyphs, lattice: Lattice, size: Size | None) -> Layout:
    # A margin is read too, in case a whole row had no clean outlines.
    known = np.array(list(lattice.glyphs))
    columns, rows = (np.arange(part.min() - 1, part.max() + 2) for part in (known.real, known.imag))
    places = columns + 1j * rows[:, None]
    if places.size > MOST_CELLS:
        raise InputError(NO_BOARD)
    frames = [_frame(glyphs, lattice, place) for place in places.flat]
    chances = look_at(pixels, frames)
    letters = 1 - chances[:, NOTHING].reshape(places.shape)
    paper, contrast = (each.reshape(*places.shape, -1) for each in _colours(pixels, frames))
    is_letter = letters > 0.5
    if not is_letter.any():
        raise InputError(NO_BOARD)

    window, unsure_edge = _extent(is_letter, paper)
    if size:
        window, unsure_edge = _extent_of_size(is_letter, window, size), False
    inside = np.arange(places.size).reshape(places.shape)[window]
    faces, turn = read_faces(pixels, [frames[index] for index in inside.flat], chances[inside.ravel()])
    tiles = np.array([face.tile for face in faces]).reshape(inside.shape)
    doubtful = np.array([face.confidence < SURE for face in faces]).reshape(inside.shape)
    # Only a blank is surely a hole: anything else may be a letter under a finger or a glare.
    doubtful |= (tiles == HOLE) & (contrast[window][..., 0] > 0.25 * np.median(contrast[is_letter]))

    clear = np.count_nonzero((tiles != HOLE) & ~doubtful)
    if min(tiles.shape) < 2 or clear < 0.4 * tiles.size or (not size and (tiles != HOLE).sum() < FEWEST_LETTERS):
        raise InputError(NO_BOARD)
    tiles, doubtful = np.rot90(tiles, -turn), np.rot90(doubtful, -turn)
    if _is_keyboard(tiles):
        raise InputError(NO_BOARD)
    unsure_edge |= not size and (min(tiles.shape) < 3 or _has_strays(glyphs, lattice, places[window]))
    return Layout(tiles, doubtful, UNSURE_EDGE if unsure_edge else "")


def _frame(glyphs: Glyphs, lattice: Lattice, place: complex) -> Frame:
    across, down = lattice.steps(place)
    usual_across, usual_down = lattice.steps(lattice.middle)
    nearness = float(np.clip(abs(across * down / (usual_across * usual_down)) ** 0.5, 0.5, 2))
    size, point = lattice.letter_size * nearness, lattice.point(place)
    found = glyphs.centres[lattice.glyphs[place]] if place in lattice.glyphs else point
    return Frame(
        (point, found), size * np.exp(1j * np.angle(across)), size * np.exp(1j * np.angle(down)), abs(across) / size
    )


def _colours(pixels: Pixels, frames: list[Frame]) -> tuple[Array, Array]:
    """Return each cell's background colour, and how much its middle varies."""
    patches = np.array([pixels.patch(frame.centres[1], 1.3 * frame.across, 1.3 * frame.down, 16) for frame in frames])
    rims = np.concatenate([patches[:, 0], patches[:, -1], patches[:, :, 0], patches[:, :, -1]], axis=1)
    return np.median(rims, axis=1), patches[:, 3:-3, 3:-3].std(axis=(1, 2)).max(axis=1)


def _extent(is_letter: Array, paper: Array) -> tuple[Window, bool]:
    """Return the rows and columns that the board fills, and whether an edge was a close call.

    A thin outer line is part of a board with holes if its letters lie on the board's own colour. Otherwise it is
    a score or a button that happens to line up.
    """
    usual = np.abs(paper - np.median(paper[is_letter], axis=0)).max(axis=2) < 20
    top, left, (bottom, right) = 0, 0, is_letter.shape
    while bottom - top > 1 and right - left > 1:
        edges: list[Any] = [
            np.s_[top, left:right],
            np.s_[bottom - 1, left:right],
            np.s_[top:bottom, left],
            np.s_[top:bottom, right - 1],
        ]
        shares = [is_letter[edge].mean() for edge in edges]
        has_holes = is_letter[top:bottom, left:right][1:-1, 1:-1].sum() < (bottom - top - 2) * (right - left - 2)
        foreign = [
            share < 0.55 and not (is_letter & usual)[edge].any() for share, edge in zip(shares, edges, strict=True)
        ]
        if not any(foreign):
            thin = sum(share < 0.55 for share in shares)
            return np.s_[top:bottom, left:right], bool(thin == 1 and not has_holes)
        side = min(np.flatnonzero(foreign), key=shares.__getitem__)
        top, bottom, left, right = top + (side == 0), bottom - (side == 1), left + (side == 2), right - (side == 3)
    raise InputError(NO_BOARD)


def _extent_of_size(is_letter: Array, found: Window, size: Size) -> Window:
    """Return the window of `size`, upright or on its side, with the most letters. Raise InputError on a tie."""
    shape = is_letter[found].shape
    if sorted(shape) == sorted(size):
        return found
    starts = product(*(range(whole - part + 1) for whole, part in zip(is_letter.shape, size, strict=True)))
    windows = [np.s_[top : top + size[0], left : left + size[1]] for top, left in starts]
    counts = [is_letter[window].sum() for window in windows]
    if counts and counts.count(max(counts)) == 1:
        return windows[int(np.argmax(counts))]
    raise InputError(f"the board in the picture is {shape[0]}x{shape[1]}, not {size[0]}x{size[1]}; check the size")


def _has_strays(glyphs: Glyphs, lattice: Lattice, places: Array) -> bool:
    """Return whether several letters like the board's lie in or beside it, out of line."""
    exact = lattice.places(glyphs.centres[abs(np.log(glyphs.sizes / lattice.letter_size)) < 0.2])
    distance = abs(exact[:, None] - places.ravel()).min(axis=1)
    return int(np.count_nonzero((distance > 0.45) & (distance < 1.25))) >= max(3, min(places.shape) * 0.6)


def _is_keyboard(tiles: Array) -> bool:
    pairs = [one + other for row in tiles for one, other in pairwise(row) if HOLE not in (one, other)]
    return len(pairs) >= 6 and sum(pair in KEYBOARD for pair in pairs) > 0.75 * len(pairs)
