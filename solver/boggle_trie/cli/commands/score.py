"""`boggle score`: a stream of boards in, their scores out."""

import sys
import time
from dataclasses import dataclass
from typing import Any, NamedTuple

import click

from ...board import Board
from ...deadline import Deadline
from ...errors import BoggleError, InputError, SearchTimeout
from ...solver import Solver
from ...workers import threads
from ..lines import Chunk, LineStream
from ..options import format_option, size_option, solver_from, solver_options, timeout_option, workers_option
from ..output import FORMULA_STARTS, Status, complain, counted, csv_line, note, write_csv
from ..progress import status_line

BAR_WIDTH = 24


class Scored(NamedTuple):
    """What became of one chunk of lines."""

    text: str
    boards: int
    faults: list[tuple[int, BoggleError]]
    notes: list[str]


@dataclass(frozen=True)
class Scoresheet:
    """Turns lines of boards into lines of results."""

    solver: Solver
    form: str
    size: tuple[int, int] | None
    timeout: float | None
    deadline: Deadline

    def score(self, chunk: Chunk) -> Scored:
        """Score a chunk. Plain lines go to the engine all at once; only the others are read one by one."""
        lines = chunk.text.split("\n")
        scores, counts, left = self.solver._engine.tally([None] * len(lines) if self.size else lines, self.deadline)
        faults: list[tuple[int, BoggleError]] = []
        notes, dropped = [], set()
        for index in left:
            number, line = chunk.first_line + index, lines[index].strip()
            if not line.strip(",;\t") or (number == 1 and line.endswith(":")):
                notes += ["line 1 ends in ':', so it was skipped as a title"] if line.endswith(":") else []
                dropped.add(index)
                continue
            try:
                board = Board.parse(line, size=self.size)
                scores[index], counts[index] = self.solver._tally_one(board, self.deadline.within(self.timeout))
                lines[index] = self._shown(line, board)
            except (InputError, SearchTimeout) as error:
                self.deadline.check()
                faults.append((number, error))
                dropped.add(index)
        columns: list[list[Any]] = [lines, scores, counts]
        if dropped:
            columns = [[field for index, field in enumerate(column) if index not in dropped] for column in columns]
        if chunk.first_line == 1 and _is_one_board(columns[0]):
            notes.append("each line was scored as a board of its own; if they are the rows of one, use 'boggle solve'")
        return Scored(self._text(*columns), len(columns[0]), faults, notes)

    def _shown(self, line: str, board: Board) -> str:
        """Return the board's field: the line as it was typed, if that is fit for a table."""
        if self.form == "json":
            return board.line()
        fit = line.isprintable() and not line.startswith((*FORMULA_STARTS, '"'))
        shown = line if fit else board.line()
        return csv_line([shown]) if self.form == "csv" else shown

    def _text(self, boards: list[str], scores: list[int], counts: list[int]) -> str:
        if self.form == "json":
            return "".join(map(self._json_line, boards, scores, counts))
        fields: list[object] = [None] * (3 * len(boards))
        fields[0::3], fields[1::3], fields[2::3] = boards, scores, counts
        # One format for the whole chunk takes half the time of one for each line.
        return ("%s,%d,%d\n" if self.form == "csv" else "%s\t%d\t%d\n") * len(boards) % tuple(fields)

    def _json_line(self, text: str, score: int, count: int) -> str:
        import json

        capitals = self.solver.dictionary._folding.capitals
        rows = [[capitals(tile) for tile in row] for row in Board.parse(text).rows]
        return json.dumps({"board": rows, "count": count, "score": score}, ensure_ascii=False) + "\n"


def _is_one_board(lines: list[str]) -> bool:
    """Return whether a few lines have as many letters each as there are lines, as the rows of a square would."""
    return 1 < len(lines) < 10 and all(sum(map(str.isalpha, line)) - len(lines) in (0, 1) for line in lines)


def _progress(stream: LineStream, boards: int, seconds: float) -> str:
    text = f"{counted(boards, 'board')}, {boards / max(seconds, 0.001):,.0f} a second"
    if not stream.size:
        return text
    share = min(1, stream.bytes_read / stream.size)
    return f"[{'#' * round(share * BAR_WIDTH):-<{BAR_WIDTH}}] {share:4.0%}  {text}"


@click.command("score", short_help="Score many boards, one on each line.")
@click.argument("file", default="-")
@solver_options
@size_option
@workers_option
@timeout_option()
@format_option("text", "csv", "json")
def command(
    file: str, size: tuple[int, int] | None, workers: int | None, timeout: float | None, form: str, **settings: Any
) -> Status:
    """Score the boards in FILE or on standard input, one on each line.

    Prints each board, its score and its number of words, separated by tabs. A line that is not a board, or that
    takes longer than --timeout, is reported, and the rest are still scored.

    \b
    Examples:
      boggle score boards.txt --format csv
      boggle roll --count 1000000 | boggle score
    """
    Deadline(timeout)  # a bad value is one error, not one for each line
    sheet = Scoresheet(solver_from(settings), form, size, timeout, Deadline())
    statuses, boards, start = set(), 0, time.monotonic()
    with LineStream(file) as stream, threads(workers, sheet.deadline) as spread, status_line() as show:
        if form == "csv":
            write_csv([("board", "score", "count")])
        while not stream.ended:
            for scored in spread(sheet.score, stream.ready()):
                if scored.faults or scored.notes or sys.stdout.isatty():
                    show("")
                sys.stdout.write(scored.text)
                sys.stdout.flush()
                for message in scored.notes:
                    note(message)
                for number, error in scored.faults:
                    complain(f"line {number}: {error}")
                    statuses.add(Status.BAD_INPUT if isinstance(error, InputError) else Status.OUT_OF_TIME)
                boards += scored.boards
                show(_progress(stream, boards, time.monotonic() - start))
    if not boards and not statuses:
        note(f"{stream.name} is empty, so there was nothing to score")
    return min(statuses, default=Status.DONE)
