"""Explaining a lookup: why a word is not on a board, and what plain backtracking does."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..board.board import Board
from ..board.grid import Grid
from ..board.paths import Cell, Path
from ..runtime.deadline import Deadline
from ..text.folding import Folding
from .pathfinder.backtracking import backtrack
from .pathfinder.limited import TooMuchEffort, limited_pathfinder
from .pathfinder.pathfinder import Pathfinder

Reason: TypeAlias = tuple[str, str]  # a code and a message

NO_PATH: Reason = "no-path", "no path spells it"
# The messages of these codes follow a "no", as in "no, only with diagonals", so they have no verb.
CONDITIONS = ("needs-qu", "needs-diagonals", "needs-bend", "needs-reuse")
SO_ONLY_BY_REUSE = ", so only by using a cell twice"

# Effort is counted and not timed, so that a word always gets the same reason.
EFFORT = 5_000  # for the searches under the caller's rules
SIDE_EFFORT = 2_000  # for each search under other rules, such as with diagonals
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


def why_not(puzzle: Puzzle, word: str) -> Reason:
    """Return the most useful reason that limited effort can prove for a word that has no path."""
    try:
        pathfinder = limited_pathfinder(puzzle.grid, EFFORT)
        reasons = (_needs_qu, _lone_q, _lacks_letters, _needs_diagonals, _needs_bend, _needs_reuse)
        proved = (reason(puzzle, word, pathfinder) for reason in reasons)
        return next(filter(None, proved), None) or _dead_end(puzzle, word, pathfinder)
    except TooMuchEffort:
        return NO_PATH


def as_clause(answer: Answer) -> Reason:
    """Return why a word has no path, in words that can stand alone."""
    if answer.reason in CONDITIONS:
        return answer.reason, f"it can be traced {answer.message}"
    return answer.reason, answer.message.removesuffix(SO_ONLY_BY_REUSE)


def _needs_qu(puzzle: Puzzle, word: str, _: Pathfinder) -> Reason | None:
    if "qu" not in word.lower():
        return None
    board, folding, grid = puzzle
    with_qu = Grid(board, folding, grid.adjacency, grid.wrap, qu=True, straight=grid.straight)
    return ("needs-qu", "only if Q is played as Qu") if _is_on(with_qu, word) else None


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
        wanted = f"{letters.shortfall(word):,} wildcards"
        return "too-few", f"it needs {wanted} and the board has {letters.wildcards:,}"
    needed = Counter(word)
    scarce = [letter for letter in needed if needed[letter] > letters.count(letter)]
    if missing := [show(letter) for letter in scarce if not letters.count(letter)]:
        *others, last = missing[:SHOWN_MISSING]
        listed = f"{', '.join(others)} or {last}" if others else last
        return "missing-letter", f"there is no {listed} on the board"
    letter = scarce[0]
    wanted = f"{needed[letter]:,} of {show(letter)}"
    message = f"it needs {wanted} and the board has {letters.count(letter):,}"
    if pathfinder.walk_starts(word):
        message += SO_ONLY_BY_REUSE
    return "too-few", message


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
        # A path that gets at least this far has a tile that ends within one tile's length of here.
        return not any(
            pathfinder.path(word[:end])
            for end in range(length, min(length + longest_piece, len(word)))
        )

    reach = bisect_left(range(1, len(word)), True, key=out_of_reach)
    if not reach:
        return "dead-end", "no tile can start it"
    start = show(word[:reach]) if reach <= SHOWN_LETTERS else f"letter {reach:,}"
    return "dead-end", f"a path gets as far as {start}, but none goes on to {show(word[reach])}"


def _is_on(grid: Grid, word: str) -> bool:
    """Return whether a search of limited effort finds the word."""
    try:
        return limited_pathfinder(grid, SIDE_EFFORT).path(word) is not None
    except TooMuchEffort:
        return False


class Step(NamedTuple):
    """One thing that the search did.

    The action is "add", "remove" or "found", or says why a cell was passed over: "used", and
    "mismatch" in a lookup or "pruned" in `Solver.trace`.
    """

    action: str
    cell: Cell
    path: Path  # after the step
    spelled: str  # the folded letters of that path, or the word that `Solver.trace` found


def steps(grid: Grid, key: str, deadline: Deadline) -> Iterator[Step]:
    """Yield the steps of the search for a folded word. The last is "found" if the word is there."""
    path: Path = ()
    for action, number, numbered, letters in backtrack(grid, key, range(len(grid.cells)), deadline):
        cell = divmod(number, grid.columns)
        path = (*path, cell) if action == "add" else path[: len(numbered)]
        yield Step(action, cell, path, key[:letters])
        if action == "found":
            return
