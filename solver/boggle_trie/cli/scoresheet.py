"""Turning lines of boards into lines of results, and into the notes that `solve` would give."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..board import Board
from ..board.grid import Grid, rows_in_capitals
from ..dictionary import folding_of
from ..errors import BoggleError, InputError, SearchTimeout, quote
from ..formats import FORMULA_STARTS, csv_line
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_SPECIAL_TILES
from ..solver import Solver, searcher_of
from ..text.tables import COLON_TITLE, Header
from .board_stream import Chunk, board_field, has_board_among_columns
from .mismatches import mismatches

MOST_FIGURES = 50_000
MOST_NOTES = 20
SAMPLE_LINES = 30
SAMPLE_WIDTH = 200
EMPTY_CELLS = ",;\t "  # what a spreadsheet writes for empty cells


class Scored(NamedTuple):
    """What became of one chunk of lines."""

    text: str
    boards: int
    faults: list[tuple[int, BoggleError]]
    notes: list[str]
    parsed: list[tuple[int, Board]]  # by line: the boards that may need a note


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

    def score(self, job: tuple[Chunk, Header | None]) -> Scored:
        """Score a chunk. Plain lines go to the engine all at once; only the others are read one by one."""
        chunk, header = job
        lines, searcher = chunk.text.split("\n"), searcher_of(self.solver)
        faults = _keep_column(lines, header, chunk.first_line) if header else []
        scores, counts, left, examples = searcher.swept_totals(lines, self.deadline, self.size)
        notes, dropped = _doubts(lines) if chunk.first_line == 1 else [], set()
        parsed = {index: self._board(lines[index]) for index in examples}
        for index in left:
            number, line = chunk.first_line + index, lines[index].strip()
            if holds_no_board(number, line):
                dropped.add(index)
                continue
            try:
                board = self._board(line)
                scores[index], counts[index] = searcher.total(board, self.deadline.within(self.timeout))
                lines[index], parsed[index] = self._shown(line, board), board
            except (InputError, SearchTimeout) as error:
                self.deadline.check()
                faults.append((number, error))
                dropped.add(index)
        columns: list[list[Any]] = [lines, scores, counts]
        if self.form == "json":
            columns[0] = [parsed.get(index, line) for index, line in enumerate(lines)]
        if dropped:
            columns = [[field for index, field in enumerate(column) if index not in dropped] for column in columns]
        text = "".join(map(self._json_line, *columns)) if self.form == "json" else self._table(*columns)
        numbered = [(chunk.first_line + index, parsed[index]) for index in sorted(parsed)]
        return Scored(text, len(columns[0]), sorted(faults), notes, numbered)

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
        fit = line.isprintable() and not line.startswith((*FORMULA_STARTS, '"'))
        shown = line if fit else board.line()
        return csv_line([shown]) if self.form == "csv" else shown

    def _table(self, boards: list[str], scores: list[int], counts: list[int]) -> str:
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

    def _json_line(self, board: Board | str, score: int, count: int) -> str:
        board = self._board(board) if isinstance(board, str) else board
        rows = rows_in_capitals(board, folding_of(self.solver.dictionary))
        return json.dumps({"board": rows, "count": count, "score": score}, ensure_ascii=False) + "\n"


class NoteKeeper:
    """Gives each note once, with the first line that it concerns, so that a million like boards make one note."""

    def __init__(self, solver: Solver, qu_chosen: bool) -> None:
        self._solver = solver
        self._qu_chosen = qu_chosen
        self._given: set[str] = set()
        self._tiles: set[str] = set()

    def on(self, number: int, board: Board) -> list[str]:
        """Return the notes on a line's board that are new."""
        if len(self._given) >= MOST_NOTES:
            return []
        messages = list(board.notes)
        if len(self._tiles) < MAX_SPECIAL_TILES and (tiles := set(board.tiles) - self._tiles):
            self._tiles |= tiles
            rules, folding = self._solver.rules, folding_of(self._solver.dictionary)
            grid = Grid(Board([sorted(tiles)]), folding, rules.adjacency, qu=rules.qu)
            messages += mismatches(self._solver, grid, self._qu_chosen)
        new = [message for message in messages if message not in self._given]
        self._given.update(new)
        notes = [f"line {number} and any like it: {message}" for message in new]
        if len(self._given) >= MOST_NOTES:
            notes.append("there may be more such notes; 'boggle solve' gives all of a board's")
        return notes


def _keep_column(lines: list[str], header: Header, first_line: int) -> list[tuple[int, BoggleError]]:
    """Put each row's board in its place in `lines`, and return the faults of the rows that have none."""
    faults: list[tuple[int, BoggleError]] = []
    for index, line in enumerate(lines):
        try:
            lines[index] = board_field(line, header)
        except InputError as error:
            lines[index] = ""
            faults.append((first_line + index, error))
    return faults


def holds_no_board(number: int, line: str) -> bool:
    """Return whether the line of this number is blank, or a title."""
    return not line.strip(EMPTY_CELLS) or (number == 1 and _is_title(line))


def _is_title(line: str) -> bool:
    return COLON_TITLE.match(line + "\n") is not None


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
