"""The search for the best boards: independent runs of annealing, spread over workers."""

import itertools
from collections import Counter
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from ..board.board import Board
from ..dictionary.dictionary import DEFAULT, DictionaryLike
from ..errors import InputError, SearchTimeout, quote, unboxed, whole_number
from ..rules.rules import Rules
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_TOP_BOARDS
from ..runtime.threads import thread_pool, worker_count
from ..search.engines import EngineName
from ..solver import Solver
from . import ScoredBoard, solver_for_jobs, useful_workers
from .annealing import Annealer, Entry, Leaders
from .dice import LETTERS, chosen_seed, key_of, roller_for

Goal: TypeAlias = Literal["score", "words"]
GOALS = get_args(Goal)
DEFAULT_SECONDS = 10.0
POLL_SECONDS = 0.1
GRACE_SECONDS = 2.0  # for the last results to come back from an executor


@dataclass(frozen=True)
class BestBoards:
    """The best boards that a search found, best first.

    It also has the search's seed, the number of runs that it finished, and how many of those
    reached the best board's value. The more did, the less likely it is that a better one exists.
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

    Better ones may exist.

    The search ends after `seconds` or `runs`, whichever comes first; with neither, after 10
    seconds. A seed and a number of runs give the same boards everywhere. `workers` runs go at once,
    on threads or on `executor`.
    `progress` is called several times a second with the best so far.
    Raise InputError for bad settings, and SearchTimeout if there was no time to score a
    single board.
    """
    if goal not in GOALS:
        raise InputError(f"unknown goal {quote(goal)}; choose score or words")
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {quote(progress)}")
    seconds = unboxed(seconds)
    if seconds is not None and (
        isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0
    ):
        raise InputError(f"seconds must be a number above 0, not {quote(seconds)}")
    numbers = itertools.count() if runs is None else iter(range(whole_number("runs", runs, 1)))
    leaders, seed = Leaders(whole_number("top", top, 1, MAX_TOP_BOARDS)), chosen_seed(seed)
    solver = Solver(dictionary, rules, engine=engine)
    workers = useful_workers(solver, worker_count(workers), executor)
    roller = roller_for(solver, size, LETTERS)
    annealer = Annealer(solver_for_jobs(solver, executor), roller, key_of(seed), goal == "words")

    shown: dict[Entry, ScoredBoard] = {}
    peaks = Counter[int | None]()  # the finished runs, by the best value that each reached

    def result() -> BestBoards:
        nonlocal shown
        entries = leaders.entries()
        shown = {entry: shown.get(entry) or _scored(entry, goal) for entry in entries}
        return BestBoards(tuple(shown.values()), seed, peaks.total(), peaks[entries[0].value])

    deadline = Deadline(DEFAULT_SECONDS if seconds is None and runs is None else seconds)
    with thread_pool(workers, deadline, executor) as pool:
        pending: set[Future[tuple[list[Entry], bool]]] = set()
        try:
            while deadline.left > -GRACE_SECONDS:
                free = workers - len(pending) if deadline.left > 0 else 0
                pending.update(
                    pool.submit(annealer.run, n, leaders, deadline)
                    for n in itertools.islice(numbers, free)
                )
                if not pending:
                    break
                done, pending = wait(pending, POLL_SECONDS, FIRST_COMPLETED)
                for future in done:
                    entries, complete = future.result()
                    if complete:
                        peaks[entries[0].value if entries else None] += 1
                    for entry in entries:
                        leaders.add(entry)
                if progress and leaders.entries():
                    progress(result())
        finally:
            for future in pending:
                future.cancel()
    if not leaders.entries():
        raise SearchTimeout(
            "the time was up before one board was scored and kept; allow more seconds"
        )
    return result()


def _scored(entry: Entry, goal: str) -> ScoredBoard:
    score, count = (entry.value, entry.other) if goal == "score" else (entry.other, entry.value)
    return ScoredBoard(Board.parse(entry.line), score, count)
