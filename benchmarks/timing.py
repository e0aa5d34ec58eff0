"""The race: contenders take timed turns at the same cases, and every answer is checked."""

import gc
import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from boggle_trie.errors import counted, quote

from .time_limit import TooSlow, stopped_after

Value = TypeVar("Value")

ROUNDS = 5
FEWEST_ROUNDS = 3  # fewer say nothing about the noise
TURNS = ROUNDS + 1  # the time of one more turn goes on warming up and on sizing the batches
LONGEST_WARM_UP = 0.3  # seconds; a first answer that takes longer is counted as a round
# How many times its share of the time a contender may use: to reach FEWEST_ROUNDS, and after that.
EARLY_OVERRUN, LATE_OVERRUN = 2, 1.2
SHORTEST_TURN = 1 / 3  # of a full turn; a shorter one is repeated with more cases
MOST_BATCH_GROWTH = 16  # times, from one batch to the next
TURNS_IN_STEP_LIMIT = 4  # so that a turn which runs somewhat long is not stopped


class WrongAnswer(Exception):
    """Two ways to the same answer disagree."""


class Contender(NamedTuple):
    """One side of a race. Its `run` answers a list of cases, such as boards.

    `expected` has the right answers, and is read only as far as it is needed.
    """

    run: Callable[[list[Any]], list[Any]]
    cases: Sequence[Any]
    expected: Iterable[object]


class Timing(NamedTuple):
    """Cases a second in each round, and how many different cases were answered."""

    rates: list[float]
    cases: int

    @property
    def rate(self) -> float:
        """The median."""
        return statistics.median(self.rates)


def one_by_one(call: Callable[[Any], object]) -> Callable[[list[Any]], list[Any]]:
    """Return a contender's `run` that makes one call for each case."""
    return lambda cases: list(map(call, cases))


def timed(call: Callable[[], Value]) -> tuple[Value, float]:
    """Return what a call gives, and the seconds that it takes."""
    start = perf_counter()
    return call(), perf_counter() - start


class _TurnTaker:
    """Times one contender on batches of its cases. After the last case it starts again."""

    def __init__(self, name: str, contender: Contender, turn_seconds: float) -> None:
        self._name = name
        self._turn_seconds = turn_seconds
        self._run = contender.run
        self._cases = contender.cases
        self._unread_expected = iter(contender.expected)
        self._expected: list[object] = []  # for the cases that have been reached
        self._answered = 0
        self._batch_size = 1
        self._spent_seconds = 0.0
        self._rates: list[float] = []

    def take_turn(self) -> None:
        """Add a round's rate, unless the contender has used well over its share of the time."""
        if self._is_out_of_time():
            return
        if not self._answered:
            warm_up_seconds = self._answer_next(1)
            if warm_up_seconds > LONGEST_WARM_UP:
                self._rates.append(1 / warm_up_seconds)
                return
        while True:  # a batch that ends far too soon shows only how large the next should be
            count = self._batch_size
            seconds = self._answer_next(count)
            self._batch_size = self._batch_that_fills_a_turn(count, seconds)
            if seconds >= self._turn_seconds * SHORTEST_TURN or self._batch_size <= count:
                break
        self._rates.append(count / seconds)

    def timing(self) -> Timing:
        """Return the rounds so far."""
        return Timing(self._rates, len(self._expected))

    def _is_out_of_time(self) -> bool:
        overrun = EARLY_OVERRUN if len(self._rates) < FEWEST_ROUNDS else LATE_OVERRUN
        return self._spent_seconds > self._turn_seconds * TURNS * overrun

    def _batch_that_fills_a_turn(self, count: int, seconds: float) -> int:
        """Return the size of the next batch, given that `count` cases took `seconds`."""
        size = round(count * self._turn_seconds / seconds)
        size = max(1, min(size, MOST_BATCH_GROWTH * count))
        if size > len(self._cases):
            size -= size % len(self._cases)  # so that every case has the same weight
        return size

    def _answer_next(self, count: int) -> float:
        """Return the seconds that the next `count` cases take. Raise WrongAnswer for a bad one."""
        indexes = [(self._answered + step) % len(self._cases) for step in range(count)]
        cases = [self._cases[index] for index in indexes]
        answers, seconds = timed(lambda: self._run(cases))
        self._answered += count
        self._spent_seconds += seconds
        reached = min(self._answered, len(self._cases))
        self._expected += islice(self._unread_expected, reached - len(self._expected))
        self._check(indexes, answers)
        return seconds

    def _check(self, indexes: list[int], answers: list[Any]) -> None:
        expected = [self._expected[index] for index in indexes]
        if answers == expected:  # the usual case, with no loop in Python
            return
        disagrees = f"{self._name} disagrees with the others"
        for index, answer, right in zip(indexes, answers, expected, strict=False):
            if answer != right:
                raise WrongAnswer(f"{disagrees} on board {index + 1}: {_difference(answer, right)}")
        raise WrongAnswer(
            f"{disagrees}: it gives {counted(len(answers), 'answer')} "
            f"for {counted(len(indexes), 'board')}"
        )


def _difference(answer: object, expected: object) -> str:
    if isinstance(answer, set) and isinstance(expected, set):
        word = min(answer ^ expected)
        return f"it {'adds' if word in answer else 'misses'} {quote(word)}"
    return f"it gives {quote(answer)}, not {quote(expected)}"


def race(
    contenders: Mapping[str, Contender],
    seconds: float,
    step_limit: float = 600,
    announce: Callable[[str], None] = lambda _: None,
) -> dict[str, Timing]:
    """Return the contenders' rates, after about `seconds` in all. Raise WrongAnswer for a bad one.

    They take turns, so that noise affects them all alike, and each gets as many cases as fill its
    turn. A contender is left out of the result if one turn takes over `step_limit` seconds.
    `announce` is called with the contender's name before each turn.
    """
    gc.freeze()  # or a collection in anyone's turn would walk the tries of all the others
    seconds_each = seconds / max(1, len(contenders))
    turn_seconds = min(seconds_each / TURNS, step_limit / TURNS_IN_STEP_LIMIT)
    racing = {name: _TurnTaker(name, each, turn_seconds) for name, each in contenders.items()}
    for _ in range(ROUNDS):
        for name in list(racing):
            announce(name)
            try:
                with stopped_after(step_limit):
                    racing[name].take_turn()
            except TooSlow:
                del racing[name]
    return {name: turn_taker.timing() for name, turn_taker in racing.items()}


def ratios(these: Sequence[float], those: Sequence[float]) -> list[float]:
    """Return the ratio of two contenders in each round that both ran."""
    return [this / that for this, that in zip(these, those, strict=False)]


def figure(value: float) -> str:
    """Return a number to three significant digits, without an exponent."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"
