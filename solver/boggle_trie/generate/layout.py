"""Laying a few words along bending paths, a letter at a time.

It can try every layout, which `packing` cannot.

Seeds depend on its every step, so it must not change.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..board.grid import Grid
from ..runtime.deadline import Deadline
from .dice import Stream


class Layout:
    """One backtracking search for a place for every letter. Words may share cells.

    A snug search takes shared cells first, then those with the fewest free neighbours,
    so that it leaves no gaps.
    """

    def __init__(
        self,
        grid: Grid,
        words: list[tuple[str, ...]],
        needed: Counter[str],
        stream: Stream,
        snug: bool,
    ) -> None:
        self._grid, self._stream, self._snug = grid, stream, snug
        self._letters = [(word, tile) for word, tiles in enumerate(words) for tile in tiles]
        self._missing = needed.copy()
        self._spare = len(grid.cells) - needed.total()
        self._paths: list[dict[int, None]] = [{} for _ in words]
        self.tiles: dict[int, str] = {}
        self.exhausted = False
        self.lacking = len(self._letters)  # the fewest letters that were ever left to lay

    def search(self, steps: int, deadline: Deadline) -> bool:
        """Return whether every word was laid within so many steps."""
        stack = [self._placements(0)]
        for _ in range(steps):
            deadline.check()
            if next(stack[-1], None) is None:
                stack.pop()
                if not stack:
                    self.exhausted = True
                    break
            elif len(stack) == len(self._letters):
                return True
            else:
                self.lacking = min(self.lacking, len(self._letters) - len(stack))
                stack.append(self._placements(len(stack)))
        return False

    def _placements(self, index: int) -> Iterator[int]:
        """Lay one letter on each cell that can take it, in turn.

        The letter is lifted again before the next cell is tried.
        """
        word, tile = self._letters[index]
        path = self._paths[word]
        for cell in self._ordered(path):
            fresh = cell not in self.tiles
            extra = fresh and self._missing[tile] <= 0
            if self.tiles.get(cell, tile) != tile or cell in path or extra > self._spare:
                continue
            path[cell], self.tiles[cell] = None, tile
            self._missing[tile] -= fresh
            self._spare -= extra
            yield cell
            self._spare += extra
            self._missing[tile] += fresh
            path.popitem()
            if fresh:
                del self.tiles[cell]

    def _ordered(self, path: dict[int, None]) -> Iterable[int]:
        grid = self._grid
        cells = self._stream.shuffled(
            grid.neighbours(next(reversed(path))) if path else range(len(grid.cells))
        )
        return sorted(cells, key=self._elbow_room) if self._snug else cells

    def _elbow_room(self, cell: int) -> int:
        return (
            -1
            if cell in self.tiles
            else sum(other not in self.tiles for other in self._grid.neighbours(cell))
        )
