"""The work of `boggle score`: turning a chunk of a file of boards into lines of output."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeVar

from ..board.board import Board
from ..board.grid import rows_in_capitals
from ..dictionary.dictionary import folding_of
from ..errors import BoggleError, InputError, SearchTimeout
from ..formats.writers import FORMULA_STARTS, csv_line
from ..notation.tiles import Size
from ..reading.streams.reader import BoardTexts
from ..runtime.deadline import Deadline
from ..solver import Solver, searcher_of
from .board_file import board_text_in

Item = TypeVar("Item")

MOST_CACHED_NUMBERS = 50_000


class ScoredChunk(NamedTuple):
    """The outcome of one chunk. Each fault and each board comes with the number of its line."""

    output: str
    board_count: int
    faults: list[tuple[int, BoggleError]]
    boards_to_check: list[tuple[int, Board]]  # only these can need a note


@dataclass
class _Table:
    """A chunk's results, with a row for each entry. Columns are lists, as the sweep gives them."""

    boards: list[str]
    scores: list[int]
    counts: list[int]
    parsed: dict[int, Board] = field(default_factory=dict)  # by row; most boards are never parsed
    dropped: set[int] = field(default_factory=set)  # the rows that are blank or have a fault

    def kept(self, column: list[Item]) -> list[Item]:
        """Return a column without the dropped rows."""
        if not self.dropped:
            return column
        return [item for row, item in enumerate(column) if row not in self.dropped]


@dataclass(frozen=True)
class ChunkScorer:
    """Scores chunks with the settings of one `boggle score`. Its threads share one instance."""

    solver: Solver
    form: str
    size: Size | None
    timeout: float | None  # for each board
    cancellation: Deadline  # runs out only when the command is stopped

    def score(self, chunk: BoardTexts) -> ScoredChunk:
        """Return the output for a chunk. Raise SearchTimeout only if the command is stopped.

        The sweep takes all the plain boards in one call. The rest are parsed and scored one by one.
        """
        swept = searcher_of(self.solver).swept_totals(chunk.entries, self.cancellation, self.size)
        table = _Table(list(chunk.entries), swept.scores, swept.counts)
        for row in swept.examples:
            table.parsed[row] = Board.parse(chunk.entries[row], size=self.size)

        faults = list(chunk.faults)
        for row in swept.declined:
            try:
                self._score_row(table, row)
            except (InputError, SearchTimeout) as error:
                self.cancellation.check()
                faults.append((chunk.first_line + row, error))
                table.dropped.add(row)

        return ScoredChunk(
            output=self._json_lines(table) if self.form == "json" else self._text_lines(table),
            board_count=len(table.boards) - len(table.dropped),
            faults=sorted(faults, key=itemgetter(0)),
            boards_to_check=[
                (chunk.first_line + row, table.parsed[row]) for row in sorted(table.parsed)
            ],
        )

    def _score_row(self, table: _Table, row: int) -> None:
        """Fill in a row that the sweep did not take. Raise InputError or SearchTimeout."""
        text = board_text_in(table.boards[row])
        if text is None:
            table.dropped.add(row)
            return
        board = Board.parse(text, size=self.size)
        deadline = self.cancellation.within(self.timeout)
        table.scores[row], table.counts[row] = searcher_of(self.solver).total(board, deadline)
        table.boards[row] = self._board_field(text, board)
        table.parsed[row] = board

    def _board_field(self, text: str, board: Board) -> str:
        """Return the board as it was typed, or in the strict notation if that is unsafe."""
        is_safe = text.isprintable() and not text.startswith((*FORMULA_STARTS, '"'))
        shown = text if is_safe else board.line()
        return csv_line([shown]) if self.form == "csv" else shown

    def _text_lines(self, table: _Table) -> str:
        """Return a line for each board, with its fields separated by tabs, or by commas in CSV."""
        boards = table.kept(table.boards)
        if "\n" in "".join(boards):  # the sweep also takes a board of several lines
            boards = [board.rstrip("\n").replace("\n", "/") for board in boards]
        write_score = _cached_format(",{}," if self.form == "csv" else "\t{}\t")
        write_count = _cached_format("{}\n")
        # Assigning to slices puts the three columns in line order with no loop in Python.
        pieces = [""] * (3 * len(boards))
        pieces[0::3] = boards
        pieces[1::3] = map(write_score, table.kept(table.scores))
        pieces[2::3] = map(write_count, table.kept(table.counts))
        return "".join(pieces)

    def _json_lines(self, table: _Table) -> str:
        folding = folding_of(self.solver.dictionary)
        lines = []
        for row, text in enumerate(table.boards):
            if row in table.dropped:
                continue
            board = table.parsed[row] if row in table.parsed else Board.parse(text, size=self.size)
            result = {
                "board": rows_in_capitals(board, folding),
                "count": table.counts[row],
                "score": table.scores[row],
            }
            lines.append(json.dumps(result, ensure_ascii=False) + "\n")
        return "".join(lines)


@cache
def _cached_format(template: str) -> Callable[[int], str]:
    """Return `template.format` with a cache, which more than halves the time of writing a line."""
    return lru_cache(MOST_CACHED_NUMBERS)(template.format)
