"""Random boards, made to measure."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from time import monotonic

from ..board import Board
from ..deadline import Deadline
from ..dictionary import DEFAULT, DictionaryLike
from ..errors import SearchTimeout, quote, whole_number
from ..rules import Rules
from ..solver import Solver, searcher_of
from ..workers import worker_count
from .chance import BOARDS_A_SEED, chosen_seed, key_of
from .choosing import cup_for
from .clocks import Allowance
from .constraints import Candidate, Constraints, Sieve
from .cup import spans
from .planting import Planter
from .spreading import useful_workers

PATIENCE = 10.0  # seconds to look for each board, when no timeout is given
ROUND_SECONDS = 0.02  # rounds of candidates grow until they take this long
CELLS_WORTH_A_THREAD = 16_384


class NoBoardInTime(SearchTimeout):
    """No board met the constraints in time. `nearest` is the one that came closest, if any was scored."""

    nearest: Board | None = None


def roll(
    dictionary: DictionaryLike = DEFAULT,
    rules: Rules | None = None,
    *,
    size: tuple[int, int] | None = None,
    dice: str | None = None,
    seed: int | None = None,
    count: int | None = 1,
    min_words: int = 0,
    max_words: int | None = None,
    min_score: int = 0,
    longest: int = 0,
    every_tile_used: bool = False,
    with_words: Iterable[str] = (),
    timeout: float | None = None,
    workers: int | None = None,
    engine: str = "auto",
) -> "Rolls":
    """Return an iterator over `count` random boards that meet the constraints; None never ends.

    `longest` asks for a word of at least so many letters, and `with_words` are planted on every board.
    Raise InputError for what no board can meet. The iterator raises SearchTimeout, with the closest board as
    `nearest`, once it has searched for `timeout` seconds in all or, by default, for 10 seconds for one board.
    """
    constraints = Constraints(min_words, max_words, min_score, longest, every_tile_used)
    solver = Solver(dictionary, rules, engine=engine)
    return Rolls(solver, size, dice, seed, count, constraints, with_words, timeout, workers)


class Rolls(Iterator[Board]):
    """The boards of `roll`. `seed` repeats them, `dice` names what is rolled, and `notes` are for the user."""

    def __init__(
        self,
        solver: Solver,
        size: tuple[int, int] | None,
        dice: str | None,
        seed: int | None,
        count: int | None,
        constraints: Constraints,
        with_words: Iterable[str],
        timeout: float | None,
        workers: int | None,
    ) -> None:
        self._solver, self._constraints = solver, constraints
        self._allowance = Allowance(PATIENCE if timeout is None else timeout, renewed=timeout is None)
        self._count = BOARDS_A_SEED if count is None else whole_number("count", count, 0, BOARDS_A_SEED)
        self._workers = worker_count(workers)
        self._cup = cup_for(solver, size, dice)
        self._planter = Planter(solver, self._cup, with_words)
        self._sieve = Sieve(solver, self._cup, constraints)
        self._plain = constraints == Constraints() and not self._planter.words
        self.seed = chosen_seed(seed)
        self.dice = self._cup.name
        self.notes = self._cup.notes + self._planter.notes
        self._key = key_of(self.seed)
        self._boards = map(Board.parse, chain.from_iterable(self._line_batches()))

    def __next__(self) -> Board:
        return next(self._boards)

    def _line_batches(self) -> Iterator[list[str]]:
        """Yield the boards as lines, several at a time, scoring none unless a constraint needs it."""
        if self._plain:
            return (self._cup.lines(self._key, numbers) for numbers in spans(range(self._count), self._cup.batch))
        return ([line] for line, _, _ in self._search(scored=self._constraints != Constraints()))

    def _search(self, scored: bool = True) -> Iterator[Candidate]:
        """Yield the seed's first boards that pass. Unless `scored`, their totals are left at 0."""
        deadline = Deadline() if self._plain else self._allowance
        passing = self._sieve.passing(chain.from_iterable(self._rounds(scored, deadline)), deadline)
        for found in range(self._count):
            try:
                with self._allowance:
                    candidate = next(passing)
            except SearchTimeout:
                raise self._timed_out(found) from None
            yield candidate

    def _rounds(self, scored: bool, deadline: Deadline) -> Iterator[Iterable[Candidate]]:
        """Yield all the seed's boards in order, in rounds that start small, since the first board may do."""
        work = partial(self._candidates, scored, deadline)
        threads = 1 if self._planter.words else useful_workers(self._solver, self._workers)  # planting holds the GIL
        first, share = 0, 1
        while True:
            deadline.check()
            started = monotonic()
            if threads == 1 or share * self._cup.cells < CELLS_WORTH_A_THREAD:
                numbers = range(first, first + share)
                batches = [work(numbers)]
            else:
                numbers = range(first, first + share * threads)
                with ThreadPoolExecutor(threads) as pool:
                    batches = list(pool.map(work, spans(numbers, share)))
            if monotonic() - started < ROUND_SECONDS:
                share = min(2 * share, self._cup.batch)
            first = numbers.stop
            yield from batches

    def _candidates(self, scored: bool, deadline: Deadline, numbers: range) -> Iterable[Candidate]:
        if self._planter.words:
            lines = [self._planter.line(self._key, number, deadline) for number in numbers]
        else:
            lines = self._cup.lines(self._key, numbers)
        scores, counts = searcher_of(self._solver).totals(lines, deadline) if scored else ([0] * len(lines),) * 2
        return zip(lines, scores, counts, strict=True)

    def _timed_out(self, found: int) -> NoBoardInTime:
        outcome = f"only {found:,} of the boards asked for" if found else "no board"
        message = f"{outcome} met the constraints within {self._allowance.seconds:g} s"
        if miss := self._sieve.nearest:
            message += f"; the nearest miss is {quote(miss.line, 120)} ({miss.facts})"
        error = NoBoardInTime(f"{message}; ask for less, or allow a longer timeout")
        error.nearest = Board.parse(miss.line) if miss else None
        return error
