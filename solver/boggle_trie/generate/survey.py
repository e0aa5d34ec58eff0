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
from typing import NamedTuple

from ..board.board import Board
from ..dictionary.dictionary import DEFAULT, DictionaryLike
from ..errors import InputError, is_number, quote, unboxed, whole_number
from ..rules.rules import Rules
from ..runtime.deadline import Deadline
from ..runtime.threads import in_order, thread_pool, worker_count
from ..search.engines import EngineName
from ..solver import Solver, searcher_of
from . import ScoredBoard
from .dice import DiceRoller, roller_for
from .jobs import check_progress, solver_for_jobs, split_range, useful_workers
from .screen import ScreenedBoards
from .seeds import BOARDS_PER_SEED, chosen_seed

DEFAULT_COUNT = 100_000
BATCHES_PER_JOB = 4  # on our own threads
BATCHES_PER_SENT_JOB = 256  # on a caller's executor, where each job has to travel
JOBS_PER_WORKER = 4  # at least, so that the workers finish at about the same time
JOBS_SENT_AHEAD = 64  # at least, since an executor does not tell how many workers it has
PYTHON_SLOWDOWN = 1000  # roughly; that engine's jobs are smaller by as much


@dataclass(frozen=True, repr=False)
class Distribution:
    """How many boards had each value. `counts` holds (value, boards) pairs, by rising value."""

    counts: tuple[tuple[int, int], ...]

    @property
    def minimum(self) -> int:
        """The lowest value."""
        value, _ = self.counts[0]
        return value

    @property
    def maximum(self) -> int:
        """The highest value."""
        value, _ = self.counts[-1]
        return value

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
        if not (is_number(percent) and 0 <= percent <= 100):
            raise InputError(f"percent must be a number from 0 to 100, not {quote(percent)}")
        running_totals = list(accumulate(boards for _, boards in self.counts))
        # The fraction is made from text, because the float 99.9 is not exactly 999/10.
        rank = Fraction(str(percent)) * running_totals[-1] / 100
        value, _ = self.counts[bisect_left(running_totals, math.ceil(rank))]
        return value

    def _moment(self, power: int) -> Fraction:
        """Return the exact mean of the values, each raised to a power."""
        total = sum(value**power * boards for value, boards in self.counts)
        return Fraction(total, sum(boards for _, boards in self.counts))

    def __repr__(self) -> str:
        return f"<Distribution: {self.minimum:,} to {self.maximum:,}, mean {self.mean:,.1f}>"


@dataclass(frozen=True)
class Survey:
    """The statistics of `count` boards.

    They are the same boards that `roll` gives for the same seed, size and dice.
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
        fewest_words, boards = self.words.counts[0]
        return 0.0 if fewest_words else boards / self.count


class _ScoredLine(NamedTuple):
    score: int
    words: int
    line: str


_NO_BOARD_YET = _ScoredLine(score=-1, words=0, line="")


@dataclass
class _Tally:
    """How many boards had each score and each number of words, and the first best board."""

    scores: Counter[int] = field(default_factory=Counter)
    words: Counter[int] = field(default_factory=Counter)
    best: _ScoredLine = _NO_BOARD_YET

    def add(
        self, scores: list[int] | Counter[int], words: list[int] | Counter[int], best: _ScoredLine
    ) -> None:
        """Add the totals of some later boards, as lists or already counted."""
        self.scores.update(scores)
        self.words.update(words)
        if best.score > self.best.score:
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

    The work goes to `workers` threads, or to `executor` as ranges of board numbers; the result is
    the same. `progress` is called from time to time with the number of boards done.

    Raise InputError for bad settings.
    """
    count = whole_number("count", count, 1, BOARDS_PER_SEED)
    check_progress(progress)
    seed = chosen_seed(seed)
    solver = Solver(dictionary, rules, engine=engine)
    workers = useful_workers(solver, worker_count(workers), executor)
    roller = roller_for(solver, size, dice)

    jobs = split_range(range(count), _boards_per_job(solver, roller, count, workers, executor))
    jobs_ahead = 2 * workers if executor is None else max(2 * workers, JOBS_SENT_AHEAD)
    deadline = Deadline()  # it never runs out, but the pool cancels it on Ctrl-C
    work = partial(_tally_boards, solver_for_jobs(solver, executor), roller, seed, deadline)
    tally = _Tally()
    with thread_pool(workers, deadline, executor) as pool:
        for part in in_order(pool, work, jobs, jobs_ahead):
            tally.add(part.scores, part.words, part.best)
            if progress:
                progress(tally.words.total())

    best = tally.best
    return Survey(
        count=count,
        seed=seed,
        size=roller.size,
        dice=roller.name,
        scores=Distribution(tuple(sorted(tally.scores.items()))),
        words=Distribution(tuple(sorted(tally.words.items()))),
        best=ScoredBoard(Board.parse(best.line), best.score, best.words),
        notes=roller.notes,
    )


def _boards_per_job(
    solver: Solver, roller: DiceRoller, count: int, workers: int, executor: Executor | None
) -> int:
    largest = roller.batch_size * (BATCHES_PER_JOB if executor is None else BATCHES_PER_SENT_JOB)
    if solver.engine != "native":
        largest //= PYTHON_SLOWDOWN
    even_share = math.ceil(count / (JOBS_PER_WORKER * workers))
    return max(1, min(largest, even_share))


def _tally_boards(
    get_solver: Callable[[], Solver],
    roller: DiceRoller,
    seed: int,
    deadline: Deadline,
    numbers: range,
) -> _Tally:
    """Roll and score the seed's boards with these numbers. This is one job."""
    solver = get_solver()
    boards = ScreenedBoards(solver, roller, seed)
    tally = _Tally()
    for batch in split_range(numbers, roller.batch_size):
        deadline.check()
        lines = boards.lines(batch, deadline)
        scores, words = searcher_of(solver).totals(lines, deadline)
        best = scores.index(max(scores))
        tally.add(scores, words, _ScoredLine(scores[best], words[best], lines[best]))
    return tally
