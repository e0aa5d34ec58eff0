"""What commands read: a BOARD as text, a file or a picture, other files, and "-" for standard input."""

import io
import os
import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

import click

from ..board.board import Board
from ..dictionary.bundled import bundled_list
from ..errors import InputError, quote_path
from ..formats.text import picture_text
from ..notation.tiles import Size
from .messages import note
from .windows import WINDOWS, expanded

if TYPE_CHECKING:
    from ..picture import PictureReading
    from ..text.decoding import Decoder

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
    """Read the board that one argument gives, or several that are its rows, and pass its notes on to the user."""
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
    source, blame = arguments[0] if len(arguments) == 1 else "", ""
    if (
        source == STDIN
        or _is_file_name(source)
        or (os.path.exists(source) and not os.path.isdir(source))
    ):
        from ..text.decoding import is_other_picture, is_picture

        data, blame = (
            _bytes_of(source, "the board"),
            "" if source == STDIN else f"{quote_path(source)}: ",
        )
        if is_picture(data) or is_other_picture(data):
            picture = _picture_in(data, size, blame)
            return picture.board, picture
        text = _decoded(data, source)
    else:
        text = source or _joined(arguments)
    try:
        board = Board.parse(text, size=size, case_sensitive=case_sensitive)
    except InputError as error:
        if not blame and (re.match(PATH_LIKE, source) or os.path.isdir(source)):
            blame = f"{quote_path(source)} is neither a file nor a board: "
        raise InputError(f"{blame}{error}") from None
    if not blame and "." in source and re.fullmatch(r"[\w-]{3,}\.[A-Za-z]{2,4}", source):
        note(f"there is no file {quote_path(source)}, so it was read as a board")
    for message in board.notes:
        note(message)
    return board, None


def _picture_in(data: bytes, size: Size | None, blame: str) -> "PictureReading":
    from ..picture import read_picture

    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # the matrices are small, so more threads would only wait
    try:
        picture = read_picture(data, size=size)
    except InputError as error:
        raise InputError(f"{blame}{error}") from None
    for message in picture.notes:
        note(message)
    return picture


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
    """Return several arguments as rows, or as one line if the shell has split it into single letters."""
    for index, argument in enumerate(arguments):
        if _is_file_name(argument) or (argument == STDIN and index in (0, len(arguments) - 1)):
            raise InputError(
                f"{quote_path(argument)} must be the only BOARD; for several boards, use 'boggle score'"
            )
    return (" " if any(len(argument) == 1 for argument in arguments) else "\n").join(arguments)


def text_of(source: str, wanted: str) -> str:
    """Return all the text of a source, and tell the user if its encoding is a guess. Raise InputError if unreadable."""
    return _decoded(_bytes_of(source, wanted), source)


def _bytes_of(source: str, wanted: str) -> bytes:
    from ..text.decoding import read_bytes, read_stream, reading

    if source != STDIN:
        return read_bytes(source)
    with reading(STDIN_NAME):
        return read_stream(standard_input(wanted), STDIN_NAME)


def _decoded(data: bytes, source: str) -> str:
    decoder, name = command_decoder(), STDIN_NAME if source == STDIN else source
    text, encoding = decoder.decode(data, name)
    for remark in decoder.remarks(encoding):
        note(f"{quote_path(name)} is {remark}")
    return text


def command_decoder() -> "Decoder":
    """Return how the running command reads all its files: by --encoding, and by --language or its bundled list's."""
    from ..text.decoding import Decoder

    settings = click.get_current_context().params
    languages = (
        record.language for record in map(bundled_list, settings.get("dictionary", ())) if record
    )
    return Decoder(settings.get("encoding"), settings.get("language") or next(languages, None))


def standard_input(wanted: str) -> io.BufferedReader:
    """Return standard input, after asking someone at a terminal for what is `wanted`. Raise InputError if closed."""
    if sys.stdin is None:
        raise InputError(f"standard input is closed; give {wanted} in a file")
    if sys.stdin.isatty():
        note(
            f"type {wanted}, then {'Ctrl-Z and Enter' if WINDOWS else 'Ctrl-D'} on a line of its own"
        )
    return cast("io.BufferedReader", sys.stdin.buffer)
