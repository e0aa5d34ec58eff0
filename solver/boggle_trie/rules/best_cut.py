"""The best way to divide a word among the cells of its path, which is called a *cut*.

Most paths have only one cut. With the tiles [a|ab] and [b|bb], ABB has two: A-BB and AB-B. With
swaps, a tile such as Qu may supply both of its letters, or be changed to one letter.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..board.grid import Grid, NumberedPath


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


EMPTY_CUT = Cut(None, "", swaps=0, letter_sum=0)


def _no_value(piece: str) -> int:
    return 0


def best_cut(
    grid: Grid, word: str, path: Sequence[int], value: Callable[[str], int] = _no_value
) -> Cut | None:
    """Return the cut with the highest letter sum, and then the fewest swaps.

    `value` gives the value of a piece. Return None if the path cannot spell the word with the
    swaps that the grid allows.
    """
    cuts = {(0, 0): EMPTY_CUT}  # the best one for each number of letters and of swaps
    for cell in path:
        shorter, cuts = cuts, {}
        tile = grid.tile(cell)
        for (start, swaps_so_far), cut in shorter.items():
            swaps_by_end = dict.fromkeys(grid.ends(cell, word, start), swaps_so_far)
            may_swap = swaps_so_far < grid.swaps and bool(tile.options)  # a hole has no options
            if may_swap and start < len(word):
                swaps_by_end.setdefault(start + 1, swaps_so_far + 1)
            for end, swaps in swaps_by_end.items():
                piece = word[start:end]
                letter_sum = cut.letter_sum + value(piece) * tile.letter_bonus
                rival = cuts.get((end, swaps))
                if rival is None or letter_sum > rival.letter_sum:
                    cuts[end, swaps] = Cut(cut, piece, swaps, letter_sum)
    of_whole_word = (cut for (letters, _), cut in cuts.items() if letters == len(word))
    return max(of_whole_word, key=lambda cut: (cut.letter_sum, -cut.swaps), default=None)


def best_pieces(
    grid: Grid, paths: Iterable[tuple[str, NumberedPath]], value: Callable[[str], int] = _no_value
) -> dict[str, tuple[str, ...]]:
    """Return the pieces of the best cut of each word that has more letters than cells."""
    return {
        word: cut.pieces()
        for word, path in paths
        if len(path) < len(word) and (cut := best_cut(grid, word, path, value))
    }
