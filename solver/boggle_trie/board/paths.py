"""Places on a board, as users see them."""

from collections.abc import Sequence
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]  # the row and the column, counted from 0
Path: TypeAlias = tuple[Cell, ...]


def cells_text(path: Sequence[Cell]) -> str:
    """Return a path as "(0,0) (0,1)"."""
    return " ".join(f"({row},{column})" for row, column in path)
