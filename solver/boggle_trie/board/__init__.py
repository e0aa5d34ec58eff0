"""A board, its tiles, and how it is written and drawn."""

from ..runtime.pickles import moved_names

__getattr__ = moved_names("board")
