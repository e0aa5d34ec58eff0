"""The BOARD argument, which is the board's text, a file, a picture, or "-" for standard input."""

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..board.board import Board, board_notes
from ..errors import InputError, quote_path
from ..formats.boards import picture_text
from ..notation.tiles import Size
from ..notes import at
from .inputs import STDIN, bytes_of, decoded_text
from .messages import note, note_each
from .windows import expanded

if TYPE_CHECKING:
    from ..picture import PictureReading

# An argument with one of these endings is always a file.
BOARD_FILE_ENDINGS = (".txt", ".csv", ".tsv", ".json", ".md")
# So is one with one of these, unless it has "/", which may separate rows. A dot is a hole in a
# board, so "board.dat" would otherwise be read as a square of nine tiles.
OTHER_FILE_ENDINGS = (
    ".board", ".dat", ".data", ".doc", ".docx", ".grid", ".gz", ".heic", ".html", ".in", ".jpeg",
    ".jpg", ".jsonl", ".log", ".ods", ".out", ".pdf", ".png", ".py", ".rtf", ".text", ".toml",
    ".webp", ".xls", ".xlsx", ".xml", ".yaml", ".zip",
)  # fmt: skip
# These two decide only the wording of an error or a note.
LOOKS_LIKE_A_PATH = r"""(?x)
      \.\.?[/\\]                                # starts with ./ or ../
    | ~                                         # starts with the home folder
    | [A-Za-z]:[/\\]                            # starts with a drive, as in C:\boards
    | [\w /\\-]{1,200} \w \.[A-Za-z]\w{0,4} $   # has an extension, as in my boards/one.brd
"""
LOOKS_LIKE_A_FILE_NAME = r"[\w-]{3,}\.[A-Za-z]{2,4}"  # such as "games.lst"


def board_from(
    arguments: Sequence[str], size: Size | None, *, case_sensitive: bool = False
) -> Board:
    """Return the board that one argument gives, or several that are its rows, and show its notes.

    Raise InputError if they give none.
    """
    board, picture = board_and_picture_from(arguments, size, case_sensitive=case_sensitive)
    if picture:
        note(picture_text(board, picture.doubtful))
    return board


def board_and_picture_from(
    arguments: Sequence[str], size: Size | None, *, case_sensitive: bool = False
) -> "tuple[Board, PictureReading | None]":
    """Do as `board_from` does, but leave it to the caller to show what a picture was read as."""
    arguments = [result for argument in arguments for result in _with_names_expanded(argument)]
    picture = None
    if len(arguments) != 1:
        board = _typed_board(_joined(arguments), size, case_sensitive)
    elif _is_read_as_file(arguments[0]):
        board, picture = _board_in_file(arguments[0], size, case_sensitive)
    else:
        board = _typed_board(arguments[0], size, case_sensitive)
    note_each(picture.notes if picture else board_notes(board))
    return board, picture


def _with_names_expanded(argument: str) -> list[str]:
    """Expand "~" and "*.txt" on Windows, but not a board such as "?ats"."""
    if argument.startswith("~") or _is_file_name(argument):
        return expanded(argument)
    return [argument]


def _is_read_as_file(argument: str) -> bool:
    if argument == STDIN or _is_file_name(argument):
        return True
    return os.path.exists(argument) and not os.path.isdir(argument)


def _is_file_name(argument: str) -> bool:
    """Return whether `argument` can only mean a file, even if no such file exists."""
    name = argument.lower()
    is_absolute_path = name.startswith("/") and name != "/"
    if is_absolute_path or name.endswith(BOARD_FILE_ENDINGS):
        return True
    return name.endswith(OTHER_FILE_ENDINGS) and "/" not in name


def _board_in_file(
    source: str, size: Size | None, case_sensitive: bool
) -> "tuple[Board, PictureReading | None]":
    from ..reading.files import is_other_picture, is_picture

    data = bytes_of(source, "the board")
    text = None if is_picture(data) or is_other_picture(data) else decoded_text(data, source)
    try:
        if text is not None:
            return Board.parse(text, size=size, case_sensitive=case_sensitive), None
        picture = _picture_in(data, size)
        return picture.board, picture
    except InputError as error:
        if source == STDIN:
            raise
        raise InputError(at(quote_path(source), error)) from None


def _picture_in(data: bytes, size: Size | None) -> "PictureReading":
    from ..picture import read_picture

    # The matrices are small, so more threads would only wait.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return read_picture(data, size=size)


def _typed_board(text: str, size: Size | None, case_sensitive: bool) -> Board:
    """Read an argument as a board. If it looks like a file's name, say that there is none."""
    try:
        board = Board.parse(text, size=size, case_sensitive=case_sensitive)
    except InputError as error:
        if not re.match(LOOKS_LIKE_A_PATH, text) and not os.path.isdir(text):
            raise
        raise InputError(at(f"{quote_path(text)} is neither a file nor a board", error)) from None
    # The test for a dot saves compiling the pattern for a usual board.
    if "." in text and re.fullmatch(LOOKS_LIKE_A_FILE_NAME, text):
        note(f"there is no file {quote_path(text)}, so it was read as a board")
    return board


def _joined(arguments: Sequence[str]) -> str:
    """Return several arguments as rows, or as one line if the shell split it into letters."""
    first_and_last = (0, len(arguments) - 1)  # between them, "-" is a part of the board
    for index, argument in enumerate(arguments):
        if _is_file_name(argument) or (argument == STDIN and index in first_and_last):
            raise InputError(
                f"{quote_path(argument)} must be the only BOARD; "
                "for several boards, use 'boggle score'"
            )
    has_single_letters = any(len(argument) == 1 for argument in arguments)
    return (" " if has_single_letters else "\n").join(arguments)
