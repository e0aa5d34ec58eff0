"""Where a route may go next. Straight lines differ from other routes only in this."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from ..board.grid import Grid
from ..board.neighbours import neighbours
from .straight import cell_beyond, ways_of

# Takes a route of one cell or more. Returns the cells that it can step to, whether used or not.
# They are ready to be pushed on a stack: the one to try first comes last.
NextCells: TypeAlias = Callable[[Sequence[int]], Sequence[int]]

KEPT_SHAPES = 8
KEPT_CELLS = 4_096  # of each shape; on a larger board, a search stays in one area for a long time


def next_cells_on(grid: Grid) -> NextCells:
    """Return the function that gives the next cells of a route on this grid."""
    if grid.straight:
        return _next_in_line(grid)
    return _any_neighbour(grid.rows, grid.columns, grid.adjacency, grid.wrap)


@lru_cache(KEPT_SHAPES)
def _any_neighbour(rows: int, columns: int, adjacency: int, wrap: bool) -> NextCells:
    """Boards of one shape share the function, and so the neighbours that it has worked out."""
    known: dict[int, Sequence[int]] = {}

    def next_cells(route: Sequence[int]) -> Sequence[int]:
        try:
            return known[route[-1]]
        except KeyError:
            if len(known) >= KEPT_CELLS:
                known.clear()
            cells = known[route[-1]] = neighbours(route[-1], rows, columns, adjacency, wrap)[::-1]
            return cells

    return next_cells


def _next_in_line(grid: Grid) -> NextCells:
    """The first step goes in any direction, and every later step repeats the one before it."""
    ways = ways_of(grid)[::-1]

    def next_cells(route: Sequence[int]) -> Sequence[int]:
        if len(route) == 1:
            return [cell for way in ways for cell in way.neighbours(route[0])]
        row_before, column_before = divmod(route[-2], grid.columns)
        row, column = divmod(route[-1], grid.columns)
        return cell_beyond(grid, route[-1], row - row_before, column - column_before)

    return next_cells
