"""Why a word is not on a board."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from copy import copy
from typing import TypeAlias

from ..deadline import Deadline
from ..errors import SearchTimeout
from ..grid import Grid
from ..pathfinder import Pathfinder

Reason: TypeAlias = tuple[str, str]  # a code and a message
Show: TypeAlias = Callable[[str], str]  # from folded letters to what a message prints

PATIENCE = 0.3  # seconds for all of it: the "no" is already known
SHOWN_LETTERS = 30


def why_not(grid: Grid, word: str, show: Show) -> Reason:
    """Return the most useful reason that can be proved quickly for a folded word that has no path."""
    try:
        pathfinder = Pathfinder(grid, Deadline(PATIENCE))
        return (
            _q_and_qu(grid, word, pathfinder)
            or _letters(grid, word, pathfinder, show)
            or _steps(grid, word, pathfinder)
            or _dead_end(word, pathfinder, show)
        )
    except SearchTimeout:
        return "no-path", "no path spells it"


def _q_and_qu(grid: Grid, word: str, pathfinder: Pathfinder) -> Reason | None:
    stock = pathfinder.stock
    if "qu" in word and "q" in grid.cells and _is_on(grid, word.replace("qu", "q")):
        return "needs-qu", "only if Q is played as Qu"
    if "q" in word.replace("qu", "") and stock.long_pieces == {"qu"} and not stock.spelling("q"):
        return "lone-q", "it has a Q without a U, and the board has only Qu"
    return None


def _letters(grid: Grid, word: str, pathfinder: Pathfinder, show: Show) -> Reason | None:
    stock = pathfinder.stock
    if pathfinder.could_hold(word):
        return None
    short = {letter: needed for letter, needed in Counter(word).items() if needed > stock.count(letter)}
    if stock.wildcards:
        lacking = stock.shortfall(word)
        return "too-few", f"it needs {lacking:,} wildcards and the board has {stock.wildcards:,}"
    if missing := [show(letter) for letter in short if not stock.count(letter)]:
        return "missing-letter", f"there is no {' or '.join(missing[:3])} on the board"
    letter, needed = next(iter(short.items()))
    message = f"it needs {needed:,} of {show(letter)} and the board has {stock.count(letter):,}"
    return "too-few", message + (", so only by using a cell twice" if pathfinder.walk_starts(word) else "")


def _steps(grid: Grid, word: str, pathfinder: Pathfinder) -> Reason | None:
    if grid.adjacency == 4:
        with_diagonals = copy(grid)
        with_diagonals.adjacency = 8
        if _is_on(with_diagonals, word):
            return "needs-diagonals", "only with diagonals"
    return ("needs-reuse", "only by using a cell twice") if pathfinder.walk_starts(word) else None


def _dead_end(word: str, pathfinder: Pathfinder, show: Show) -> Reason:
    longest_piece = max(pathfinder.stock.long_lengths, default=1)

    def out_of_reach(length: int) -> bool:
        # A longer start of the word has a tile's end within one tile of `length`.
        return not any(pathfinder.route(word[:end]) for end in range(length, min(length + longest_piece, len(word))))

    reach = bisect_left(range(1, len(word)), True, key=out_of_reach)
    if not reach:
        return "dead-end", "no tile can start it"
    start = show(word[:reach]) if reach <= SHOWN_LETTERS else f"letter {reach:,}"
    return "dead-end", f"it gets as far as {start}, and no free neighbour goes on with {show(word[reach])}"


def _is_on(grid: Grid, word: str) -> bool:
    """Return whether a path turns up soon; a hard side question must leave time for the others."""
    try:
        return Pathfinder(grid, Deadline(PATIENCE / 2)).route(word) is not None
    except SearchTimeout:
        return False
