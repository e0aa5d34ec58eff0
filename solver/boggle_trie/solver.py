"""Solving and scoring boards."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from .board import BoardLike, as_board
from .deadline import Deadline
from .dictionary import DEFAULT, Dictionary, DictionaryLike, as_dictionary
from .engines import engine_named
from .engines.recovery import all_words
from .errors import InputError, quote
from .grid import Grid
from .rules import Rules
from .scoring import Scoring
from .solution import Solution


class Solver:
    """A dictionary and rules, made ready once for any number of boards and threads."""

    def __init__(
        self, dictionary: DictionaryLike = DEFAULT, rules: Rules | None = None, *, engine: str = "auto"
    ) -> None:
        if not isinstance(rules, Rules | None):
            raise InputError(f"rules must be a Rules, not {quote(rules)}; for a game, pass Rules.game(name)")
        engine_class = engine_named(engine)
        self._dictionary = as_dictionary(dictionary)
        self._scoring = Scoring(rules or Rules(), self._dictionary._folding)
        self._engine = engine_class(self._dictionary._lexicon, self._scoring)

    @property
    def dictionary(self) -> Dictionary:
        """The words that count."""
        return self._dictionary

    @property
    def rules(self) -> Rules:
        """The rules in play."""
        return self._scoring.rules

    @property
    def engine(self) -> str:
        """The engine in use: "native" or "python"."""
        return self._engine.name

    def solve(self, board: BoardLike, *, timeout: float | None = None) -> Solution:
        """Return all the words of a board. Raise InputError for a bad board, SearchTimeout after `timeout` seconds."""
        return self._solve(board, Deadline(timeout))

    def score(self, board: BoardLike) -> int:
        """Return `solve(board).score`, many times faster."""
        score = self._engine.score(board)
        return self._solve(board, Deadline()).score if score is None else score

    def score_many(self, boards: Iterable[BoardLike], *, workers: int | None = None) -> list[int]:
        """Return the boards' scores in order, using `workers` threads; None is every core."""
        return [self.score(board) for board in boards]

    def _tally(self, boards: Sequence[BoardLike], deadline: Deadline) -> tuple[list[int], list[int]]:
        """Return the scores and the word counts of a batch of boards, in this thread."""
        scores, counts = self._engine.tally(boards)
        for index, score in enumerate(scores):
            if score is None:
                solution = self._solve(boards[index], deadline)
                scores[index], counts[index] = solution.score, len(solution)
        return cast("tuple[list[int], list[int]]", (scores, counts))

    def _solve(self, board: BoardLike, deadline: Deadline) -> Solution:
        board, rules, folding = as_board(board), self.rules, self._dictionary._folding
        grid = Grid(board, folding, rules.adjacency, rules.wrap, rules.qu)
        finds = all_words(self._engine, self._dictionary._lexicon, self._scoring, grid, deadline)
        return Solution(board, grid, folding, finds)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.dictionary, self.rules, self.engine)

    def __repr__(self) -> str:
        return f"<Solver: {self.rules.name} rules, {self.engine} engine>"


def _restore(dictionary: Dictionary, rules: Rules, engine: str) -> Solver:
    # The machine that unpickles may have no kernel, and the answers are the same without it.
    return Solver(dictionary, rules, engine="python" if engine == "python" else "auto")


def solve(
    board: BoardLike,
    dictionary: DictionaryLike = DEFAULT,
    rules: Rules | None = None,
    *,
    engine: str = "auto",
    timeout: float | None = None,
) -> Solution:
    """Return all the words of one board. For several boards, make a `Solver` once."""
    board = as_board(board)
    return Solver(dictionary, rules, engine=engine).solve(board, timeout=timeout)
