"""The questions that can be asked about one word on one board."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from ...board.grid import Grid, Route
from ...rules.scoring import Scoring
from ...runtime.deadline import Deadline
from ...runtime.lazy import lazy_property
from .bitboards import Geometry, Letters, Slots, Trail, union
from .many_paths import Bonuses, all_trails, covering_trails, trail_through
from .one_path import find_trail
from .slots import cuts, pieces_backwards, pinnings

MAX_TABLE_BITS = (
    2**28
)  # cells times letters; past it, a word gets the textbook search from the cells that can start it
QUESTIONS_PER_LOOKUP = 30  # put to the geometry, for a word that needs no search

# From slots and a goal: the goal's cells that lie on any path, and a route through one of them; or None if it gives up.
Tracer: TypeAlias = Callable[[Slots, int], tuple[int, Sequence[int]] | None]


class Pathfinder:
    """Answers questions about single words on one grid. Made once a grid, and asked about many words.

    Words are folded and not empty. Every method raises SearchTimeout at the deadline.
    """

    def __init__(self, grid: Grid, deadline: Deadline, tracer: Tracer | None = None) -> None:
        self.letters = Letters(grid, deadline)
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
        wildcards = self.letters.wildcards
        return len(word) <= wildcards or self.letters.shortfall(word) <= wildcards

    def walk_starts(self, word: str) -> int:
        """Return, as a bitboard, the cells from which `word` could be spelled if a path might use a cell twice."""
        (first_pieces,) = deque(pieces_backwards(word, self.letters, self._geometry), maxlen=1)
        return union(first_pieces.values())

    def route(self, word: str, through: int | None = None) -> Route | None:
        """Return a route of `word`, which includes the cell `through` if given, or None."""
        if len(word) > self._longest_tabled:
            return next(self._textbook_routes(word, through), None)
        geometry = self._geometry
        for _, slots in cuts(word, self.letters, geometry):
            if (
                through is not None
                and self._tracer
                and (traced := self._tracer(slots, 1 << through))
            ):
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
        for pieces, slots in cuts(word, self.letters, self._geometry):
            for route in map(_route, all_trails(slots, self._geometry)):
                # Either/or tiles can let one route cut a word in two ways; it counts under only one of them.
                if len(pieces) == len(word) or self._grid.pieces(word, route) == pieces:
                    yield route

    def best_route(self, word: str, scoring: Scoring, through: int | None = None) -> Route | None:
        """Return a best-scoring route of `word`, which includes the cell `through` if given, or None."""
        if len(word) > self._longest_tabled:
            routes = self._textbook_routes(word, through)
            return max(
                routes, key=lambda route: scoring.points(self._grid, word, route), default=None
            )
        worth, best = -1, None
        for pieces, whole in cuts(word, self.letters, self._geometry):
            values = list(map(scoring.value, pieces)) if scoring.values else None
            for slots in [whole] if through is None else pinnings(whole, 1 << through):
                if find_trail(
                    slots, self._geometry
                ):  # or every plan for the bonuses would be refuted by itself
                    worth, trail = self._bonuses.best_trail(slots, values, worth)
                    best = trail or best
        return _route(best) if best else None

    def cells(self, word: str) -> int:
        """Return, as a bitboard, the cells that lie on any route of `word`."""
        if len(word) > self._longest_tabled:
            return union(
                1 << cell
                for cell in {cell for route in self._textbook_routes(word) for cell in route}
            )
        cells = 0
        for _, slots in cuts(word, self.letters, self._geometry):
            if self._tracer and (traced := self._tracer(slots, self._geometry.everything & ~cells)):
                cells |= traced[0]
            else:
                cells |= union(map(union, covering_trails(slots, self._geometry)))
        return cells

    @lazy_property
    def _bonuses(self) -> Bonuses:
        return Bonuses(self.letters, self._geometry)

    def _textbook_routes(self, word: str, through: int | None = None) -> Iterator[Route]:
        way = 1
        if not self._grid.special and self.letters.count(word[-1]) < self.letters.count(word[0]):
            way = -1  # start from the rarer end
        digits = f"{self.walk_starts(word[::way]):b}"[::-1] if self.could_hold(word) else ""
        starts = (match.start() for match in re.finditer("1", digits))
        for action, _, route, _ in backtrack(
            self._grid, word[::way], starts, self._geometry.deadline
        ):
            if action == "found" and (through is None or through in route):
                yield tuple(route[::way])


def _route(trail: Trail) -> Route:
    return tuple([cell.bit_length() - 1 for cell in trail])


def backtrack(
    grid: Grid, word: str, starts: Iterable[int], deadline: Deadline
) -> Iterator[tuple[str, int, list[int], int]]:
    """Yield the textbook search step by step: what happens, to which cell, the route, and how many letters it spells.

    What happens is "add", "found", "remove", or why a cell is passed over: "used" or "mismatch".
    The route is one list that keeps changing. There is no table, so this also serves where one would not fit.
    """
    route: list[int] = []
    used: set[int] = set()
    spelled = [[0]]  # after each cell, the numbers of letters that the route can stand for
    stack = [iter(starts)]
    while stack:
        deadline.check()
        cell = next(stack[-1], None)
        if cell is None:
            stack.pop()
            if route:
                cell = route.pop()
                used.remove(cell)
                spelled.pop()
                yield "remove", cell, route, spelled[-1][-1]
        elif cell in used:
            yield "used", cell, route, spelled[-1][-1]
        elif ends := sorted({end for start in spelled[-1] for end in grid.ends(cell, word, start)}):
            route.append(cell)
            used.add(cell)
            spelled.append(ends)
            yield "add", cell, route, ends[-1]
            if ends[-1] == len(word):
                yield "found", cell, route, ends[-1]
            stack.append(iter(grid.neighbours(cell) if ends[0] < len(word) else ()))
        else:
            yield "mismatch", cell, route, spelled[-1][-1]
