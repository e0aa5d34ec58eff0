"""Turning lines of boards into lines of results."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..board import Board
from ..deadline import Deadline
from ..dictionary import folding_of
from ..errors import BoggleError, InputError, SearchTimeout, quote
from ..solver import Solver, searcher_of
from .column import Column, has_board_among_columns
from .formats import FORMULA_STARTS, csv_line
from .guesses import telling_boards
from .lines import Chunk

MOST_FIGURES = 50_000
SAMPLE_LINES = 30
SAMPLE_WIDTH = 200
PADDING = ",;\t "  # what a spreadsheet writes for empty cells


class Scored(NamedTuple):
    """What became of one chunk of lines."""

    text: str
    boards: int
    faults: list[tuple[int, BoggleError]]
    notes: list[str]
    telling: list[tuple[int, Board]]  # by line: the boards that may need a note


class Figures(dict[int, str]):
    """Numbers as text, each formatted once. That more than halves the time of writing a line."""

    def __init__(self, template: str) -> None:
        self._template = template

    def __missing__(self, number: int) -> str:
        text = self._template.format(number)
        if len(self) < MOST_FIGURES:
            self[number] = text
        return text


@dataclass(frozen=True)
class Scoresheet:
    """The settings of one `boggle score`, shared by its threads."""

    solver: Solver
    form: str
    size: tuple[int, int] | None
    timeout: float | None
    deadline: Deadline

    def score(self, job: tuple[Chunk, Column | None]) -> Scored:
        """Score a chunk. Plain lines go to the engine all at once; only the others are read one by one."""
        chunk, table = job
        lines = chunk.text.split("\n")
        faults = _keep_column(lines, table, chunk.first_line) if table else []
        scores, counts, left = searcher_of(self.solver).swept_totals(lines, self.deadline, self.size)[:3]
        notes, dropped = _doubts(lines) if chunk.first_line == 1 else [], set()
        text = "\n".join(lines) if table else chunk.text
        read = dict(telling_boards(text, chunk.first_line)) if len(left) < len(lines) else {}
        for index in left:
            number, line = chunk.first_line + index, lines[index].strip()
            if not line.strip(PADDING) or (number == 1 and _is_title(line)):
                dropped.add(index)
                continue
            try:
                board = self._board(line)
                scores[index], counts[index] = searcher_of(self.solver).total(board, self.deadline.within(self.timeout))
                lines[index], read[number] = self._shown(line, board), board
            except (InputError, SearchTimeout) as error:
                self.deadline.check()
                faults.append((number, error))
                dropped.add(index)
        columns: list[list[Any]] = [lines, scores, counts]
        if dropped:
            columns = [[field for index, field in enumerate(column) if index not in dropped] for column in columns]
        return Scored(self._text(*columns), len(columns[0]), sorted(faults), notes, sorted(read.items()))

    def _board(self, line: str) -> Board:
        try:
            return Board.parse(line, size=self.size)
        except InputError:
            if has_board_among_columns(line, self.size):
                raise InputError(
                    f"{quote(line)} holds more than a board; remove the rest, or add a header that has 'board' above it"
                ) from None
            raise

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
        fields = [""] * (3 * len(boards))
        fields[0::3] = boards
        fields[1::3] = map(self._scores.__getitem__, scores)
        fields[2::3] = map(self._counts.__getitem__, counts)
        return "".join(fields)

    @cached_property
    def _scores(self) -> Figures:
        return Figures(",{}," if self.form == "csv" else "\t{}\t")

    @cached_property
    def _counts(self) -> Figures:
        return Figures("{}\n")

    def _json_line(self, text: str, score: int, count: int) -> str:
        import json

        capitals = folding_of(self.solver.dictionary).capitals
        rows = [[capitals(tile) for tile in row] for row in Board.parse(text).rows]
        return json.dumps({"board": rows, "count": count, "score": score}, ensure_ascii=False) + "\n"


def _keep_column(lines: list[str], table: Column, first_line: int) -> list[tuple[int, BoggleError]]:
    """Put each row's board in its place in `lines`, and return the faults of the rows that have none."""
    faults: list[tuple[int, BoggleError]] = []
    for index, line in enumerate(lines):
        try:
            lines[index] = table.field(line)
        except InputError as error:
            lines[index] = ""
            faults.append((first_line + index, error))
    return faults


def _is_title(line: str) -> bool:
    return line.rstrip(PADDING).endswith(":")


def _doubts(lines: list[str]) -> list[str]:
    """Return a note if the lines at the top of a stream may be something other than a board each."""
    if _is_title(lines[0]):
        return ["line 1 ends in ':', so it was skipped as a title"]
    letters = [count for line in lines[:SAMPLE_LINES] if (count := sum(map(str.isalpha, line[:SAMPLE_WIDTH])))]
    if 1 < len(letters) < 10 and all(count - len(letters) in (0, 1) for count in letters):
        return ["each line is taken for a board of its own; if they are the rows of one, use 'boggle solve'"]
    # A Qu or two aside, the boards of one file tend to be of one size.
    is_smaller = len(letters) > 1 and max(letters[1:]) - min(letters[1:]) <= 2 < min(letters[1:]) - letters[0]
    if is_smaller and lines[0].strip() and "/" not in lines[0]:
        return ["line 1 is taken for a board, though it is smaller than the others; if it is a title, end it with ':'"]
    return []
