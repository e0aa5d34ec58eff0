"""`boggle bench`: a race of the ways to solve a board, on this machine."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...board.board import Board, board_notes
from ...errors import InputError, counted, quote_path
from ...formats import write_csv, write_json
from ...generate.dice import roller_for
from ...notation.tiles import Size
from ...notes import at
from ...reading.document import EMPTY_CELLS
from ...reading.streams.records import RecordReader
from .. import options
from ..inputs import line_stream, text_of
from ..messages import Status, complain, note, progress_bar, status_line
from ..windows import file_names

# Checkers know the package by its place in the repository, not by where it is installed.
if TYPE_CHECKING:
    from benchmarks import chart, report, run, timing, workload
else:
    from ...benchmarks import chart, report, run, timing, workload

MOST_SECONDS = 3_600


@click.command("bench", short_help="Race the ways to solve a board, on this machine.")
@options.size_option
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
    "source",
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
def command(
    source: str | None,
    seed: int,
    seconds: float,
    plot: str | None,
    compare: str | None,
    form: str,
    **settings: Any,
) -> Status:
    """
    Race the textbook methods, ours, and any other solvers that are installed, on the same boards.

    Slow methods get fewer boards.
    Every answer is checked, and a wrong one ends the run with exit status 1.

    \b
    Examples:
      boggle bench
      boggle bench -d words.txt --size 3x5 --adjacency 4 --plot chart.svg
      boggle bench --format json > old.json; boggle bench --compare old.json
    """
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"--seconds must be above 0 and at most {MOST_SECONDS:,}, not {seconds:g}")
    if source is not None and settings["dice"]:
        raise click.UsageError("--boards and --dice both say where the boards come from; keep one.")
    if plot is not None:
        _check_plot(plot)
    earlier = (
        None
        if compare is None
        else report.Earlier.parse(text_of(compare, "the earlier run"), compare)
    )
    solver, loading = run.load(lambda: options.solver_from(settings))
    if source is None:
        roller = roller_for(solver, settings["size"], settings["dice"])
        options.announce(roller.notes, seed, seed)
        boards, described = workload.rolled(roller, seed)
    else:
        boards = _first_boards(source, settings["size"])
        described = f"{counted(len(boards), 'board')} from {quote_path(os.path.basename(source))}"
    try:
        with status_line() as show:
            found = run.run(
                solver,
                loading,
                boards,
                described,
                seed,
                seconds,
                lambda share, doing: show(progress_bar(share, doing)),
            )
    except timing.WrongAnswer as error:
        complain(f"wrong answer: {error}")
        return Status.WRONG_ANSWER
    if earlier and (differences := earlier.differences(found)):
        note(f"the earlier run also differs in: {', '.join(differences)}")
    if form == "json":
        write_json(report.as_json(found, earlier))
    elif form == "csv":
        write_csv(report.as_csv(found, earlier))
    else:
        click.echo(report.as_text(found, earlier))
    if not found.results:
        complain("no method finished a board in time; allow more --seconds, or use smaller boards")
        return Status.OUT_OF_TIME
    if plot is not None:
        Path(plot).write_text(chart.chart(found), encoding="utf-8")
    return Status.DONE


def _check_plot(name: str) -> None:
    """Raise InputError now, rather than after the race, if the chart could not be saved."""
    path = Path(name)
    if path.suffix.lower() != ".svg":
        raise InputError(f"the chart is an SVG drawing, so {quote_path(name)} must end in .svg")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError(
            f"cannot write {quote_path(name)}; choose a file in a folder that you may write to"
        )


def _first_boards(source: str, size: Size | None) -> list[str]:
    """Return as many of a file's boards as a race can use, each as a line.

    Raise InputError for a bad one, or none.
    """
    boards, notes, cells = list[str](), dict[str, int](), 0
    for number, board in _boards(source, size):
        if cells >= workload.MOST_CELLS:
            note(f"the first {counted(len(boards), 'board')} are enough, so the rest were not read")
            break
        boards.append(board.line())
        cells += len(board.tiles)
        for message in board_notes(board):
            notes.setdefault(message, number)
    if not boards:
        raise InputError(f"{quote_path(source)} holds no boards; put one on each line")
    for message, number in notes.items():
        note(at(f"line {number} and any like it", message))
    return boards


def _boards(source: str, size: Size | None) -> Iterator[tuple[int, Board]]:
    with line_stream(source) as stream:
        records = RecordReader(stream, size, note)
        while not stream.ended:
            for first, entries, faults in records.ready():
                for number, text in enumerate(entries, first):
                    try:
                        if faults and faults[0][0] == number:
                            raise faults[0][1]
                        if text.strip().strip(EMPTY_CELLS):
                            yield number, Board.parse(text, size=size)
                    except InputError as error:
                        raise InputError(
                            at(f"line {number} of {quote_path(stream.name)}", error)
                        ) from None
