"""Which tiles a word changes along its path, and to what."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...board.board import Board
from ...board.grid import Grid, NumberedPath
from ...board.paths import Cell, cells_text
from ...text.folding import Folding


class Swap(NamedTuple):
    """One tile to change. `tile` and `letter` are in capitals."""

    cell: Cell
    tile: str  # as it is on the board, without its bonus
    letter: str  # what it becomes


class Cut(NamedTuple):
    """A word, or its start, divided among the cells of a path."""

    shorter: "Cut | None"  # the cut without its last cell; None for the empty one
    last_piece: str
    swaps: int
    letter_sum: int  # with the letter bonuses

    def pieces(self) -> tuple[str, ...]:
        """Return what each cell supplies."""
        pieces, cut = [], self
        while cut.shorter:
            pieces.append(cut.last_piece)
            cut = cut.shorter
        return tuple(reversed(pieces))


def _no_value(piece: str) -> int:
    return 0


def best_cut(
    grid: Grid, word: str, path: Sequence[int], value: Callable[[str], int] = _no_value
) -> Cut | None:
    """Return the cut with the highest letter sum, and then the fewest swaps.

    `value` gives the value of a piece. Return None if the path cannot spell the word with the
    swaps that the grid allows.
    """
    cuts = {(0, 0): Cut(None, "", 0, 0)}  # the best one for each number of letters and of swaps
    for cell in path:
        shorter, cuts = cuts, {}
        letter_bonus = grid.tile(cell).letter_bonus
        for (start, _), cut in shorter.items():
            for end, is_swap in _ends(grid, cell, word, start):
                piece, swaps = word[start:end], cut.swaps + is_swap
                letter_sum = cut.letter_sum + value(piece) * letter_bonus
                rival = cuts.get((end, swaps))
                if swaps <= grid.swaps and (rival is None or letter_sum > rival.letter_sum):
                    cuts[end, swaps] = Cut(cut, piece, swaps, letter_sum)
    whole = (cut for (letters, _), cut in cuts.items() if letters == len(word))
    return max(whole, key=lambda cut: (cut.letter_sum, -cut.swaps), default=None)


def cuts_of(
    grid: Grid, paths: Iterable[tuple[str, NumberedPath]], value: Callable[[str], int] = _no_value
) -> dict[str, tuple[str, ...]]:
    """Return the best pieces of each word that has fewer cells in its path than it has letters."""
    return {
        word: cut.pieces()
        for word, path in paths
        if len(path) < len(word) and (cut := best_cut(grid, word, path, value))
    }


def _ends(grid: Grid, cell: int, word: str, start: int) -> Iterator[tuple[int, bool]]:
    """Yield where a cell's piece of the word can end, and whether that takes a swap."""
    own_ends = grid.ends(cell, word, start)
    yield from ((end, False) for end in own_ends)
    is_hole = not grid.tile(cell).options
    if start < len(word) and start + 1 not in own_ends and not is_hole:
        yield start + 1, True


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
