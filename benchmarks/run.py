"""One run of `boggle bench`, on one word list and one set of boards."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import NamedTuple, TypeAlias

from boggle_trie import Solver
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.solver import searcher_of

from . import memory, textbook
from .grading.arguments import UserSolver
from .grading.failures import Failure
from .grading.grader import Exam, grade
from .lookups import lookups
from .machine import Machine, peak_megabytes
from .methods import PREFIX_SET, Method
from .results import Loading, PathsWalked, Report, Result, Setting
from .timing import ROUNDS, Contender, TooSlow, race, timed, within
from .workload import Boards, Skipped, Workload, first_solutions

Announce: TypeAlias = Callable[[str], None]  # is told what the run is doing

DEFAULT_SECONDS = 15
DEFAULT_TIME_LIMIT = 10
WORDS_A_SECOND = 30_000  # of the run: a longer list would spend it all on building tries in Python
MOST_COUNTED_CELLS = 64  # on more, an estimate of the paths is not even of the right size
SHORTEST_SOLVING = 0.2  # seconds for the right answers, so that a brief run too has many boards
WARM_UP_SECONDS = 3  # at most; on a slow machine a method must stop before it is skipped
OTHER_STEPS = 3  # that are announced: solving the boards, memory and lookups


class Plan(NamedTuple):
    """Who takes part in a run, and for how long."""

    methods: Mapping[str, Method]
    user_solvers: Sequence[UserSolver] = ()
    seconds: float = DEFAULT_SECONDS
    time_limit: float = DEFAULT_TIME_LIMIT  # for each call of a user's solver
    seed: int = 1
    with_facts: bool = True  # lookups, and the count of paths
    with_memory: bool = True
    with_qu: bool = True  # whether users' solvers must play that tile, if the game has it

    @property
    def seconds_each(self) -> float:
        """The share of the time that each method and each solver has."""
        return self.seconds / max(1, len(self.methods) + len(self.user_solvers))

    @property
    def allowed(self) -> float:
        """The seconds that the limits on slow methods go by.

        A brief run has shorter turns, and not fewer methods.
        """
        return max(self.seconds, DEFAULT_SECONDS)

    @property
    def patience(self) -> float:
        """The seconds after which one step of a method is stopped."""
        return self.allowed / 3


def load(make: Callable[[], Solver]) -> tuple[Solver, Loading]:
    """Return the solver that a function makes, with its whole list loaded, and what that took."""

    def ready() -> Solver:
        searcher_of(solver := make()).engine()
        return solver

    solver, seconds = timed(ready)
    return solver, Loading(seconds, peak_megabytes())


def run(
    solver: Solver,
    loading: Loading,
    boards: Boards,
    plan: Plan,
    progress: Callable[[float, str], None] = lambda share, doing: None,
) -> Report:
    """Return the report of a race of the methods, and of the grading of users' solvers.

    `progress` is told the share that is done, and what comes next. Raise WrongAnswer if two methods
    disagree, and InputError if the boards are not fit for users' solvers.
    """
    # Each method is announced as it is prepared and in each round, and each solver once.
    steps, steps_done = len(plan.methods) * (1 + ROUNDS) + len(plan.user_solvers), count()

    def announce(doing: str) -> None:
        progress(min(next(steps_done) / (steps + OTHER_STEPS), 0.99), doing)

    methods_seconds = plan.seconds_each * len(plan.methods)
    end_of_race = Deadline(methods_seconds)
    announce("solving the boards")
    setting = Setting.of(solver, boards)
    workload = _workload(solver, boards, plan)
    exam = Exam(workload, plan.with_qu) if plan.user_solvers else None

    contenders, skipped = _prepared(workload, plan, announce)
    announce("measuring memory")
    ready = {name: plan.methods[name] for name in contenders}
    peaks = memory.peaks(ready, workload, 2 * plan.patience) if plan.with_memory else {}
    work, looked_up = None, []
    if plan.with_facts:
        announce("lookups")
        work = _work(workload, plan.patience) if PREFIX_SET in contenders else None
        looked_up = lookups(workload, plan.seed, plan.seconds / 15, plan.patience)

    timings = race(contenders, max(end_of_race.left, methods_seconds / 3), plan.patience, announce)
    skipped |= {name: _too_slow(plan) for name in contenders if name not in timings}
    results = [
        Result(
            name,
            timing.rate,
            timing.rates,
            timing.cases,
            like=plan.methods[name].like,
            about=plan.methods[name].about,
            peak_megabytes=peaks.get(name),
        )
        for name, timing in timings.items()
    ]
    passed, failures = _graded(exam, plan, announce) if exam else ([], {})
    results = sorted([*results, *passed], key=lambda result: -result.boards_per_second)
    machine = Machine.this(solver.engine)
    return Report(machine, setting, loading, results, failures, skipped, looked_up, work)


def _workload(solver: Solver, boards: Boards, plan: Plan) -> Workload:
    """Return the boards that there is time to solve, with their solutions."""
    searcher_of(solver).engine()  # builds the trie, which must not use up the time for solving
    solutions = first_solutions(solver, boards.lines, max(plan.seconds / 15, SHORTEST_SOLVING))
    return Workload(
        solver,
        boards.lines[: len(solutions)],
        solutions,
        most_words=plan.allowed * WORDS_A_SECOND,
        warm_up_seconds=WARM_UP_SECONDS,
    )


def _prepared(
    workload: Workload, plan: Plan, announce: Announce
) -> tuple[dict[str, Contender], dict[str, str]]:
    """Return the methods that are ready to race, and the reason of each that is not."""
    contenders, skipped = {}, {}
    for name, method in plan.methods.items():
        announce(f"preparing {name}")
        try:
            with within(plan.patience):
                contenders[name] = method.prepare(workload)
        except Skipped as reason:
            skipped[name] = str(reason)
        except TooSlow:
            skipped[name] = _too_slow(plan)
    return contenders, skipped


def _too_slow(plan: Plan) -> str:
    return f"stopped after {plan.patience:.0f} s; allow more --seconds"


def _graded(exam: Exam, plan: Plan, announce: Announce) -> tuple[list[Result], dict[str, Failure]]:
    """Return the results of the solvers that are right, and the failures of the others.

    They run one after another, because thirty tries in Python may not fit in memory together.
    """
    results, failures = [], {}
    for solver in plan.user_solvers:
        announce(str(solver))
        outcome = grade(solver, exam, plan.seconds_each, plan.time_limit)
        if isinstance(outcome, Failure):
            failures[str(solver)] = outcome
            continue
        results.append(
            Result(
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


def _work(workload: Workload, patience: float) -> PathsWalked | None:
    graph = workload.graphs[0]
    if len(graph.tiles) > MOST_COUNTED_CELLS:
        return None
    try:
        with within(patience):
            pruned = sum(1 for _ in textbook.pruned_paths(workload.prefixes, graph))
            return PathsWalked(workload.boards[0], *textbook.count_paths(graph), pruned)
    except TooSlow:
        return None
