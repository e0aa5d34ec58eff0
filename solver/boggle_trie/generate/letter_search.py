"""Placing a few words along paths that may bend, a letter at a time.

This search can try every layout, which `packing` cannot. The boards of a seed depend on the order
of its steps, so that order must not change.
"""

from collections.abc import Iterable, Iterator

from ..board.grid import Grid
from ..runtime.deadline import Deadline
from .planted_words import PlantedWords
from .seeds import RandomStream


class LetterSearch:
    """One backtracking search for a cell for every letter. Words may share cells.

    A `compact` search leaves no gaps: it tries shared cells first, and then the cells with the
    fewest free neighbours.
    """

    def __init__(
        self, grid: Grid, planted: PlantedWords, stream: RandomStream, *, compact: bool
    ) -> None:
        self._grid, self._stream, self._compact = grid, stream, compact
        words = planted.words
        self._letters = [(number, tile) for number, word in enumerate(words) for tile in word]
        # How many more cells must get each tile. It is below zero if the tile took spare cells.
        self._still_needed = planted.tiles_needed.copy()
        self._spare_cells = len(grid.cells) - self._still_needed.total()
        self._paths: list[dict[int, None]] = [{} for _ in words]  # each is an ordered set of cells

        self.tiles: dict[int, str] = {}  # the cells that are taken
        self.tried_everything = False
        self.fewest_letters_left = len(self._letters)  # how near it came to the end

    def search(self, steps: int, deadline: Deadline) -> bool:
        """Return whether every word was placed within so many steps. Raise SearchTimeout."""
        stack = [self._placements(0)]
        for _ in range(steps):
            deadline.check()
            if next(stack[-1], None) is None:
                stack.pop()
                if not stack:
                    self.tried_everything = True
                    break
            elif len(stack) == len(self._letters):
                return True
            else:
                letters_left = len(self._letters) - len(stack)
                self.fewest_letters_left = min(self.fewest_letters_left, letters_left)
                stack.append(self._placements(len(stack)))
        return False

    def _placements(self, index: int) -> Iterator[int]:
        """Put one letter on each cell that can take it in turn, and yield that cell.

        The letter is removed again before the next cell is tried.
        """
        word_number, tile = self._letters[index]
        path = self._paths[word_number]
        for cell in self._cells_to_try(path):
            if cell in path or self.tiles.get(cell, tile) != tile:
                continue
            if cell in self.tiles:  # another word has the same letter here
                path[cell] = None
                yield cell
                del path[cell]
                continue
            spare_cells_used = 0 if self._still_needed[tile] > 0 else 1
            if spare_cells_used > self._spare_cells:
                continue
            path[cell] = None
            self.tiles[cell] = tile
            self._still_needed[tile] -= 1
            self._spare_cells -= spare_cells_used
            yield cell
            self._spare_cells += spare_cells_used
            self._still_needed[tile] += 1
            del self.tiles[cell], path[cell]

    def _cells_to_try(self, path: dict[int, None]) -> Iterable[int]:
        """Return the neighbours of a path's last cell; or every cell, if the path is empty."""
        grid = self._grid
        cells = grid.neighbours(next(reversed(path))) if path else range(len(grid.cells))
        shuffled = self._stream.shuffled(cells)
        return sorted(shuffled, key=self._free_neighbours) if self._compact else shuffled

    def _free_neighbours(self, cell: int) -> int:
        """Return how many neighbours of a cell are free. A taken cell gets -1, to sort first."""
        if cell in self.tiles:
            return -1
        return sum(other not in self.tiles for other in self._grid.neighbours(cell))
