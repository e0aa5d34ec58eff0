"""Boards as text and as lists, read into plain data and written from it."""

from typing import TypeAlias

Size: TypeAlias = tuple[int, int]
Reading: TypeAlias = tuple[Size, tuple[str, ...], tuple[str, ...]]  # the size, the tiles and the notes
