"""Cells that JSON gives as objects, such as {"letter": "C", "bonus": "2W"}."""

import json
from typing import Any

from ...errors import InputError
from ...notes import Wording
from ..json_text import number_under, words_of_key

LETTER_KEYS = ("letter", "letters", "char", "character", "tile", "face", "text", "value")
BONUS_KEYS = ("bonus", "multiplier", "mult", "modifier", "special", "type")
ROW_KEYS = ("row", "y")
COLUMN_KEYS = ("column", "col", "x")
UNUSED_KEYS = ("id", "index", "points", "score", "value")  # the game's rules give the points
NOT_BONUS_KEYS = (*UNUSED_KEYS, *ROW_KEYS, *COLUMN_KEYS)
BONUS_NAMES = {
    **dict.fromkeys(("", "none", "normal", "plain", "1"), ""),
    **dict.fromkeys(("dl", "2l", "doubleletter"), ":dl"),
    **dict.fromkeys(("tl", "3l", "tripleletter"), ":tl"),
    **dict.fromkeys(("dw", "2w", "doubleword"), ":dw"),
    **dict.fromkeys(("tw", "3w", "tripleword"), ":tw"),
}

UNKNOWN_CELL = Wording(
    "unknown-cell",
    "cannot tell what {key!q} means in the cell {cell!q}",
    """write each tile as a string such as "c:dw", or give it only a 'letter' and a 'bonus'""",
)
UNPLACED_CELLS = Wording(
    "unplaced-cells",
    "the cells' row and column numbers do not fill a grid",
    "give each place one cell, with the letter '.' for a hole",
)


def is_cell(value: object) -> bool:
    """Return whether `value` is an object with a tile of up to four letters in it."""
    if not isinstance(value, dict):
        return False
    key = _letter_key(value)
    if key is None:
        return False
    longest = 2 if key.lower() == "letters" else 4  # more "letters" may be a whole 2x2 board
    return len(value[key]) <= longest


def with_plain_cells(items: list[Any]) -> list[Any]:
    """Return a JSON array with strings for its cell objects. Raise InputError for an unclear one.

    A flat array of cells that have row and column numbers is returned as rows.
    """
    if items and all(is_cell(item) and _place_of(item) for item in items):
        return _placed_in_rows(items)
    return [_plain(item) for item in items]


def _plain(item: object) -> object:
    """Return an item with a string for each cell object, number or null in it."""
    if isinstance(item, list):
        return [part if isinstance(part, str) else _plain(part) for part in item]
    if isinstance(item, dict):
        return _tile_of(item)
    if item is None:
        return ""
    return str(item) if type(item) is int else item


def _letter_key(cell: dict[str, Any]) -> str | None:
    texts = {key.lower(): key for key, value in cell.items() if isinstance(value, str)}
    return next((texts[name] for name in LETTER_KEYS if name in texts), None)


def _tile_of(cell: dict[str, Any]) -> str:
    """Return a cell in our notation, such as "C:dw". Raise InputError for an unknown member."""
    letter_key = _letter_key(cell)
    if letter_key is None:
        raise _unknown_cell_error(next(iter(cell), ""), cell)
    bonus = ""
    for key, value in cell.items():
        if key == letter_key or not value or key.lower() in NOT_BONUS_KEYS:
            continue
        name = "".join(filter(str.isalnum, str(value).lower()))
        is_bonus_key = any(word in BONUS_KEYS for word in words_of_key(key))
        if not is_bonus_key or name not in BONUS_NAMES:
            raise _unknown_cell_error(key, cell)
        bonus += BONUS_NAMES[name]
    return str(cell[letter_key]) + bonus


def _unknown_cell_error(key: str, cell: dict[str, Any]) -> InputError:
    return UNKNOWN_CELL.error(key=key, cell=json.dumps(cell, ensure_ascii=False))


def _place_of(cell: dict[str, Any]) -> tuple[int, int] | None:
    row, column = number_under(cell, ROW_KEYS), number_under(cell, COLUMN_KEYS)
    return None if row is None or column is None else (row, column)


def _placed_in_rows(cells: list[dict[str, Any]]) -> list[list[str]]:
    """Return rows with each tile in its stated place. Raise InputError for a gap or a duplicate."""
    tiles = {place: _tile_of(cell) for cell in cells if (place := _place_of(cell))}
    rows = sorted({row for row, _ in tiles})
    columns = sorted({column for _, column in tiles})
    height, width = rows[-1] - rows[0] + 1, columns[-1] - columns[0] + 1
    has_gaps = len(tiles) < height * width
    has_duplicates = len(tiles) < len(cells)
    if has_gaps or has_duplicates:
        raise UNPLACED_CELLS.error()
    return [[tiles[row, column] for column in columns] for row in rows]
