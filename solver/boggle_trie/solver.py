"""Solving and scoring boards."""

from collections.abc import Iterable, Sequence
from typing import Any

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
from .workers import batches, threads

BATCH = 512  # boards that a thread takes at once: a millisecond or more of work for each turn with the GIL
SMALL_BOARD = 64  # the most cells that the kernel's sweep takes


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
        return self._tally_one(board, Deadline())[0] if score is None else score

    def score_many(self, boards: Iterable[BoardLike], *, workers: int | None = None) -> list[int]:
        """Return the boards' scores in order, using `workers` threads; None is every core.

        Raise InputError for the first bad board, with its number.
        """
        if isinstance(boards, str | bytes) or not isinstance(boards, Iterable):
            raise InputError(f"score_many takes several boards, not {quote(boards)}; use score for one")
        deadline = Deadline()

        def score_batch(job: tuple[int, list[BoardLike]]) -> list[int]:
            number, batch = job
            return self._tally(batch, deadline, first=number * BATCH + 1)[0]

        scores = []
        with threads(workers, deadline) as spread:
            for part in spread(score_batch, enumerate(batches(boards, BATCH))):
                scores += part
        return scores

    def _tally(self, boards: Sequence[BoardLike], deadline: Deadline, first: int = 1) -> tuple[list[int], list[int]]:
        """Return the scores and the word counts of a batch of boards. Errors count the boards from `first`."""
        scores, counts, left = self._engine.tally(boards, deadline)
        for index in left:
            try:
                scores[index], counts[index] = self._tally_one(boards[index], deadline)
            except InputError as error:
                raise InputError(f"board {first + index:,}: {error}") from None
        return scores, counts

    def _tally_one(self, board: BoardLike, deadline: Deadline) -> tuple[int, int]:
        """Return the score and the word count of a board that the engine could not read as it came."""
        board = as_board(board)
        if len(board.tiles) <= SMALL_BOARD:
            scores, counts, left = self._engine.tally([board.line()], deadline)
            if not left:
                return scores[0], counts[0]
        solution = self._solve(board, deadline)
        return solution.score, len(solution)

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
