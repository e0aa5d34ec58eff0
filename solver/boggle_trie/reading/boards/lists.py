"""The board in a pasted list: rows of tiles, row strings, or a flat run of tiles."""

from functools import cache
from typing import Any

from ...notation.rows import in_rows, read_rows
from ...notation.shapes import EMPTY_BOARD, size_of_run
from ...notation.tiles import HOLE
from .attempt import SEVERAL_BOARDS, Attempt, ParsedBoard
from .characters import plain_characters
from .doubts import doubts_about
from .holes import DASH_IS_HOLE, EMPTY_IS_HOLE
from .spellings import is_marked_tile, respell_tile
from .typed_rows import read_typed_rows

BOARD_DEPTH = 2  # a board is a list of rows, so a deeper list holds boards


def read_list(items: list[Any], attempt: Attempt) -> ParsedBoard:
    """Return the board that nested lists of strings make, or raise InputError."""
    while len(items) == 1 and depth_of(items) > BOARD_DEPTH:
        items = items[0]
    if depth_of(items) > BOARD_DEPTH:
        raise SEVERAL_BOARDS.error(reason="")
    if not items:
        raise EMPTY_BOARD.error()
    if not all(isinstance(item, str) for item in items):
        return _read_rows_of_tiles(items, attempt)
    if is_run_of_tiles(items):
        _, width = size_of_run(len(items), attempt.size)
        return _read_rows_of_tiles(in_rows(items, width), attempt)
    return _read_row_strings(items, attempt)


def depth_of(value: object) -> int:
    """Return how deeply the first item is nested: 1 for ["ab"], 2 for [["a", "b"]]."""
    if not isinstance(value, list):
        return 0
    return 1 + depth_of(value[0]) if value else 1


def is_run_of_tiles(items: list[str]) -> bool:
    """Return whether strings are single tiles, as in ["qu", "i"], and not rows, as in ["ab"]."""
    lengths = set(map(len, items))
    if min(lengths) < 2:
        return True
    if all(map(is_marked_tile, items)):
        return True
    return len(lengths) > 1 and any(len(item.strip()) == 1 for item in items)  # padded with spaces


def _read_rows_of_tiles(rows: list[Any], attempt: Attempt) -> ParsedBoard:
    @cache
    def repaired(cell: str) -> str:
        cell = cell.strip()
        if cell not in ("", "-"):
            return respell_tile(cell, attempt.notes)
        attempt.notes.append(DASH_IS_HOLE.note() if cell else EMPTY_IS_HOLE.note())
        return HOLE

    def repaired_row(row: list[Any]) -> list[Any]:
        return [repaired(cell) if isinstance(cell, str) else cell for cell in row]

    rows = [repaired_row(row) if isinstance(row, list) else row for row in rows]
    size, tiles, _ = read_rows(rows)
    board = ParsedBoard(size, tiles, attempt)
    attempt.notes += doubts_about(board, None)
    return board


def _read_row_strings(rows: list[str], attempt: Attempt) -> ParsedBoard:
    """Read each string as a typed row. A string of spaces is a row of holes."""
    text = "\n".join(row if row.strip() else HOLE * len(row) for row in rows)
    if "/" not in text:
        text += "/"  # so that a single row is not read as a run
    return read_typed_rows(plain_characters(text), attempt, digits_are_tiles=True)
