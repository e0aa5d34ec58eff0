"""Whether and where one word is on a board."""

from collections.abc import Iterator

from ..board import BoardLike, Path
from ..deadline import Deadline
from ..engines import engine_named
from ..grid import Grid, Route
from ..pathfinder import Pathfinder
from .query import prepare


def exists(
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
) -> bool:
    """Return whether a path spells `word`. There is no dictionary and no minimum length.

    Raise InputError for a bad board, word or option, and SearchTimeout after `timeout` seconds.
    """
    deadline = Deadline(timeout)
    puzzle, key = prepare(board, word, adjacency, wrap, qu, case_sensitive, language, keep_accents)
    return route_of(puzzle.grid, key, engine, deadline) is not None


def find_path(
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
) -> Path | None:
    """Return the cells of one path that spells `word`, or None. Raise as `exists` does."""
    deadline = Deadline(timeout)
    puzzle, key = prepare(board, word, adjacency, wrap, qu, case_sensitive, language, keep_accents)
    route = route_of(puzzle.grid, key, engine, deadline)
    return None if route is None else puzzle.grid.path(route)


def find_paths(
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
) -> Iterator[Path]:
    """Return a lazy iterator of every path that spells `word`, each once.

    The call raises InputError. The iterator raises SearchTimeout once `timeout` seconds have passed since the call.
    """
    deadline = Deadline(timeout)
    puzzle, key = prepare(board, word, adjacency, wrap, qu, case_sensitive, language, keep_accents)
    return map(puzzle.grid.path, Pathfinder(puzzle.grid, deadline).routes(key))


def route_of(grid: Grid, key: str, engine: str, deadline: Deadline) -> Route | None:
    """Run the search of `solve` on a dictionary of one word, and the pathfinder if that stalls."""
    search = engine_named(engine)
    deadline.check()
    effort = 2 + len(key) // 8 + len(grid.cells) // 400  # about what the pathfinder would spend
    route, final = search.first_route(grid, key, effort * search.steps_per_lookup, deadline)
    return route if final else Pathfinder(grid, deadline).route(key)
