"""The BOARD argument: text, a file, or standard input."""

import sys
from collections.abc import Sequence

from ..board import Board
from .output import note


def board_from(arguments: Sequence[str], size: tuple[int, int] | None, *, case_sensitive: bool = False) -> Board:
    """Read the board that one argument gives, or several that are its rows, and pass its notes on to the user."""
    text = sys.stdin.read() if list(arguments) == ["-"] else "/".join(arguments)
    board = Board.parse(text, size=size, case_sensitive=case_sensitive)
    for message in board.notes:
        note(message)
    return board
