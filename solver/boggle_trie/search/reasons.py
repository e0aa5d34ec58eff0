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

Reason: TypeAlias = tuple[str, str]  # a code and a message

FOUND: Reason = "found", "it is on the board"
NO_PATH: Reason = "no-path", "no path spells it"
# The messages of these codes follow a "no", as in "no, only with diagonals", so they have no verb.
CONDITIONS = ("needs-qu", "needs-diagonals", "needs-bend", "needs-reuse")
SO_ONLY_BY_REUSE = ", so only by using a cell twice"

# Effort is counted and not timed, so that a word always gets the same reason.
EFFORT = 5_000  # for the searches under the caller's rules
OTHER_RULES_EFFORT = 2_000  # for each search under other rules, such as with diagonals
SHOWN_LETTERS = 30  # of the start of a word; a longer start is given by its length
SHOWN_MISSING = 3  # of the letters that are not on the board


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


def why_not(board: Board, folding: Folding, grid: Grid, word: str) -> Reason:
    """Return the most useful reason that limited effort can prove for a word that has no path."""
    try:
        return _MissingWord(board, folding, grid, word).best_reason()
    except TooMuchEffort:
        return NO_PATH


def as_clause(answer: Answer) -> Reason:
    """Return why a word has no path, in words that can stand alone."""
    if answer.reason in CONDITIONS:
        return answer.reason, f"it can be traced {answer.message}"
    return answer.reason, answer.message.removesuffix(SO_ONLY_BY_REUSE)


class _MissingWord:
    """A word with no path, and a test for each possible reason. A test may raise TooMuchEffort."""

    def __init__(self, board: Board, folding: Folding, grid: Grid, word: str) -> None:
        self._board = board
        self._folding = folding
        self._grid = grid
        self._word = word
        self._pathfinder = limited_pathfinder(grid, EFFORT)
        self._letters = self._pathfinder.letters

    def best_reason(self) -> Reason:
        """Return the first reason that holds."""
        return (
            self._needs_qu()
            or self._lone_q()
            or self._lacks_letters()
            or self._needs_diagonals()
            or self._needs_bend()
            or self._needs_reuse()
            or self._dead_end()
        )

    def _needs_qu(self) -> Reason | None:
        if "qu" not in self._word.lower():
            return None
        grid = self._grid
        with_qu = Grid(
            self._board, self._folding, grid.adjacency, grid.wrap, qu=True, straight=grid.straight
        )
        return ("needs-qu", "only if Q is played as Qu") if _is_on(with_qu, self._word) else None

    def _lone_q(self) -> Reason | None:
        pieces_with_q = {piece for piece in self._letters.long_pieces if "q" in piece}
        has_only_qu = pieces_with_q == {"qu"} and not self._letters.cells_with("q")
        if has_only_qu and "q" in self._word.replace("qu", ""):
            return "lone-q", "it has a Q without a U, and the board has only Qu"
        return None

    def _lacks_letters(self) -> Reason | None:
        word, letters, capitals = self._word, self._letters, self._folding.capitals
        if self._pathfinder.has_letters_for(word):
            return None
        if letters.wildcard_count:
            wanted = f"{letters.wildcards_needed(word):,} wildcards"
            return "too-few", f"it needs {wanted} and the board has {letters.wildcard_count:,}"
        needed = Counter(word)
        scarce = [letter for letter in needed if needed[letter] > letters.count(letter)]
        if missing := [capitals(letter) for letter in scarce if not letters.count(letter)]:
            *others, last = missing[:SHOWN_MISSING]
            listed = f"{', '.join(others)} or {last}" if others else last
            return "missing-letter", f"there is no {listed} on the board"
        letter = scarce[0]
        wanted = f"{needed[letter]:,} of {capitals(letter)}"
        message = f"it needs {wanted} and the board has {letters.count(letter):,}"
        if self._pathfinder.starts_if_reused(word):
            message += SO_ONLY_BY_REUSE
        return "too-few", message

    def _needs_diagonals(self) -> Reason | None:
        if self._grid.adjacency == 8:
            return None
        grid = copy(self._grid)
        grid.adjacency = 8
        return ("needs-diagonals", "only with diagonals") if _is_on(grid, self._word) else None

    def _needs_bend(self) -> Reason | None:
        if not self._grid.straight:
            return None
        grid = copy(self._grid)
        grid.straight = False
        return ("needs-bend", "only if it bends") if _is_on(grid, self._word) else None

    def _needs_reuse(self) -> Reason | None:
        if self._pathfinder.starts_if_reused(self._word):
            return "needs-reuse", "only by using a cell twice"
        return None

    def _dead_end(self) -> Reason:
        """Return how much of the word the longest path spells, found by binary search."""
        word, capitals = self._word, self._folding.capitals
        reached = bisect_left(range(1, len(word)), True, key=self._no_path_reaches)
        if not reached:
            return "dead-end", "no tile can start it"
        start = capitals(word[:reached]) if reached <= SHOWN_LETTERS else f"letter {reached:,}"
        next_letter = capitals(word[reached])
        return "dead-end", f"a path gets as far as {start}, but none goes on to {next_letter}"

    def _no_path_reaches(self, length: int) -> bool:
        """Return whether no path spells the first `length` letters of the word, or more."""
        # A path that gets this far has a tile that ends here, or less than one tile further on.
        ends = range(length, min(length + self._letters.longest_piece, len(self._word)))
        return not any(self._pathfinder.path(self._word[:end]) for end in ends)


def _is_on(grid: Grid, word: str) -> bool:
    """Return whether a search of limited effort finds the word."""
    try:
        return limited_pathfinder(grid, OTHER_RULES_EFFORT).path(word) is not None
    except TooMuchEffort:
        return False


class Step(NamedTuple):
    """One thing that the search did.

    The action is "add", "remove" or "found", or says why a cell was skipped: "used", and
    "mismatch" in a lookup or "pruned" in `Solver.trace`.
    """

    action: str
    cell: Cell
    path: Path  # after the step
    spelled: str  # the folded letters of that path, or the word that `Solver.trace` found


def lookup_steps(grid: Grid, key: str, deadline: Deadline) -> Iterator[Step]:
    """Yield the steps of the search for a folded word. The last is "found" if the word is there."""
    path: Path = ()
    every_cell = range(len(grid.cells))
    for action, number, numbers, letter_count in backtrack(grid, key, every_cell, deadline):
        cell = divmod(number, grid.columns)
        path = (*path, cell) if action == "add" else path[: len(numbers)]
        yield Step(action, cell, path, key[:letter_count])
        if action == "found":
            return
