"""`roll`: the first boards of a seed that meet the user's constraints."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from time import monotonic

from ..board.board import Board
from ..dictionary.dictionary import DEFAULT, DictionaryLike
from ..errors import SearchTimeout, quote, whole_number
from ..rules.rules import Rules
from ..runtime.deadline import Deadline, PausedDeadline
from ..runtime.threads import threads, worker_count
from ..search.engines import EngineName
from ..solver import Solver, searcher_of
from . import ScoredBoard
from .constraints import Candidate, ConstraintFilter, Constraints
from .dice import roller_for
from .jobs import split_range, useful_workers
from .plant import Planter
from .screen import OffenceReporter, ScreenedBoards, is_screened, language_notes, screened_seed
from .seeds import BOARDS_PER_SEED, chosen_seed

PATIENCE = 10.0  # seconds to look for each board, when no timeout is given
ROUND_SECONDS = 0.02  # rounds of candidates grow until they take this long
CELLS_WORTH_A_THREAD = 16_384
LONGEST_QUOTED_BOARD = 120  # characters, in a message


class NoBoardInTime(SearchTimeout):
    """No board met the constraints in time.

    `nearest` is the one that came closest, if any was scored.
    """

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
    directions: Iterable[str] | None = None,
    timeout: float | None = None,
    workers: int | None = None,
    engine: EngineName = "auto",
) -> "Rolls":
    """Return an iterator over `count` random boards that meet the constraints; None never ends.

    `longest` asks for a word of at least so many letters. `with_words`, which may be phrases, are
    planted on every board. Under straight rules each appears once, running in one of the
    `directions`, such as ["across", "down"].

    With a family dictionary, or with straight rules and no seed, the boards are screened: they
    spell no slur or obscenity outside the planted words.

    Raise InputError for what no board can meet. The iterator raises SearchTimeout, with the closest
    board as `nearest`, once it has searched for `timeout` seconds in all. With no `timeout`, it
    may search for 10 seconds for each board.
    """
    constraints = Constraints(min_words, max_words, min_score, longest, every_tile_used)
    search = RollSearch(
        Solver(dictionary, rules, engine=engine),
        constraints,
        size=size,
        dice=dice,
        seed=seed,
        count=count,
        with_words=with_words,
        directions=directions,
        timeout=timeout,
        workers=workers,
    )
    return Rolls(search)


class Rolls(Iterator[Board]):
    """The boards of `roll`.

    `seed` repeats them, `dice` names what is rolled, and `notes` are for the user. A note that a
    board spells an offensive word is added when that board has been made.
    """

    def __init__(self, search: "RollSearch") -> None:
        self.seed, self.dice, self.notes = search.seed, search.dice, search.notes
        self._search = search
        self._boards = map(Board.parse, chain.from_iterable(search.line_batches()))

    def __next__(self) -> Board:
        board = next(self._boards)
        self.notes = self._search.notes
        return board


def roll_search_of(rolls: Rolls) -> "RollSearch":
    """Return the search behind `roll`, for the rest of the package."""
    return rolls._search  # noqa: SLF001


class RollSearch:
    """The search for a seed's boards that meet the constraints. Its arguments are `roll`'s."""

    def __init__(
        self,
        solver: Solver,
        constraints: Constraints,
        *,
        size: tuple[int, int] | None,
        dice: str | None,
        seed: int | None,
        count: int | None,
        with_words: Iterable[str],
        directions: Iterable[str] | None,
        timeout: float | None,
        workers: int | None,
    ) -> None:
        self._solver = solver
        seconds = PATIENCE if timeout is None else timeout
        self._time_limit = PausedDeadline(seconds, renewed=timeout is None)
        if count is None:
            count = BOARDS_PER_SEED
        self._count = whole_number("count", count, 0, BOARDS_PER_SEED)
        self._workers = worker_count(workers)
        self._roller = roller_for(solver, size, dice)
        self.dice = self._roller.name
        self.planter = Planter(
            solver, self._roller, with_words, directions, is_patient=seconds > PATIENCE
        )
        self._filter = ConstraintFilter(solver, self._roller, constraints)
        self._has_constraints = constraints != Constraints()
        self._is_plain_roll = not self._has_constraints and not self.planter.has_words

        is_family_puzzle = solver.dictionary.family and self.planter.has_words
        wants_screening = solver.rules.straight or is_family_puzzle
        self.seed = screened_seed() if seed is None and wants_screening else chosen_seed(seed)
        self._boards = ScreenedBoards(
            solver, self._roller, self.seed, self.planter, is_users_timeout=timeout is not None
        )

        self.notes = self._roller.notes + self.planter.notes
        if is_screened(self.seed):
            self.notes += language_notes(solver.dictionary, self.planter)
        self._reporter: OffenceReporter | None = None
        if wants_screening or is_screened(self.seed):
            self.report_offences()

    def report_offences(self) -> None:
        """Add to `notes` when a board spells an offensive word. Call it before the first board."""
        if self._reporter is None:
            self._reporter = OffenceReporter(self._solver, self.seed, self.planter)

    def scored_boards(self) -> Iterator[ScoredBoard]:
        """Yield the boards with their totals."""
        for line, score, count, _ in self._results(scored=True):
            yield ScoredBoard(Board.parse(line), score, count)

    def line_batches(self) -> Iterator[list[str]]:
        """Yield the boards as lines, in batches. They are scored only if a constraint needs it."""
        if self._is_plain_roll:
            return map(self._plain_batch, split_range(range(self._count), self._roller.batch_size))
        return ([line] for line, *_ in self._results(scored=self._has_constraints))

    def _plain_batch(self, numbers: range) -> list[str]:
        lines = self._boards.lines(numbers, Deadline())
        self._report_offences(lines)
        return lines

    def _report_offences(self, lines: list[str]) -> None:
        if self._reporter:
            self.notes += self._reporter.notes_on(lines)

    def _results(self, scored: bool) -> Iterator[Candidate]:
        """Yield the first `count` boards that pass. Unless `scored`, their totals are 0."""
        deadline = Deadline() if self._is_plain_roll else self._time_limit
        passing = self._passing(scored, deadline)
        for found in range(self._count):
            try:
                with self._time_limit:
                    line, score, count, number = next(passing)
            except SearchTimeout:
                raise self._timeout_error(found) from None
            self._report_offences([line])
            yield line, score, count, number

    def _passing(self, scored: bool, deadline: Deadline) -> Iterator[Candidate]:
        """Yield the boards that meet the constraints both before and after the second screening.

        If that screening came first, a board that it changed could meet the constraints by chance,
        and get in front of the boards that this seed gave in earlier releases.
        """
        candidates = chain.from_iterable(self._candidate_batches(scored, deadline))
        for candidate in self._filter.passing(candidates, deadline):
            line, _, _, number = candidate
            numbers = range(number, number + 1)
            screened = self._boards.second_pass([line], numbers, deadline)
            if screened == [line]:
                yield candidate
            else:
                changed = self._with_totals(screened, numbers, scored, deadline)
                yield from self._filter.passing(changed, deadline)

    def _candidate_batches(self, scored: bool, deadline: Deadline) -> Iterator[Iterable[Candidate]]:
        """Yield all the seed's boards, in order.

        In each round, each worker makes one batch. The batches start small, because the first
        board may be good enough.
        """
        # Planting holds the GIL, so threads would not help it.
        most_workers = 1 if self.planter.has_words else useful_workers(self._solver, self._workers)
        next_number, batch_size = 0, 1
        while True:
            deadline.check()
            started = monotonic()
            is_worth_threads = batch_size * self._roller.cells >= CELLS_WORTH_A_THREAD
            workers = most_workers if is_worth_threads else 1
            numbers = range(next_number, next_number + batch_size * workers)
            round_deadline = deadline.within(None)  # `threads` may cancel it
            make_batch = partial(self._candidates, scored, round_deadline)
            with threads(workers, round_deadline) as parallel_map:
                batches = list(parallel_map(make_batch, split_range(numbers, batch_size)))
            if monotonic() - started < ROUND_SECONDS:
                batch_size = min(2 * batch_size, self._roller.batch_size)
            next_number = numbers.stop
            yield from batches

    def _candidates(self, scored: bool, deadline: Deadline, numbers: range) -> Iterable[Candidate]:
        lines = self._boards.first_pass(numbers, deadline)
        return self._with_totals(lines, numbers, scored, deadline)

    def _with_totals(
        self, lines: list[str], numbers: range, scored: bool, deadline: Deadline
    ) -> Iterable[Candidate]:
        if scored:
            scores, counts = searcher_of(self._solver).totals(lines, deadline)
        else:
            scores = counts = [0] * len(lines)
        return zip(lines, scores, counts, numbers, strict=True)

    def _timeout_error(self, found: int) -> NoBoardInTime:
        outcome = f"only {found:,} of the boards asked for" if found else "no board"
        message = f"{outcome} met the constraints within {self._time_limit.seconds:g} s"
        miss = self._filter.nearest
        if miss:
            board = quote(miss.line, LONGEST_QUOTED_BOARD)
            message += f"; the nearest miss is {board} ({miss.description})"
        other_remedy = "leave out the seed, " if self._boards.plants_until_clean else ""
        error = NoBoardInTime(f"{message}; ask for less, {other_remedy}or allow a longer timeout")
        error.nearest = Board.parse(miss.line) if miss else None
        return error
