"""Turning lines of boards into lines of results, and into the notes that `solve` would give."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..board.board import Board, board_notes
from ..board.grid import Grid, rows_in_capitals
from ..dictionary.dictionary import folding_of
from ..errors import BoggleError, InputError, SearchTimeout
from ..formats.output import FORMULA_STARTS, csv_line
from ..notes import at, code_of
from ..reading.document import EMPTY_CELLS
from ..reading.streams.records import Records
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_SPECIAL_TILES
from ..solver import Solver, searcher_of
from .mismatches import mismatches

MOST_FIGURES = 50_000
MOST_NOTES = 20


class Scored(NamedTuple):
    """What became of one chunk of lines."""

    text: str
    boards: int
    faults: list[tuple[int, BoggleError]]
    parsed: list[tuple[int, Board]]  # by line: the boards that may need a note


@cache
def _figures(template: str) -> Callable[[int], str]:
    """Return what writes a number, formatting each only once.

    That more than halves the time of writing a line.
    """
    return lru_cache(MOST_FIGURES)(template.format)


@dataclass(frozen=True)
class Scoresheet:
    """The settings of one `boggle score`, shared by its threads."""

    solver: Solver
    form: str
    size: tuple[int, int] | None
    timeout: float | None
    deadline: Deadline

    def score(self, records: Records) -> Scored:
        """Score a chunk.

        Plain boards go to the engine all at once; only the others are read one by one.
        """
        (first, lines, faults), searcher, dropped = records, searcher_of(self.solver), set()
        scores, counts, left, examples = searcher.swept_totals(lines, self.deadline, self.size)
        parsed = {index: Board.parse(lines[index], size=self.size) for index in examples}
        for index in left:
            if not (line := lines[index] if "\n" in lines[index] else lines[index].strip()).strip(
                EMPTY_CELLS
            ):
                dropped.add(index)
                continue
            try:
                board = Board.parse(line, size=self.size)
                scores[index], counts[index] = searcher.total(
                    board, self.deadline.within(self.timeout)
                )
                lines[index], parsed[index] = self._shown(line, board), board
            except (InputError, SearchTimeout) as error:
                self.deadline.check()
                faults.append((first + index, error))
                dropped.add(index)
        columns: list[list[Any]] = [lines, scores, counts]
        if self.form == "json":
            columns[0] = [parsed.get(index, line) for index, line in enumerate(lines)]
        elif "\n" in "".join(lines):
            columns[0] = [line.rstrip("\n").replace("\n", "/") for line in lines]
        if dropped:
            columns = [
                [field for index, field in enumerate(column) if index not in dropped]
                for column in columns
            ]
        text = (
            "".join(map(self._json_line, *columns))
            if self.form == "json"
            else self._table(*columns)
        )
        numbered = [(first + index, parsed[index]) for index in sorted(parsed)]
        return Scored(text, len(columns[0]), sorted(faults), numbered)

    def _shown(self, line: str, board: Board) -> str:
        """Return the board's field: the line as it was typed, if that is fit for a table."""
        fit = line.isprintable() and not line.startswith((*FORMULA_STARTS, '"'))
        shown = line if fit else board.line()
        return csv_line([shown]) if self.form == "csv" else shown

    def _table(self, boards: list[str], scores: list[int], counts: list[int]) -> str:
        fields = [""] * (3 * len(boards))
        fields[0::3] = boards
        fields[1::3] = map(_figures(",{}," if self.form == "csv" else "\t{}\t"), scores)
        fields[2::3] = map(_figures("{}\n"), counts)
        return "".join(fields)

    def _json_line(self, board: Board | str, score: int, count: int) -> str:
        board = Board.parse(board, size=self.size) if isinstance(board, str) else board
        rows = rows_in_capitals(board, folding_of(self.solver.dictionary))
        return (
            json.dumps({"board": rows, "count": count, "score": score}, ensure_ascii=False) + "\n"
        )


class NoteKeeper:
    """Gives each note once, with the first line that it concerns.

    So a million similar boards make only one note.
    """

    def __init__(self, solver: Solver, qu_chosen: bool) -> None:
        self._solver = solver
        self._qu_chosen = qu_chosen
        self._given: set[str] = set()
        self._tiles: set[str] = set()

    def on(self, number: int, board: Board) -> list[str]:
        """Return the notes on a line's board that are new."""
        if len(self._given) >= MOST_NOTES:
            return []
        messages = list(board_notes(board))
        if len(self._tiles) < MAX_SPECIAL_TILES and (tiles := set(board.tiles) - self._tiles):
            self._tiles |= tiles
            rules, folding = self._solver.rules, folding_of(self._solver.dictionary)
            grid = Grid(Board([sorted(tiles)]), folding, rules.adjacency, qu=rules.qu)
            messages += mismatches(self._solver, grid, self._qu_chosen)
        # Notes of one code are alike, though each may quote another piece of its line.
        kinds = {code_of(message) or message: message for message in reversed(messages)}
        new = [message for kind, message in reversed(kinds.items()) if kind not in self._given]
        self._given.update(kinds)
        notes: list[str] = [at(f"line {number} and any like it", message) for message in new]
        if len(self._given) >= MOST_NOTES:
            notes.append("there may be more such notes; 'boggle solve' gives all of a board's")
        return notes
