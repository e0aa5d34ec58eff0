"""A lookup that says why."""

from dataclasses import dataclass

from ..board import BoardLike, Path
from ..deadline import Deadline
from ..grid import Route
from .paths import route_of
from .query import Puzzle, prepare
from .reasons import why_not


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


def explain(
    board: BoardLike,
    word: str,
    *,
    adjacency: int = 4,
    wrap: bool = False,
    qu: bool = False,
    case_sensitive: bool = False,
    language: str | None = None,
    keep_accents: bool = False,
    engine: str = "auto",
    timeout: float | None = None,
) -> Answer:
    """Return a path of `word`, or the most useful reason why there is none. Raise as `exists` does."""
    deadline = Deadline(timeout)
    puzzle, key = prepare(board, word, adjacency, wrap, qu, case_sensitive, language, keep_accents)
    return answer_for(puzzle, key, route_of(puzzle.grid, key, engine, deadline), deadline)


def answer_for(puzzle: Puzzle, key: str, route: Route | None, deadline: Deadline) -> Answer:
    """Return the answer for a search that has ended. Past the deadline a "no" gets only the plainest reason."""
    if route is None:
        return Answer(None, (), *why_not(puzzle, key, deadline))
    return Answer(puzzle.grid.path(route), tuple(puzzle.grid.pieces(key, route)), "found", "it is on the board")
