"""The questions that can be asked about one word on one board."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from ...board.grid import Grid, NumberedPath
from ...rules.scoring import Scoring
from ...runtime.deadline import Deadline
from ...runtime.lazy import lazy_property
from ..straight import ways_of
from .backtracking import backtrack
from .bitboards import BitPath, Geometry, Letters, Slots, union
from .lines import LineGeometry
from .many_paths import Bonuses, all_paths, covering_paths, path_through
from .one_path import find_path
from .slots import cuts, pieces_backwards, pinnings

MAX_TABLE_BITS = 2**28  # cells times letters; a longer word gets plain backtracking
QUESTIONS_PER_LOOKUP = 30  # that the geometry is asked, for a word that needs no search

# Takes slots and a goal. Returns the goal's cells that lie on any path, and a path through one of
# them; or None if it gives up.
Tracer: TypeAlias = Callable[[Slots, int], tuple[int, Sequence[int]] | None]


class Pathfinder:
    """Answers questions about single words on one grid. Make it once, and ask about many words.

    Words are folded and not empty. Every method raises SearchTimeout at the deadline.
    """

    def __init__(self, grid: Grid, deadline: Deadline, tracer: Tracer | None = None) -> None:
        self.letters = Letters(grid, deadline)
        self._grid = grid
        self._deadline = deadline
        self._tracer = tracer
        self._geometry = Geometry(grid, deadline)
        # A path keeps to one of these.
        self._geometries: Sequence[Geometry] = [self._geometry]
        if grid.straight:
            self._geometries = [LineGeometry(grid, way, deadline) for way in ways_of(grid)]
        self._backtracking_steps = 0

    @property
    def effort(self) -> int:
        """The work done so far, in easy lookups."""
        questions = sum([geometry.questions for geometry in self._geometries])
        return (questions + self._backtracking_steps) // QUESTIONS_PER_LOOKUP

    def could_hold(self, word: str) -> bool:
        """Return False if the board plainly lacks the letters for `word`. This is very quick."""
        wildcards = self.letters.wildcards
        return len(word) <= wildcards or self.letters.shortfall(word) <= wildcards

    def walk_starts(self, word: str) -> int:
        """Return, as a bitboard, the cells where `word` could start if cells could be reused."""
        starts = 0
        for geometry in self._geometries:
            (first_pieces,) = deque(pieces_backwards(word, self.letters, geometry), maxlen=1)
            starts |= union(first_pieces.values())
        return starts

    def path(self, word: str, through: int | None = None) -> NumberedPath | None:
        """Return a path of `word`, which includes the cell `through` if given, or None."""
        if self._needs_backtracking(word):
            return next(self._backtracked_paths(word, through), None)
        for _, slots in cuts(word, self.letters, self._geometry):
            if through is None:
                path = _numbered(find_path(slots, self._geometry))
            else:
                path = self._path_through(slots, 1 << through)
            if path:
                return path
        return None

    def paths(self, word: str) -> Iterator[NumberedPath]:
        """Yield every path of `word` once."""
        if self._needs_backtracking(word):
            yield from self._backtracked_paths(word)
            return
        for pieces, slots in cuts(word, self.letters, self._geometry):
            for path in map(_numbered, all_paths(slots, self._geometry)):
                # With either/or tiles, one path may cut a word in two ways. Only one counts.
                if len(pieces) == len(word) or self._grid.pieces(word, path) == pieces:
                    yield path

    def best_path(
        self, word: str, scoring: Scoring, through: int | None = None
    ) -> NumberedPath | None:
        """Return a best-scoring path of `word`, through the cell `through` if given, or None."""
        if self._needs_backtracking(word):
            points = partial(scoring.points, self._grid, word)
            return max(self._backtracked_paths(word, through), key=points, default=None)
        worth, best = -1, None
        for pieces, whole in cuts(word, self.letters, self._geometry):
            values = list(map(scoring.value, pieces)) if scoring.values else None
            for slots in [whole] if through is None else pinnings(whole, 1 << through):
                # Without this test, every plan for the bonuses would be refuted by itself.
                if find_path(slots, self._geometry):
                    worth, better = self._bonuses.best_path(slots, values, worth)
                    best = better or best
        return _numbered(best) or None

    def cells(self, word: str) -> int:
        """Return, as a bitboard, the cells that lie on any path of `word`."""
        if self._needs_backtracking(word):
            numbers = {cell for path in self._backtracked_paths(word) for cell in path}
            return union(1 << cell for cell in numbers)
        cells = 0
        for _, slots in cuts(word, self.letters, self._geometry):
            if self._tracer and (traced := self._tracer(slots, self._geometry.everything & ~cells)):
                cells |= traced[0]
            else:
                cells |= union(map(union, covering_paths(slots, self._geometry)))
        return cells

    def starts(self, word: str) -> int:
        """Return, as a bitboard, the cells where any path of `word` starts."""
        if self._needs_backtracking(word):
            return union(1 << path[0] for path in self._backtracked_paths(word))
        starts = 0
        for _, (first_cells, *later_slots) in cuts(word, self.letters, self._geometry):
            while path := find_path([first_cells & ~starts, *later_slots], self._geometry):
                starts |= path[0]
        return starts

    @lazy_property
    def _bonuses(self) -> Bonuses:
        return Bonuses(self.letters, self._geometry)

    def _path_through(self, slots: Slots, cell: int) -> NumberedPath:
        """Return a path through the slots that includes `cell`, which is a bitboard; or ()."""
        if self._tracer and (traced := self._tracer(slots, cell)):
            covered, numbers = traced
            return tuple(numbers) if covered else ()
        path = find_path(slots, self._geometry)
        if path and cell not in path:
            path = path_through(slots, cell, self._geometry)
        return _numbered(path)

    def _needs_backtracking(self, word: str) -> bool:
        """A straight line is too easy to need a table, and a huge table would not fit in memory."""
        return self._grid.straight or len(word) * len(self._grid.cells) > MAX_TABLE_BITS

    def _backtracked_paths(self, word: str, through: int | None = None) -> Iterator[NumberedPath]:
        """Yield the paths that plain backtracking finds from the cells in `walk_starts`."""
        if not self.could_hold(word) or len(word) > self._most_letters:
            return
        order = -1 if self._is_quicker_backwards(word) else 1
        digits = f"{self.walk_starts(word[::order]):b}"[::-1]
        starts = (match.start() for match in re.finditer("1", digits))
        for action, _, path, _ in backtrack(self._grid, word[::order], starts, self._deadline):
            self._backtracking_steps += 1
            if action == "found" and (through is None or through in path):
                yield tuple(path[::order])

    @lazy_property
    def _most_letters(self) -> int:
        """An upper bound on the letters that one path can spell."""
        grid = self._grid
        # With joined edges and unequal sides, a diagonal may go through every cell.
        if not grid.straight or (grid.wrap and grid.rows != grid.columns):
            return grid.capacity()
        return max(grid.rows, grid.columns) * max(self.letters.long_lengths, default=1)

    def _is_quicker_backwards(self, word: str) -> bool:
        """A path that may bend is best started from its rarer end. Only plain tiles reverse."""
        if self._grid.straight or self._grid.special:
            return False
        return self.letters.count(word[-1]) < self.letters.count(word[0])


def _numbered(path: BitPath | None) -> NumberedPath:
    """Return a path as cell numbers, and None as ()."""
    return tuple([cell.bit_length() - 1 for cell in path or ()])
