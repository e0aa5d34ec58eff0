"""Explaining a lookup: why a word is not on a board, and what plain backtracking does to find it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..board.board import Board
from ..board.grid import Grid
from ..board.paths import Cell, Path
from ..errors import SearchTimeout
from ..runtime.deadline import Deadline
from ..text.folding import Folding
from .pathfinder.backtracking import backtrack
from .pathfinder.pathfinder import Pathfinder

Reason: TypeAlias = tuple[str, str]  # a code and a message

PATIENCE = 0.25  # seconds for a reason; the "no" is already known
SIDE_PATIENCE = (
    0.1  # for a search under other rules, so that a hard one leaves time for the other reasons
)
SHOWN_LETTERS = 30
SHOWN_MISSING = 3


@dataclass(frozen=True)
class Answer:
    """What `explain` found out. It is true if the word is on the board."""

    path: Path | None
    letters: tuple[str, ...]  # the folded letters that each cell of the path supplies
    reason: str  # "found", or a short code for why not
    message: str

    @property
    def found(self) -> bool:
        """Whether the word is on the board."""
        return self.path is not None

    def __bool__(self) -> bool:
        return self.found


class Puzzle(NamedTuple):
    """A board, the folding that it shares with its words, and the grid that they make."""

    board: Board
    folding: Folding
    grid: Grid


def why_not(puzzle: Puzzle, word: str, deadline: Deadline) -> Reason:
    """Return the most useful reason that can be proved quickly for a folded word that has no path."""
    try:
        deadline.check()
        pathfinder = Pathfinder(puzzle.grid, Deadline(PATIENCE))
        reasons = (_needs_qu, _lone_q, _lacks_letters, _needs_diagonals, _needs_bend, _needs_reuse)
        proved = (reason(puzzle, word, pathfinder) for reason in reasons)
        return next(filter(None, proved), None) or _dead_end(puzzle, word, pathfinder)
    except SearchTimeout:
        return "no-path", "no path spells it"


def _needs_qu(puzzle: Puzzle, word: str, _: Pathfinder) -> Reason | None:
    board, folding, grid = puzzle
    if "qu" in word.lower() and _is_on(
        Grid(board, folding, grid.adjacency, grid.wrap, qu=True, straight=grid.straight), word
    ):
        return "needs-qu", "only if Q is played as Qu"
    return None


def _lone_q(_: Puzzle, word: str, pathfinder: Pathfinder) -> Reason | None:
    letters = pathfinder.letters
    pieces_with_q = {piece for piece in letters.long_pieces if "q" in piece}
    if pieces_with_q == {"qu"} and not letters.spelling("q") and "q" in word.replace("qu", ""):
        return "lone-q", "it has a Q without a U, and the board has only Qu"
    return None


def _lacks_letters(puzzle: Puzzle, word: str, pathfinder: Pathfinder) -> Reason | None:
    letters, show = pathfinder.letters, puzzle.folding.capitals
    if pathfinder.could_hold(word):
        return None
    if letters.wildcards:
        return (
            "too-few",
            f"it needs {letters.shortfall(word):,} wildcards and the board has {letters.wildcards:,}",
        )
    short = {
        letter: needed for letter, needed in Counter(word).items() if needed > letters.count(letter)
    }
    if missing := [show(letter) for letter in short if not letters.count(letter)]:
        *others, last = missing[:SHOWN_MISSING]
        return (
            "missing-letter",
            f"there is no {', '.join(others)}{' or ' if others else ''}{last} on the board",
        )
    letter, needed = next(iter(short.items()))
    message = f"it needs {needed:,} of {show(letter)} and the board has {letters.count(letter):,}"
    return "too-few", message + (
        ", so only by using a cell twice" if pathfinder.walk_starts(word) else ""
    )


def _needs_diagonals(puzzle: Puzzle, word: str, _: Pathfinder) -> Reason | None:
    if puzzle.grid.adjacency == 8:
        return None
    grid = copy(puzzle.grid)
    grid.adjacency = 8
    return ("needs-diagonals", "only with diagonals") if _is_on(grid, word) else None


def _needs_bend(puzzle: Puzzle, word: str, _: Pathfinder) -> Reason | None:
    if not puzzle.grid.straight:
        return None
    grid = copy(puzzle.grid)
    grid.straight = False
    return ("needs-bend", "only if it bends") if _is_on(grid, word) else None


def _needs_reuse(_: Puzzle, word: str, pathfinder: Pathfinder) -> Reason | None:
    return ("needs-reuse", "only by using a cell twice") if pathfinder.walk_starts(word) else None


def _dead_end(puzzle: Puzzle, word: str, pathfinder: Pathfinder) -> Reason:
    longest_piece, show = max(pathfinder.letters.long_lengths, default=1), puzzle.folding.capitals

    def out_of_reach(length: int) -> bool:
        # A path that gets this far or further has one tile that ends within a tile's length from here.
        return not any(
            pathfinder.route(word[:end])
            for end in range(length, min(length + longest_piece, len(word)))
        )

    reach = bisect_left(range(1, len(word)), True, key=out_of_reach)
    if not reach:
        return "dead-end", "no tile can start it"
    start = show(word[:reach]) if reach <= SHOWN_LETTERS else f"letter {reach:,}"
    return "dead-end", f"a path gets as far as {start}, but none goes on to {show(word[reach])}"


def _is_on(grid: Grid, word: str) -> bool:
    try:
        return Pathfinder(grid, Deadline(SIDE_PATIENCE)).route(word) is not None
    except SearchTimeout:
        return False


class Step(NamedTuple):
    """One thing that the search did."""

    action: str  # "add", "remove", "found", or why a cell was passed over: "mismatch" or "used"
    cell: Cell
    path: Path  # after the step
    spelled: str  # the folded letters of that path


def steps(grid: Grid, key: str, deadline: Deadline) -> Iterator[Step]:
    """Yield the steps of the search for a folded word. The last is "found" if the word is there."""
    path: Path = ()
    for action, number, route, letters in backtrack(grid, key, range(len(grid.cells)), deadline):
        cell = divmod(number, grid.columns)
        path = (*path, cell) if action == "add" else path[: len(route)]
        yield Step(action, cell, path, key[:letters])
        if action == "found":
            return
