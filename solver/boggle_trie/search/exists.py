"""Looking up one word: the search of `solve`, on a dictionary of that one word.

`Lookup.numbered_path` runs it. `find_path` first tries a shortcut that needs no `Lookup`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..board.board import BoardLike, as_board
from ..board.grid import Adjacency, Grid, NumberedPath
from ..board.paths import Path
from ..errors import InputError, SearchTimeout, checked_adjacency, quote
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_WORD_LETTERS
from ..text.folding import folding_for, is_mark
from .engines import EngineName, engine_named
from .pathfinder.pathfinder import Pathfinder
from .reasons import FOUND, NO_PATH, Answer, Step, lookup_steps, why_not
from .small_lookup import decline, small_lookup

# The pathfinder spends about 2 units of effort on a word, and 1 more for so many letters or cells.
LEAST_EFFORT = 2
LETTERS_PER_EFFORT = 8
CELLS_PER_EFFORT = 400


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
    path = find_path(
        board,
        word,
        adjacency=adjacency,
        wrap=wrap,
        straight=straight,
        qu=qu,
        case_sensitive=case_sensitive,
        language=language,
        keep_accents=keep_accents,
        engine=engine,
        timeout=timeout,
    )
    return path is not None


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
    if straight is False and case_sensitive is False:
        try:
            shortcut = small_lookup(engine, adjacency, wrap, qu, language, keep_accents)
        except TypeError:  # an option cannot be hashed
            shortcut = decline
        path = shortcut(board, word)
        if path is not None:
            if timeout is not None:
                Deadline(timeout).check()  # which raises for a timeout that is wrong or 0
            return path or None  # the shortcut gives () for a word that has no path
    options = _Options(adjacency, wrap, straight, qu, case_sensitive, language, keep_accents)
    lookup = options.lookup(board, timeout)
    numbered_path = lookup.numbered_path(lookup.key(word), engine)
    return None if numbered_path is None else lookup.grid.coordinates(numbered_path)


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

    The call raises InputError. The iterator raises SearchTimeout `timeout` seconds after the call.
    """
    options = _Options(adjacency, wrap, straight, qu, case_sensitive, language, keep_accents)
    lookup = options.lookup(board, timeout)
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
    """Return a path of `word`, or the best reason why there is none. Raise as `exists` does."""
    options = _Options(adjacency, wrap, straight, qu, case_sensitive, language, keep_accents)
    lookup = options.lookup(board, timeout)
    key = lookup.key(word)
    return lookup.answer(key, lookup.numbered_path(key, engine))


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
    """Return a lazy iterator of the steps of plain backtracking, up to the first path.

    Raise as `find_paths` does.
    """
    options = _Options(adjacency, wrap, straight, qu, case_sensitive, language, keep_accents)
    lookup = options.lookup(board, timeout)
    return lookup.steps(lookup.key(word))


class _Options(NamedTuple):
    """The options that all the functions above share, in the order of their signatures."""

    adjacency: int
    wrap: bool
    straight: bool
    qu: bool
    case_sensitive: bool
    language: str | None
    keep_accents: bool

    def lookup(self, board: BoardLike, timeout: float | None) -> "Lookup":
        """Return a board, ready for lookups with these options."""
        return Lookup(board, timeout=timeout, **self._asdict())


