"""Grading one solver: check it on small cases, check it on the run's boards, and then time it."""

from time import monotonic
from typing import NamedTuple

from boggle_trie.errors import InputError
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.runtime.lazy import lazy_property

from ..timing import FEWEST_ROUNDS, ROUNDS, Timing
from ..workload import Skipped, Workload, rows_of
from .arguments import UserSolver
from .cases import Case, small_cases
from .failures import Failure, failure_from_error, failure_in_answer
from .host import Rows, SolverError
from .mistakes import Mistake
from .process import SolverProcess
from .shrink import shrunk

CHECKED_CELLS = 800  # of the run's boards, that are checked before the timing: fifty of 4x4
CHECKING_SECONDS = 3  # after which a slow solver is given no more of them
BATCH_SECONDS = 0.02  # a quick solver gets several boards in a message, or it would mostly wait
LARGEST_BATCH = 100


class Passed(NamedTuple):
    """The figures of a solver that was right every time. Only a class has a time for set-up."""

    timing: Timing
    setup_seconds: float | None
    peak_megabytes: float


class Exam:
    """What every solver of a run is given.

    With `with_qu` false, it has no cases for the Qu tile. Raises InputError for boards that cannot
    be written as lists of strings.
    """

    def __init__(self, load: Workload, with_qu: bool = True) -> None:
        try:
            graphs = load.graphs
        except Skipped as reason:
            raise InputError(f"a --solver {reason}; give boards without them") from None
        self.load = load
        self._with_qu = with_qu
        self.words = tuple(sorted(load.all_words))
        self.boards: list[Rows] = [
            tuple(map(tuple, rows_of(graph.tiles, grid.columns)))
            for graph, grid in zip(graphs, load.grids, strict=True)
        ]

    @lazy_property
    def small_cases(self) -> list[Case]:
        """The small cases. They have Qu only if the game or the run's boards have it."""
        rules, first = self.load.solver.rules, self.load.grids[0]
        tiles = set[str]().union(*rules.dice, *(graph.tiles for graph in self.load.graphs))
        has_qu = self._with_qu and (rules.qu or "qu" in tiles)
        return list(small_cases(rules, (first.rows, first.columns), has_qu))

    @lazy_property
    def first_boards(self) -> list[Case]:
        """The run's first boards, with one list of all the words that are on any of them.

        That list is short, so even a function that builds a trie in each call is checked on many.
        """
        count = max(1, CHECKED_CELLS // len(self.load.graphs[0].tiles))
        found = set[str]().union(*map(self.load.keys, self.load.solutions[:count]))
        words = tuple(sorted(found))
        return [Case(rows, words) for rows in self.boards[:count]] if words else []

    def is_right(self, number: int, answer: list[str]) -> bool:
        """Return whether an answer is right for one of the run's boards, with the whole list."""
        right = self.load.keys(self.load.solutions[number])
        return len(answer) == len(right) and set(answer) == right


def grade(solver: UserSolver, exam: Exam, seconds: float, time_limit: float) -> Passed | Failure:
    """Return a solver's figures after about so many seconds of timing, or its first failure.

    `time_limit` is for each call of the user's code.
    """
    process = SolverProcess(solver, time_limit)
    grader = _Grader(process, exam)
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
    """Puts the exam to one solver. `check` and `time` raise _Failed at its first failure."""

    def __init__(self, process: SolverProcess, exam: Exam) -> None:
        self._process = process
        self._exam = exam
        self._solved = 0  # boards with the whole list; after the last comes the first again
        self._batch = 1

    def check(self) -> None:
        """Check the small cases, and then the first of the run's boards."""
        for case in self._exam.small_cases:
            self._require(case)
        deadline = Deadline(CHECKING_SECONDS)
        for case in self._exam.first_boards:
            self._require(case)
            if deadline.left <= 0:
                break

    def time(self, seconds: float) -> Passed:
        """Time the run's boards with the whole list, in rounds. A slow solver gets fewer rounds."""
        self._solve_batch()  # not timed: a class is set up here, and a function fills its caches
        # Later, the peak would mostly show how long the garbage collector had waited.
        peak = self._process.peak_megabytes()
        self._solved = 0
        start, rates = monotonic(), list[float]()
        for number in range(1, ROUNDS + 1):
            rates.append(self._timed_round(seconds / ROUNDS))
            allowed = seconds if number >= FEWEST_ROUNDS else 2 * seconds
            if monotonic() - start > allowed:
                break
        timing = Timing(rates, min(self._solved, len(self._exam.boards)))
        return Passed(timing, self._process.setup_seconds, peak)

    def explained(self, failure: Failure, seconds: float) -> Failure:
        """Return a failure in the form that helps most, after about so many seconds at most."""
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
        exam = self._exam
        numbers = [(self._solved + step) % len(exam.boards) for step in range(self._batch)]
        cases = [Case(exam.boards[number], exam.words) for number in numbers]
        try:
            answers, seconds = self._process.solve([case.rows for case in cases], exam.words)
        except SolverError as error:
            if len(cases) == 1:
                raise _Failed(failure_from_error(error, cases[0])) from None
            for case in cases:  # to find the board
                self._require(case)
            raise
        for number, case, answer in zip(numbers, cases, answers, strict=True):
            if not exam.is_right(number, answer):
                self._require_right(answer, case)
        self._solved += len(cases)
        self._batch = max(1, min(int(BATCH_SECONDS * len(cases) / seconds), LARGEST_BATCH))
        return seconds

    def _attempt(self, case: Case) -> Failure | None:
        try:
            (answer,), _ = self._process.solve([case.rows], case.words)
        except SolverError as error:
            return failure_from_error(error, case)
        return failure_in_answer(answer, case, self._exam.load.solver)

    def _require(self, case: Case) -> None:
        if failure := self._attempt(case):
            raise _Failed(failure)

    def _require_right(self, answer: list[str], case: Case) -> None:
        if failure := failure_in_answer(answer, case, self._exam.load.solver):
            raise _Failed(failure)
