"""Where a path may go next: to any neighbour, or only onwards in a straight line.

The lists include cells that the path has already used. They are in reverse order, so that a search
can push them on its stack and pop the first cell first.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from ..board.grid import Grid
from ..board.neighbours import neighbours
from .straight import cell_beyond, directions_of

KEPT_SHAPES = 8
KEPT_CELLS = 4_096  # of each shape; on a larger board, a search stays in one area for a long time


class NeighbourTable(dict[int, list[int]]):
    """The neighbours of each cell on boards of one shape. They are worked out when first needed."""

    def __init__(self, rows: int, columns: int, adjacency: int, wrap: bool) -> None:
        self._shape = rows, columns, adjacency, wrap

    def __missing__(self, cell: int) -> list[int]:
        if len(self) >= KEPT_CELLS:
            self.clear()
        cells = self[cell] = neighbours(cell, *self._shape)[::-1]
        return cells


_kept_table = lru_cache(KEPT_SHAPES)(NeighbourTable)


def neighbour_table(grid: Grid) -> NeighbourTable:
    """Return the table that all the grids of this shape share."""
    return _kept_table(grid.rows, grid.columns, grid.adjacency, grid.wrap)


def line_follower(grid: Grid) -> Callable[[Sequence[int]], list[int]] | None:
    """Return a function from a straight path to its next cells, or None if paths may bend.

    The first step goes in any direction, and every later step repeats the one before it.
    """
    if not grid.straight:
        return None
    directions = directions_of(grid)[::-1]

    def next_in_line(path: Sequence[int]) -> list[int]:
        if len(path) == 1:
            return [cell for direction in directions for cell in direction.neighbours(path[0])]
        row_before, column_before = divmod(path[-2], grid.columns)
        row, column = divmod(path[-1], grid.columns)
        return cell_beyond(grid, path[-1], row - row_before, column - column_before)

    return next_in_line
