"""The directions of straight lines."""

from ..board.grid import Grid

DIRECTIONS = {  # rows down and columns right; the first four need no diagonals
    "across": (0, 1),
    "down": (1, 0),
    "left": (0, -1),
    "up": (-1, 0),
    "down-right": (1, 1),
    "down-left": (1, -1),
    "up-right": (-1, 1),
    "up-left": (-1, -1),
}


def cell_beyond(grid: Grid, cell: int, down: int, right: int) -> list[int]:
    """Return the cell that one step leads to, in a list. Return [] if it is off the board."""
    row, column = cell // grid.columns + down, cell % grid.columns + right
    inside = 0 <= row < grid.rows and 0 <= column < grid.columns
    if inside or grid.wrap:
        return [row % grid.rows * grid.columns + column % grid.columns]
    return []


class StraightDirection:
    """One direction on one grid."""

    def __init__(self, grid: Grid, down: int, right: int) -> None:
        self._grid = grid
        self.down, self.right = down, right

    def neighbours(self, cell: int) -> list[int]:
        """Return the next cell in a list, or [] at the edge."""
        return cell_beyond(self._grid, cell, self.down, self.right)


def directions_of(grid: Grid) -> list[StraightDirection]:
    """Return the grid's directions, without any that joined edges make equal to another."""
    directions: dict[tuple[int, int], StraightDirection] = {}
    for down, right in list(DIRECTIONS.values())[: grid.adjacency]:
        step = (down % grid.rows, right % grid.columns) if grid.wrap else (down, right)
        directions.setdefault(step, StraightDirection(grid, down, right))
    return list(directions.values())
