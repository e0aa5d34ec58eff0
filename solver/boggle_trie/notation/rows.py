"""A board that is given in code: row strings, or rows of tiles. Nothing in it is repaired."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import prod
from typing import Any

from ..errors import InputError, is_keyed, quote, unboxed
from ..notes import Wording, at
from ..runtime.limits import MAX_CELLS
from .shapes import check_cells, check_size, common_width
from .stand_ins import StandIns
from .tiles import Reading, Size, normalise, tile_text

TEXT_FOR_ROWS = Wording(
    "text-for-rows", "{text!q} is text, not a list of rows", "read it with Board.parse"
)
NOT_A_BOARD = Wording(
    "not-a-board",
    "{what} is not a board",
    "give text, a list of row strings or a list of lists of tiles",
)
NOT_A_ROW = Wording(
    "not-a-row", "row {number} is {row!q}", "make each row a string or a list of tiles"
)
LIST_FOR_TILE = Wording("list-for-tile", "a list is not a tile", "write each tile as a string")


def read_rows(board: object, size: Size | None = None) -> Reading:
    """Return the board made of row strings, of rows of tiles, or of a flat list of tiles.

    A flat list needs `size`. Raise InputError if there is no board, or one of another size.
    """
    if isinstance(board, str):
        raise TEXT_FOR_ROWS.error(text=board)
    items = _items(board)
    if items is None:
        what = f"a {type(board).__name__}" if is_keyed(board) else quote(board)
        raise NOT_A_BOARD.error(what=what)
    check_cells(len(items))
    stand_ins = StandIns(typed=False)
    if size and _is_flat_list(items, size, stand_ins):
        _, width = size
        items = in_rows(items, width)
    rows, tiles = _rows_and_tiles(items, stand_ins)
    actual_size = len(rows), common_width(rows)
    check_size(actual_size, size)
    return actual_size, tuple(tiles), ()


def in_rows(cells: Sequence[Any], width: int) -> list[Any]:
    """Return a flat sequence, or a string, cut into rows."""
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _is_flat_list(items: Sequence[Any], size: Size, stand_ins: StandIns) -> bool:
    """Return whether there is an item for each cell, and one of them is clearly a single tile."""
    if len(items) != prod(size):
        return False
    return any(isinstance(item, str) and len(stand_ins.substitute(item)) == 1 for item in items)


def _rows_and_tiles(
    items: Sequence[Any], stand_ins: StandIns
) -> tuple[list[Sequence[Any]], list[str]]:
    """Return each row as a sequence of cells, and all the tiles. Equal tiles share one string."""
    tile_of_item = cache(tile_text)
    tile_of_character = cache(lambda char: tile_text(stand_ins.spelling(char)))
    rows: list[Sequence[Any]] = []
    tiles: list[str] = []
    for number, item in enumerate(items, 1):
        row = stand_ins.substitute(normalise(item)) if isinstance(item, str) else _items(item)
        if row is None:
            raise NOT_A_ROW.error(number=number, row=item)
        start = len(tiles)
        check_cells(start + len(row))
        rows.append(row)
        try:
            tiles += map(tile_of_character if isinstance(row, str) else tile_of_item, row)
        except (InputError, TypeError) as error:  # the cache raises TypeError for a list
            cause = error if isinstance(error, InputError) else LIST_FOR_TILE.note()
            raise InputError(at(f"row {number}, column {len(tiles) - start + 1}", cause)) from None
    return rows, tiles


def _items(value: object) -> Sequence[Any] | None:
    """Return the items of a sequence, an iterator or an array; None for anything else."""
    value = list(islice(value, MAX_CELLS + 1)) if isinstance(value, Iterator) else unboxed(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
        return value
    return None
