"""Fitting a list of words into a board, a whole word at a time.

Each word takes the path that costs least, and so shares the letters that are there. Where no path
is free it pushes other words off, and they queue again. A word that has been pushed off costs more
to push the next time, so that the search does not go around in circles. Effort is counted in
pushes, so a seed always gives the same board.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from heapq import nsmallest
from itertools import islice

from ..board.grid import Grid, NumberedPath
from ..runtime.deadline import Deadline
from .planted_words import Word
from .seeds import RandomStream

MOST_STARTS = 400  # cells that are tried for a word's first letter
FEW_STARTS = 6  # the same, while there is room: with more, the words would all crowd together
BEAM_WIDTH = 40  # paths that are kept from one letter to the next

SHARING_COST = -1  # of a cell that already has the right tile; a free cell costs 0
PUSH_COST = 2  # of a cell that has another tile, for each unit of weight on it
# The beam search multiplies costs by the scale and adds noise, which decides between near ties.
COST_SCALE = 64
COST_NOISE = 24


class Packing:
    """One search for a place for every word, along paths that may bend."""

    def __init__(self, grid: Grid, words: Sequence[Word], stream: RandomStream) -> None:
        self.tiles: dict[int, str] = {}  # the cells that are taken
        self.word_without_room: Word | None = None  # even an empty board has no path for it
        self._grid, self._words, self._stream = grid, words, stream
        self._paths: dict[Word, Sequence[int]] = {}
        self._words_at: defaultdict[int, list[Word]] = defaultdict(list)
        self._weight = dict.fromkeys(words, 1)  # it grows each time that a word is pushed off
        self._weight_at = Counter[int]()  # the total weight of the words in each taken cell
        self._pushes = 0
        self._neighbours = cache(grid.neighbours)
        self._prefers_sharing = True

    def start_with(self, paths: Mapping[Word, Sequence[int]]) -> None:
        """Put some words where an earlier layout had them.

        The others then share letters only if they must, or they would go back to where they were.
        """
        self._prefers_sharing = False
        for word in self._words:
            if word in paths:
                self._place(word, paths[word])

    def search(self, most_pushes: float, deadline: Deadline) -> bool:
        """Return whether every word was placed within so many pushes. Raise SearchTimeout."""
        queue = deque(word for word in self._words if word not in self._paths)
        while queue and self._pushes <= most_pushes:
            deadline.check()
            word = queue.popleft()
            path = self._cheapest_path(word)
            if path is None:
                self.word_without_room = word
                return False
            clashes = [
                cell
                for cell, tile in zip(path, word, strict=True)
                if self.tiles.get(cell, tile) != tile
            ]
            queue += self._push_off(clashes)
            self._place(word, path)
            if not queue:
                queue += self._push_off(self._cells_to_clear())
        return not queue

    def filled(self, faces: list[str], alphabet: Sequence[str], deadline: Deadline) -> list[str]:
        """Return the words' tiles, with the rolled `faces` in the other cells.

        `alphabet` and `deadline` are for `StraightPacking`, which may have to change those faces.
        """
        return [self.tiles.get(cell, face) for cell, face in enumerate(faces)]

    def _cheapest_path(self, word: Word) -> Sequence[int] | None:
        """Return the best path that a beam search finds, or None if it finds none."""
        has_room = not self._pushes and 2 * len(self.tiles) < len(self._grid.cells)
        starts = self._random_cells(FEW_STARTS if has_room else MOST_STARTS)
        beam: list[tuple[int, NumberedPath]] = [(0, ())]  # each path with its cost
        for costs in self._costs(word, PUSH_COST):
            noisy_costs: dict[int, int] = {}
            longer_paths = []
            for cost, path in beam:
                next_cells = self._neighbours(path[-1]) if path else starts
                for cell in next_cells:
                    if cell not in noisy_costs:
                        noise = self._stream.bits() % COST_NOISE
                        noisy_costs[cell] = COST_SCALE * costs.get(cell, 0) + noise
                    if cell not in path:
                        longer_paths.append((cost + noisy_costs[cell], (*path, cell)))
            beam = nsmallest(BEAM_WIDTH, longer_paths)
        if not beam:
            return None
        _, cheapest = beam[0]
        return cheapest

    def _cells_to_clear(self) -> Iterable[int]:
        """Return the cells whose words must move, although all the words have been placed."""
        return ()

    def _random_cells(self, most: int) -> list[int]:
        return list(islice(self._stream.shuffled(range(len(self._grid.cells))), most))

    def _costs(self, word: Word, push_cost: int) -> list[dict[int, int]]:
        """Return, for each tile of a word, what it costs in each taken cell."""
        sharing_cost = SHARING_COST if self._prefers_sharing or self._pushes else 0
        costs = {
            tile: {cell: push_cost * weight for cell, weight in self._weight_at.items()}
            for tile in set(word)
        }
        for cell, tile in self.tiles.items():
            if tile in costs:
                costs[tile][cell] = sharing_cost
        return [costs[tile] for tile in word]

    def _place(self, word: Word, path: Sequence[int]) -> None:
        self._paths[word] = path
        for cell, tile in zip(path, word, strict=True):
            self.tiles[cell] = tile
            self._words_at[cell].append(word)
            self._weight_at[cell] += self._weight[word]

    def _remove(self, word: Word) -> None:
        for cell in self._paths.pop(word):
            self._words_at[cell].remove(word)
            self._weight_at[cell] -= self._weight[word]
            if not self._words_at[cell]:
                del self.tiles[cell], self._weight_at[cell]

    def _push_off(self, cells: Iterable[int]) -> list[Word]:
        """Remove the words on some cells and return them. That counts as one push."""
        words = list(dict.fromkeys(word for cell in cells for word in self._words_at[cell]))
        for word in words:
            self._remove(word)
            self._weight[word] += 1
        if words:
            self._pushes += 1
        return words
