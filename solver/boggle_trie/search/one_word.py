"""The best path of one word: the search of a whole board, on a dictionary of that word."""

from ..board.board import Board
from ..dictionary.lexicon import Lexicon
from ..errors import checked_adjacency, counted
from ..rules.rules import Rules
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from .exists import Lookup
from .finds import Finds
from .reasons import FOUND, NO_PATH, Answer, Reason
from .searcher import Searcher
from .swaps.changes import Swap


def find_one_word(
    board: Board, key: str, scoring: Scoring, engine: str, deadline: Deadline
) -> Finds:
    """Return finds that hold a folded word with its best path, or that are empty.

    Raise InputError if the board is past the limits for swaps, and SearchTimeout at the deadline.
    """
    return Searcher(Lexicon.of({key: key}), scoring, engine).finds(board, deadline)


def with_fewest_swaps(
    lookup: Lookup, key: str, swaps: int, engine: str
) -> tuple[Answer, tuple[Swap, ...]]:
    """Return the answer for a path that changes as few tiles as possible, and those changes.

    It changes at most `swaps`. Raise as `find_one_word` does.
    """
    grid = lookup.grid
    rules = Rules(
        adjacency=checked_adjacency(grid.adjacency),
        wrap=grid.wrap,
        straight=grid.straight,
        qu=lookup.qu,
        swaps=swaps,
        min_length=1,
        points={1: 0},  # so that only the number of swaps tells paths apart
    )
    scoring = Scoring(rules, lookup.folding)
    finds = find_one_word(lookup.board, key, scoring, engine, lookup.deadline)
    if not finds:
        return Answer(None, (), *no_path_with(swaps)), ()
    path, pieces = grid.coordinates(finds[key].path), tuple(finds.pieces(key))
    return Answer(path, pieces, *FOUND), finds.swaps(key)


def no_path_with(swaps: int) -> Reason:
    """Return the reason for a word that so many swaps cannot put on the board."""
    code, message = NO_PATH
    return code, f"{message}, even with {counted(swaps, 'swap')}"
