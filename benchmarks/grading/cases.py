"""Small cases that bring out the classic mistakes, one at a time.

The order matters. Each case adds one difficulty to those before it, so the first that fails names
the mistake. For example, words have five letters or more until the case for the minimum length.
Boards have at most nine cells, or else the size of the run's own, so that a search with no pruning
can be graded on small boards. No case states its answer: our own solver gives that, under the
rules of the run.
"""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from boggle_trie import Board, Rules
from boggle_trie.notation.tiles import Size

from .host import Rows
from .mistakes import Mistake

FILLER = "x"
ALPHABET = "abcdefghijklmnop"
PLAIN_WORDS = "plans plant zebra"
LARGEST_PLAIN_SIDE = 10


class Case(NamedTuple):
    """A board and a word list. `mistake` is the likely one if a solver crashes or misses a word."""

    rows: Rows
    words: tuple[str, ...]
    mistake: Mistake | None = None


def small_cases(rules: Rules, size: Size, has_qu: bool) -> Iterator[Case]:
    """Yield the cases for a run whose boards have this size."""
    yield from _plain_cases(size)

    yield _case("txx/nxx/alp", "plant", Mistake.DIRECTIONS)
    yield _case("anx/xle/ptx", "planet", Mistake.MISSED_DIAGONALS)
    yield _case("par/xxt/xxs", "parts strap", Mistake.CELL_STAYS_USED)
    yield _case("tig/xxh/xxt", "tight", Mistake.REPEATED_LETTER)
    yield _case("edu/tac/ion", "education", Mistake.LONG_WORD)
    yield _case("pla/xxn/xst", "plant plants", Mistake.PREFIX)
    yield _case("pla/xtn/xxt", "plant")  # which has two paths
    # Whichever way the search goes first, for one of these words it is a dead end.
    yield _case("abc/bbx/dxx", "abbbc abbbd", Mistake.CELL_STAYS_USED)

    yield from _both_ways("plan/xxte", "planet", Mistake.OBLONG_BOARD)
    yield from _both_ways("pxax/strx", "parts", Mistake.OBLONG_BOARD)  # P is far from A
    yield from _both_ways("parts/", "parts strap", Mistake.ONE_ROW_BOARD)

    no_wrap = Mistake.NO_WRAP if rules.wrap else None
    yield from _both_ways("pxa/xxr/xst", "parts strap", no_wrap)
    yield _case("xxp/axx/rts", "parts strap", no_wrap)  # from the end of a row to the next row
    yield _case("stx/rax/xxx", "stars state")  # back to the first cell, and to a later one
    yield _case("hel/xxo/xxx", "hello")  # the same cell twice in a row

    letters = "".join(islice(cycle(ALPHABET), rules.min_length))
    yield _case(f"{letters}/", f"{letters[:-1]} {letters}", Mistake.MINIMUM_LENGTH)
    yield _case("a/", "a b", Mistake.ONE_ROW_BOARD)

    if has_qu:
        yield _case("[qu]ie/xxt/xxs", "qiets quiets", Mistake.QU)
        yield _case("e[qu]i/xxp/xxs", "equips", Mistake.QU)
        # This word has enough letters, though it has one cell too few.
        yield _case(f"[qu]{letters[2:]}/", f"qu{letters[2:]}", Mistake.QU)


def _plain_cases(size: Size) -> Iterator[Case]:
    """Yield cases with no difficulty in them. They share a list, so one instance solves all."""
    plain = _case("pla/xxn/xxt", PLAIN_WORDS)
    side, columns = size
    if len(plain.rows) < side == columns <= LARGEST_PLAIN_SIDE:
        yield plain._replace(rows=_in_top_left(plain.rows, side))
        in_bottom_right = _turned(_in_top_left(_turned(plain.rows), side))
        yield plain._replace(rows=in_bottom_right, mistake=Mistake.LAST_ROW_OR_COLUMN)
        plain = plain._replace(mistake=Mistake.FIXED_SIZE)
    yield plain
    yield _case("pla/xxn/xxs", PLAIN_WORDS)
    yield plain  # some solvers delete each word from their trie as they find it


def _in_top_left(rows: Rows, side: int) -> Rows:
    """Return a square board with the rows in its top left corner."""
    all_rows = rows + ((),) * (side - len(rows))
    return tuple(row + (FILLER,) * (side - len(row)) for row in all_rows)


def _turned(rows: Rows) -> Rows:
    """Return a board upside down: each cell changes places with the one opposite the centre."""
    return tuple(row[::-1] for row in reversed(rows))


def _case(board: str, words: str, mistake: Mistake | None = None) -> Case:
    rows = tuple(map(tuple, Board.parse(board).rows))
    return Case(rows, tuple(words.split()), mistake)


def _both_ways(board: str, words: str, mistake: Mistake | None) -> Iterator[Case]:
    """Yield a case, and the same case with its rows as columns."""
    case = _case(board, words, mistake)
    yield case
    yield case._replace(rows=tuple(zip(*case.rows, strict=True)))
