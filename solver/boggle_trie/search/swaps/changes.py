"""Which tiles a word changes along its path, and to what."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...board.board import Board
from ...board.grid import Grid
from ...board.paths import Cell, cells_text
from ...text.folding import Folding


class Swap(NamedTuple):
    """One tile to change. `tile` and `letter` are in capitals."""

    cell: Cell
    tile: str  # as it is on the board, without its bonus
    letter: str  # what it becomes


class SwapFinder:
    """Compares words with the tiles of their paths on one board."""

    def __init__(self, board: Board, grid: Grid, folding: Folding) -> None:
        self._board = board
        self._grid = grid
        self._folding = folding
        self._known: dict[tuple[int, str], Swap] = {}  # thousands of words make the same swap

    def swaps(self, word: str, path: Sequence[int], pieces: Iterable[str]) -> tuple[Swap, ...]:
        """Return a swap for each cell of the path whose tile cannot supply its piece."""
        grid, swaps, start = self._grid, [], 0
        for cell, piece in zip(path, pieces, strict=True):
            end = start + len(piece)
            if grid.cells[cell] in grid.special:
                is_supplied = end in grid.ends(cell, word, start)
            else:
                is_supplied = grid.cells[cell] == piece
            if not is_supplied:
                swaps.append(self._swap(cell, piece))
            start = end
        return tuple(swaps)

    def _swap(self, cell: int, piece: str) -> Swap:
        if (cell, piece) not in self._known:
            face, _, _ = self._board.tiles[cell].partition(":")
            tile, letter = map(self._folding.capitals, (face, piece))
            self._known[cell, piece] = Swap(divmod(cell, self._grid.columns), tile, letter)
        return self._known[cell, piece]


def changes_text(swaps: Sequence[Swap]) -> str:
    """Return "change E at (1,2) to K and T at (2,4) to D", or "" if there is no swap."""
    if not swaps:
        return ""
    *others, last = map(_change_text, swaps)
    return f"change {', '.join(others)} and {last}" if others else f"change {last}"


@lru_cache(maxsize=4096)  # a list of 50,000 words has only a few hundred different swaps
def _change_text(swap: Swap) -> str:
    return f"{swap.tile} at {cells_text([swap.cell])} to {swap.letter}"
