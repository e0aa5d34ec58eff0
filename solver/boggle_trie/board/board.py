"""A grid of tiles.

The simplest forms, such as "abc/def" and ["abc", "def"], are read here, which is quick. All others
go to `reading.boards` or `notation.rows`. Those would read the simple forms in the same way, but
they are imported only when they are needed.
"""

from collections.abc import Sequence
from math import isqrt
from typing import Any, TypeAlias

from ..notation.tiles import Reading, Size
from ..runtime.limits import MAX_CELLS, MAX_DRAWN_CELLS

BoardLike: TypeAlias = "Board | str | Sequence[str] | Sequence[Sequence[str]]"

PLAIN_ROW_TYPES = (list, str, tuple)


class Board:
    """An immutable grid of tiles.

    Tiles keep the letter case in which they were typed, but boards that differ only in case are
    equal.
    """

    __slots__ = ("_notes", "_size", "_tiles")

    def __init__(self, rows: Sequence[str] | Sequence[Sequence[str]]) -> None:
        """Take row strings, or rows of tiles, exactly as they are.

        Raise InputError unless they form a grid.
        """
        reading = _plain_rows(rows) if type(rows) is list or type(rows) is tuple else None
        if not reading:
            from ..notation.rows import read_rows

            reading = read_rows(rows)
        self._size, self._tiles, self._notes = reading

    @classmethod
    def parse(cls, text: str, *, size: Size | None = None, case_sensitive: bool = False) -> "Board":
        """Return the board that a person typed or pasted, or raise InputError.

        `size` is (rows, columns). It divides a single run of tiles into rows, and any other layout
        must agree with it. Normally the "Qu" in "QuITE" is read as one tile, because of its letter
        case. With `case_sensitive` it is two.
        """
        reading = _plain_text(text) if type(text) is str and size is None else None
        if not reading:
            from ..reading.boards.reader import read_text

            reading = read_text(text, size, case_sensitive)
        board = cls.__new__(cls)
        board.__setstate__(reading)
        return board

    @property
    def size(self) -> Size:
        """The number of rows and of columns."""
        return self._size

    @property
    def tiles(self) -> tuple[str, ...]:
        """The tiles in reading order, without brackets.

        For example: "a", "qu", "a|b", "re-", "e:dw", "?", or "." for a hole.
        """
        return self._tiles

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The tiles, row by row."""
        tiles, width = self._tiles, self._size[1]
        return tuple(tiles[start : start + width] for start in range(0, len(tiles), width))

    @property
    def notes(self) -> tuple[str, ...]:
        """A line for each guess or convention that went into reading the board."""
        return tuple(map(str, self._notes))

    def line(self) -> str:
        """Return the board on one line, such as "[QU]I/TE", which `parse` reads back."""
        from ..notation.writing import as_line

        return as_line(self._tiles, self._size[1])

    def __str__(self) -> str:
        from ..notation.writing import as_grid

        return as_grid(self._tiles, self._size[1])

    def __repr__(self) -> str:
        from ..notation.writing import as_row_strings

        return f"Board({as_row_strings(self._tiles, self._size[1])!r})"

    def _repr_svg_(self) -> str | None:
        """Return the drawing that a notebook shows, or None if the board is too large."""
        from ..text.folding import Folding
        from .drawing import svg

        return svg(self.rows, Folding()) if len(self._tiles) <= MAX_DRAWN_CELLS else None

    def __eq__(self, other: object) -> bool:
        return _key(self) == _key(other) if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(_key(self))

    def __getstate__(self) -> Reading:
        return self._size, self._tiles, self.notes

    def __setstate__(self, state: Reading) -> None:
        self._size, self._tiles, self._notes = state


def as_board(board: BoardLike, *, size: Size | None = None, case_sensitive: bool = False) -> Board:
    """Return any form that the library takes as a Board, or raise InputError.

    `size` divides a run of letters, or a flat list of tiles, into rows.
    """
    if isinstance(board, str):
        return Board.parse(board, size=size, case_sensitive=case_sensitive)
    if size is None:
        return board if isinstance(board, Board) else Board(board)
    from ..notation.rows import read_rows

    rows = board.rows if isinstance(board, Board) else board
    sized = Board.__new__(Board)
    sized.__setstate__(read_rows(rows, size))
    return sized


def board_notes(board: Board) -> tuple[str, ...]:
    """Return a board's notes with their codes, for a front end that has its own remedies."""
    return board._notes  # noqa: SLF001


def _key(board: Board) -> tuple[Size, str]:
    """Return what equal boards have in common."""
    return board.size, " ".join(board.tiles).casefold()


def _plain_text(text: str) -> Reading | None:
    """Read "abcd" or "abc/def": ASCII letters of one case. Return None for any other text."""
    if len(text) > MAX_CELLS:
        return None
    letters = text.replace("/", "")
    has_one_case = letters.islower() or letters.isupper()
    if not (letters.isascii() and letters.isalpha() and has_one_case):
        return None
    slashes = len(text) - len(letters)
    if slashes:
        height = slashes + 1
        width = len(letters) // height
        after_each_row = text[width :: width + 1]
        if after_each_row != "/" * slashes:
            return None
    else:
        height = width = isqrt(len(letters))
    if height * width != len(letters):
        return None
    return (height, width), tuple(letters), ()


def _plain_rows(rows: list[Any] | tuple[Any, ...]) -> Reading | None:
    """Read equal rows of single ASCII letters or digits. Return None for anything else."""
    try:
        height, width = len(rows), len(rows[0])
        if height * width > MAX_CELLS:
            return None
        tiles: list[str] = []
        for row in rows:
            if type(row) not in PLAIN_ROW_TYPES or len(row) != width:
                return None
            tiles += row
        letters = "".join(tiles)
    except (IndexError, TypeError):
        return None
    one_character_each = len(letters) == len(tiles) and all(tiles)
    if one_character_each and letters.isascii() and letters.isalnum():
        return (height, width), tuple(letters), ()
    return None
