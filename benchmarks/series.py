"""A series of runs, for curves: one run for each length of word list and each size of board."""

import math
from collections.abc import Callable, Sequence

from boggle_trie import Solver

from .grading.failures import Failure
from .results import Loading, Report
from .run import Plan, run
from .workload import Boards


def run_series(
    solvers: Sequence[Solver],
    loading: Loading,
    board_sets: Sequence[Boards],
    plan: Plan,
    progress: Callable[[float, str], None],
) -> list[Report]:
    """Return a report for each of our solvers and each set of boards, from small to large.

    The runs share the plan's seconds. `progress` is told the share that is done, and what is next.
    Raise as `run` does.
    """
    solvers = sorted(solvers, key=lambda solver: len(solver.dictionary))
    board_sets = sorted(board_sets, key=lambda boards: cells_of(boards.size))
    count = len(solvers) * len(board_sets)
    reports: list[Report] = []

    def show(share_of_run: float, doing: str) -> None:
        progress((len(reports) + share_of_run) / count, doing)

    for solver in solvers:
        for boards in board_sets:
            failed = _failed_before(reports, boards)
            plan_of_run = plan._replace(
                user_solvers=[each for each in plan.user_solvers if str(each) not in failed],
                seconds=plan.seconds / count,
                with_facts=plan.with_facts and count == 1,
                with_memory=boards is board_sets[-1],  # it takes seconds, and changes little
            )
            report = run(solver, loading, boards, plan_of_run, show)
            reports.append(report._replace(failures=failed | report.failures))
    return reports


def cells_of(size: tuple[int, int] | None) -> int:
    """Return the number of cells of rolled boards, or 0 for boards from a file."""
    return math.prod(size) if size else 0


def _failed_before(reports: Sequence[Report], boards: Boards) -> dict[str, Failure]:
    """Return the failures on less work. Such a solver keeps its verdict, and is not run again."""
    return {
        name: failure
        for report in reports
        if cells_of(report.setting.size) <= cells_of(boards.size)
        for name, failure in report.failures.items()
    }
