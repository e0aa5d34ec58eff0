"""One run of `boggle bench`, on one word list and one set of boards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple, TypeAlias

from boggle_trie import Solver
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.solver import searcher_of

from . import memory, textbook
from .grading.arguments import UserSolver
from .grading.failures import Failure
from .grading.grader import GradingSuite, grade
from .lookups import time_lookups
from .machine import Machine, peak_megabytes
from .methods import PREFIX_SET, Method
from .results import Loading, MethodResult, PathsWalked, RaceInputs, RunReport
from .time_limit import TooSlow, stopped_after
from .timing import ROUNDS, Contender, Timing, race, timed
from .workload import BoardSet, CannotTakePart, Workload, first_solutions

Announce: TypeAlias = Callable[[str], None]  # is told what the run is doing

DEFAULT_SECONDS = 15
DEFAULT_TIME_LIMIT = 10
# The longest list for methods in Python, for each second of the run. With a longer one, they would
# spend the whole run on building their tries.
WORDS_A_SECOND = 30_000
MOST_COUNTED_CELLS = 64  # on a larger board, an estimate of the paths may be ten times off or more
WARM_UP_SECONDS = 3  # less than the step limit, so that warming up does not get a method skipped

# Shares of the run's seconds
SOLVING_SHARE = 1 / 15  # for finding the right answers
LOOKUPS_SHARE = 1 / 15
STEP_LIMIT_SHARE = 1 / 3
LEAST_RACING_SHARE = 1 / 3  # of the methods' seconds, however long they took to prepare
SHORTEST_SOLVING_SECONDS = 0.2  # so that a brief run also has many boards

OTHER_STEPS = 3  # in the progress bar: solving the boards, memory and lookups
MOST_PROGRESS = 0.99  # the bar is never full while work goes on


class RunOptions(NamedTuple):
    """Who takes part in a run, and for how long."""

    methods: Mapping[str, Method]
    user_solvers: Sequence[UserSolver] = ()
    seconds: float = DEFAULT_SECONDS
    time_limit: float = DEFAULT_TIME_LIMIT  # for each call of a user's solver
    seed: int = 1
    with_lookups_and_paths: bool = True  # whether to time `exists`, and to count a board's paths
    with_memory: bool = True
    with_qu: bool = True  # whether users' solvers must play that tile, if the game has it

    @property
    def seconds_each(self) -> float:
        """The share of the time that each method and each solver has."""
        return self.seconds / max(1, len(self.methods) + len(self.user_solvers))

    @property
    def seconds_for_limits(self) -> float:
        """The length of run that the limits on slow methods are based on.

        It is never below the default, so a brief run has shorter turns and not fewer methods.
        """
        return max(self.seconds, DEFAULT_SECONDS)

    @property
    def step_limit(self) -> float:
        """The seconds after which a method is stopped, while it prepares or in one turn."""
        return self.seconds_for_limits * STEP_LIMIT_SHARE


def timed_loading(make_solver: Callable[[], Solver]) -> tuple[Solver, Loading]:
    """Return the solver that a function makes, with its whole list loaded, and what that took."""

    def loaded_solver() -> Solver:
        solver = make_solver()
        searcher_of(solver).engine()  # builds the trie
        return solver

    solver, seconds = timed(loaded_solver)
    return solver, Loading(seconds, peak_megabytes())


def run(
    solver: Solver,
    loading: Loading,
    boards: BoardSet,
    options: RunOptions,
    progress: Callable[[float, str], None] = lambda share, doing: None,
) -> RunReport:
    """Return the report of a race of the methods, and of the grading of users' solvers.

    `progress` is told the share that is done, and what comes next. Raise WrongAnswer if two methods
    disagree, and InputError if users' solvers cannot be given these boards.
    """
    announce = _announcer(options, progress)
    methods_seconds = options.seconds_each * len(options.methods)
    end_of_race = Deadline(methods_seconds)
    announce("solving the boards")
    inputs = RaceInputs.of(solver, boards)
    workload = _workload(solver, boards, options)
    suite = GradingSuite(workload, options.with_qu) if options.user_solvers else None

    contenders, skipped = _prepared(workload, options, announce)
    announce("measuring memory")
    peaks = _memory_peaks(contenders, workload, options) if options.with_memory else {}
    paths_walked, lookups = None, []
    if options.with_lookups_and_paths:
        announce("lookups")
        if PREFIX_SET in contenders:
            paths_walked = _paths_walked(workload, options.step_limit)
        lookup_seconds = options.seconds * LOOKUPS_SHARE
        lookups = time_lookups(workload, options.seed, lookup_seconds, options.step_limit)

    racing_seconds = max(end_of_race.left, methods_seconds * LEAST_RACING_SHARE)
    timings = race(contenders, racing_seconds, options.step_limit, announce)
    skipped |= {name: _too_slow(options) for name in contenders if name not in timings}
    results = [
        _method_result(name, options.methods[name], timing, peaks.get(name))
        for name, timing in timings.items()
    ]
    passed, failures = _graded(suite, options, announce) if suite else ([], {})
    results = sorted([*results, *passed], key=lambda result: -result.boards_per_second)
    machine = Machine.this(solver.engine)
    return RunReport(machine, inputs, loading, results, failures, skipped, lookups, paths_walked)


def _announcer(options: RunOptions, progress: Callable[[float, str], None]) -> Announce:
    """Return a function that counts one more step, and passes the share on to `progress`."""
    # Each method is announced as it is prepared and in each round, and each solver once.
    steps = len(options.methods) * (1 + ROUNDS) + len(options.user_solvers) + OTHER_STEPS
    steps_done = count()

    def announce(doing: str) -> None:
        progress(min(next(steps_done) / steps, MOST_PROGRESS), doing)

    return announce


def _memory_peaks(
    names: Iterable[str], workload: Workload, options: RunOptions
) -> dict[str, float]:
    methods = {name: options.methods[name] for name in names}
    two_steps = 2 * options.step_limit  # each process prepares its method, and then solves
    return memory.peaks(methods, workload, two_steps)


def _method_result(name: str, method: Method, timing: Timing, peak: float | None) -> MethodResult:
    return MethodResult(
        name,
        timing.rate,
        timing.rates,
        timing.cases,
        like=method.like,
        about=method.about,
        peak_megabytes=peak,
    )


def _workload(solver: Solver, boards: BoardSet, options: RunOptions) -> Workload:
    """Return the boards that there is time to solve, with their solutions."""
    searcher_of(solver).engine()  # builds the trie, which must not use up the time for solving
    seconds = max(options.seconds * SOLVING_SHARE, SHORTEST_SOLVING_SECONDS)
    solutions = first_solutions(solver, boards.lines, seconds)
    return Workload(
        solver,
        boards.lines[: len(solutions)],
        solutions,
        most_words=options.seconds_for_limits * WORDS_A_SECOND,
        warm_up_seconds=WARM_UP_SECONDS,
    )


def _prepared(
    workload: Workload, options: RunOptions, announce: Announce
) -> tuple[dict[str, Contender], dict[str, str]]:
    """Return the methods that are ready to race, and the reason of each that is not."""
    contenders, skipped = {}, {}
    for name, method in options.methods.items():
        announce(f"preparing {name}")
        try:
            with stopped_after(options.step_limit):
                contenders[name] = method.prepare(workload)
        except CannotTakePart as reason:
            skipped[name] = str(reason)
        except TooSlow:
            skipped[name] = _too_slow(options)
    return contenders, skipped


def _too_slow(options: RunOptions) -> str:
    return f"stopped after {options.step_limit:.0f} s; allow more --seconds"


def _graded(
    suite: GradingSuite, options: RunOptions, announce: Announce
) -> tuple[list[MethodResult], dict[str, Failure]]:
    """Return the results of the solvers that are right, and the failures of the others.

    They run one after another, because the tries of many solvers may not fit in memory together.
    """
    results, failures = [], {}
    for solver in options.user_solvers:
        announce(str(solver))
        outcome = grade(solver, suite, options.seconds_each, options.time_limit)
        if isinstance(outcome, Failure):
            failures[str(solver)] = outcome
            continue
        results.append(
            MethodResult(
                str(solver),
                outcome.timing.rate,
                outcome.timing.rates,
                outcome.timing.cases,
                peak_megabytes=outcome.peak_megabytes,
                setup_seconds=outcome.setup_seconds,
                verdict="right",
            )
        )
    return results, failures


def _paths_walked(workload: Workload, step_limit: float) -> PathsWalked | None:
    """Return the first board's paths with and without pruning, or None if it is too large."""
    graph = workload.graphs[0]
    if len(graph.tiles) > MOST_COUNTED_CELLS:
        return None
    try:
        with stopped_after(step_limit):
            with_pruning = sum(1 for _ in textbook.pruned_paths(workload.prefixes, graph))
            without_pruning, is_exact = textbook.count_paths(graph)
    except TooSlow:
        return None
    return PathsWalked(workload.boards[0], without_pruning, is_exact, with_pruning)
