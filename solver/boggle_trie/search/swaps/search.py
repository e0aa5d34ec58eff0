"""The search with swaps, for the python engine. `kernel/swaps.c` does the same, in the same order.

With three swaps, a 5x5 board has about a hundred paths for each prefix. A search from each cell
would visit a prefix once for every path. This one goes through the trie once, depth-first, and
carries all the paths that spell the current prefix.

A set of cells is an integer with one bit for each cell.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ...board.grid import Grid, NumberedPath
from ...dictionary.trie import Node
from ...notation.tiles import WILDCARD, Tile
from ...runtime.limits import MAX_HELD_SWAP_PATHS
from ..budget import Budget, Stalled
from ..next_cells import line_follower

NO_CELL = -1  # comes before the first cell of a path


class SwapPath(NamedTuple):
    """A path that spells a prefix: a shorter path, and one more cell."""

    parent: "SwapPath | None"  # None for the empty path
    cell: int
    used: int  # all its cells
    exits: int  # the cells that can come next
    swaps: int
    letter_sum: int  # with the letter bonuses
    multiplier: int  # the product of the word bonuses

    def cells(self) -> NumberedPath:
        """Return the cell numbers, from the first to the last."""
        cells, path = [], self
        while path.parent:
            cells.append(path.cell)
            path = path.parent
        return tuple(reversed(cells))


def words_with_swaps(
    grid: Grid, root: Node, value: Callable[[str], int], budget: Budget
) -> Iterator[tuple[Node, list[SwapPath]]]:
    """Yield the node of every word that is on the grid, once, with all its paths.

    `value` gives the value of a tile's letters. Each path costs the budget one step. Raise Stalled
    if the budget is used up, or if too many paths have to be held at once.
    """
    extender = PathExtender(grid, value)
    # For each length from 0, the paths that spell so many letters of the current prefix.
    paths_by_length = [[extender.empty_path]]
    stack = list(root.children().values())
    while stack:
        node = stack.pop()
        del paths_by_length[len(node.prefix) :]
        allowed = MAX_HELD_SWAP_PATHS - sum(map(len, paths_by_length))
        paths = list(islice(extender.paths_of(node.prefix, paths_by_length), allowed + 1))
        if len(paths) > allowed:
            raise Stalled
        budget.spend(len(paths))
        paths_by_length.append(paths)
        if node.spelling and paths:
            yield node, paths
        # A prefix may have no path while a longer one has: on the tile Qu, Q has none but QU has.
        if any(paths_by_length[-extender.longest_tile :]):
            stack += node.children().values()


class PathExtender:
    """Makes the paths of a prefix on one grid, by adding one cell to those of shorter prefixes."""

    def __init__(self, grid: Grid, value: Callable[[str], int]) -> None:
        self._tiles = [grid.tile(cell) for cell in range(len(grid.cells))]
        self._value = value
        self._most_swaps = grid.swaps
        self._playable = self._cells_where(lambda tile: bool(tile.options))
        self._only_first = self._cells_where(lambda tile: tile.only_first)
        self._only_last = self._cells_where(lambda tile: tile.only_last)
        self._exits = ExitTable(grid, self._playable)
        self._cells_with = {text: self._cells_that_spell(text) for text in grid.options()}
        self._long_texts = [
            (cell, text)
            for cell, tile in enumerate(self._tiles)
            for text in tile.options
            if len(text) > 1
        ]
        self.longest_tile = max([1, *(len(text) for _, text in self._long_texts)])
        self.empty_path = SwapPath(
            None, NO_CELL, used=0, exits=self._playable, swaps=0, letter_sum=0, multiplier=1
        )

    def paths_of(self, prefix: str, paths_by_length: list[list[SwapPath]]) -> Iterator[SwapPath]:
        """Yield the paths that spell a prefix, given those of each of its shorter prefixes."""
        yield from self._with_letter(paths_by_length[-1], prefix[-1], is_first=len(prefix) == 1)
        for cell, text in self._long_texts:
            if prefix.endswith(text) and (prefix == text or not self._tiles[cell].only_first):
                for parent in paths_by_length[-len(text)]:
                    if parent.exits & (1 << cell):
                        yield self._longer(parent, cell, self._value(text), is_swap=False)

    def _with_letter(
        self, parents: list[SwapPath], letter: str, is_first: bool
    ) -> Iterator[SwapPath]:
        """Yield the paths that add one letter, from a tile that has it or from a swap."""
        value = self._value(letter)
        has_letter = self._cells_with.get(letter, 0) | self._cells_with.get(WILDCARD, 0)
        if not is_first:
            has_letter &= ~self._only_first
        # A tile that can only end a word is worth swapping for its own letter: the word can go on.
        worth_swapping = ~has_letter | self._only_last
        for parent in parents:
            if parent.exits & has_letter:
                for cell in cells_in(parent.exits & has_letter):
                    yield self._longer(parent, cell, value, is_swap=False)
            if parent.swaps < self._most_swaps:
                for cell in cells_in(parent.exits & worth_swapping):
                    yield self._longer(parent, cell, value, is_swap=True)

    def _longer(self, parent: SwapPath, cell: int, value: int, is_swap: bool) -> SwapPath:
        tile, used = self._tiles[cell], parent.used | (1 << cell)
        ends_word = tile.only_last and not is_swap
        return SwapPath(
            parent,
            cell,
            used,
            0 if ends_word else self._exits[parent.cell, cell] & ~used,
            parent.swaps + 1 if is_swap else parent.swaps,
            parent.letter_sum + value * tile.letter_bonus,
            parent.multiplier * tile.word_bonus,
        )

    def _cells_that_spell(self, text: str) -> int:
        return self._cells_where(lambda tile: text in tile.options)

    def _cells_where(self, test: Callable[[Tile], bool]) -> int:
        return _set_of(cell for cell, tile in enumerate(self._tiles) if test(tile))


class ExitTable(dict[tuple[int, int], int]):
    """From the last two cells of a path to the playable cells that can follow them."""

    def __init__(self, grid: Grid, playable: int) -> None:
        self._grid = grid
        self._playable = playable
        self._next_in_line = line_follower(grid)

    def __missing__(self, last_two: tuple[int, int]) -> int:
        previous, cell = last_two
        if self._next_in_line and previous != NO_CELL:
            cells = self._next_in_line(last_two)
        else:
            cells = self._grid.neighbours(cell)
        self[last_two] = _set_of(cells) & self._playable
        return self[last_two]


def cells_in(cells: int) -> Iterator[int]:
    """Yield the numbers of the cells in a set, lowest first."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def _set_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in set(cells))
