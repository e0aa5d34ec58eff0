"""The textbook methods, written plainly, as yardsticks. Boards are square runs of small letters."""

from collections.abc import Callable, Collection, Iterable
from math import isqrt

POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def score(words: Iterable[str]) -> int:
    """Return the Boggle points of some distinct words."""
    return sum(POINTS[min(len(word), 8)] for word in words)


def _neighbours(board: str) -> list[list[int]]:
    places = [divmod(cell, isqrt(len(board))) for cell in range(len(board))]
    return [[n for n, (r, c) in enumerate(places) if max(abs(r - row), abs(c - column)) == 1] for row, column in places]


def prefix_set_search(words: Collection[str]) -> Callable[[str], int]:
    """Return a scorer that searches from every cell and prunes by a set of all the prefixes."""
    known = set(words)
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}

    def score_board(board: str) -> int:
        neighbours, found = _neighbours(board), set()

        def extend(letters: str, used: tuple[int, ...], cells: Iterable[int]) -> None:
            if letters in known:
                found.add(letters)
            for cell in cells:
                if cell not in used and letters + board[cell] in prefixes:
                    extend(letters + board[cell], (*used, cell), neighbours[cell])

        extend("", (), range(len(board)))
        return score(found)

    return score_board


def per_word_table(words: Collection[str]) -> Callable[[str], int]:
    """Return a scorer that fills, for each word, a table of the cells where each of its letters can end."""

    def score_board(board: str) -> int:
        neighbours = _neighbours(board)
        holding = {letter: {cell for cell, held in enumerate(board) if held == letter} for letter in board}

        def traceable(table: list[set[int]], used: tuple[int, ...], cells: Iterable[int]) -> bool:
            # The table allows a cell twice, so a path is traced back through it.
            options = table[-1].intersection(cells).difference(used) if table else ()
            return not table or any(traceable(table[:-1], (*used, cell), neighbours[cell]) for cell in options)

        def on_board(word: str) -> bool:
            table: list[set[int]] = []
            for letter in word:
                ends = holding.get(letter, set())
                table.append({cell for cell in ends if not table or not table[-1].isdisjoint(neighbours[cell])})
                if not table[-1]:
                    return False
            return traceable(table, (), table[-1])

        return score(filter(on_board, words))

    return score_board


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
