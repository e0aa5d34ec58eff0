"""What commands read: a BOARD (text, file or picture), other files, and "-" for standard input."""

import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, cast

import click

from ..board.board import Board, board_notes
from ..dictionary.bundled import bundled_list
from ..errors import InputError, quote_path
from ..formats.text import picture_text
from ..notation.tiles import Size
from ..notes import at
from .messages import note
from .windows import WINDOWS, expanded

if TYPE_CHECKING:
    from ..picture import PictureReading
    from ..reading.decoding import Decoder
    from ..reading.streams.lines import LineStream

STDIN = "-"
STDIN_NAME = "standard input"
FILE_ENDINGS = (".txt", ".csv", ".tsv", ".json", ".md")
# With a hole for the dot, a name like board.dat would pass for a square of nine tiles.
OTHER_ENDINGS = (
    *(
        ".board",
        ".dat",
        ".data",
        ".grid",
        ".gz",
        ".in",
        ".jsonl",
        ".log",
        ".out",
        ".text",
        ".toml",
        ".xml",
        ".yaml",
    ),
    *(
        ".doc",
        ".docx",
        ".heic",
        ".html",
        ".jpeg",
        ".jpg",
        ".ods",
        ".pdf",
        ".png",
        ".py",
        ".rtf",
        ".webp",
    ),
    *(".xls", ".xlsx", ".zip"),
)
PATH_LIKE = r"\.\.?[/\\]|~|[A-Za-z]:[/\\]|[\w /\\-]{1,200}\w\.[A-Za-z]\w{0,4}$"


def board_from(
    arguments: Sequence[str], size: Size | None, *, case_sensitive: bool = False
) -> Board:
    """Read the board that one argument gives, or several that are its rows.

    Pass its notes on to the user.
    """
    board, picture = board_and_picture_from(arguments, size, case_sensitive=case_sensitive)
    if picture:
        note(picture_text(board, picture.doubtful))
    return board


def board_and_picture_from(
    arguments: Sequence[str], size: Size | None, *, case_sensitive: bool = False
) -> "tuple[Board, PictureReading | None]":
    """Do as `board_from` does, but leave it to the caller to show what a picture was read as."""
    arguments = [
        file for text in arguments for file in (expanded(text) if _may_expand(text) else [text])
    ]
    only = arguments[0] if len(arguments) == 1 else ""
    is_existing_file = os.path.exists(only) and not os.path.isdir(only)
    if only == STDIN or _is_file_name(only) or is_existing_file:
        board, picture = _board_in_file(only, size, case_sensitive)
    else:
        board, picture = _typed_board(only or _joined(arguments), size, case_sensitive), None
    for message in picture.notes if picture else board_notes(board):
        note(message)
    return board, picture


def _board_in_file(
    source: str, size: Size | None, case_sensitive: bool
) -> "tuple[Board, PictureReading | None]":
    from ..reading.files import is_other_picture, is_picture

    data = _bytes_of(source, "the board")
    text = None if is_picture(data) or is_other_picture(data) else _decoded(data, source)
    try:
        if text is not None:
            return Board.parse(text, size=size, case_sensitive=case_sensitive), None
        picture = _picture_in(data, size)
        return picture.board, picture
    except InputError as error:
        if source == STDIN:
            raise
        raise InputError(at(quote_path(source), error)) from None


def _typed_board(text: str, size: Size | None, case_sensitive: bool) -> Board:
    """Read an argument as a board. If it looks like a file's name, say that there is none."""
    try:
        board = Board.parse(text, size=size, case_sensitive=case_sensitive)
    except InputError as error:
        if not re.match(PATH_LIKE, text) and not os.path.isdir(text):
            raise
        raise InputError(at(f"{quote_path(text)} is neither a file nor a board", error)) from None
    if "." in text and re.fullmatch(r"[\w-]{3,}\.[A-Za-z]{2,4}", text):
        note(f"there is no file {quote_path(text)}, so it was read as a board")
    return board


def _picture_in(data: bytes, size: Size | None) -> "PictureReading":
    from ..picture import read_picture

    # The matrices are small, so more threads would only wait.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return read_picture(data, size=size)


def _is_file_name(argument: str) -> bool:
    """Return whether `argument` can only be meant as a file, be it there or not."""
    name = argument.lower()
    if name.endswith(FILE_ENDINGS):
        return True
    return (name.startswith("/") and name != "/") or (
        name.endswith(OTHER_ENDINGS) and "/" not in name
    )


def _may_expand(argument: str) -> bool:
    return argument.startswith("~") or _is_file_name(argument)


def _joined(arguments: Sequence[str]) -> str:
    """Return several arguments as rows, or as one line if the shell split it into letters."""
    for index, argument in enumerate(arguments):
        if _is_file_name(argument) or (argument == STDIN and index in (0, len(arguments) - 1)):
            raise InputError(
                f"{quote_path(argument)} must be the only BOARD; "
                "for several boards, use 'boggle score'"
            )
    return (" " if any(len(argument) == 1 for argument in arguments) else "\n").join(arguments)


def text_of(source: str, wanted: str) -> str:
    """Return all the text of a source, and tell the user if its encoding is a guess.

    Raise InputError if unreadable.
    """
    return _decoded(_bytes_of(source, wanted), source)


def _bytes_of(source: str, wanted: str) -> bytes:
    from ..reading.files import file_errors, read_bytes, read_stream

    if source != STDIN:
        return read_bytes(source)
    with file_errors(STDIN_NAME):
        return read_stream(standard_input(wanted), STDIN_NAME)


def _decoded(data: bytes, source: str) -> str:
    name = STDIN_NAME if source == STDIN else source
    decoded = command_decoder().decode(data, name)
    for message in decoded.notes:
        note(at(quote_path(name), message))
    return decoded.text


@contextmanager
def line_stream(source: str) -> "Iterator[LineStream]":
    """Open a file of many boards, or standard input. Raise InputError if it is unreadable."""
    from ..reading.files import file_errors
    from ..reading.streams.lines import LineStream

    with ExitStack() as stack:
        if source == STDIN:
            file, name = standard_input("one board a line"), STDIN_NAME
        else:
            with file_errors(source):
                file, name = stack.enter_context(open(source, "rb")), source
        yield LineStream(file, name, command_decoder(), note)


def command_decoder() -> "Decoder":
    """Return how the running command reads all its files.

    That is set by --encoding, and by --language or the language of its bundled list.
    """
    from ..reading.decoding import Decoder

    settings = click.get_current_context().params
    languages = (
        record.language for record in map(bundled_list, settings.get("dictionary", ())) if record
    )
    return Decoder(settings.get("encoding"), settings.get("language") or next(languages, None))


def standard_input(wanted: str) -> io.BufferedReader:
    """Return standard input, after asking someone at a terminal for what is `wanted`.

    Raise InputError if closed.
    """
    if sys.stdin is None:
        raise InputError(f"standard input is closed; give {wanted} in a file")
    if sys.stdin.isatty():
        note(
            f"type {wanted}, "
            f"then {'Ctrl-Z and Enter' if WINDOWS else 'Ctrl-D'} on a line of its own"
        )
    return cast("io.BufferedReader", sys.stdin.buffer)
