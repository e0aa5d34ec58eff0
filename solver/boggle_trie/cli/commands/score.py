"""`boggle score`: a stream of boards in, their scores out."""

import sys
import time
from typing import Any

import click

from ...errors import InputError, counted
from ...formats.output import write_csv
from ...notes import at
from ...reading.streams.lines import LineStream
from ...reading.streams.records import RecordReader
from ...runtime.deadline import Deadline
from ...runtime.threads import threads
from ..inputs import line_stream
from ..messages import Status, complain, note, progress_bar, status_line
from ..options import (
    format_option,
    size_option,
    solver_from,
    solver_options,
    timeout_option,
    workers_option,
)
from ..scoresheet import NoteKeeper, Scoresheet
from ..windows import file_names


def _progress(stream: LineStream, boards: int, seconds: float) -> str:
    text = f"{counted(boards, 'board')}, {boards / max(seconds, 0.001):,.0f} a second"
    return progress_bar(min(1, stream.bytes_read / stream.size), text) if stream.size else text


@click.command("score", short_help="Score many boards, one on each line.")
@click.argument("file", default="-", callback=file_names)
@solver_options
@size_option
@workers_option
@timeout_option()
@format_option("text", "csv", "json")
def command(
    file: str,
    size: tuple[int, int] | None,
    workers: int | None,
    timeout: float | None,
    form: str,
    **settings: Any,
) -> Status:
    """Score the boards in FILE or on standard input.

    They are one on each line, blocks of rows between blank lines, a table with a column headed
    "board", or JSON. Prints each board, its score and its number of words, separated by tabs. A
    line that is not a board, or that takes longer than --timeout, is reported, and the rest are
    still scored.

    \b
    Examples:
      boggle score boards.txt --format csv
      boggle roll --count 1000000 | boggle score
    """
    Deadline(timeout)  # a bad value is one error, not one for each line
    sheet = Scoresheet(solver_from(settings, finds_phrases=True), form, size, timeout, Deadline())
    keeper = NoteKeeper(sheet.solver, settings["qu"] is not None)
    statuses, boards, start = set(), 0, time.monotonic()
    with (
        line_stream(file) as stream,
        threads(workers, sheet.deadline) as parallel_map,
        status_line() as show,
    ):
        if form == "csv":
            write_csv([("board", "score", "count")])
        records = RecordReader(stream, size, note)
        while not stream.ended:
            for scored in parallel_map(sheet.score, records.ready()):
                notes = [message for pair in scored.parsed for message in keeper.on(*pair)]
                if scored.faults or notes or sys.stdout.isatty():
                    show("")
                sys.stdout.write(scored.text)
                sys.stdout.flush()
                for message in notes:
                    note(message)
                for number, error in scored.faults:
                    complain(at(f"line {number}", error))
                    statuses.add(
                        Status.BAD_INPUT if isinstance(error, InputError) else Status.OUT_OF_TIME
                    )
                boards += scored.boards
                show(_progress(stream, boards, time.monotonic() - start))
    if not boards and not statuses:
        note(f"{stream.name} holds no boards, so there was nothing to score")
    return min(statuses, default=Status.DONE)
