"""A board's geometry and letters as bitboards: integers in which bit `n` stands for cell `n`."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, reduce
from operator import or_
from typing import TypeAlias

from ...board.grid import Grid
from ...notation.tiles import WILDCARD, Tile
from ...runtime.deadline import Deadline

Slots: TypeAlias = list[int]  # for each step of a path, the cells that could take it
BitPath: TypeAlias = list[int]  # a path with `1 << cell` for each cell: slots of one cell each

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
    """Which cells touch which. It also checks the deadline, since every search keeps asking it."""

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
        odd_rows_wrap = self._wraps_rows and rows % 2
        odd_columns_wrap = self._wraps_columns and columns % 2
        if not (self._diagonals or odd_rows_wrap or odd_columns_wrap):
            stripes = "10" * columns
            two_rows = stripes[:columns] + stripes[1 : columns + 1]
            self.black = int((two_rows * (rows // 2 + 1))[: self.size], 2)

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
        left, right = self._sideways(cells, self._wraps_columns)
        beside = left | right
        up, down = self._up_and_down(cells | beside if self._diagonals else cells, self._wraps_rows)
        return beside | up | down

    def _touching_two(self, cells: int) -> int:
        """Return the cells that have at least two neighbours among `cells`."""
        self.deadline.check()
        left, right = self._sideways(cells, self._wraps_columns)
        one, two = left | right, left & right
        if not self._diagonals:
            up, down = self._up_and_down(cells, self._wraps_rows)
            return two | (one & (up | down)) | (up & down)
        up, down = self._up_and_down(one | cells, self._wraps_rows)
        two_up, two_down = self._up_and_down(two | (one & cells), self._wraps_rows)
        return two | two_up | two_down | (one & (up | down)) | (up & down)

    def _sideways(self, cells: int, wrap: bool) -> tuple[int, int]:
        """Return the cells moved one column left, and one column right."""
        first, last = cells & self._first_column, cells & self._last_column
        left, right = (cells ^ first) >> 1, (cells ^ last) << 1
        if wrap:
            across = self._columns - 1
            return left | first << across, right | last >> across
        return left, right

    def _up_and_down(self, cells: int, wrap: bool) -> tuple[int, int]:
        """Return the cells moved one row up, and one row down."""
        up, down = cells >> self._columns, cells << self._columns
        if wrap:
            across = self.size - self._columns
            up = (up | cells << across) & self.everything
            down |= cells >> across
        return up, down & self.everything


class Letters:
    """What a board has to spell with: how many of each letter, and where.

    Letters are counted and located on first use, so a huge board pays only for those asked about.
    """

    def __init__(self, grid: Grid, deadline: Deadline) -> None:
        self._grid = grid
        self._deadline = deadline
        self._alphabet = set(grid.cells)
        # From what special tiles spell to the tiles that do.
        self._stand_ins: dict[str, list[str]] = {}
        for stand_in, tile in grid.special.items():
            for option in tile.options:
                self._stand_ins.setdefault(option, []).append(stand_in)

        self.long_pieces = {option for option in self._stand_ins if len(option) > 1}
        self.long_lengths = sorted(set(map(len, self.long_pieces)))
        self.only_first = self.where(lambda tile: tile.only_first)
        self.only_last = self.where(lambda tile: tile.only_last)
        self._wild = self._cells_of(self._stand_ins.get(WILDCARD, ()))
        self.wildcards = self._wild.bit_count()
        self.count: Callable[[str], int] = cache(self._count)
        self.spelling: Callable[[str], int] = cache(self._spelling)

    def where(self, test: Callable[[Tile], bool]) -> int:
        """Return the cells whose tile is special and passes the test."""
        return self._cells_of(
            stand_in for stand_in, tile in self._grid.special.items() if test(tile)
        )

    def shortfall(self, word: str) -> int:
        """Return how many of the word's letters only wildcards could supply."""
        count, short = self.count, 0
        for letter in set(word):
            lacking = word.count(letter) - count(letter)
            if lacking > 0:
                short += lacking
        return short

    def _count(self, letter: str) -> int:
        """Return the most times that one word could take a letter from tiles, not wildcards."""
        self._deadline.check()
        total = self._grid.cells.count(letter)
        most = {
            stand_in: max(option.count(letter) for option in tile.options)
            for stand_in, tile in self._grid.special.items()
            if letter in "".join(tile.options)
        }
        for times in set(most.values()):
            total += (
                times
                * self._cells_of(
                    stand_in for stand_in in most if most[stand_in] == times
                ).bit_count()
            )
        return total

    def _spelling(self, piece: str) -> int:
        """Return the cells whose tile can spell exactly `piece`."""
        stand_ins = self._stand_ins.get(piece, [])
        return (
            self._cells_of(stand_ins)
            if len(piece) > 1
            else self._cells_of([piece, *stand_ins]) | self._wild
        )

    def _cells_of(self, characters: Iterable[str]) -> int:
        wanted = self._alphabet.intersection(characters)
        if not wanted:
            return 0
        self._deadline.check()
        digits = {ord(character): "01"[character in wanted] for character in self._alphabet}
        return int(self._grid.cells.translate(digits)[::-1], 2)
