"""Searching when a path keeps one direction. `walk_straight` is the specification of kernel/straight.c.

A straight path is an ordinary path on a grid whose cells have one neighbour each, so the tiles mean here what they mean
in `dfs`. `LineFinder` stands in for the pathfinder: it settles single words, where a search would stall.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import lru_cache
from typing import TYPE_CHECKING

from ..board.grid import Grid, Route
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from .dfs import PythonEngine, moves
from .pathfinder.bitboards import Geometry, Letters, union
from .pathfinder.pathfinder import QUESTIONS_PER_LOOKUP, Pathfinder, Tracer, backtrack
from .pathfinder.slots import pieces_backwards

if TYPE_CHECKING:
    from pygtrie import CharTrie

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


class OneWay(Grid):
    """A grid on which every step goes in one direction."""

    __slots__ = ("down", "right")

    def __init__(self, grid: Grid, down: int, right: int) -> None:
        for name in Grid.__slots__:
            setattr(self, name, getattr(grid, name))
        self.down, self.right = down, right

    def neighbours(self, cell: int) -> list[int]:
        """Return the next cell, if there is one."""
        row, column = cell // self.columns + self.down, cell % self.columns + self.right
        inside = self.wrap or (0 <= row < self.rows and 0 <= column < self.columns)
        return [row % self.rows * self.columns + column % self.columns] if inside else []


def ways_of(grid: Grid) -> list[OneWay]:
    """Return the grid once for each direction. Where joined edges make two directions the same, it comes once."""
    ways: dict[tuple[int, int], OneWay] = {}
    for down, right in list(DIRECTIONS.values())[: grid.adjacency]:
        step = (down % grid.rows, right % grid.columns) if grid.wrap else (down, right)
        ways.setdefault(step, OneWay(grid, down, right))
    return list(ways.values())


def walk_straight(
    grid: Grid, trie: "CharTrie", spend: Callable[[int], None]
) -> Iterator[tuple[str, Route]]:
    """Yield every word of the trie that lies in a straight line on the grid, once for each of its paths."""
    ways = ways_of(grid)
    for start, first in moves(grid, trie, "", None, (), spend):
        node = trie.has_node(first)
        if node & trie.HAS_VALUE:
            yield first, (start,)
        for way in ways if node else ():
            stack: list[tuple[str, Route]] = [
                (first, (start,))
            ]  # it branches only where a tile has several readings
            while stack:
                prefix, route = stack.pop()
                # The only cell that a line can come back to is its first.
                for cell, letters in moves(way, trie, prefix, route[-1], (start,), spend):
                    if further := trie.has_node(letters):
                        stack.append((letters, (*route, cell)))
                    if further & trie.HAS_VALUE:
                        yield stack[-1]


class StraightEngine(PythonEngine):
    """The python engine for straight paths."""

    walk = staticmethod(walk_straight)


def backtrack_straight(
    grid: Grid, word: str, starts: Iterable[int], deadline: Deadline
) -> Iterator[tuple[str, int, list[int], int]]:
    """Yield what `backtrack` does, for a search that keeps its first cell while it tries each direction."""
    ways = ways_of(grid)
    for start in starts:
        for way in ways if grid.ends(start, word, 0) else ways[:1]:
            for step in backtrack(way, word, [start], deadline):
                action, cell, _, _ = step
                if (
                    cell != start
                    or action == "used"
                    or way is ways[-1 if action == "remove" else 0]
                ):
                    yield step


class LineFinder:
    """Answers for straight paths what a `Pathfinder` does for any, with the same methods.

    Shifting sets of cells, once for each letter and direction, gives all the cells at which a word starts.
    """

    def __init__(self, grid: Grid, deadline: Deadline) -> None:
        self.letters = Letters(grid, deadline)
        self._grid, self._deadline = grid, deadline
        geometry = Geometry(grid, deadline)
        self._geometries = [_one_way(geometry, way) for way in ways_of(grid)]
        self._longest = max(grid.rows, grid.columns) * max(self.letters.long_lengths, default=1)
        if grid.wrap and grid.rows != grid.columns:  # a diagonal may then go through every cell
            self._longest = grid.capacity()
        self._routes_seen = 0

    @property
    def effort(self) -> int:
        """The work done so far, in easy lookups."""
        return (
            self._routes_seen
            + sum(geometry.questions for geometry in self._geometries) // QUESTIONS_PER_LOOKUP
        )

    def could_hold(self, word: str) -> bool:
        """Return False if the board plainly lacks the letters for `word`."""
        return self.letters.shortfall(word) <= self.letters.wildcards

    def walk_starts(self, word: str) -> int:
        """Return, as a bitboard, the cells from which `word` could be spelled if a line might lap itself."""
        tables = (pieces_backwards(word, self.letters, geometry) for geometry in self._geometries)
        return union(cells for table in tables for cells in deque(table, maxlen=1)[0].values())

    def routes(self, word: str, through: int | None = None) -> Iterator[Route]:
        """Yield once every route of `word` that includes the cell `through`, if that is given."""
        digits = f"{self.walk_starts(word):b}"[::-1] if len(word) <= self._longest else ""
        starts = (match.start() for match in re.finditer("1", digits))
        for action, _, route, _ in backtrack_straight(self._grid, word, starts, self._deadline):
            self._routes_seen += action == "found"
            if action == "found" and (through is None or through in route):
                yield tuple(route)

    def route(self, word: str, through: int | None = None) -> Route | None:
        """Return the first of those routes, or None."""
        return next(self.routes(word, through), None)

    def best_route(self, word: str, scoring: Scoring, through: int | None = None) -> Route | None:
        """Return the one that scores best, or None."""
        return max(
            self.routes(word, through),
            key=lambda route: scoring.points(self._grid, word, route),
            default=None,
        )

    def cells(self, word: str) -> int:
        """Return, as a bitboard, the cells that lie on any route of `word`."""
        return union(1 << cell for cell in {cell for route in self.routes(word) for cell in route})


def _one_way(geometry: Geometry, way: OneWay) -> Geometry:
    """Return a geometry in which a cell touches only the next one in a direction."""
    columns, size, wrap = way.columns, geometry.size, way.wrap
    first_column = int("1".zfill(columns) * way.rows, 2)
    edge = (
        first_column if way.right > 0 else first_column << columns - 1
    )  # which only a wrapping step leads into

    def behind(cells: int) -> int:
        geometry.deadline.check()
        if way.right:
            rim = cells & edge
            cells = _shifted(cells ^ rim, -way.right) | wrap * _shifted(
                rim, way.right * (columns - 1)
            )
        if way.down:
            cells = _shifted(cells, -way.down * columns) | wrap * _shifted(
                cells, way.down * (size - columns)
            )
        return cells & geometry.everything

    one_way = copy(geometry)
    one_way.touching = lru_cache(0)(behind)  # which only counts the calls
    return one_way


def _shifted(cells: int, by: int) -> int:
    return cells << by if by > 0 else cells >> -by


WordFinder = Pathfinder | LineFinder


def finder_for(grid: Grid, deadline: Deadline, tracer: Tracer | None = None) -> WordFinder:
    """Return what answers questions about single words on a grid."""
    return LineFinder(grid, deadline) if grid.straight else Pathfinder(grid, deadline, tracer)
