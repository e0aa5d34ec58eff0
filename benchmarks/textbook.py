"""The textbook methods, written plainly, to compare ours with."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from boggle_trie.notation.tiles import HOLE
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.path_counts import PathCount, bending_counts


class Graph(NamedTuple):
    """A board: the letters of each cell, and the cells next to it."""

    tiles: Sequence[str]
    neighbours: Sequence[Sequence[int]]

    def cells_by_letter(self) -> dict[str, list[int]]:
        """Return the cells whose tile starts with each letter."""
        cells = defaultdict(list)
        for cell, tile in enumerate(self.tiles):
            cells[tile[0]].append(cell)
        return dict(cells)


def backtracking(words: Iterable[str], board: Graph) -> set[str]:
    """Return the words on a board, by a search for each."""
    starts = board.cells_by_letter()
    return {word for word in words if word[0] in starts and _has_path(word, board, starts[word[0]])}


def _has_path(word: str, board: Graph, starts: Sequence[int]) -> bool:
    tiles, neighbours = board
    # Each entry has the number of letters spelled, a bit for each used cell, and the cells to try.
    stack = [(0, 0, starts)]
    while stack:
        spelled, used, cells = stack.pop()
        if spelled == len(word):
            return True
        for cell in cells:
            if word.startswith(tiles[cell], spelled) and not used >> cell & 1:
                stack.append((spelled + len(tiles[cell]), used | 1 << cell, neighbours[cell]))
    return False


def dynamic_programming(words: Iterable[str], board: Graph) -> set[str]:
    """Return the words on a board, by a table of the cells that can follow each prefix of a word.

    The table cannot tell if a cell is used twice, so backtracking confirms the few words that reach
    its end.
    """
    tiles, neighbours = board
    cells_with, all_cells = board.cells_by_letter(), set(range(len(tiles)))

    def fills_table(word: str) -> bool:
        table = {0: all_cells}  # by the length of a prefix, the cells that can come next
        for start, letter in enumerate(word):
            if not table:
                return False
            for cell in table.pop(start, set()).intersection(cells_with.get(letter, ())):
                if word.startswith(tiles[cell], start):
                    table.setdefault(start + len(tiles[cell]), set()).update(neighbours[cell])
        return len(word) in table

    candidates = (word for word in words if word[0] in cells_with and fills_table(word))
    return backtracking(candidates, board)


def prefixes_of(words: Iterable[str]) -> set[str]:
    """Return every start of every word, the whole word included."""
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def pruned_paths(prefixes: Container[str], board: Graph) -> Iterator[str]:
    """Yield the letters of each path that a depth-first search walks if it keeps only prefixes."""
    tiles, neighbours = board
    stack: list[tuple[str, tuple[int, ...], Sequence[int]]] = [("", (), range(len(tiles)))]
    while stack:
        prefix, path, cells = stack.pop()
        for cell in cells:
            if cell not in path and (letters := prefix + tiles[cell]) in prefixes:
                yield letters
                stack.append((letters, (*path, cell), neighbours[cell]))


def count_paths(board: Graph) -> tuple[int, bool]:
    """Return how many paths a search with no pruning would walk, and whether that is exact."""
    cells = {cell for cell, tile in enumerate(board.tiles) if tile != HOLE}
    counts = bending_counts(cells, board.neighbours.__getitem__, Deadline())
    return PathCount.total(counts)


def recursive_exists(board: list[list[str]], word: str) -> bool:
    """The usual interview answer: 4-way backtracking that marks the board as it goes."""
    rows, columns = len(board), len(board[0])

    def search(row: int, column: int, index: int) -> bool:
        if index == len(word):
            return True
        if not (0 <= row < rows and 0 <= column < columns) or board[row][column] != word[index]:
            return False
        board[row][column] = ""
        found = (
            search(row + 1, column, index + 1)
            or search(row - 1, column, index + 1)
            or search(row, column + 1, index + 1)
            or search(row, column - 1, index + 1)
        )
        board[row][column] = word[index]
        return found

    return any(search(row, column, 0) for row in range(rows) for column in range(columns))
