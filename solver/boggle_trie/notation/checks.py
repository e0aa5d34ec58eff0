"""The refusals that several readers share."""

from collections import Counter
from collections.abc import Sequence, Sized

from ..errors import InputError
from ..limits import MAX_CELLS

EMPTY_BOARD = "the board is empty; give its letters row by row, as in pers/latg/sine/ters"
SEVERAL_BOARDS = "this looks like several boards; give one, or pass them one a line to 'boggle score'"
TITLE_HINT = "if that line is a title, end it with ':'"


def check_cells(count: int) -> None:
    """Raise InputError if a board of `count` cells is too large."""
    if count > MAX_CELLS:
        raise InputError(f"the board has over {MAX_CELLS:,} cells; use a smaller one")


def common_width(rows: Sequence[Sized], *, typed: bool = False) -> int:
    """Return the length that all rows share, or raise InputError naming a row that differs from most."""
    lengths = list(map(len, rows))
    if not any(lengths):
        raise InputError(EMPTY_BOARD)
    [(width, count)] = Counter(lengths).most_common(1)
    if count == len(rows):
        return width
    odd = next(index for index, length in enumerate(lengths) if length != width)
    remedy = "write '.' for a hole" if lengths[odd] < width else "write a tile of several letters as [qu]"
    raise InputError(
        f"row {odd + 1} has {tiles_counted(lengths[odd])} but row {lengths.index(width) + 1} has {width:,}; "
        f"make the rows equal, and {remedy}" + (f"; {TITLE_HINT}" if typed and not odd else "")
    )


def tiles_counted(count: int) -> str:
    """Return "1 tile" or "12 tiles"."""
    return "1 tile" if count == 1 else f"{count:,} tiles"


def in_cell(row: int, column: int, error: InputError) -> InputError:
    """Return `error` with the place of its cell in front, counted from 1."""
    return InputError(f"row {row + 1}, column {column + 1}: {error}")
