"""The race: contenders take timed turns at the same cases, and every answer is checked."""

import gc
import signal
import statistics
import threading
from _thread import interrupt_main
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice, zip_longest
from time import perf_counter
from typing import Any, NamedTuple, NoReturn, TypeVar

from boggle_trie.errors import quote

Value = TypeVar("Value")

RING_AGAIN = 2  # seconds
ROUNDS = 5
FEWEST_ROUNDS = 3  # that say anything about the noise
LONGEST_WARM_UP = 0.3  # seconds; a first answer that takes longer is too dear to throw away


class WrongAnswer(Exception):
    """Two ways to the same answer disagree."""


class TooSlow(Exception):
    """The time that `within` allowed is up."""


class Contender(NamedTuple):
    """A contender, whose `run` answers a list of cases.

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


def each(call: Callable[[Any], object]) -> Callable[[list[Any]], list[Any]]:
    """Return a contender's `run` that makes one call for each case."""
    return lambda cases: list(map(call, cases))


def timed(call: Callable[[], Value]) -> tuple[Value, float]:
    """Return what a call gives, and the seconds that it takes."""
    start = perf_counter()
    return call(), perf_counter() - start


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Raise TooSlow in a block of the main thread that outlasts `seconds`.

    It comes as Ctrl-C would, so it stops code that polls no deadline, and costs that code nothing.
    `signal.alarm` would do the same, but Windows lacks it.
    """
    late, ended = threading.Event(), threading.Event()

    def ring() -> None:
        # Python drops an exception that is raised in a callback of the garbage collector,
        # so once may not do.
        while not ended.wait(RING_AGAIN if late.is_set() else seconds):
            late.set()
            interrupt_main()

    def stop(*_: object) -> NoReturn:
        raise TooSlow if late.is_set() else KeyboardInterrupt

    timer = threading.Thread(target=ring, daemon=True)
    usual = signal.signal(signal.SIGINT, stop)
    try:
        try:
            timer.start()
            yield
        finally:
            ended.set()
            timer.join()
    finally:
        ended.set()
        signal.signal(signal.SIGINT, usual)


class _Lane:
    """One contender's way through its cases, which it starts again when they run out."""

    def __init__(self, name: str, contender: Contender, turn: float) -> None:
        self._name, self._turn = name, turn
        self._run, self._cases, self._expected = (
            contender.run,
            contender.cases,
            iter(contender.expected),
        )
        self._known: list[object] = []
        self._done, self._count, self._spent = 0, 1, 0.0
        self.rates: list[float] = []

    def take_turn(self) -> None:
        """Add a round's rate.

        A contender that has had well over its share of the time sits the round out.
        """
        allowed = self._turn * (ROUNDS + 1) * (2 if len(self.rates) < FEWEST_ROUNDS else 1.2)
        if self.rates and self._spent > allowed:
            return
        if not self._done and (seconds := self._answer(1)) > LONGEST_WARM_UP:
            self.rates.append(1 / seconds)
            return
        while True:  # a turn that ends far too soon has only shown how many cases fill one
            count = self._count
            seconds = self._answer(count)
            fitting = max(1, min(round(count * self._turn / seconds), 16 * count))
            # Whole laps weigh all cases alike.
            self._count = fitting - fitting % len(self._cases) or fitting
            if seconds >= self._turn / 3 or self._count <= count:
                break
        self.rates.append(count / seconds)

    def timing(self) -> Timing:
        """Return the rounds so far."""
        return Timing(self.rates, len(self._known))

    def _answer(self, count: int) -> float:
        numbers = [number % len(self._cases) for number in range(self._done, self._done + count)]
        cases = [self._cases[number] for number in numbers]
        answers, seconds = timed(lambda: self._run(cases))
        self._done += count
        self._spent += seconds
        self._known += islice(self._expected, min(self._done, len(self._cases)) - len(self._known))
        expected = [self._known[number] for number in numbers]
        if answers != expected:
            number, *both = next(
                row for row in zip_longest(numbers, answers, expected) if row[1] != row[2]
            )
            raise WrongAnswer(
                f"{self._name} disagrees with the others on board {(number or 0) + 1}: "
                f"{_fault(*both)}"
            )
        return seconds


def _fault(answer: object, expected: object) -> str:
    if isinstance(answer, set) and isinstance(expected, set):
        word = min(answer ^ expected)
        return f"it {'adds' if word in answer else 'misses'} {quote(word)}"
    return f"it gives {quote(answer)}, not {quote(expected)}"


def race(
    contenders: Mapping[str, Contender],
    seconds: float,
    patience: float = 600,
    announce: Callable[[str], None] = lambda _: None,
) -> dict[str, Timing]:
    """Return the contenders' rates, after about so many seconds in all.

    Raise WrongAnswer for a wrong answer.

    They take turns, so that noise falls on all alike, and each gets as many cases as fill its turn.
    One whose turn outlasts `patience` seconds is left out of the result.
    """
    gc.freeze()  # or a collection in anyone's turn would walk the tries of all the others
    turn = min(seconds / max(1, len(contenders)) / (ROUNDS + 1), patience / 4)
    lanes = {name: _Lane(name, contender, turn) for name, contender in contenders.items()}
    for _ in range(ROUNDS):
        for name in list(lanes):
            announce(name)
            try:
                with within(patience):
                    lanes[name].take_turn()
            except TooSlow:
                del lanes[name]
    return {name: lane.timing() for name, lane in lanes.items()}


def ratios(these: Sequence[float], those: Sequence[float]) -> list[float]:
    """Return the ratio of two contenders in each round that both ran."""
    return [this / that for this, that in zip(these, those, strict=False)]


def figure(value: float) -> str:
    """Return a number to three significant digits, without an exponent."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"
