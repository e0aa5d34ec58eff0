"""The checks that rows make a grid, of a size that is allowed and that was asked for."""

from collections import Counter
from collections.abc import Sequence, Sized
from math import isqrt

from ..errors import counted
from ..notes import Wording
from ..runtime.limits import MAX_CELLS
from .tiles import Size

TITLE_HINT = "if that line is a title, end it with ':'"

EMPTY_BOARD = Wording(
    "empty-board", "the board is empty", "give its letters row by row, as in pers/latg/sine/ters"
)
TOO_MANY_CELLS = Wording(
    "too-many-cells", "the board has over {limit:,} cells", "use a smaller one"
)
OTHER_SIZE = Wording(
    "other-size",
    "{source} {stated[0]}x{stated[1]} (rows by columns), but the board is {size[0]}x{size[1]}",
    "correct the one or the other",
)
UNEQUAL_ROWS = Wording(
    "unequal-rows",
    "row {row} has {tiles} but row {usual_row} has {width:,}",
    "make the rows equal, and {advice}",
)
RUN_NOT_OF_SIZE = Wording(
    "run-not-of-size",
    "{tiles} not make a board of {rows}x{columns}",
    "check the letters and the size",
)
RUN_NOT_SQUARE = Wording(
    "run-not-square",
    "{tiles} not make a square",
    "check the letters, put '/' between the rows, or pass size=({rows}, {columns})",
)


def is_square_number(count: int) -> bool:
    """Return whether this number of cells makes a square."""
    return isqrt(count) ** 2 == count


def check_cells(count: int) -> None:
    """Raise InputError if a board with this number of cells is too large."""
    if count > MAX_CELLS:
        raise TOO_MANY_CELLS.error(limit=MAX_CELLS)


def check_size(size: Size, stated: Size | None, source: str = "the size given is") -> None:
    """Raise InputError if a size was stated, and the board has another."""
    if stated and size != stated:
        raise OTHER_SIZE.error(source=source, stated=stated, size=size)


def common_width(rows: Sequence[Sized], *, typed: bool = False) -> int:
    """Return the length that all rows share, or raise InputError naming a row that differs.

    If the rows were `typed`, the error says that a first row which differs may be a title.
    """
    lengths = list(map(len, rows))
    if not any(lengths):
        raise EMPTY_BOARD.error()
    [(width, count)] = Counter(lengths).most_common(1)
    if count == len(rows):
        return width
    differing = next(index for index, length in enumerate(lengths) if length != width)
    is_short = lengths[differing] < width
    advice = "write '.' for a hole" if is_short else "write a tile of several letters as [qu]"
    if typed and differing == 0:
        advice += f"; {TITLE_HINT}"
    raise UNEQUAL_ROWS.error(
        row=differing + 1,
        tiles=counted(lengths[differing], "tile"),
        usual_row=lengths.index(width) + 1,
        width=width,
        advice=advice,
    )


def size_of_run(count: int, stated: Size | None) -> Size:
    """Return the size of a board that is a run of `count` tiles: the one stated, or a square.

    Raise InputError if the tiles do not fill that size.
    """
    check_cells(count)
    rows, columns = stated or (isqrt(count), isqrt(count))
    if rows * columns == count:
        return rows, columns
    tiles = f"{counted(count, 'tile')} {'does' if count == 1 else 'do'}"
    if stated:
        raise RUN_NOT_OF_SIZE.error(tiles=tiles, rows=rows, columns=columns)
    while count % rows:  # suggest the size that is nearest to a square
        rows -= 1
    raise RUN_NOT_SQUARE.error(tiles=tiles, rows=rows, columns=count // rows)
