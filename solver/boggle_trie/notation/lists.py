"""Boards given as lists in code, which are taken as they are: never reshaped, never repaired."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from ..errors import InputError, quote
from ..limits import MAX_CELLS
from ..tile import normalise, tile_text
from . import Reading
from .checks import check_cells, common_width, in_cell
from .legend import Legend


def read(board: object) -> Reading:
    """Read row strings or rows of tiles, or raise InputError."""
    if isinstance(board, str):
        raise InputError(f"{quote(board)} is text, not a list of rows; read it with Board.parse")
    given = _items(board)
    if given is None:
        raise InputError(f"{quote(board)} is not a board; give text, a list of row strings or a list of lists of tiles")
    check_cells(len(given))
    legend, cells = Legend(typed=False), 0
    rows: list[Sequence[Any]] = []
    for number, item in enumerate(given, 1):
        row = legend.mask(normalise(item)) if isinstance(item, str) else _items(item)
        if row is None:
            raise InputError(f"row {number} is {quote(item)}; make each row a string or a list of tiles")
        check_cells(cells := cells + len(row))
        rows.append(row)
    tiles = tuple(chain.from_iterable(_tiles(rows, legend)))
    return (len(rows), common_width(rows)), tiles, ()


def _items(value: object) -> Sequence[Any] | None:
    """Return the items of a sequence, an iterator or an array, and None for anything without a sure order."""
    if isinstance(value, Iterator):
        return list(islice(value, MAX_CELLS + 1))
    if hasattr(value, "tolist") and not isinstance(value, type):
        value = value.tolist()
    return value if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray) else None


def _tiles(rows: list[Sequence[Any]], legend: Legend) -> Iterator[list[str]]:
    """Yield the tiles of each row. Equal tiles are checked once, and share one string."""
    by_character: dict[str, str] = {}
    by_text: dict[str, str] = {}
    for index, row in enumerate(rows):
        known = by_character if isinstance(row, str) else by_text
        try:
            yield list(map(known.__getitem__, row))
        except (KeyError, TypeError):
            for column, item in enumerate(row):
                if not isinstance(item, str) or item not in known:
                    known[item] = _tile_at(legend.spelling(item) if isinstance(row, str) else item, index, column)
            yield list(map(known.__getitem__, row))


def _tile_at(written: object, row: int, column: int) -> str:
    try:
        return tile_text(written)
    except InputError as error:
        raise in_cell(row, column, error) from None
