"""A board from a screenshot or a photo.

`pixels` decodes the picture, `glyphs` finds the lone letters, and `lattice` those that line up.
`faces` reads each cell with the `network`, and `layout` decides what is the board. `badges` reads
the bonuses on its tiles. They need the extra, so they are imported only when used.
"""

import os
from typing import NamedTuple

from ..board.board import Board
from ..board.paths import Cell
from ..errors import InputError, quote
from ..notation.tiles import Size
from ..notes import Wording
from ..reading.files import is_picture, read_bytes
from ..runtime.limits import MAX_PICTURE_BYTES, checked_size

UNCLEAR_BADGES = Wording(
    "unclear-badges",
    "the bonus on {tiles} could not be read for certain",
    "check it, and set it by hand, as in E:tw",
)


class PictureReading(NamedTuple):
    """A board as it was read from a picture."""

    board: Board
    doubtful: tuple[Cell, ...]  # the cells to compare with the picture
    notes: tuple[str, ...]


def read_picture(
    source: str | os.PathLike[str] | bytes, *, size: Size | None = None
) -> PictureReading:
    """Return the `board` in a screenshot or photo, its `doubtful` cells, and `notes` for the user.

    `source` is the path or the bytes of a PNG, JPEG, WebP or HEIC file.
    `size` is (rows, columns), if it is known.
    Raise InputError if the picture is damaged, too large or without a board,
    or if the extra `pictures` is missing.
    """
    size = None if size is None else checked_size(size)
    if not isinstance(source, str | os.PathLike | bytes | bytearray | memoryview):
        raise InputError(f"{quote(source)} is not a picture; pass a file's path or its bytes")
    data = read_bytes(source) if isinstance(source, str | os.PathLike) else bytes(source)
    if not is_picture(data):
        raise InputError("this is not a PNG, JPEG, WebP or HEIC picture; save it as one of those")
    if len(data) > MAX_PICTURE_BYTES:
        raise InputError(f"the picture is over {MAX_PICTURE_BYTES // 2**20} MB; make it smaller")
    try:
        from .layout import read_layout
        from .pixels import Pixels, decode
    except ModuleNotFoundError:
        raise InputError(
            "a picture needs the pictures extra; "
            'in a clone of boggle-trie, run: pip install ".[pictures]"'
        ) from None

    layout = read_layout(Pixels(decode(data)), size)
    rows = layout.tiles.tolist()
    for (row, column), badge in layout.badges.items():
        if badge.bonus:
            rows[row][column] += f":{badge.bonus}"
    board = Board(rows)
    unclear = [cell for cell, badge in layout.badges.items() if badge.is_doubtful]
    cells = [(row, column) for row in range(board.size[0]) for column in range(board.size[1])]
    doubtful = tuple(
        cell for cell in cells if layout.warning or layout.doubtful[cell] or cell in unclear
    )
    notes = [layout.warning] if layout.warning else []
    if unclear:
        notes.append(UNCLEAR_BADGES.note(tiles=", ".join(layout.tiles[cell] for cell in unclear)))
    return PictureReading(board, doubtful, tuple(notes))
