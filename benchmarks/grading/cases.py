"""Small cases that reveal the classic mistakes, one at a time.

The order matters. Each case adds one difficulty to those before it, so the first that fails names
the mistake. For example, words have four letters or more until the case for the minimum length.

A board has at most nine cells, or no more than the boards of the run. So a search with no pruning
can still be graded, on a run of small boards. No case states its answer: our own solver gives that,
under the rules of the run.
"""

import math
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from boggle_trie import Board, Rules
from boggle_trie.board.neighbours import neighbours
from boggle_trie.notation.tiles import Size

from .mistakes import Mistake
from .user_code import Rows

FILLER = "x"
ALPHABET = "abcdefghijklmnop"
PLAIN_WORDS = "drive plant"
LARGEST_PLAIN_SIDE = 10
PATH_LETTERS = 5  # the length of the words that `_every_path` makes


class GradingCase(NamedTuple):
    """A board and a word list, and the likely mistake of a solver that misses a word in it."""

    rows: Rows
    words: tuple[str, ...]
    mistake: Mistake | None = None


def small_cases(rules: Rules, size: Size, has_qu: bool) -> Iterator[GradingCase]:
    """Yield the cases for a run whose boards have this size."""
    yield from _plain_cases(size)

    yield _case("txx/nxx/alp", "plant", Mistake.DIRECTIONS)
    yield _case("anx/xle/ptx", "planet", Mistake.MISSED_DIAGONALS)
    yield _case("par/xxt/xxs", "parts strap", Mistake.CELL_STAYS_USED)
    yield _case("pla/xxn/xxt", "plans plant", Mistake.CELL_STAYS_USED)  # one word is a near miss
    yield _case("pxx/xpl/tna", "plant", Mistake.GIVES_UP)
    yield _case("tig/xxh/xxt", "tight", Mistake.REPEATED_LETTER)
    yield _case("edu/tac/ion", "education", Mistake.LONG_WORD)
    if math.prod(size) >= len(ALPHABET):
        yield _case("abcd/hgfe/ijkl/ponm", ALPHABET, Mistake.LONG_WORD)
    yield _case("pla/xxn/xst", "plant plants", Mistake.PREFIX)
    yield _case("pla/xtn/xxt", "plant")  # which has two paths
    # Whichever way the search goes first, for one of these words it is a dead end.
    yield _case("abc/bbx/dxx", "abbbc abbbd", Mistake.CELL_STAYS_USED)
    yield _every_path("abc/def/ghi", Mistake.DIRECTIONS)

    yield from _case_and_transpose("plan/xxte", "planet", Mistake.OBLONG_BOARD)
    yield from _case_and_transpose("pxax/strx", "parts", Mistake.OBLONG_BOARD)  # P is far from A
    yield from _case_and_transpose("parts/", "parts strap", Mistake.ONE_ROW_BOARD)

    no_wrap = Mistake.NO_WRAP if rules.wrap else None
    yield from _case_and_transpose("pxa/xxr/xst", "parts strap", no_wrap)
    yield _case("xxp/axx/rts", "parts strap", no_wrap)  # from the end of a row to the next row
    yield _case("stx/rax/xxx", "stars state")  # back to the first cell, and to a later one
    yield _case("hel/xxo/xxx", "hello")  # the same cell twice in a row
    yield _every_path("abcd/efgh", Mistake.OBLONG_BOARD)
    yield _every_path("ab/cd/ef/gh", Mistake.OBLONG_BOARD)

    letters = "".join(islice(cycle(ALPHABET), rules.min_length))
    yield _case(f"{letters}/", f"{letters[:-1]} {letters}", Mistake.MINIMUM_LENGTH)
    yield _case("a/", "a b", Mistake.ONE_ROW_BOARD)

    if has_qu:
        yield _case("[qu]ie/xxt/xxs", "qiets quiets", Mistake.QU)
        yield _case("e[qu]i/xxp/xxs", "equips", Mistake.QU)
        # This word has enough letters, though it has one cell too few.
        yield _case(f"[qu]{letters[2:]}/", f"qu{letters[2:]}", Mistake.QU)


def _plain_cases(size: Size) -> Iterator[GradingCase]:
    """Yield cases with no difficulty in their words: first on the run's own size, then on 3x3."""
    plain = _case("pla/xxn/xxt", PLAIN_WORDS, Mistake.BASIC_SEARCH)
    rows, columns = size
    if rows == columns and len(plain.rows) < rows <= LARGEST_PLAIN_SIDE:
        yield from _on_a_larger_board(plain, side=rows)
        plain = plain._replace(mistake=Mistake.FIXED_SIZE)  # as it was found on the larger board
    # These share a list, so one instance of a class solves them all.
    yield plain
    yield _case("dri/xxv/xxe", PLAIN_WORDS)
    yield plain  # some solvers delete each word from their trie as they find it


def _on_a_larger_board(plain: GradingCase, side: int) -> Iterator[GradingCase]:
    """Yield a word that touches no edge, then one in the first corner, then one in the last."""
    spare = side - len(plain.rows)
    fits_between_edges = spare >= 2
    inner = plain if fits_between_edges else _case("pl/na", "plan", Mistake.BASIC_SEARCH)
    yield _placed(inner, margin=1, side=side)
    at_an_edge = plain._replace(mistake=Mistake.BOUNDS)
    yield _placed(at_an_edge, margin=0, side=side)
    yield _placed(at_an_edge, margin=spare, side=side)


def _placed(case: GradingCase, margin: int, side: int) -> GradingCase:
    """Return a case on a larger square board, moved down and right by `margin` cells."""
    rows = [[FILLER] * side for _ in range(side)]
    for number, row in enumerate(case.rows, margin):
        rows[number][margin : margin + len(row)] = row
    return case._replace(rows=tuple(map(tuple, rows)))


def _every_path(board: str, mistake: Mistake) -> GradingCase:
    """Return a case with a word for each path of one length, so that every step is tried."""
    rows = _rows_of(board)
    tiles, shape = [tile for row in rows for tile in row], (len(rows), len(rows[0]))
    paths = [[cell] for cell in range(len(tiles))]
    for _ in range(PATH_LETTERS - 1):
        paths = [
            [*path, cell]
            for path in paths
            for cell in neighbours(path[-1], *shape, adjacency=8, wrap=False)
            if cell not in path
        ]
    words = sorted("".join(tiles[cell] for cell in path) for path in paths)
    return GradingCase(rows, tuple(words), mistake)


def _case(board: str, words: str, mistake: Mistake | None = None) -> GradingCase:
    return GradingCase(_rows_of(board), tuple(words.split()), mistake)


def _rows_of(board: str) -> Rows:
    return tuple(map(tuple, Board.parse(board).rows))


def _case_and_transpose(board: str, words: str, mistake: Mistake | None) -> Iterator[GradingCase]:
    """Yield a case, and the same case with its rows as columns."""
    case = _case(board, words, mistake)
    yield case
    yield case._replace(rows=transposed(case.rows))


def transposed(rows: Rows) -> Rows:
    """Return a board with its rows as columns."""
    return tuple(zip(*rows, strict=True))
