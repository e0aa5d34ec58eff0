"""Fitting a list of words into a word search, where each runs straight and appears once.

A stray copy of a word is one that other words or the filler spell by chance. A word inside a placed
word, such as CAT in CATTLE, is not a stray copy.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import nsmallest
from itertools import pairwise, repeat
from operator import itemgetter
from typing import TypeAlias

from ..board.grid import Grid
from ..notation.tiles import HOLE
from ..runtime.deadline import Deadline
from ..search.straight import directions_of
from .packing import MOST_STARTS, SHARING_COST, Packing
from .planted_words import Word, outermost
from .seeds import RandomStream

Direction: TypeAlias = tuple[int, int]  # rows down and columns right
Option: TypeAlias = tuple[int, Sequence[int], Direction]  # a cost, a path and its direction

CACHED_PATHS = 2**16
MOST_OPTIONS = 20  # the cheapest paths for a word, which are checked for stray copies


class StraightPacking(Packing):
    """The search of `Packing` in straight lines, and with no stray copy of a word.

    `is_reversible` says that the opposite of each of the `directions` is among them too.
    """

    def __init__(
        self,
        grid: Grid,
        words: Sequence[Word],
        stream: RandomStream,
        directions: Sequence[Direction],
        is_reversible: bool,
    ) -> None:
        super().__init__(grid, outermost(words, is_reversible), stream)
        self._directions = directions
        self._times_used = Counter[Direction]()
        self._all_directions = directions_of(grid)
        self._cached_path_near = lru_cache(CACHED_PATHS)(self._path_near)
        self._one_tile_words = {word[0] for word in words if len(word) == 1}
        # For each two tiles, the words in which one follows the other, and at which index.
        # Each word is also listed backwards.
        self._words_with_pair: defaultdict[tuple[str, str], list[tuple[Word, int]]]
        self._words_with_pair = defaultdict(list)
        for word in words:
            for reading in (word, word[::-1]):
                for index, pair in enumerate(pairwise(reading)):
                    self._words_with_pair[pair].append((reading, index))

    def filled(self, faces: list[str], alphabet: Sequence[str], deadline: Deadline) -> list[str]:
        """Return the words' tiles, and in the other cells letters that make no stray copy.

        A cell keeps its rolled face if it can. If no letter of `alphabet` will do, it is a hole.
        """
        for cell, face in enumerate(faces):
            deadline.check()
            if cell not in self.tiles:
                self.tiles[cell] = face
                other_letters = self._stream.shuffled(alphabet)
                while not self._is_good_filler(cell, alphabet):
                    self.tiles[cell] = next(other_letters, HOLE)
        return super().filled(faces, alphabet, deadline)

    def _is_good_filler(self, cell: int, alphabet: Sequence[str]) -> bool:
        tile = self.tiles[cell]
        return tile == HOLE or (tile in alphabet and not self._has_stray_copy(cell))

    def _cheapest_path(self, word: Word) -> Sequence[int] | None:
        """Return the cheapest path, or None. If possible, skip those that make a stray copy."""
        options = self._cheapest_options(word)
        if not options:
            return None
        _, path, direction = self._first_without_stray_copy(word, options) or options[0]
        self._times_used[direction] += 1
        return path

    def _first_without_stray_copy(self, word: Word, options: list[Option]) -> Option | None:
        for cost, path, direction in options:
            # A path that pushes other words off cannot be tested while they are there.
            if cost > 0 or not self._makes_stray_copy(word, path):
                return cost, path, direction
        return None

    def _cheapest_options(self, word: Word) -> list[Option]:
        """Return the best paths for a word, the best first.

        Prefer a path that pushes least, then one that crosses a word, and then one in the direction
        that has been used least.
        """
        starts = self._random_cells(MOST_STARTS)
        costs = self._costs(word, push_cost=len(word) + 1)  # more than any sharing can save
        is_crowded = self._pushes > 0
        shuffled = self._stream.shuffled(self._directions)
        options: list[Option] = []
        for direction in sorted(shuffled, key=self._times_used.__getitem__):
            paths = (self._cached_path_near(start, direction, len(word)) for start in starts)
            for path in filter(None, dict.fromkeys(paths)):
                # This adds up `costs[index].get(cell, 0)` along the path, with no Python loop.
                cost = sum(map(dict.get, costs, path, repeat(0)))
                if not is_crowded:  # reward one crossing, but not a long overlap
                    cost = max(cost, SHARING_COST)
                options.append((cost, path, direction))
            options = nsmallest(MOST_OPTIONS, options, key=itemgetter(0))
            if not is_crowded and any(cost == SHARING_COST for cost, _, _ in options):
                break  # no other direction can do better
        return options

    def _cells_to_clear(self) -> Iterable[int]:
        """Return one cell of a stray copy, if the placed words spell any."""
        for cell in self._stream.shuffled(sorted(self.tiles)):
            if self._has_stray_copy(cell):
                return [cell]
        return []

    def _makes_stray_copy(self, word: Word, path: Sequence[int]) -> bool:
        self._place(word, path)
        makes_copy = any(map(self._has_stray_copy, path))
        self._remove(word)
        return makes_copy

    def _has_stray_copy(self, cell: int) -> bool:
        """Return whether a stray copy of a word goes through a cell."""
        tile = self.tiles[cell]
        if tile in self._one_tile_words and not self._words_at[cell]:
            return True
        row, column = divmod(cell, self._grid.columns)
        for each in self._all_directions:
            for next_cell in each.neighbours(cell):
                pair = tile, self.tiles.get(next_cell, HOLE)
                for word, index in self._words_with_pair.get(pair, ()):
                    first_row, first_column = row - index * each.down, column - index * each.right
                    path = self._path(first_row, first_column, (each.down, each.right), len(word))
                    is_copy = path and tuple(map(self.tiles.get, path)) == word
                    if is_copy and not self._is_inside_placed_word(path, cell):
                        return True
        return False

    def _is_inside_placed_word(self, path: Sequence[int], cell: int) -> bool:
        """Return whether a path lies inside one of the words that were placed on its `cell`."""
        return any(set(path) <= set(self._paths[word]) for word in self._words_at[cell])

    def _path(self, row: int, column: int, direction: Direction, length: int) -> Sequence[int]:
        """Return so many cells in a straight line.

        Return no cells if the line would leave the board, or come around to its start.
        """
        rows, columns = self._grid.rows, self._grid.columns
        down, right = direction
        if self._grid.wrap:
            cells = tuple(
                (row + down * step) % rows * columns + (column + right * step) % columns
                for step in range(length)
            )
            return cells if len(set(cells)) == length else ()
        last_row, last_column = row + down * (length - 1), column + right * (length - 1)
        starts_inside = 0 <= row < rows and 0 <= column < columns
        ends_inside = 0 <= last_row < rows and 0 <= last_column < columns
        if not (starts_inside and ends_inside):
            return ()
        # The sum is 0, which `range` refuses, only for a path of one cell on a board of one column.
        stride = (down * columns + right) or 1
        return range(row * columns + column, last_row * columns + last_column + stride, stride)

    def _path_near(self, start: int, direction: Direction, length: int) -> Sequence[int]:
        """Return the path from `start`, moved back from the edge if it would leave the board.

        Only a sample of starts is tried, and a long word might fit at none of them.
        """
        grid = self._grid
        row, column = divmod(start, grid.columns)
        if not grid.wrap:
            down, right = direction
            row = _nearest_start(row, down, length, grid.rows)
            column = _nearest_start(column, right, length, grid.columns)
        return self._path(row, column, direction, length)


def _nearest_start(wanted: int, step: int, length: int, side: int) -> int:
    """Return the row or column nearest to `wanted` from which a word stays on the board."""
    if step > 0:
        return min(wanted, side - length)
    if step < 0:
        return max(wanted, length - 1)
    return wanted
