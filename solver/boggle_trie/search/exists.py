"""Looking up one word: the search of `solve`, on a dictionary of that one word. `Lookup.route` runs it."""

from collections.abc import Iterator, Sequence

from ..board.board import BoardLike, as_board
from ..board.grid import Adjacency, Grid, Route
from ..board.paths import Path
from ..errors import InputError, SearchTimeout, checked_adjacency, quote
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_WORD_LETTERS
from ..text.folding import folding_for, is_mark
from .engines import EngineName, engine_named
from .pathfinder.pathfinder import Pathfinder
from .reasons import Answer, Puzzle, Step, steps, why_not


def exists(
    board: BoardLike,
    word: str,
    *,
    adjacency: Adjacency = 4,
    wrap: bool = False,
    straight: bool = False,
    qu: bool = False,
    case_sensitive: bool = False,
    language: str | None = None,
    keep_accents: bool = False,
    engine: EngineName = "auto",
    timeout: float | None = None,
) -> bool:
    """Return whether a path spells `word`. There is no dictionary and no minimum length.

    Raise InputError for a bad board, word or option, and SearchTimeout after `timeout` seconds.
    """
    lookup = Lookup(
        board, adjacency, wrap, qu, case_sensitive, language, keep_accents, timeout, straight
    )
    return lookup.route(lookup.key(word), engine) is not None


class Lookup:
    """A board, made ready for any number of words under one deadline. Raises InputError for a bad board or option.

    Its searches take words as `key` returns them, and raise SearchTimeout at the deadline.
    """

    def __init__(
        self,
        board: BoardLike,
        adjacency: int,
        wrap: bool,
        qu: bool,
        case_sensitive: bool,
        language: str | None,
        keep_accents: bool,
        timeout: float | None,
        straight: bool = False,
    ) -> None:
        self._deadline = Deadline(timeout)
        adjacency = checked_adjacency(adjacency)
        if (
            not type(wrap)
            is type(qu)
            is type(case_sensitive)
            is type(keep_accents)
            is type(straight)
            is bool
        ):
            switches = {
                "wrap": wrap,
                "qu": qu,
                "case_sensitive": case_sensitive,
                "keep_accents": keep_accents,
            }
            switches["straight"] = straight
            name = next(name for name, value in switches.items() if type(value) is not bool)
            raise InputError(f"{name} must be True or False, not {quote(switches[name])}")
        self.folding = folding_for(
            language, keep_accents=keep_accents, case_sensitive=case_sensitive
        )
        self.board = as_board(board, case_sensitive=case_sensitive)
        self.grid = Grid(self.board, self.folding, adjacency, wrap, qu, straight)

    def route(self, key: str, engine: str) -> Route | None:
        """Return a route or None. The trie search runs on a dictionary of one word; if it stalls, the pathfinder."""
        search, grid, deadline = engine_named(engine), self.grid, self._deadline
        deadline.check()
        effort = 2 + len(key) // 8 + len(grid.cells) // 400  # about what the pathfinder would spend
        route, final = search.first_route(grid, key, effort * search.steps_per_lookup, deadline)
        return route if final else Pathfinder(grid, deadline).route(key)

    def key(self, word: str) -> str:
        """Return the folded word. Raise InputError if no board could hold it."""
        if not isinstance(word, str):
            raise InputError(f"the word must be a str, not {quote(word)}")
        if not word:
            raise InputError("the word is empty; give at least one letter")
        if len(word) > MAX_WORD_LETTERS:
            raise InputError(
                f"the word has {len(word):,} characters; look up one of at most {MAX_WORD_LETTERS:,}"
            )
        key = self.folding.fold(word)
        if not key.isalnum():
            for index, character in enumerate(key):
                if not (character.isalnum() or (index and is_mark(character))):
                    fault = f"the word {quote(word)} has {quote(character)}, which no tile spells"
                    raise InputError(f"{fault}; use only letters and digits")
        return key

    def answers(self, keys: Sequence[str], engine: str) -> Iterator[Answer]:
        """Yield each word's path, or why it has none. A timeout is raised after the answers that came before it."""
        routes, timeout = [], None
        try:
            for key in (
                keys
            ):  # all the searches come first, so that no reason uses up the time of a later word
                routes.append(self.route(key, engine))
        except SearchTimeout as error:
            timeout = error
        yield from map(self.answer, keys, routes)
        if timeout:
            raise timeout

    def answer(self, key: str, route: Route | None) -> Answer:
        """Return the answer for a search that has ended. Past the deadline a "no" gets only the plainest reason."""
        if route is None:
            return Answer(
                None, (), *why_not(Puzzle(self.board, self.folding, self.grid), key, self._deadline)
            )
        return Answer(
            self.grid.path(route),
            tuple(self.grid.pieces(key, route)),
            "found",
            "it is on the board",
        )

    def paths(self, key: str) -> Iterator[Path]:
        """Return a lazy iterator of every path, each once."""
        return map(self.grid.path, Pathfinder(self.grid, self._deadline).routes(key))

    def steps(self, key: str) -> Iterator[Step]:
        """Return a lazy iterator of the steps of plain backtracking, up to the first path."""
        return steps(self.grid, key, self._deadline)


