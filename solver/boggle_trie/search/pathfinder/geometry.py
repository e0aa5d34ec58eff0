"""Which cells touch which, worked out for a whole set of cells at once by shifting its bitboard."""

from functools import lru_cache

from ...board.grid import Grid
from ...runtime.deadline import Deadline
from ..straight import StraightDirection

MAX_CELLS_TO_CACHE = 2_500  # on larger boards, finding a set in a cache costs as much as a shift
CACHED_SETS = 2**15


class Geometry:
    """The shape of one board.

    `touching(cells)` returns the cells that have a neighbour among `cells`, and `touching_two`
    those that have at least two. Every search keeps calling them, so they also check the deadline.
    """

    def __init__(self, grid: Grid, deadline: Deadline) -> None:
        rows, columns = grid.rows, grid.columns
        self.deadline = deadline
        self.size = rows * columns
        self.everything = (1 << self.size) - 1
        self._columns = columns
        self._diagonals = grid.adjacency == 8
        # Wrapping a side of one or two cells joins nothing new.
        self._wraps_rows = grid.wrap and rows > 2
        self._wraps_columns = grid.wrap and columns > 2
        self._first_column = int("1".zfill(columns) * rows, 2)
        self._last_column = self._first_column << (columns - 1)
        # A chessboard's black cells, if every step changes colour. Otherwise no cell is black.
        self.black = _black_cells(rows, columns) if self._steps_change_colour(grid) else 0

        cached = lru_cache(CACHED_SETS if self.size <= MAX_CELLS_TO_CACHE else 0)
        self.touching = cached(self._touching)
        self.touching_two = cached(self._touching_two)

    @property
    def requests(self) -> int:
        """How often `touching` has been called, which measures the work of every search."""
        counts = self.touching.cache_info()
        return counts.hits + counts.misses

    def distance(self, cell: int, other: int) -> int:
        """Return the rows plus the columns between two numbered cells."""
        columns = self._columns
        return abs(cell // columns - other // columns) + abs(cell % columns - other % columns)

    def _steps_change_colour(self, grid: Grid) -> bool:
        """Return whether no two neighbours have the same colour on a chessboard."""
        odd_rows_wrap = self._wraps_rows and grid.rows % 2 == 1
        odd_columns_wrap = self._wraps_columns and grid.columns % 2 == 1
        return not (self._diagonals or odd_rows_wrap or odd_columns_wrap)

    def _touching(self, cells: int) -> int:
        self.deadline.check()
        left, right = self._left_and_right(cells, self._wraps_columns)
        beside = left | right
        up, down = self._up_and_down(cells | beside if self._diagonals else cells, self._wraps_rows)
        return beside | up | down

    def _touching_two(self, cells: int) -> int:
        self.deadline.check()
        left, right = self._left_and_right(cells, self._wraps_columns)
        one_beside, two_beside = left | right, left & right
        if not self._diagonals:
            up, down = self._up_and_down(cells, self._wraps_rows)
            return two_beside | (one_beside & (up | down)) | (up & down)
        # With diagonals, a cell has three neighbours in the row above and three in the row below.
        one_of_three, two_of_three = one_beside | cells, two_beside | (one_beside & cells)
        up, down = self._up_and_down(one_of_three, self._wraps_rows)
        two_up, two_down = self._up_and_down(two_of_three, self._wraps_rows)
        return two_beside | two_up | two_down | (one_beside & (up | down)) | (up & down)

    def _left_and_right(self, cells: int, wrap: bool) -> tuple[int, int]:
        """Return the cells moved one column left, and one column right."""
        first, last = cells & self._first_column, cells & self._last_column
        left, right = (cells ^ first) >> 1, (cells ^ last) << 1
        if wrap:
            across = self._columns - 1
            return left | (first << across), right | (last >> across)
        return left, right

    def _up_and_down(self, cells: int, wrap: bool) -> tuple[int, int]:
        """Return the cells moved one row up, and one row down."""
        up, down = cells >> self._columns, cells << self._columns
        if wrap:
            across = self.size - self._columns
            up = (up | (cells << across)) & self.everything
            down |= cells >> across
        return up, down & self.everything


class LineGeometry(Geometry):
    """The geometry of straight lines in one direction.

    `touching(cells)` returns the cells from which a step in that direction leads into `cells`.
    """

    def __init__(self, grid: Grid, direction: StraightDirection, deadline: Deadline) -> None:
        super().__init__(grid, deadline)
        self._direction = direction
        self._wrap = grid.wrap

    def _touching(self, cells: int) -> int:
        self.deadline.check()
        if self._direction.right:
            left, right = self._left_and_right(cells, self._wrap)
            cells = left if self._direction.right > 0 else right
        if self._direction.down:
            up, down = self._up_and_down(cells, self._wrap)
            cells = up if self._direction.down > 0 else down
        return cells


def _black_cells(rows: int, columns: int) -> int:
    stripes = "10" * columns
    two_rows = stripes[:columns] + stripes[1 : columns + 1]
    digits = two_rows * (rows // 2 + 1)
    return int(digits[: rows * columns], 2)
