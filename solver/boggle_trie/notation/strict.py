"""Reading the strict notation: exactly what `Board.line()` and `str(board)` write."""

from ..errors import InputError
from .shapes import check_cells
from .stand_ins import StandIns
from .tiles import Reading
from .writing import as_grid, as_line

NEVER_WRITTEN = ",;\t\r\"'"  # text with one of these can be rejected without reading it


def read_strict(text: str) -> Reading | None:
    """Return the board that is written as `text`, or None if no board is written like that.

    The test is to write the board again and compare, so the two directions cannot disagree.
    """
    text = text.strip("\n")
    has_rows = "/" in text or "\n" in text
    if not has_rows or any(char in text for char in NEVER_WRITTEN):
        return None
    stand_ins = StandIns(typed=True)
    try:
        packed = stand_ins.substitute(text).replace(" ", "")
        rows = packed.removesuffix("/").replace("/", "\n").split("\n")
        width = len(rows[0])
        if not width or any(len(row) != width for row in rows):
            return None
        check_cells(len(rows) * width)
        tiles = stand_ins.tiles(rows)
    except InputError:
        return None
    write = as_grid if " " in text or "\n" in text else as_line
    if write(tiles, width) != text:
        return None
    size = len(rows), width
    return size, tiles, ()
