"""Solving and scoring boards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from .board.board import BoardLike, as_board
from .board.paths import Cell
from .dictionary.bundled import bundled
from .dictionary.dictionary import (
    DEFAULT,
    Dictionary,
    DictionaryLike,
    as_dictionary,
    folding_of,
    lexicon_of,
)
from .errors import InputError, is_keyed, quote
from .rules.rules import Rules
from .rules.scoring import Scoring
from .runtime.deadline import Deadline
from .runtime.limits import checked_size
from .search.engines import ENGINES, EngineName, engine_named
from .search.searcher import Searcher
from .solution import Solution, finds_of

if TYPE_CHECKING:
    from .play.judge import Judgement
    from .play.round import Lists, Round
    from .search.reasons import Step

# The boards that a thread takes at once: a millisecond or more of work for each turn with the GIL.
BATCH = 512


class Solver:
    """A dictionary and rules, made ready once for any number of boards and threads."""

    def __init__(
        self,
        dictionary: DictionaryLike = DEFAULT,
        rules: Rules | None = None,
        *,
        engine: EngineName = "auto",
    ) -> None:
        if not isinstance(rules, Rules | None):
            raise InputError(
                f"rules must be a Rules, not {quote(rules)}; for a game, pass Rules.game(name)"
            )
        engine_named(engine)  # a wrong name is reported before a long load
        self._dictionary = as_dictionary(dictionary)
        scoring = Scoring(rules or Rules(), folding_of(self._dictionary))
        self._searcher = Searcher(lexicon_of(self._dictionary), scoring, engine)

    @property
    def dictionary(self) -> Dictionary:
        """The words that count."""
        return self._dictionary

    @property
    def rules(self) -> Rules:
        """The rules in play."""
        return self._searcher.scoring.rules

    @property
    def engine(self) -> EngineName:
        """The engine in use: "native" or "python"."""
        return cast(EngineName, self._searcher.engine_name)

    def solve(self, board: BoardLike, *, timeout: float | None = None) -> Solution:
        """Return all the words of a board.

        Raise InputError for a bad board, and SearchTimeout after `timeout` seconds.
        """
        searcher = self._searcher
        found, board = searcher.solve(board, None if timeout is None else Deadline(timeout))
        return Solution(found, board, searcher.scoring)

    def score(self, board: BoardLike) -> int:
        """Return `solve(board).score`, a little faster."""
        score = self._searcher.sweeper.score(board)
        if score is None:
            score, _ = self._searcher.total(board, Deadline())
        return score

    def score_many(
        self,
        boards: Iterable[BoardLike],
        *,
        size: tuple[int, int] | None = None,
        workers: int | None = None,
    ) -> list[int]:
        """Return the boards' scores in order, using `workers` threads; None is every core.

        `size` is every board's (rows, columns). It divides a run of letters, or a flat list of
        tiles, into rows. Raise InputError for the first bad board, with its number.
        """
        from .runtime.threads import batches, threads

        if isinstance(boards, str | bytes) or not isinstance(boards, Iterable):
            raise InputError(
                f"score_many takes several boards, not {quote(boards)}; use score for one"
            )
        if is_keyed(boards) and not isinstance(boards, Counter):  # whose keys are the boards
            kind = type(boards).__name__
            raise InputError(
                f"score_many takes boards, not a {kind}; "
                "pass a mapping's values, or a table's column"
            )
        size = None if size is None else checked_size(size)
        deadline = Deadline()  # it has no limit, but `threads` cancels it to stop the workers

        def score_batch(job: tuple[int, list[BoardLike]]) -> list[int]:
            number, batch = job
            scores, _ = self._searcher.totals(batch, deadline, first=number * BATCH + 1, size=size)
            return scores

        scores = []
        with threads(workers, deadline) as parallel_map:
            for part in parallel_map(score_batch, enumerate(batches(boards, BATCH))):
                scores += part
        return scores

    def judge(
        self,
        board: BoardLike,
        word: str | None = None,
        *,
        path: Iterable[Cell] | None = None,
        timeout: float | None = None,
    ) -> "Judgement":
        """Return whether a word scores along its best path, or a `path` as it was swiped.

        Given both, the path must spell the word. Raise InputError for a bad board or a cell that is
        not on it, and SearchTimeout after `timeout` seconds.
        """
        from .play.judge import judge_path, judge_word

        if not isinstance(word, str | None):
            raise InputError(f"the word must be a str, not {quote(word)}; pass cells as path=")
        if path is not None:
            return judge_path(self._searcher, as_board(board), word, path, timeout)
        if word is None:
            raise InputError("there is nothing to judge; give a word, a path or both")
        return judge_word(self._searcher, as_board(board), word, timeout)

    def trace(self, board: BoardLike, *, timeout: float | None = None) -> "Iterator[Step]":
        """Return a lazy iterator of the steps of the plain trie search, the same on either engine.

        The actions are "add" for each path that starts a word of at least the minimum length,
        "found" for the first path of each word, "remove" for each step back, and "used" or "pruned"
        for a cell that is skipped. A "found" step spells its word as the list does.

        The call raises InputError for a bad board, or if the rules have swaps. The iterator raises
        SearchTimeout `timeout` seconds after the call.
        """
        from .search.trace import check_traceable, trace_board

        searcher = self._searcher
        grid = searcher.scoring.grid(as_board(board))
        check_traceable(grid)
        return trace_board(grid, searcher.lexicon, self.rules.min_length, Deadline(timeout))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.dictionary, self.rules, self.engine)

    def __repr__(self) -> str:
        return f"<Solver: {self.rules.name} rules, {self.engine} engine>"


def searcher_of(solver: Solver) -> Searcher:
    """Return the inside of a solver, for the rest of the package."""
    return solver._searcher  # noqa: SLF001


def _restore(dictionary: Dictionary, rules: Rules, engine: str) -> Solver:
    # The machine that unpickles may have no kernel, and the answers are the same without it.
    return Solver(dictionary, rules, engine="python" if engine == "python" else "auto")


def solve(
    board: BoardLike,
    dictionary: DictionaryLike = DEFAULT,
    rules: Rules | None = None,
    *,
    engine: EngineName = "auto",
    timeout: float | None = None,
) -> Solution:
    """Return all the words of one board.

    Only bundled lists are kept between calls; for others, make a `Solver`. Raise InputError for bad
    input, and SearchTimeout after `timeout` seconds.
    """
    may_be_kept = (
        isinstance(dictionary, str)
        and (rules is None or isinstance(rules, Rules))
        and engine in ENGINES
    )
    if may_be_kept and (solver := _kept_solver(str(dictionary), rules, engine)):
        return solver.solve(board, timeout=timeout)
    board = as_board(board)  # a bad one is reported before a long load
    solution = Solver(dictionary, rules, engine=engine).solve(board, timeout=timeout)
    # The kernel's words refer to the dictionary. Finds do not, so its memory can be freed.
    return Solution(finds_of(solution))


def score_round(
    board: BoardLike,
    lists: "Lists",
    dictionary: DictionaryLike = DEFAULT,
    rules: Rules | None = None,
    *,
    engine: EngineName = "auto",
    timeout: float | None = None,
) -> "Round":
    """Return the result of a round.

    `lists` maps each name to text as it was typed, or to a collection of words. Raise InputError
    for bad input, and SearchTimeout if the board is not solved in `timeout` seconds.
    """
    from .play.round import play_round

    return play_round(searcher_of(Solver(dictionary, rules, engine=engine)), board, lists, timeout)


@lru_cache(maxsize=32)
def _kept_solver(name: str, rules: Rules | None, engine: EngineName) -> Solver | None:
    """Return the shared solver of a bundled list, or None if `name` is not one."""
    return Solver(name, rules, engine=engine) if name in bundled() else None
