"""The search for the best boards: independent runs of annealing, spread over workers."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from ..board.board import Board
from ..dictionary.dictionary import DEFAULT, DictionaryLike
from ..errors import InputError, SearchTimeout, is_number, quote, unboxed, whole_number
from ..rules.rules import Rules
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_TOP_BOARDS
from ..runtime.threads import thread_pool, worker_count
from ..search.engines import EngineName
from ..solver import Solver
from . import ScoredBoard
from .annealing import Annealer, Leaderboard, RankedBoard, RunResult
from .dice import LETTERS, roller_for
from .jobs import check_progress, solver_for_jobs, useful_workers
from .seeds import chosen_seed, key_of

Goal: TypeAlias = Literal["score", "words"]
GOALS = get_args(Goal)
DEFAULT_SECONDS = 10.0
POLL_SECONDS = 0.1
GRACE_SECONDS = 2.0  # for the last results to come back from an executor


@dataclass(frozen=True)
class BestBoards:
    """The best boards that a search found, best first.

    `runs` is the number of runs that it finished, and `runs_at_best` is how many of those reached
    the best board's value. The higher that is, the less likely it is that a better board exists.
    """

    boards: tuple[ScoredBoard, ...]
    seed: int
    runs: int
    runs_at_best: int = 0  # the default is for results that older releases pickled


def best_boards(
    dictionary: DictionaryLike = DEFAULT,
    rules: Rules | None = None,
    *,
    size: tuple[int, int] | None = None,
    seed: int | None = None,
    goal: Goal = "score",
    top: int = 1,
    seconds: float | None = None,
    runs: int | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[BestBoards], object] | None = None,
    engine: EngineName = "auto",
) -> BestBoards:
    """Return the `top` boards found with the highest "score" or the most "words".

    Better boards may exist. The search ends after `seconds` or `runs`, whichever comes first; with
    neither, after 10 seconds. A seed and a number of runs give the same boards everywhere.

    `workers` runs go at once, on threads or on `executor`. `progress` is called several times a
    second with the best so far.

    Raise InputError for bad settings, and SearchTimeout if there was no time to score any board.
    """
    if goal not in GOALS:
        raise InputError(f"unknown goal {quote(goal)}; choose score or words")
    check_progress(progress)
    if seconds is not None:
        seconds = _checked_seconds(seconds)
    elif runs is None:
        seconds = DEFAULT_SECONDS
    run_numbers = itertools.count() if runs is None else iter(range(whole_number("runs", runs, 1)))
    top = whole_number("top", top, 1, MAX_TOP_BOARDS)
    seed = chosen_seed(seed)
    solver = Solver(dictionary, rules, engine=engine)
    workers = useful_workers(solver, worker_count(workers), executor)
    roller = roller_for(solver, size, LETTERS)
    annealer = Annealer(solver_for_jobs(solver, executor), roller, key_of(seed), goal == "words")

    search = _BestSearch(annealer, top, seed)
    deadline = Deadline(seconds)
    with thread_pool(workers, deadline, executor) as pool:
        search.run(pool, workers, run_numbers, deadline, progress)
    if not search.has_boards():
        raise SearchTimeout(
            "the time was up before one board was scored and kept; allow more seconds"
        )
    return search.result()


def _checked_seconds(seconds: float) -> float:
    number: float = unboxed(seconds)
    if is_number(number) and number > 0:
        return number
    raise InputError(f"seconds must be a number above 0, not {quote(number)}")


class _BestSearch:
    """Sends runs to the workers, and collects what they find."""

    def __init__(self, annealer: Annealer, top: int, seed: int) -> None:
        self._annealer, self._seed = annealer, seed
        self._leaders = Leaderboard(top)
        self._runs_by_best_value = Counter[int | None]()  # of the runs that were finished
        self._parsed: dict[RankedBoard, ScoredBoard] = {}  # so that a report parses only new boards

    def run(
        self,
        pool: Executor,
        workers: int,
        run_numbers: Iterator[int],
        deadline: Deadline,
        progress: Callable[[BestBoards], object] | None,
    ) -> None:
        """Keep the workers busy until the run numbers or the time run out."""
        pending: set[Future[RunResult]] = set()
        try:
            while deadline.left > -GRACE_SECONDS:
                if deadline.left > 0:
                    for number in itertools.islice(run_numbers, workers - len(pending)):
                        job = pool.submit(self._annealer.run, number, self._leaders, deadline)
                        pending.add(job)
                if not pending:
                    break
                done, pending = wait(pending, POLL_SECONDS, FIRST_COMPLETED)
                for job in done:
                    self._add(job.result())
                if progress and self.has_boards():
                    progress(self.result())
        finally:
            for job in pending:
                job.cancel()

    def has_boards(self) -> bool:
        """Return whether any board has been kept."""
        return bool(self._leaders.boards())

    def result(self) -> BestBoards:
        """Return the best so far. There must be at least one board."""
        ranked = self._leaders.boards()
        self._parsed = {board: self._parsed.get(board) or self._parse(board) for board in ranked}
        return BestBoards(
            boards=tuple(self._parsed.values()),
            seed=self._seed,
            runs=self._runs_by_best_value.total(),
            runs_at_best=self._runs_by_best_value[ranked[0].value],
        )

    def _add(self, run: RunResult) -> None:
        if run.is_complete:
            best_value = run.boards[0].value if run.boards else None
            self._runs_by_best_value[best_value] += 1
        for board in run.boards:
            self._leaders.add(board)

    def _parse(self, ranked: RankedBoard) -> ScoredBoard:
        board = Board.parse(ranked.line)
        if self._annealer.by_words:
            return ScoredBoard(board, score=ranked.tie_breaker, count=ranked.value)
        return ScoredBoard(board, score=ranked.value, count=ranked.tie_breaker)
