"""A grid of tiles."""

from collections.abc import Sequence
from typing import TypeAlias

from .notation import Reading, Size, read_rows, read_text

Cell: TypeAlias = tuple[int, int]
Path: TypeAlias = tuple[Cell, ...]
BoardLike: TypeAlias = "Board | str | Sequence[str] | Sequence[Sequence[str]]"


class Board:
    """An immutable grid of tiles.

    Tiles keep the letter case in which they were typed, but boards that differ only in case are equal.
    """

    __slots__ = ("_notes", "_size", "_tiles")

    def __init__(self, rows: Sequence[str] | Sequence[Sequence[str]]) -> None:
        """Take row strings, or rows of tiles, exactly as they are. Raise InputError unless they form a grid."""
        self._size, self._tiles, self._notes = read_rows(rows)

    @classmethod
    def parse(cls, text: str, *, size: Size | None = None, case_sensitive: bool = False) -> "Board":
        """Return the board that a person typed or pasted, or raise InputError.

        `size` is (rows, columns): it shapes a lone run of tiles, and any other layout must agree with it.
        With `case_sensitive`, letter case never joins two letters into a tile, as it does in "QuITE".
        """
        board = cls.__new__(cls)
        board._size, board._tiles, board._notes = read_text(text, size, case_sensitive)
        return board

    @property
    def size(self) -> Size:
        """The number of rows and of columns."""
        return self._size

    @property
    def tiles(self) -> tuple[str, ...]:
        """The tiles in reading order, without brackets: "a", "qu", "a|b", "re-", "e:dw", "?", or "." for a hole."""
        return self._tiles

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The tiles, row by row."""
        tiles, width = self._tiles, self._size[1]
        return tuple(tiles[start : start + width] for start in range(0, len(tiles), width))

    @property
    def notes(self) -> tuple[str, ...]:
        """A line for each guess or convention that went into reading the board."""
        return self._notes

    def line(self) -> str:
        """Return the board on one line, such as "[QU]I/TE", which `parse` reads back."""
        from .notation.writing import as_line

        return as_line(self._tiles, self._size[1])

    def __str__(self) -> str:
        from .notation.writing import as_grid

        return as_grid(self._tiles, self._size[1])

    def __repr__(self) -> str:
        from .notation.writing import as_row_strings

        return f"Board({as_row_strings(self._tiles, self._size[1])!r})"

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[Size, str]:
        return self._size, " ".join(self._tiles).casefold()

    def __getstate__(self) -> Reading:
        return self._size, self._tiles, self._notes

    def __setstate__(self, state: Reading) -> None:
        self._size, self._tiles, self._notes = state


def as_board(board: BoardLike, *, case_sensitive: bool = False) -> Board:
    """Return any of the forms that the library takes as a Board, or raise InputError."""
    if isinstance(board, Board):
        return board
    return Board.parse(board, case_sensitive=case_sensitive) if isinstance(board, str) else Board(board)
