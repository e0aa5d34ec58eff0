"""What a set of dice gives over many boards, in exact statistics."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import accumulate

from ..board.board import Board
from ..dictionary.dictionary import DEFAULT, DictionaryLike
from ..errors import InputError, quote, unboxed, whole_number
from ..rules.rules import Rules
from ..runtime.deadline import Deadline
from ..runtime.threads import in_order, thread_pool, worker_count
from ..search.engines import EngineName
from ..solver import Solver, searcher_of
from . import ScoredBoard, solver_for_jobs, useful_workers
from .dice import BOARDS_A_SEED, Roller, chosen_seed, roller_for, spans
from .screen import Screen

DEFAULT_COUNT = 100_000
BATCHES_A_JOB = 4  # on our own threads
BATCHES_A_SENT_JOB = 256  # on a caller's executor, where each job has to travel
JOBS_SENT_AHEAD = 64  # at least, since an executor does not tell how many workers it has
PYTHON_SLOWDOWN = 1000  # roughly; that engine's jobs are smaller by as much


@dataclass(frozen=True, repr=False)
class Distribution:
    """How many boards had each value. `counts` holds (value, boards) pairs, by rising value."""

    counts: tuple[tuple[int, int], ...]

    @property
    def minimum(self) -> int:
        """The lowest value."""
        return self.counts[0][0]

    @property
    def maximum(self) -> int:
        """The highest value."""
        return self.counts[-1][0]

    @property
    def mean(self) -> float:
        """The average value."""
        return float(self._moment(1))

    @property
    def stdev(self) -> float:
        """The standard deviation of the values."""
        return math.sqrt(self._moment(2) - self._moment(1) ** 2)

    def percentile(self, percent: float) -> int:
        """Return the lowest value that at least `percent` in 100 boards do not exceed.

        Raise InputError for a bad `percent`.
        """
        percent = unboxed(percent)
        if (
            isinstance(percent, bool)
            or not isinstance(percent, int | float)
            or not 0 <= percent <= 100
        ):
            raise InputError(f"percent must be a number from 0 to 100, not {quote(percent)}")
        running = list(accumulate(boards for _, boards in self.counts))
        # By way of text, so that 99.9 is exactly that.
        rank = Fraction(str(percent)) * running[-1] / 100
        return self.counts[bisect_left(running, math.ceil(rank))][0]

    def _moment(self, power: int) -> Fraction:
        return Fraction(
            sum(value**power * boards for value, boards in self.counts),
            sum(n for _, n in self.counts),
        )

    def __repr__(self) -> str:
        return f"<Distribution: {self.minimum:,} to {self.maximum:,}, mean {self.mean:,.1f}>"


@dataclass(frozen=True)
class Survey:
    """The statistics of `count` boards.

    They are the very boards that `roll` gives for the same seed, size and dice.
    """

    count: int
    seed: int
    size: tuple[int, int]
    dice: str
    scores: Distribution
    words: Distribution
    best: ScoredBoard  # the first with the highest score
    notes: tuple[str, ...]

    @property
    def empty_share(self) -> float:
        """The share of boards without a word, from 0 to 1."""
        words, boards = self.words.counts[0]
        return 0.0 if words else boards / self.count


@dataclass
class _Seen:
    """What a survey has seen so far. Only its best board is kept."""

    scores: Counter[int] = field(default_factory=Counter)
    words: Counter[int] = field(default_factory=Counter)
    best: tuple[int, int, str] = (-1, 0, "")

    def add(
        self,
        scores: list[int] | Counter[int],
        words: list[int] | Counter[int],
        best: tuple[int, int, str],
    ) -> None:
        self.scores.update(scores)
        self.words.update(words)
        if best[0] > self.best[0]:
            self.best = best


def survey(
    dictionary: DictionaryLike = DEFAULT,
    rules: Rules | None = None,
    *,
    size: tuple[int, int] | None = None,
    dice: str | None = None,
    seed: int | None = None,
    count: int = DEFAULT_COUNT,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    engine: EngineName = "auto",
) -> Survey:
    """Roll and score `count` boards in constant memory, and return their statistics.

    Raise InputError for bad settings.

    The work goes to `workers` threads, or to `executor` as ranges of board numbers;
    the result is the same.
    `progress` is called now and then with the number of boards done.
    """
    count = whole_number("count", count, 1, BOARDS_A_SEED)
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {quote(progress)}")
    seed = chosen_seed(seed)
    solver = Solver(dictionary, rules, engine=engine)
    workers = useful_workers(solver, worker_count(workers), executor)
    roller = roller_for(solver, size, dice)

    ahead = 2 * workers if executor is None else max(2 * workers, JOBS_SENT_AHEAD)
    most = roller.batch * (BATCHES_A_JOB if executor is None else BATCHES_A_SENT_JOB)
    most //= 1 if solver.engine == "native" else PYTHON_SLOWDOWN
    jobs = spans(range(count), max(1, min(most, -(-count // (4 * workers)))))
    seen, deadline = _Seen(), Deadline()
    work = partial(_survey_part, solver_for_jobs(solver, executor), roller, seed, deadline)
    with thread_pool(workers, deadline, executor) as pool:
        for part in in_order(pool, work, jobs, ahead):
            seen.add(part.scores, part.words, part.best)
            if progress:
                progress(seen.words.total())

    score, found, line = seen.best
    scores, words = (
        Distribution(tuple(sorted(counter.items()))) for counter in (seen.scores, seen.words)
    )
    return Survey(
        count,
        seed,
        roller.size,
        roller.name,
        scores,
        words,
        ScoredBoard(Board.parse(line), score, found),
        roller.notes,
    )


def _survey_part(
    solver: Callable[[], Solver], roller: Roller, seed: int, deadline: Deadline, numbers: range
) -> _Seen:
    seen, screen = _Seen(), Screen(solver(), seed)
    for batch in spans(numbers, roller.batch):
        deadline.check()
        lines = screen.finished(screen.lines(roller, batch, deadline), roller, batch, deadline)
        scores, words = searcher_of(solver()).totals(lines, deadline)
        best = scores.index(max(scores))
        seen.add(scores, words, (scores[best], words[best], lines[best]))
    return seen
