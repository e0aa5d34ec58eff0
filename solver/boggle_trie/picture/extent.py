"""Deciding which rows and columns of a lattice are the board. A "line" is a row or a column."""

from typing import NamedTuple, TypeAlias

import numpy as np

from ..notation.tiles import Size
from .cells import LatticeCells

# Shares of the cells in an outer line.
LETTERS_IN_BOARD_LINE = 0.6  # with more letters, the line is part of the board
LETTERS_IN_SPARSE_LINE = 0.55  # with fewer, a line that was kept may not be
MARKS_IN_LOST_LINE = 0.75  # with more marks, a line that was left out may be

Window: TypeAlias = tuple[slice, slice]  # some rows and columns, as an index into the cells' arrays


class Edges(NamedTuple):
    """Four lines, one for each side of a window."""

    top: Window
    bottom: Window
    left: Window
    right: Window


def find_window(cells: LatticeCells) -> Window | None:
    """Return the rows and columns that the board fills, or None unless it has two of each.

    The weakest outer line is cut off, until all four belong to the board. A line with few letters
    belongs to a board with holes, if one of them looks like the board's own. Otherwise it is a
    score or a button that happens to line up.
    """
    is_board_letter = cells.is_board_letter

    def letter_share(line: Window) -> float:
        return 1 if is_board_letter[line].any() else float(cells.is_letter[line].mean())

    top = left = 0
    bottom, right = cells.places.shape
    while bottom - top > 1 and right - left > 1:
        window = np.s_[top:bottom, left:right]
        edges = _edges(window)
        weakest = min(edges, key=letter_share)
        if letter_share(weakest) > LETTERS_IN_BOARD_LINE:
            return window
        if weakest == edges.top:
            top += 1
        elif weakest == edges.bottom:
            bottom -= 1
        elif weakest == edges.left:
            left += 1
        else:
            right -= 1
    return None


def window_of_size(cells: LatticeCells, found: Window, size: Size) -> Window | None:
    """Return `found` if it has that size, either way up; or else the best window of that size.

    Return None if no window is the best, or if it would cut off a line of the board.
    """
    found_size = cells.places[found].shape
    if sorted(found_size) == sorted(size):
        return found
    best = _window_with_most_letters(cells, size)
    if best is None:
        return None
    letters_lost = cells.is_letter[found].sum() - cells.is_letter[best].sum()
    loses_board_letters = cells.is_board_letter[best].sum() < cells.is_board_letter[found].sum()
    cuts_off_a_line = letters_lost >= min(found_size) and loses_board_letters
    return None if cuts_off_a_line else best


def may_end_elsewhere(cells: LatticeCells, window: Window) -> bool:
    """Return whether a board that is not square may have lost a line, or gained a stray one."""
    rows, columns = cells.places[window].shape
    if rows == columns:
        return False
    inside, outside = _edges(window), _edges(window, outwards=1)

    # Several sparse edges are the shape of a board with holes, but a single one is suspect.
    sparse_edges = [
        line for line in inside if cells.is_letter[line].mean() < LETTERS_IN_SPARSE_LINE
    ]
    if len(sparse_edges) == 1:
        return True

    # Most boards are square, so one line short of that is suspect, unless all beyond it is blank.
    if abs(rows - columns) == 1:
        beyond = (outside.top, outside.bottom) if rows < columns else (outside.left, outside.right)
        if not all(cells.is_blank[line].all() for line in beyond):
            return True

    is_marked = cells.is_letter | (cells.is_on_paper & ~cells.is_blank)
    return any(
        is_marked[line].sum() > MARKS_IN_LOST_LINE * is_marked[line].size for line in outside
    )


def _window_with_most_letters(cells: LatticeCells, size: Size) -> Window | None:
    """Return the window of a size that has the most letters; None if none fits, or several tie."""
    rows, columns = size
    all_rows, all_columns = cells.places.shape
    windows = [
        np.s_[top : top + rows, left : left + columns]
        for top in range(all_rows - rows + 1)
        for left in range(all_columns - columns + 1)
    ]
    weights = np.zeros(cells.places.shape)
    weights[cells.is_letter] += 1
    weights[~cells.is_blank] += 1 / 4  # blurred marks tell on which side an unreadable row lies
    weights[cells.is_board_letter] += 1 / 8  # this tells the last row from a row of buttons
    totals = [weights[window].sum() for window in windows]
    if not totals or totals.count(max(totals)) > 1:
        return None
    return windows[totals.index(max(totals))]


def _edges(window: Window, outwards: int = 0) -> Edges:
    """Return the outer lines of a window, or the lines so many steps outside those."""
    rows, columns = window

    def only(index: int) -> slice:
        return slice(index, index + 1)

    return Edges(
        top=(only(rows.start - outwards), columns),
        bottom=(only(rows.stop - 1 + outwards), columns),
        left=(rows, only(columns.start - outwards)),
        right=(rows, only(columns.stop - 1 + outwards)),
    )
