"""`boggle score`: a stream of boards in, their scores out."""

import sys
import time
from itertools import chain
from typing import Any

import click

from ...board.board import board_notes
from ...errors import BoggleError, InputError, counted
from ...formats.writers import write_csv
from ...notation.tiles import Size
from ...notes import at
from ...reading.streams.lines import LineStream
from ...reading.streams.reader import BoardStream
from ...runtime.deadline import Deadline
from ...runtime.threads import threads
from .. import options
from ..board_file import FileNotes
from ..chunk_scorer import ChunkScorer, ScoredChunk
from ..inputs import STDIN, line_stream
from ..messages import Status, complain, note, note_each, progress_bar, status_line
from ..mismatches import NewTileChecker
from ..settings import solver_from
from ..windows import file_names

SHORTEST_TIME = 0.001  # seconds, so that a rate is never divided by zero


@click.command("score", cls=options.GroupedHelp, short_help="Score many boards, one on each line.")
@click.argument("file", default=STDIN, callback=file_names)
@options.solver_options
@options.size_option
@options.workers_option
@options.timeout_option(
    help_text="Skip a board that takes longer than this. The exit status is then 3."
)
@options.format_option("text", "csv", "json")
def command(
    file: str,
    size: Size | None,
    workers: int | None,
    timeout: float | None,
    form: str,
    **settings: Any,
) -> Status:
    """Score the boards in FILE or on standard input.

    The input may have one board on each line, or blocks of rows with blank lines between them. It
    may also be JSON, or a table with a column named "board".

    Each line of output has a board, its score and its number of words, separated by tabs. A line
    that is not a board, or that takes longer than --timeout, is reported. The rest are still
    scored.

    \b
    Examples:
      boggle score boards.txt --format csv
      boggle roll --count 1000000 | boggle score
    """
    Deadline(timeout)  # checks the value, so that a bad one is not an error on every line
    solver, cancellation = solver_from(settings, finds_phrases=True), Deadline()
    scorer = ChunkScorer(solver, form, size, timeout, cancellation)
    file_notes, tile_checker = FileNotes(), NewTileChecker(solver, settings["qu"] is not None)
    fault_statuses: set[Status] = set()
    board_count, start = 0, time.monotonic()
    with (
        line_stream(file) as stream,
        threads(workers, cancellation) as parallel_map,
        status_line() as show_progress,
    ):
        if form == "csv":
            write_csv([("board", "score", "count")])
        reader = BoardStream(stream, size, note)
        while not stream.ended:
            for chunk in parallel_map(scorer.score, reader.ready()):
                notes = _new_notes(chunk, file_notes, tile_checker)
                if chunk.faults or notes or sys.stdout.isatty():
                    show_progress("")  # these would be printed on top of the progress line
                _write(chunk, notes)
                fault_statuses.update(_status_of(error) for _, error in chunk.faults)
                board_count += chunk.board_count
                show_progress(_progress(stream, board_count, time.monotonic() - start))
    if not board_count and not fault_statuses:
        note(f"{stream.name} holds no boards, so there was nothing to score")
    return min(fault_statuses, default=Status.DONE)  # bad input wins over a timeout


def _new_notes(chunk: ScoredChunk, file_notes: FileNotes, checker: NewTileChecker) -> list[str]:
    """Return the notes that `solve` would give on these boards, unless they were given before."""
    notes = []
    for line_number, board in chunk.boards_to_check:
        messages = chain(board_notes(board), checker.notes_on(board))
        notes += file_notes.new_among(line_number, messages)
    return notes


def _write(chunk: ScoredChunk, notes: list[str]) -> None:
    sys.stdout.write(chunk.output)
    sys.stdout.flush()  # the program that sends the boards may be waiting for these scores
    note_each(notes)
    for line_number, error in chunk.faults:
        complain(at(f"line {line_number}", error))


def _status_of(error: BoggleError) -> Status:
    return Status.BAD_INPUT if isinstance(error, InputError) else Status.OUT_OF_TIME


def _progress(stream: LineStream, boards: int, seconds: float) -> str:
    text = f"{counted(boards, 'board')}, {boards / max(seconds, SHORTEST_TIME):,.0f} a second"
    return progress_bar(min(1, stream.bytes_read / stream.size), text) if stream.size else text
