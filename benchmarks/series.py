"""A series of runs, for curves: one run for each length of word list and each size of board."""

import math
from collections.abc import Callable, Sequence

from boggle_trie import Solver

from .grading.failures import Failure
from .results import Loading, RunReport
from .run import RunOptions, run
from .workload import BoardSet


def run_series(
    solvers: Sequence[Solver],
    loading: Loading,
    board_sets: Sequence[BoardSet],
    options: RunOptions,
    progress: Callable[[float, str], None],
) -> list[RunReport]:
    """Return a report for each of our solvers and each set of boards, from small to large.

    The runs share `options.seconds`. `progress` is told the share that is done, and what is next.
    Raise as `run` does.
    """
    solvers = sorted(solvers, key=lambda solver: len(solver.dictionary))
    board_sets = sorted(board_sets, key=lambda boards: cells_of(boards.size))
    count = len(solvers) * len(board_sets)
    reports: list[RunReport] = []

    def show(share_of_run: float, doing: str) -> None:
        progress((len(reports) + share_of_run) / count, doing)

    for solver in solvers:
        for boards in board_sets:
            failed = _failed_before(reports, boards)
            options_of_run = options._replace(
                user_solvers=[each for each in options.user_solvers if str(each) not in failed],
                seconds=options.seconds / count,
                with_lookups_and_paths=options.with_lookups_and_paths and count == 1,
                with_memory=boards is board_sets[-1],  # it takes seconds, and changes little
            )
            report = run(solver, loading, boards, options_of_run, show)
            reports.append(report._replace(failures=failed | report.failures))
    return reports


def cells_of(size: tuple[int, int] | None) -> int:
    """Return the number of cells of rolled boards, or 0 for boards from a file."""
    return math.prod(size) if size else 0


def _failed_before(reports: Sequence[RunReport], boards: BoardSet) -> dict[str, Failure]:
    """Return the users' solvers that failed on boards no larger than these.

    Such a solver keeps its verdict, and is not run again.
    """
    return {
        name: failure
        for report in reports
        if cells_of(report.inputs.size) <= cells_of(boards.size)
        for name, failure in report.failures.items()
    }
