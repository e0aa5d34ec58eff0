"""`boggle bench`: a race of the ways to solve a board, and the grading of users' own solvers."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...errors import InputError, counted, quote_path
from ...formats.output import write_csv, write_json
from ...generate.dice import roller_for
from ...notation.tiles import Size
from ...rules.rules import NEEDS_NO_SWAPS
from ...solver import Solver
from .. import options
from ..board_file import first_boards
from ..inputs import text_of
from ..messages import Status, complain, for_the_command_line, note, progress_bar, status_line
from ..repeats import each_once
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
NO_SANDBOX = "--solver runs that code with all your rights; it is no sandbox"


@click.command("bench", short_help="Race the ways to solve a board, or grade your own solver.")
@click.option(
    "--solver",
    multiple=True,
    metavar="FILE.py:NAME",
    help="Check and time your function f(board, words), or your class C(words) with solve(board). "
    "It may be module:NAME or a pattern, and may be repeated. This runs the code, with no sandbox.",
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
    help="Race the methods with this in their name, or 'all'; may be repeated.  "
    "[default: all, or two beside a --solver]",
)
@options.sizes_option
@click.option(
    "--words",
    multiple=True,
    type=click.IntRange(min=1),
    metavar="N",
    help="Use N words of the list, chosen by the seed; repeat it for a curve.",
)
@options.dice_option
@click.option(
    "--seed",
    type=int,
    default=1,
    show_default=True,
    help="The same seed gives the same boards everywhere.",
)
@click.option(
    "--boards",
    metavar="FILE",
    callback=file_names,
    help="Race on these boards, one a line, instead of rolled ones.",
)
@click.option(
    "--seconds",
    type=float,
    default=run.DEFAULT_SECONDS,
    show_default=True,
    help="About how long to take.",
)
@click.option(
    "--plot", metavar="FILE", callback=file_names, help="Also draw the chart, in an .svg file."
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
    """
    Race the textbook methods, ours, and any other solvers that are installed, on the same boards.
    Or grade solvers of your own: each is right, wrong, error or timeout.

    Slow methods get fewer boards.
    Every answer is checked, and the exit status is 1 if any method or solver is not right.

    \b
    Examples:
      boggle bench
      boggle bench --solver mine.py:solve
      boggle bench --solver 'students/*.py:solve' --format csv
      boggle bench --size 3x3 --size 4x4 --size 6x6 --method dfs --plot curves.svg
      boggle bench --format json > old.json; boggle bench --compare old.json
    """
    plan = _plan(settings)
    if settings["boards"] is not None and settings["dice"]:
        raise click.UsageError("--boards and --dice both say where the boards come from; keep one.")
    if plot is not None:
        _check_plot(plot)
    solver, loading = run.load(lambda: options.solver_from(settings))
    if solver.rules.swaps:
        raise NEEDS_NO_SWAPS.error(what="the methods and solvers are compared")
    saved = settings["compare"]  # which is read only now, or it would add to the peak of loading
    earlier = [] if saved is None else compare.saved_runs(text_of(saved, "the earlier run"), saved)
    solvers = _with_samples(solver, settings["words"], plan.seed)
    board_sets = _board_sets(solver, settings)
    if plan.user_solvers:
        note(NO_SANDBOX)
    try:
        with status_line() as show:
            reports = series.run_series(
                solvers, loading, board_sets, plan, lambda *state: show(progress_bar(*state))
            )
    except timing.WrongAnswer as error:
        complain(f"wrong answer: {error}")
        return Status.WRONG_ANSWER

    comparison = compare.Comparison(earlier, reports) if earlier else None
    for warning in comparison.warnings() if comparison else ():
        note(warning)
    if form == "json":
        # A program that repeats --size to override it finds the last size at the top.
        main = _report_of(solvers[-1], board_sets[-1], reports)
        write_json(data.as_json(reports, main, comparison))
    elif form == "csv":
        write_csv(data.as_csv(reports, comparison))
    else:
        click.echo(text.as_text(reports, comparison))
    if plot is not None:
        _save_plot(reports, plot)
    return _status(reports)


def _plan(settings: dict[str, Any]) -> run.Plan:
    """Return who takes part, and for how long. Raise InputError for a bad choice."""
    _check_seconds("--seconds", settings["seconds"])
    _check_seconds("--time-limit", settings["time_limit"])
    solvers = arguments.user_solvers(settings["solver"])
    usual = methods.YARDSTICKS if solvers else [methods.EVERY_METHOD]
    return run.Plan(
        methods.chosen(settings["method"] or usual),
        solvers,
        seconds=settings["seconds"],
        time_limit=settings["time_limit"],
        seed=settings["seed"],
        with_facts=not (solvers or settings["method"]),
        with_qu=settings["qu"] is not False,
    )


def _check_seconds(flag: str, seconds: float) -> None:
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"{flag} must be above 0 and at most {MOST_SECONDS:,}, not {seconds:g}")


def _with_samples(solver: Solver, counts: Sequence[int], seed: int) -> list[Solver]:
    """Return a solver for each `--words`, or else the one for the whole list."""
    if counts and max(counts) > (words := len(solver.dictionary)):
        raise InputError(
            f"--words {max(counts)} is more than the list's {counted(words, 'word')}; give fewer"
        )
    return [workload.with_sample(solver, count, seed) for count in each_once(counts)] or [solver]


def _board_sets(solver: Solver, settings: dict[str, Any]) -> list[workload.Boards]:
    """Return the boards of `--boards`, or else rolled boards of each `--size`.

    A size that cannot be used is an error only if it is the last. Any other may come from an alias
    that the last overrides, so it is left out with a note.
    """
    sizes: Sequence[Size | None] = each_once(settings["size"]) or [None]
    if (source := settings["boards"]) is not None:
        if len(sizes) > 1:
            note("with --boards there is no curve, so only the last --size is used")
        lines = first_boards(source, sizes[-1], workload.MOST_CELLS)
        name = quote_path(os.path.basename(source))
        return [workload.Boards(lines, f"{counted(len(lines), 'board')} from {name}")]
    board_sets, seed = [], settings["seed"]
    for size in sizes:
        try:
            roller = roller_for(solver, size, settings["dice"])
        except InputError as error:
            if size == sizes[-1]:
                raise
            note(f"one --size is left out: {for_the_command_line(error)}")
        else:
            options.announce(roller.notes, seed, seed)
            board_sets.append(workload.rolled(roller, seed))
    return board_sets


def _report_of(
    solver: Solver, boards: workload.Boards, reports: Sequence[results.Report]
) -> results.Report:
    """Return the report of one list and one set of boards."""
    wanted = len(solver.dictionary), boards.size
    return next(each for each in reports if (each.setting.words, each.setting.size) == wanted)


def _check_plot(name: str) -> None:
    """Raise InputError now, rather than after the race, if the chart could not be saved."""
    path = Path(name)
    if path.suffix.lower() != ".svg":
        raise InputError(f"the chart is an SVG drawing, so {quote_path(name)} must end in .svg")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError(
            f"cannot write {quote_path(name)}; choose a file in a folder that you may write to"
        )


def _save_plot(reports: Sequence[results.Report], name: str) -> None:
    if not any(report.results for report in reports):
        note("nothing was timed, so no chart was drawn")
    elif len(reports) == 1:
        Path(name).write_text(bar_chart.bar_chart(reports[0]), encoding="utf-8")
    else:
        Path(name).write_text(curve_chart.curve_chart(reports), encoding="utf-8")


def _status(reports: Sequence[results.Report]) -> Status:
    if any(report.failures for report in reports):
        return Status.WRONG_ANSWER
    if not any(report.results for report in reports):
        complain("no method was timed; see why each was skipped")
        return Status.OUT_OF_TIME
    return Status.DONE
