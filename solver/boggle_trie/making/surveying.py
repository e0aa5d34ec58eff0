"""What a set of dice gives over many boards."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial

from ..board import Board
from ..deadline import Deadline
from ..dictionary import DEFAULT, DictionaryLike
from ..errors import InputError, quote, whole_number
from ..rules import Rules
from ..solver import Solver, searcher_of
from ..workers import in_order, worker_count
from .chance import BOARDS_A_SEED, chosen_seed, key_of
from .choosing import cup_for
from .cup import Cup, spans
from .distribution import Distribution
from .scored import ScoredBoard
from .spreading import Parcel, crew, useful_workers

DEFAULT_COUNT = 100_000
BATCHES_A_JOB = 4  # on our own threads
BATCHES_A_SENT_JOB = 256  # on a caller's executor, where each job has to travel
JOBS_SENT_AHEAD = 64  # at least, since an executor does not tell how many workers it has
PYTHON_SLOWDOWN = 1000  # roughly; that engine's jobs are smaller by as much


@dataclass(frozen=True)
class Survey:
    """The statistics of `count` boards: the very boards that `roll` gives for the same seed, size and dice."""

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
class _Tally:
    """What a survey has seen so far. Only its best board is kept."""

    scores: Counter[int] = field(default_factory=Counter)
    words: Counter[int] = field(default_factory=Counter)
    best: tuple[int, int, str] = (-1, 0, "")

    def add(
        self, scores: list[int] | Counter[int], words: list[int] | Counter[int], best: tuple[int, int, str]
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
    engine: str = "auto",
) -> Survey:
    """Roll and score `count` boards in constant memory, and return their statistics. Raise InputError for bad settings.

    The work goes to `workers` threads, or to `executor` as ranges of board numbers; the result is the same.
    `progress` is called now and then with the number of boards done.
    """
    whole_number("count", count, 1, BOARDS_A_SEED)
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {quote(progress)}")
    seed = chosen_seed(seed)
    solver = Solver(dictionary, rules, engine=engine)
    workers = useful_workers(solver, worker_count(workers), executor)
    cup = cup_for(solver, size, dice)

    ahead = 2 * workers if executor is None else max(2 * workers, JOBS_SENT_AHEAD)
    most = cup.batch * (BATCHES_A_JOB if executor is None else BATCHES_A_SENT_JOB)
    most //= 1 if solver.engine == "native" else PYTHON_SLOWDOWN
    jobs = spans(range(count), max(1, min(most, -(-count // (4 * workers)))))
    tally, deadline = _Tally(), Deadline()
    work = partial(_tally, Parcel(solver, dictionary), cup, key_of(seed), deadline)
    with crew(executor, workers, deadline) as pool:
        for part in in_order(pool, work, jobs, ahead):
            tally.add(part.scores, part.words, part.best)
            if progress:
                progress(tally.words.total())

    score, found, line = tally.best
    scores, words = (Distribution(tuple(sorted(counter.items()))) for counter in (tally.scores, tally.words))
    return Survey(
        count, seed, cup.size, cup.name, scores, words, ScoredBoard(Board.parse(line), score, found), cup.notes
    )


def _tally(parcel: Parcel, cup: Cup, key: int, deadline: Deadline, numbers: range) -> _Tally:
    tally = _Tally()
    for batch in spans(numbers, cup.batch):
        deadline.check()
        lines = cup.lines(key, batch)
        scores, words = searcher_of(parcel.solver).totals(lines, deadline)
        best = scores.index(max(scores))
        tally.add(scores, words, (scores[best], words[best], lines[best]))
    return tally