def find_path(
    board: BoardLike,
    word: str,
    *,
    adjacency: Adjacency = 4,
    wrap: bool = False,
    straight: bool = False,
    qu: bool = False,
    case_sensitive: bool = False,
    language: str | None = None,
    keep_accents: bool = False,
    engine: EngineName = "auto",
    timeout: float | None = None,
) -> Path | None:
    """Return the cells of one path that spells `word`, or None. Raise as `exists` does."""
    lookup = Lookup(
        board, adjacency, wrap, qu, case_sensitive, language, keep_accents, timeout, straight
    )
    route = lookup.route(lookup.key(word), engine)
    return None if route is None else lookup.grid.path(route)


def find_paths(
    board: BoardLike,
    word: str,
    *,
    adjacency: Adjacency = 4,
    wrap: bool = False,
    straight: bool = False,
    qu: bool = False,
    case_sensitive: bool = False,
    language: str | None = None,
    keep_accents: bool = False,
    timeout: float | None = None,
) -> Iterator[Path]:
    """Return a lazy iterator of every path that spells `word`, each once.

    The call raises InputError. The iterator raises SearchTimeout once `timeout` seconds have passed since the call.
    """
    lookup = Lookup(
        board, adjacency, wrap, qu, case_sensitive, language, keep_accents, timeout, straight
    )
    return lookup.paths(lookup.key(word))


def explain(
    board: BoardLike,
    word: str,
    *,
    adjacency: Adjacency = 4,
    wrap: bool = False,
    straight: bool = False,
    qu: bool = False,
    case_sensitive: bool = False,
    language: str | None = None,
    keep_accents: bool = False,
    engine: EngineName = "auto",
    timeout: float | None = None,
) -> Answer:
    """Return a path of `word`, or the most useful reason why there is none. Raise as `exists` does."""
    lookup = Lookup(
        board, adjacency, wrap, qu, case_sensitive, language, keep_accents, timeout, straight
    )
    key = lookup.key(word)
    return lookup.answer(key, lookup.route(key, engine))


def trace(
    board: BoardLike,
    word: str,
    *,
    adjacency: Adjacency = 4,
    wrap: bool = False,
    straight: bool = False,
    qu: bool = False,
    case_sensitive: bool = False,
    language: str | None = None,
    keep_accents: bool = False,
    timeout: float | None = None,
) -> Iterator[Step]:
    """Return a lazy iterator of the steps of plain backtracking, up to the first path. Raise as `find_paths` does."""
    lookup = Lookup(
        board, adjacency, wrap, qu, case_sensitive, language, keep_accents, timeout, straight
    )
    return lookup.steps(lookup.key(word))
