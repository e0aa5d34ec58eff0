"""The BOARD argument: text, a file, or standard input."""

import os
import re
import sys
from collections.abc import Sequence

from ..board import Board
from ..decoding import decode, read_bytes, read_stream
from ..errors import InputError, quote_path
from ..notation import Size
from .output import note

FILE_ENDINGS = (".txt", ".csv", ".tsv", ".json", ".md")
# With a hole for the dot, a name like board.dat would pass for a square of nine tiles.
OTHER_ENDINGS = (".board", ".dat", ".data", ".grid", ".gz", ".in", ".jsonl", ".log", ".out", ".text", ".xls", ".xlsx")
PATH_LIKE = r"\.\.?[/\\]|~|[A-Za-z]:[/\\]|[\w /\\-]{1,200}\w\.[A-Za-z]\w{0,4}$"


def board_from(arguments: Sequence[str], size: Size | None, *, case_sensitive: bool = False) -> Board:
    """Read the board that one argument gives, or several that are its rows, and pass its notes on to the user."""
    source, blame = arguments[0] if len(arguments) == 1 else "", ""
    if source == "-":
        text = _read(source)
    elif _is_file_name(source) or (os.path.exists(source) and not os.path.isdir(source)):
        text, blame = _read(source), f"{quote_path(source)}: "
    else:
        text = source or _joined(arguments)
    try:
        board = Board.parse(text, size=size, case_sensitive=case_sensitive)
    except InputError as error:
        if not blame and (re.match(PATH_LIKE, source) or os.path.isdir(source)):
            blame = f"{quote_path(source)} is neither a file nor a board: "
        raise InputError(f"{blame}{error}") from None
    for message in board.notes:
        note(message)
    return board


def _is_file_name(argument: str) -> bool:
    """Return whether `argument` can only be meant as a file, be it there or not."""
    name = argument.lower()
    if name.endswith(FILE_ENDINGS):
        return True
    return (name.startswith("/") and name != "/") or (name.endswith(OTHER_ENDINGS) and "/" not in name)


def _read(source: str) -> str:
    if source != "-":
        text, notes = decode(read_bytes(source), source)
    elif sys.stdin is None:
        raise InputError("standard input is closed; give the board as an argument or in a file")
    else:
        if sys.stdin.isatty():
            note(f"type the board, then {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'} on a line of its own")
        text, notes = decode(read_stream(sys.stdin.buffer, "standard input"), "standard input")
    for message in notes:
        note(message)
    return text


def _joined(arguments: Sequence[str]) -> str:
    """Return several arguments as rows, or as one line if the shell has split it into single letters."""
    for index, argument in enumerate(arguments):
        if _is_file_name(argument) or (argument == "-" and index in (0, len(arguments) - 1)):
            raise InputError(f"{quote_path(argument)} must be the only BOARD; for several boards, use 'boggle score'")
    return (" " if any(len(argument) == 1 for argument in arguments) else "\n").join(arguments)
