"""A grid of tiles."""

import math
import re
from collections.abc import Sequence
from typing import TypeAlias

from .errors import InputError

Cell: TypeAlias = tuple[int, int]
Path: TypeAlias = tuple[Cell, ...]
BoardLike: TypeAlias = "Board | str | Sequence[str] | Sequence[Sequence[str]]"


class Board:
    """An immutable grid of tiles, each kept in the letter case in which it was typed."""

    def __init__(self, rows: Sequence[str] | Sequence[Sequence[str]]) -> None:
        split = [re.findall(r"(?:\[[^]]*]|.)(?::..)?", row) if isinstance(row, str) else row for row in rows]
        if len(set(map(len, split))) != 1:
            raise InputError("the rows differ in length")
        self.size = (len(split), len(split[0]))
        self.tiles = tuple(tile.replace("[", "").replace("]", "") for row in split for tile in row)
        self.notes: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str, *, size: tuple[int, int] | None = None, case_sensitive: bool = False) -> "Board":
        """Return the board that a person typed or pasted, or raise InputError."""
        if "/" in text:
            return cls(text.strip().rstrip("/").split("/"))
        width = size[1] if size else math.isqrt(len(text))
        return cls([text[start : start + width] for start in range(0, len(text), width)])

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The tiles, row by row."""
        width = self.size[1]
        return tuple(self.tiles[start : start + width] for start in range(0, len(self.tiles), width))

    def line(self) -> str:
        """Return the board on one line, as `parse` reads it back."""
        return "/".join("".join(tile if len(tile) == 1 else f"[{tile}]" for tile in row) for row in self.rows)


def as_board(board: BoardLike, *, case_sensitive: bool = False) -> Board:
    """Return any of the forms that the library takes as a Board."""
    if isinstance(board, Board):
        return board
    return Board.parse(board, case_sensitive=case_sensitive) if isinstance(board, str) else Board(board)
