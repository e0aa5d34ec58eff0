"""`boggle bench`: a race of the ways to solve a board, and the grading of users' own solvers."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...errors import InputError, counted, quote_path
from ...formats.writers import write_csv, write_json
from ...generate.dice import roller_for
from ...notation.tiles import Size
from ...rules.rules import NEEDS_NO_SWAPS
from ...solver import Solver
from .. import options
from ..board_file import first_boards
from ..inputs import text_of
from ..messages import (
    Status,
    complain,
    for_the_command_line,
    note,
    note_each,
    progress_bar,
    status_line,
)
from ..repeats import each_once
from ..settings import Settings, solver_from
from ..windows import file_names

# Checkers know the package by its place in the repository, not by where it is installed.
if TYPE_CHECKING:
    from benchmarks import methods, results, run, series, timing, workload
    from benchmarks.grading import arguments
    from benchmarks.report import bar_chart, compare, curve_chart, data, text
else:
    from ...benchmarks import methods, results, run, series, timing, workload
    from ...benchmarks.grading import arguments
    from ...benchmarks.report import bar_chart, compare, curve_chart, data, text

MOST_SECONDS = 3_600
NO_SANDBOX = "--solver runs that code with your user's permissions, not in a sandbox"


@click.command(
    "bench",
    cls=options.GroupedHelp,
    short_help="Time the ways to solve a board, or grade your own solver.",
)
@click.option(
    "--solver",
    multiple=True,
    metavar="FILE.py:NAME",
    help="Check and time your own solver. NAME is a function f(board, words), or a class C(words) "
    "with a method solve(board). FILE.py may also be a module, or a pattern such as *.py. "
    "May be repeated. The code is run with no sandbox.",
)
@click.option(
    "--time-limit",
    type=float,
    default=run.DEFAULT_TIME_LIMIT,
    show_default=True,
    metavar="SECONDS",
    help="How long a --solver may take to load, to set up, or to solve one board.",
)
@click.option(
    "--method",
    multiple=True,
    metavar="NAME",
    help="Time only the methods with this in their name, or 'all'. May be repeated.  "
    "[default: all, or only two with --solver]",
)
@options.sizes_option
@click.option(
    "--words",
    multiple=True,
    type=click.IntRange(min=1),
    metavar="N",
    help="Use only N random words of the list. May be repeated, to see how the time grows.",
)
@options.dice_option
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help=options.SEED_HELP)
@click.option(
    "--boards",
    metavar="FILE",
    callback=file_names,
    help="Use the boards in this file, one on each line, instead of random ones.",
)
@click.option(
    "--seconds",
    type=float,
    default=run.DEFAULT_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="About how long the whole run should take.",
)
@click.option(
    "--plot", metavar="FILE", callback=file_names, help="Also draw a chart in this .svg file."
)
@click.option(
    "--compare",
    metavar="OLD.json",
    callback=file_names,
    help="Show the change since a run that was saved with --format json.",
)
@options.format_option("text", "json", "csv")
@options.solver_options
def command(form: str, plot: str | None, **settings: Any) -> Status:
    """Time the ways to solve a board, or grade your own solver.

    The textbook methods, ours, and any other solvers that are installed get the same boards. Slow
    methods get fewer of them. A solver of your own gets a verdict: right, wrong, error or timeout.

    Every answer is checked. The exit status is 1 if any method or solver is not right.

    \b
    Examples:
      boggle bench
      boggle bench --solver mine.py:solve
      boggle bench --solver 'students/*.py:solve' --format csv
      boggle bench --size 3x3 --size 4x4 --size 6x6 --method dfs --plot out.svg
      boggle bench --format json > old.json; boggle bench --compare old.json
    """
    run_options = _run_options(settings)
    if settings["boards"] is not None and settings["dice"]:
        raise click.UsageError("--boards and --dice both say where the boards come from; keep one.")
    if plot is not None:
        _check_plot(plot)
    solver, loading = run.timed_loading(lambda: solver_from(settings))
    if solver.rules.swaps:
        raise NEEDS_NO_SWAPS.error(what="the methods and solvers are compared")
    # This is read only after the loading, or it would add to the peak memory of that.
    earlier_runs = _earlier_runs(settings["compare"])
    solvers = _with_samples(solver, settings["words"], run_options.seed)
    board_sets = _board_sets(solver, settings)
    if run_options.user_solvers:
        note(NO_SANDBOX)
    try:
        with status_line() as show:

            def show_progress(share: float, doing: str) -> None:
                show(progress_bar(share, doing))

            reports = series.run_series(solvers, loading, board_sets, run_options, show_progress)
    except timing.WrongAnswer as error:
        complain(f"wrong answer: {error}")
        return Status.WRONG_ANSWER

    comparison = compare.Comparison(earlier_runs, reports) if earlier_runs else None
    if comparison:
        note_each(comparison.warnings())
    if form == "json":
        # A program that repeats --size to override it finds the last size at the top level.
        main = _report_of(solvers[-1], board_sets[-1], reports)
        write_json(data.as_json(reports, main, comparison))
    elif form == "csv":
        write_csv(data.as_csv(reports, comparison))
    else:
        click.echo(text.as_text(reports, comparison))
    if plot is not None:
        _save_plot(reports, plot)
    return _status(reports)


def _earlier_runs(file: str | None) -> list[compare.EarlierRun]:
    return [] if file is None else compare.saved_runs(text_of(file, "the earlier run"), file)


def _run_options(settings: Settings) -> run.RunOptions:
    """Return who takes part, and for how long. Raise InputError for a bad choice."""
    _check_seconds("--seconds", settings["seconds"])
    _check_seconds("--time-limit", settings["time_limit"])
    solvers = arguments.user_solvers(settings["solver"])
    default_methods = methods.BASELINES if solvers else [methods.EVERY_METHOD]
    return run.RunOptions(
        methods.chosen(settings["method"] or default_methods),
        solvers,
        seconds=settings["seconds"],
        time_limit=settings["time_limit"],
        seed=settings["seed"],
        with_lookups_and_paths=not (solvers or settings["method"]),
        with_qu=settings["qu"] is not False,
    )


def _check_seconds(flag: str, seconds: float) -> None:
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"{flag} must be above 0 and at most {MOST_SECONDS:,}, not {seconds:g}")


def _with_samples(solver: Solver, counts: Sequence[int], seed: int) -> list[Solver]:
    """Return a solver for each `--words`, or else the one for the whole list."""
    if not counts:
        return [solver]
    words = len(solver.dictionary)
    if max(counts) > words:
        raise InputError(
            f"--words {max(counts)} is more than the list's {counted(words, 'word')}; give fewer"
        )
    return [workload.with_sample(solver, count, seed) for count in each_once(counts)]


def _board_sets(solver: Solver, settings: Settings) -> list[workload.BoardSet]:
    """Return the boards of `--boards`, or else rolled boards of each `--size`."""
    sizes: Sequence[Size | None] = each_once(settings["size"]) or [None]
    if settings["boards"] is None:
        return _rolled_sets(solver, sizes, settings["dice"], settings["seed"])
    if len(sizes) > 1:
        note("with --boards there is no curve, so only the last --size is used")
    lines = first_boards(settings["boards"], sizes[-1], workload.MOST_CELLS)
    name = quote_path(os.path.basename(settings["boards"]))
    return [workload.BoardSet(lines, f"{counted(len(lines), 'board')} from {name}")]


def _rolled_sets(
    solver: Solver, sizes: Sequence[Size | None], dice: str | None, seed: int
) -> list[workload.BoardSet]:
    """Return rolled boards of each size. Raise InputError if the last size cannot be rolled.

    Any other such size is left out with a note, because it may come from a shell alias that the
    last size overrides.
    """
    board_sets = []
    for size in sizes:
        try:
            roller = roller_for(solver, size, dice)
        except InputError as error:
            if size == sizes[-1]:
                raise
            note(f"one --size is left out: {for_the_command_line(error)}")
        else:
            note_each(roller.notes)
            board_sets.append(workload.rolled(roller, seed))
    return board_sets


def _report_of(
    solver: Solver, boards: workload.BoardSet, reports: Sequence[results.RunReport]
) -> results.RunReport:
    """Return the report of one list and one set of boards."""
    wanted = len(solver.dictionary), boards.size
    return next(report for report in reports if (report.inputs.words, report.inputs.size) == wanted)


def _check_plot(name: str) -> None:
    """Raise InputError now, rather than after the race, if the chart could not be saved."""
    path = Path(name)
    if path.suffix.lower() != ".svg":
        raise InputError(f"the chart is an SVG drawing, so {quote_path(name)} must end in .svg")
    if not _is_writable(name):
        raise InputError(
            f"cannot write {quote_path(name)}; choose a file in a folder that you may write to"
        )


def _is_writable(name: str) -> bool:
    """Return whether a file of this name can be replaced or made, by trying to open it."""
    existed = os.path.lexists(name)
    try:
        open(name, "ab").close()  # appending keeps an old chart as it is
    except OSError:
        return False
    if not existed:
        os.remove(name)
    return True


def _save_plot(reports: Sequence[results.RunReport], name: str) -> None:
    if not any(report.results for report in reports):
        note("nothing was timed, so no chart was drawn")
    elif len(reports) == 1:
        Path(name).write_text(bar_chart.bar_chart(reports[0]), encoding="utf-8")
    else:
        Path(name).write_text(curve_chart.curve_chart(reports), encoding="utf-8")


def _status(reports: Sequence[results.RunReport]) -> Status:
    if any(report.failures for report in reports):
        return Status.WRONG_ANSWER
    if not any(report.results for report in reports):
        complain("no method was timed; see why each was skipped")
        return Status.OUT_OF_TIME
    return Status.DONE