class Lookup:
    """A board, made ready for any number of words under one deadline.

    Making one raises InputError for a bad board or option. Its searches take words as `key` returns
    them, and raise SearchTimeout at the deadline.
    """

    def __init__(
        self,
        board: BoardLike,
        *,
        adjacency: int,
        wrap: bool,
        straight: bool,
        qu: bool,
        case_sensitive: bool,
        language: str | None,
        keep_accents: bool,
        timeout: float | None,
    ) -> None:
        self.deadline = Deadline(timeout)
        adjacency = checked_adjacency(adjacency)
        _check_switch("wrap", wrap)
        _check_switch("qu", qu)
        _check_switch("case_sensitive", case_sensitive)
        _check_switch("keep_accents", keep_accents)
        _check_switch("straight", straight)
        self.qu = qu
        self.folding = folding_for(
            language, keep_accents=keep_accents, case_sensitive=case_sensitive
        )
        self.board = as_board(board, case_sensitive=case_sensitive)
        self.grid = Grid(self.board, self.folding, adjacency, wrap, qu, straight)

    def key(self, word: str) -> str:
        """Return the folded word. Raise InputError if no board could hold it."""
        if not isinstance(word, str):
            raise InputError(f"the word must be a str, not {quote(word)}")
        if not word:
            raise InputError("the word is empty; give at least one letter")
        if len(word) > MAX_WORD_LETTERS:
            raise InputError(
                f"the word has {len(word):,} characters; "
                f"look up one of at most {MAX_WORD_LETTERS:,}"
            )
        key = self.folding.fold(word)
        if not key.isalnum():
            for index, character in enumerate(key):
                is_accent = index > 0 and is_mark(character)
                if not (character.isalnum() or is_accent):
                    fault = f"the word {quote(word)} has {quote(character)}, which no tile spells"
                    raise InputError(f"{fault}; use only letters and digits")
        return key

    def numbered_path(self, key: str, engine: str) -> NumberedPath | None:
        """Return a path of the word as cell numbers, or None.

        The engine searches for a dictionary of one word. If that takes as long as the pathfinder
        would, the word goes to the pathfinder.
        """
        engine_class, grid, deadline = engine_named(engine), self.grid, self.deadline
        deadline.check()
        cells = self._shortcut(key, engine)
        if cells is not None:
            return tuple([row * grid.columns + column for row, column in cells]) or None
        effort = LEAST_EFFORT + len(key) // LETTERS_PER_EFFORT + len(grid.cells) // CELLS_PER_EFFORT
        steps = effort * engine_class.steps_per_lookup
        path, is_final = engine_class.first_path(grid, key, steps, deadline)
        return path if is_final else Pathfinder(grid, deadline).path(key)

    def _shortcut(self, key: str, engine: str) -> Path | None:
        """Return what the shortcut of `find_path` gives, so that `explain` has the same path."""
        grid, folding = self.grid, self.folding
        if grid.straight or folding.case_sensitive:
            return None
        shortcut = small_lookup(
            engine, grid.adjacency, grid.wrap, self.qu, folding.language, folding.keep_accents
        )
        return shortcut(self.board, key)

    def answers(self, keys: Sequence[str], engine: str) -> Iterator[Answer]:
        """Yield each word's path, or why it has none.

        All the words are searched for before any is explained, so that explaining one does not use
        up the time of another. After the deadline, a missing word gets only the reason "no-path".
        If a search times out, SearchTimeout is raised after the answers of the earlier words.
        """
        paths, timeout = [], None
        try:
            for key in keys:
                paths.append(self.numbered_path(key, engine))
        except SearchTimeout as error:
            timeout = error
        for key, path in zip(keys, paths, strict=False):
            too_late = path is None and self.deadline.left <= 0
            yield Answer(None, (), *NO_PATH) if too_late else self.answer(key, path)
        if timeout:
            raise timeout

    def answer(self, key: str, path: NumberedPath | None) -> Answer:
        """Return the answer for what `numbered_path` gave. For None, it looks for the reason."""
        if path is None:
            return Answer(None, (), *why_not(self.board, self.folding, self.grid, key))
        letters = tuple(self.grid.pieces(key, path))
        return Answer(self.grid.coordinates(path), letters, *FOUND)

    def paths(self, key: str) -> Iterator[Path]:
        """Return a lazy iterator of every path, each once."""
        return map(self.grid.coordinates, Pathfinder(self.grid, self.deadline).paths(key))

    def steps(self, key: str) -> Iterator[Step]:
        """Return a lazy iterator of the steps of plain backtracking, up to the first path."""
        return lookup_steps(self.grid, key, self.deadline)


def _check_switch(name: str, value: object) -> None:
    if type(value) is not bool:
        raise InputError(f"{name} must be True or False, not {quote(value)}")
