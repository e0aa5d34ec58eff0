"""Places on a board, as users see them."""

from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]  # the row and the column, counted from 0
Path: TypeAlias = tuple[Cell, ...]
