"""A board from a screenshot or a photo.

The steps are:

1. `decoding` turns the file into `pixels`.
2. `glyphs` finds the shapes that the `network` takes for single letters.
3. `lattice` finds the glyphs that line up in rows and columns.
4. `cells` looks at each place of a lattice, and `extent` decides where the board ends.
5. `faces` reads each tile, with `face_odds` and `long_tiles`. `badges` reads its bonus.

`layout` runs steps 2 to 5. These modules need the extra `pictures`, so they are imported on use.
"""

import os
from typing import TYPE_CHECKING, NamedTuple

from ..board.board import Board
from ..board.paths import Cell
from ..errors import InputError, quote
from ..notation.tiles import Size
from ..notes import Wording
from ..reading.files import is_picture, read_bytes
from ..runtime.limits import MAX_PICTURE_BYTES, checked_size

if TYPE_CHECKING:
    from .layout import FoundBoard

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

    `source` is the path or the bytes of a PNG, JPEG, WebP or HEIC file. `size` is (rows, columns),
    if it is known.

    Raise InputError if the picture is damaged, too large or without a board, or if the extra
    `pictures` is missing.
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
        from .decoding import decode
        from .layout import find_board
        from .pixels import Pixels
    except ModuleNotFoundError:
        raise InputError(
            "a picture needs the pictures extra; "
            'in a clone of boggle-trie, run: pip install ".[pictures]"'
        ) from None

    return _reading_of(find_board(Pixels(decode(data)), size))


def _reading_of(found: "FoundBoard") -> PictureReading:
    rows = found.tiles.tolist()
    for (row, column), badge in found.badges.items():
        if badge.bonus:
            rows[row][column] += f":{badge.bonus}"
    board = Board(rows)

    unclear_badges = [cell for cell, badge in found.badges.items() if badge.is_doubtful]
    height, width = board.size
    doubtful = [(row, column) for row in range(height) for column in range(width)]
    notes = []
    if found.warning:  # then every cell is doubtful
        notes.append(found.warning)
    else:
        doubtful = [cell for cell in doubtful if found.is_doubtful[cell] or cell in unclear_badges]
    if unclear_badges:
        tiles = ", ".join(found.tiles[cell] for cell in unclear_badges)
        notes.append(UNCLEAR_BADGES.note(tiles=tiles))
    return PictureReading(board, tuple(doubtful), tuple(notes))
