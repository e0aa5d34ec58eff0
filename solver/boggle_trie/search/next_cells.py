"""Where a route may go next. Straight lines differ from other routes only in this."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ..board.grid import Grid
from ..board.neighbours import neighbours_on
from .straight import cell_beyond, ways_of

# From a route of one cell or more to the cells that it can step to, whether used or not.
NextCells: TypeAlias = Callable[[Sequence[int]], Sequence[int]]


def next_cells_on(grid: Grid) -> NextCells:
    """Return the function that gives the next cells of a route on this grid."""
    if grid.straight:
        return _next_cells_in_line(grid)
    neighbours = neighbours_on(grid.rows, grid.columns, grid.adjacency, grid.wrap)
    return lambda route: neighbours(route[-1])


def _next_cells_in_line(grid: Grid) -> NextCells:
    """The first step goes in any direction, and every later step repeats the one before it."""
    ways = ways_of(grid)

    def next_cells(route: Sequence[int]) -> list[int]:
        if len(route) == 1:
            return [cell for way in ways for cell in way.neighbours(route[0])]
        row_before, column_before = divmod(route[-2], grid.columns)
        row, column = divmod(route[-1], grid.columns)
        return cell_beyond(grid, route[-1], row - row_before, column - column_before)

    return next_cells
