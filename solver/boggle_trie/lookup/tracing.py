"""Watching plain backtracking, for people who are learning it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..board import BoardLike, Cell, Path
from ..deadline import Deadline
from ..grid import Grid
from ..pathfinder.backtracking import backtrack
from .query import prepare


class Step(NamedTuple):
    """One thing that the search did."""

    action: str  # "add", "remove", "found", or why a cell was passed over: "mismatch" or "used"
    cell: Cell
    path: Path  # after the step
    spelled: str  # the folded letters of that path


def trace(
    board: BoardLike,
    word: str,
    *,
    adjacency: int = 4,
    wrap: bool = False,
    qu: bool = False,
    case_sensitive: bool = False,
    language: str | None = None,
    keep_accents: bool = False,
    timeout: float | None = None,
) -> Iterator[Step]:
    """Return a lazy iterator of the steps of plain backtracking, up to the first path. Raise as `find_paths` does."""
    deadline = Deadline(timeout)
    puzzle, key = prepare(board, word, adjacency, wrap, qu, case_sensitive, language, keep_accents)
    return steps(puzzle.grid, key, deadline)


def steps(grid: Grid, key: str, deadline: Deadline) -> Iterator[Step]:
    """Yield the steps of the search for a folded word. The last is "found" if the word is there."""
    path: Path = ()
    for action, number, route, letters in backtrack(grid, key, range(len(grid.cells)), deadline):
        cell = divmod(number, grid.columns)
        path = (*path, cell) if action == "add" else path[: len(route)]
        yield Step(action, cell, path, key[:letters])
        if action == "found":
            return
