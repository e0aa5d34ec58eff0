"""The questions that can be asked about one word on one board."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from ...board.grid import Grid, NumberedPath
from ...rules.scoring import Scoring
from ...runtime.deadline import Deadline
from ...runtime.lazy import lazy_property
from ..straight import directions_of
from .backtracking import backtrack
from .bitboards import BitPath, Slots, cell_numbers, union
from .bonuses import BonusSearch
from .cuts import cuts, pieces_backwards
from .geometry import Geometry, LineGeometry
from .letter_index import LetterIndex
from .many_paths import all_paths, cells_on_paths, path_through
from .one_path import find_bit_path
from .slots import pin_each_step

MAX_TABLE_BITS = 2**28  # cells times letters; a longer word gets plain backtracking
REQUESTS_PER_EFFORT = 30  # an easy lookup makes about so many requests to the geometry

# An engine's faster search through slots. It takes the slots and some cells, the goal. It returns
# the goal's cells that lie on any path, and a path through one of them; or None if it gives up.
CoverSearch: TypeAlias = Callable[[Slots, int], tuple[int, Sequence[int]] | None]


class Pathfinder:
    """Answers questions about single words on one grid. Make it once, and ask about many words.

    Words are folded and not empty. Every method raises SearchTimeout at the deadline.
    """

    def __init__(
        self, grid: Grid, deadline: Deadline, cover_search: CoverSearch | None = None
    ) -> None:
        self.letters = LetterIndex(grid, deadline)
        self._grid = grid
        self._deadline = deadline
        self._cover_search = cover_search
        self._geometry = Geometry(grid, deadline)
        # Each path follows one of these. For straight paths there is one for each direction.
        self._geometries: Sequence[Geometry] = [self._geometry]
        if grid.straight:
            self._geometries = [
                LineGeometry(grid, direction, deadline) for direction in directions_of(grid)
            ]
        self._backtracking_steps = 0

    @property
    def effort(self) -> int:
        """The work done so far. One unit is about one easy lookup."""
        requests = sum([geometry.requests for geometry in self._geometries])
        return (requests + self._backtracking_steps) // REQUESTS_PER_EFFORT

    def has_letters_for(self, word: str) -> bool:
        """Return whether the board has enough of each letter, anywhere. This is very quick."""
        wildcards = self.letters.wildcard_count
        return len(word) <= wildcards or self.letters.wildcards_needed(word) <= wildcards

    def starts_if_reused(self, word: str) -> int:
        """Return, as a bitboard, the cells where `word` could start if cells could be reused."""
        starts = 0
        for geometry in self._geometries:
            # The pieces of the word's first letter come last.
            first_pieces = deque(pieces_backwards(word, self.letters, geometry), maxlen=1).pop()
            starts |= union(first_pieces.values())
        return starts

    def path(self, word: str, through: int | None = None) -> NumberedPath | None:
        """Return a path of `word`, which includes the cell `through` if given, or None."""
        if self._needs_backtracking(word):
            return next(self._backtracked_paths(word, through), None)
        for _, slots in cuts(word, self.letters, self._geometry):
            if through is None:
                path = find_bit_path(slots, self._geometry)
                if path:
                    return _as_numbers(path)
            elif numbered_path := self._path_through(slots, 1 << through):
                return numbered_path
        return None

    def paths(self, word: str) -> Iterator[NumberedPath]:
        """Yield every path of `word` once."""
        if self._needs_backtracking(word):
            yield from self._backtracked_paths(word)
            return
        for pieces, slots in cuts(word, self.letters, self._geometry):
            for path in map(_as_numbers, all_paths(slots, self._geometry)):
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
        best_worth, best = -1, None
        for pieces, cut_slots in cuts(word, self.letters, self._geometry):
            values = list(map(scoring.value, pieces)) if scoring.values else None
            cases = [cut_slots] if through is None else pin_each_step(cut_slots, 1 << through)
            for slots in cases:
                # Without this test, each plan for the bonuses would need its own search to fail.
                if find_bit_path(slots, self._geometry):
                    best_worth, better = self._bonus_search.best_path(slots, values, best_worth)
                    best = better or best
        return _as_numbers(best) if best else None

    def cells(self, word: str) -> int:
        """Return, as a bitboard, the cells that lie on any path of `word`."""
        if self._needs_backtracking(word):
            numbers = {cell for path in self._backtracked_paths(word) for cell in path}
            return union(1 << cell for cell in numbers)
        cells = 0
        for _, slots in cuts(word, self.letters, self._geometry):
            if result := self._try_cover_search(slots, self._geometry.everything & ~cells):
                covered, _ = result
            else:
                covered = cells_on_paths(slots, self._geometry)
            cells |= covered
        return cells

    def starts(self, word: str) -> int:
        """Return, as a bitboard, the cells where any path of `word` starts."""
        if self._needs_backtracking(word):
            return union(1 << path[0] for path in self._backtracked_paths(word))
        starts = 0
        for _, (first_slot, *later_slots) in cuts(word, self.letters, self._geometry):
            while path := find_bit_path([first_slot & ~starts, *later_slots], self._geometry):
                starts |= path[0]
        return starts

    @lazy_property
    def _bonus_search(self) -> BonusSearch:
        return BonusSearch(self.letters, self._geometry)

    def _try_cover_search(self, slots: Slots, goal: int) -> tuple[int, Sequence[int]] | None:
        """Return what the engine's `CoverSearch` does, or None if there is none."""
        return self._cover_search(slots, goal) if self._cover_search else None

    def _path_through(self, slots: Slots, cell: int) -> NumberedPath | None:
        """Return a path through the slots that includes `cell`, which is a bitboard, or None."""
        if result := self._try_cover_search(slots, cell):
            covered, numbers = result
            return tuple(numbers) if covered else None
        path = find_bit_path(slots, self._geometry)
        if path and cell not in path:
            path = path_through(slots, cell, self._geometry)
        return _as_numbers(path) if path else None

    def _needs_backtracking(self, word: str) -> bool:
        """Return whether a table is of no use: the word is straight, or too long for memory."""
        return self._grid.straight or len(word) * len(self._grid.cells) > MAX_TABLE_BITS

    def _backtracked_paths(self, word: str, through: int | None = None) -> Iterator[NumberedPath]:
        """Yield a word's paths by plain backtracking; with `through`, only those on that cell.

        If the word's last letter is the rarer end, search backwards and reverse each path.
        """
        if not self.has_letters_for(word) or len(word) > self._max_letters:
            return
        is_backwards = self._is_quicker_backwards(word)
        letters = word[::-1] if is_backwards else word
        starts = cell_numbers(self.starts_if_reused(letters))
        for action, _, path, _ in backtrack(self._grid, letters, starts, self._deadline):
            self._backtracking_steps += 1
            if action == "found" and (through is None or through in path):
                yield tuple(reversed(path) if is_backwards else path)

    @lazy_property
    def _max_letters(self) -> int:
        """An upper bound on the letters that one path can spell."""
        grid = self._grid
        # With joined edges and unequal sides, a diagonal may go through every cell.
        if not grid.straight or (grid.wrap and grid.rows != grid.columns):
            return grid.capacity()
        return max(grid.rows, grid.columns) * self.letters.longest_piece

    def _is_quicker_backwards(self, word: str) -> bool:
        """Return whether to search from the word's last letter, because that is the rarer end.

        A straight word gains nothing, and special tiles such as Qu cannot be read backwards.
        """
        if self._grid.straight or self._grid.special:
            return False
        return self.letters.count(word[-1]) < self.letters.count(word[0])


def _as_numbers(path: BitPath) -> NumberedPath:
    return tuple([cell.bit_length() - 1 for cell in path])
