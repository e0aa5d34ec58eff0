"""Sets of cells as integers, in which bit `n` stands for cell `n`, and the board's geometry on them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import TypeAlias

from ..deadline import Deadline
from ..grid import Grid

Slots: TypeAlias = list[int]  # for each step of a path, the cells that could take it
Trail: TypeAlias = list[int]  # a path: slots of one cell each

CACHED_CELLS = 2_500  # on larger boards, finding a set in a cache costs as much as shifting it
CACHED_SETS = 2**15


def members(cells: int) -> Iterator[int]:
    """Yield each cell of a set as a set of its own, in reading order."""
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


def union(sets: Iterable[int]) -> int:
    """Return the cells that are in any of the sets."""
    return reduce(or_, sets, 0)


class Geometry:
    """Which cells touch which. It also watches the deadline, because every search keeps asking it."""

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

        # A chessboard's black cells, if every step changes colour; otherwise none.
        self.black = 0
        if not (self._diagonals or (self._wraps_rows and rows % 2) or (self._wraps_columns and columns % 2)):
            stripes = "10" * columns
            self.black = int(((stripes[:columns] + stripes[1 : columns + 1]) * (rows // 2 + 1))[: self.size], 2)

        cache = lru_cache(CACHED_SETS if self.size <= CACHED_CELLS else 0)
        self.touching = cache(self._touching)
        self.touching_two = cache(self._touching_two)

    @property
    def questions(self) -> int:
        """How often `touching` has been asked, which measures the work of every search."""
        counts = self.touching.cache_info()
        return counts.hits + counts.misses

    def distance(self, cell: int, other: int) -> int:
        """Return the rows plus the columns between two numbered cells."""
        columns = self._columns
        return abs(cell // columns - other // columns) + abs(cell % columns - other % columns)

    def _touching(self, cells: int) -> int:
        """Return the cells that have a neighbour among `cells`."""
        self.deadline.check()
        left, right = self._sideways(cells)
        beside = left | right
        up, down = self._up_and_down(cells | beside if self._diagonals else cells)
        return beside | up | down

    def _touching_two(self, cells: int) -> int:
        """Return the cells that have at least two neighbours among `cells`."""
        self.deadline.check()
        left, right = self._sideways(cells)
        one, two = left | right, left & right
        if not self._diagonals:
            up, down = self._up_and_down(cells)
            return two | (one & (up | down)) | (up & down)
        up, down = self._up_and_down(one | cells)
        two_up, two_down = self._up_and_down(two | (one & cells))
        return two | two_up | two_down | (one & (up | down)) | (up & down)

    def _sideways(self, cells: int) -> tuple[int, int]:
        first, last = cells & self._first_column, cells & self._last_column
        left, right = (cells ^ first) >> 1, (cells ^ last) << 1
        if self._wraps_columns:
            across = self._columns - 1
            return left | first << across, right | last >> across
        return left, right

    def _up_and_down(self, cells: int) -> tuple[int, int]:
        up, down = cells >> self._columns, cells << self._columns
        if self._wraps_rows:
            across = self.size - self._columns
            return (up | cells << across) & self.everything, (down | cells >> across) & self.everything
        return up, down & self.everything
