"""Grading one solver: check it on small cases, check it on the run's boards, and then time it."""

from typing import NamedTuple

from boggle_trie.errors import InputError
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.runtime.lazy import lazy_property

from ..timing import EARLY_OVERRUN, FEWEST_ROUNDS, ROUNDS, Timing
from ..workload import CannotTakePart, Workload, rows_of
from .arguments import UserSolver
from .cases import GradingCase, small_cases
from .failures import Failure, failure_from_error, failure_in_answer
from .mistakes import Mistake
from .process import SolverProcess
from .shrink import shrunk
from .user_code import Rows, SolverError

# The run's first boards are checked before the timing, until either of these limits is reached.
CHECKED_CELLS = 800  # which is fifty boards of 4x4
CHECKING_SECONDS = 3
BATCH_SECONDS = 0.02  # a quick solver gets several boards in a message, or it would mostly wait
LARGEST_BATCH = 100


class Passed(NamedTuple):
    """The figures of a solver that was right every time. Only a class has a time for set-up."""

    timing: Timing
    setup_seconds: float | None
    peak_megabytes: float


class GradingSuite:
    """The cases and the boards that every solver of a run is given.

    With `with_qu` false, it has no cases for the Qu tile. Raises InputError for boards that cannot
    be written as lists of strings.
    """

    def __init__(self, workload: Workload, with_qu: bool = True) -> None:
        try:
            graphs = workload.graphs
        except CannotTakePart as reason:
            raise InputError(f"a --solver {reason}; give boards without them") from None
        self.workload = workload
        self._with_qu = with_qu
        self.words = tuple(sorted(workload.all_words))
        self.boards: list[Rows] = [
            tuple(map(tuple, rows_of(graph.tiles, grid.columns)))
            for graph, grid in zip(graphs, workload.grids, strict=True)
        ]

    @lazy_property
    def small_cases(self) -> list[GradingCase]:
        """The small cases. They have Qu only if the game or the run's boards have it."""
        rules, first = self.workload.solver.rules, self.workload.grids[0]
        tiles = set[str]().union(*rules.dice, *(graph.tiles for graph in self.workload.graphs))
        has_qu = self._with_qu and (rules.qu or "qu" in tiles)
        return list(small_cases(rules, (first.rows, first.columns), has_qu))

    @lazy_property
    def first_boards(self) -> list[GradingCase]:
        """The run's first boards, with one list of all the words that are on any of them.

        That list is short, so even a function that builds a trie in each call is checked on many.
        """
        count = max(1, CHECKED_CELLS // len(self.workload.graphs[0].tiles))
        found = set[str]().union(*map(self.workload.folded_words, self.workload.solutions[:count]))
        words = tuple(sorted(found))
        return [GradingCase(rows, words) for rows in self.boards[:count]] if words else []

    def is_right(self, number: int, answer: list[str]) -> bool:
        """Return whether an answer is right for one of the run's boards, with the whole list."""
        right = self.workload.folded_words(self.workload.solutions[number])
        return len(answer) == len(right) and set(answer) == right


def grade(
    solver: UserSolver, suite: GradingSuite, seconds: float, time_limit: float
) -> Passed | Failure:
    """Return a solver's figures after about `seconds` of timing, or its first failure.

    `time_limit` is for each call of the user's code.
    """
    process = SolverProcess(solver, time_limit)
    grader = _Grader(process, suite)
    try:
        process.start()
        grader.check()
        return grader.time(seconds)
    except _Failed as failed:
        return grader.explained(failed.failure, time_limit)
    except SolverError as error:
        return failure_from_error(error, None)
    finally:
        process.stop()


class _Failed(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class _Grader:
    """Runs the suite on one solver. `check` and `time` raise _Failed at its first failure."""

    def __init__(self, process: SolverProcess, suite: GradingSuite) -> None:
        self._process = process
        self._suite = suite
        self._solved = 0  # with the whole list; after the last board it starts again at the first
        self._batch_size = 1

    def check(self) -> None:
        """Check the small cases, and then the first of the run's boards."""
        for case in self._suite.small_cases:
            self._require(case)
        deadline = Deadline(CHECKING_SECONDS)
        for case in self._suite.first_boards:
            self._require(case)
            if deadline.left <= 0:
                break

    def time(self, seconds: float) -> Passed:
        """Time the run's boards with the whole list, in rounds. A slow solver gets fewer rounds."""
        self._solve_batch()  # not timed: a class is set up here, and a function fills its caches
        # Later, the peak would mostly show how long the garbage collector had waited.
        peak = self._process.peak_megabytes()
        self._solved = 0
        usual_end, extended_end = Deadline(seconds), Deadline(seconds * EARLY_OVERRUN)
        rates: list[float] = []
        while len(rates) < ROUNDS:
            rates.append(self._timed_round(seconds / ROUNDS))
            end = usual_end if len(rates) >= FEWEST_ROUNDS else extended_end
            if end.left < 0:
                break
        timing = Timing(rates, min(self._solved, len(self._suite.boards)))
        return Passed(timing, self._process.setup_seconds, peak)

    def explained(self, failure: Failure, seconds: float) -> Failure:
        """Return a failure with its case made small, after about `seconds` at most.

        If the case is solved in a new process, the cause is data left from an earlier call.
        """
        if failure.case is None or failure.verdict == "timeout":
            return failure
        self._process.stop()
        in_a_new_process = self._attempt(failure.case)
        if in_a_new_process is None:
            return failure._replace(mistake=Mistake.LEFTOVERS)
        return shrunk(in_a_new_process, self._attempt, seconds)

    def _timed_round(self, seconds: float) -> float:
        """Return the boards a second, by the time that was spent in the user's code."""
        deadline, solved_before = Deadline(seconds), self._solved
        spent = self._solve_batch()
        while deadline.left > 0:
            spent += self._solve_batch()
        return (self._solved - solved_before) / spent

    def _solve_batch(self) -> float:
        """Check the answers for the next few boards, and return the solver's seconds."""
        suite = self._suite
        numbers = [(self._solved + step) % len(suite.boards) for step in range(self._batch_size)]
        cases = [GradingCase(suite.boards[number], suite.words) for number in numbers]
        try:
            answers, seconds = self._process.solve([case.rows for case in cases], suite.words)
        except SolverError as error:
            if len(cases) == 1:
                raise _Failed(failure_from_error(error, cases[0])) from None
            for case in cases:  # one at a time, to find the board that fails
                self._require(case)
            raise
        for number, case, answer in zip(numbers, cases, answers, strict=True):
            if not suite.is_right(number, answer):
                self._require_right(answer, case)
        self._solved += len(cases)
        self._batch_size = max(1, min(int(BATCH_SECONDS * len(cases) / seconds), LARGEST_BATCH))
        return seconds

    def _attempt(self, case: GradingCase) -> Failure | None:
        """Give the solver one case. Return its failure, or None if it is right."""
        try:
            (answer,), _ = self._process.solve([case.rows], case.words)
        except SolverError as error:
            return failure_from_error(error, case)
        return failure_in_answer(answer, case, self._suite.workload.solver)

    def _require(self, case: GradingCase) -> None:
        if failure := self._attempt(case):
            raise _Failed(failure)

    def _require_right(self, answer: list[str], case: GradingCase) -> None:
        if failure := failure_in_answer(answer, case, self._suite.workload.solver):
            raise _Failed(failure)
