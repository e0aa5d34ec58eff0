"""The strong search for one word, for boards on which plain backtracking stalls.

A word becomes a row of slots (`cuts`): for each step of its path, the set of cells that could take it. `search` finds
one path through the slots, and `coverage` and `bonuses` build the other answers from that.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TypeAlias

from ..deadline import Deadline
from ..grid import Grid, Route
from ..scoring import Scoring
from .backtracking import backtrack
from .bitboards import Geometry, Slots, Trail, union
from .bonuses import Bonuses
from .coverage import all_trails, covering_trails, trail_through
from .cuts import cuts, pieces_backwards
from .search import find_trail
from .stock import Stock
from .table import pinnings

MAX_TABLE_BITS = 2**28  # cells times letters; past it, a word gets the textbook search from the cells that can start it
QUESTIONS_PER_LOOKUP = 30  # put to the geometry, for a word that needs no search

# From slots and a goal: the goal's cells that lie on any path, and a route through one of them; or None if it gives up.
Tracer: TypeAlias = Callable[[Slots, int], tuple[int, Sequence[int]] | None]


class Pathfinder:
    """Answers questions about single words on one grid. Made once a grid, and asked about many words.

    Words are folded and not empty. Every method raises SearchTimeout at the deadline.
    """

    def __init__(self, grid: Grid, deadline: Deadline, tracer: Tracer | None = None) -> None:
        self.stock = Stock(grid, deadline)
        self._grid = grid
        self._tracer = tracer
        self._geometry = Geometry(grid, deadline)
        self._longest_tabled = MAX_TABLE_BITS // len(grid.cells)

    @property
    def effort(self) -> int:
        """The work done so far, in easy lookups."""
        return self._geometry.questions // QUESTIONS_PER_LOOKUP

    def could_hold(self, word: str) -> bool:
        """Return False if the board plainly lacks the letters for `word`. Costs a few microseconds."""
        wildcards = self.stock.wildcards
        return len(word) <= wildcards or self.stock.shortfall(word) <= wildcards

    def walk_starts(self, word: str) -> int:
        """Return, as a bitboard, the cells from which `word` could be spelled if a path might use a cell twice."""
        (first_pieces,) = deque(pieces_backwards(word, self.stock, self._geometry), maxlen=1)
        return union(first_pieces.values())

    def route(self, word: str, through: int | None = None) -> Route | None:
        """Return a route of `word`, which includes the cell `through` if given, or None."""
        if len(word) > self._longest_tabled:
            return next(self._textbook_routes(word, through), None)
        geometry = self._geometry
        for _, slots in cuts(word, self.stock, geometry):
            if through is not None and self._tracer and (traced := self._tracer(slots, 1 << through)):
                if traced[0]:
                    return tuple(traced[1])
                continue
            trail = find_trail(slots, geometry)
            if trail and through is not None and 1 << through not in trail:
                trail = trail_through(slots, 1 << through, geometry)
            if trail:
                return _route(trail)
        return None

    def routes(self, word: str) -> Iterator[Route]:
        """Yield every route of `word` once."""
        if len(word) > self._longest_tabled:
            yield from self._textbook_routes(word)
            return
        for pieces, slots in cuts(word, self.stock, self._geometry):
            for route in map(_route, all_trails(slots, self._geometry)):
                # Either/or tiles can let one route cut a word in two ways; it counts under only one of them.
                if len(pieces) == len(word) or self._grid.pieces(word, route) == pieces:
                    yield route

    def best_route(self, word: str, scoring: Scoring, through: int | None = None) -> Route | None:
        """Return a best-scoring route of `word`, which includes the cell `through` if given, or None."""
        if len(word) > self._longest_tabled:
            routes = self._textbook_routes(word, through)
            return max(routes, key=lambda route: scoring.points(self._grid, word, route), default=None)
        worth, best = -1, None
        for pieces, whole in cuts(word, self.stock, self._geometry):
            values = list(map(scoring.value, pieces)) if scoring.values else None
            for slots in [whole] if through is None else pinnings(whole, 1 << through):
                if find_trail(slots, self._geometry):  # or every plan for the bonuses would be refuted by itself
                    worth, trail = self._bonuses.best_trail(slots, values, worth)
                    best = trail or best
        return _route(best) if best else None

    def cells(self, word: str) -> int:
        """Return, as a bitboard, the cells that lie on any route of `word`."""
        if len(word) > self._longest_tabled:
            return union(1 << cell for cell in {cell for route in self._textbook_routes(word) for cell in route})
        cells = 0
        for _, slots in cuts(word, self.stock, self._geometry):
            if self._tracer and (traced := self._tracer(slots, self._geometry.everything & ~cells)):
                cells |= traced[0]
            else:
                cells |= union(map(union, covering_trails(slots, self._geometry)))
        return cells

    @cached_property
    def _bonuses(self) -> Bonuses:
        return Bonuses(self.stock, self._geometry)

    def _textbook_routes(self, word: str, through: int | None = None) -> Iterator[Route]:
        way = 1
        if not self._grid.special and self.stock.count(word[-1]) < self.stock.count(word[0]):
            way = -1  # start from the rarer end
        digits = f"{self.walk_starts(word[::way]):b}"[::-1] if self.could_hold(word) else ""
        starts = (match.start() for match in re.finditer("1", digits))
        for action, _, route, _ in backtrack(self._grid, word[::way], starts, self._geometry.deadline):
            if action == "found" and (through is None or through in route):
                yield tuple(route[::way])


def _route(trail: Trail) -> Route:
    return tuple([cell.bit_length() - 1 for cell in trail])
