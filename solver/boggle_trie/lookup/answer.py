"""A lookup that says why."""

from dataclasses import dataclass

from ..board import BoardLike, Path
from ..deadline import Deadline
from .paths import route_of
from .query import prepare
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
    grid, key, folding = prepare(board, word, adjacency, wrap, qu, case_sensitive, language, keep_accents)
    route = route_of(grid, key, engine, deadline)
    if route is None:
        return Answer(None, (), *why_not(grid, key, str if case_sensitive else folding.capitals))
    return Answer(grid.path(route), tuple(grid.pieces(key, route)), "found", "it is on the board")
