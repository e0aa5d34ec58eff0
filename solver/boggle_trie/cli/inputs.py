"""Reading what an argument names. A `source` is a file's path, or "-" for standard input."""

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, cast

import click

from ..dictionary.bundled import bundled_list
from ..errors import InputError, quote_path
from ..notes import at
from .messages import note, note_each
from .windows import WINDOWS

if TYPE_CHECKING:
    from ..reading.decoding import Decoder
    from ..reading.streams.lines import LineStream

STDIN = "-"
STDIN_NAME = "standard input"


def text_of(source: str, wanted: str) -> str:
    """Return all the text of a source. Raise InputError if it cannot be read.

    `wanted` is what to ask a user at a terminal to type, such as "the words".
    """
    return decoded_text(bytes_of(source, wanted), source)


def bytes_of(source: str, wanted: str) -> bytes:
    """Return all the bytes of a source. The arguments and errors are those of `text_of`."""
    from ..reading.files import file_errors, read_bytes, read_stream

    if source != STDIN:
        return read_bytes(source)
    with file_errors(STDIN_NAME):
        return read_stream(_standard_input(wanted), STDIN_NAME)


def decoded_text(data: bytes, source: str) -> str:
    """Return a source's bytes as text, and tell the user if their encoding is a guess."""
    name = STDIN_NAME if source == STDIN else source
    decoded = _command_decoder().decode(data, name)
    note_each(at(quote_path(name), message) for message in decoded.notes)
    return decoded.text


@contextmanager
def line_stream(source: str) -> "Iterator[LineStream]":
    """Open a file of many boards, or standard input. Raise InputError if it is unreadable."""
    from ..reading.files import file_errors
    from ..reading.streams.lines import LineStream

    with ExitStack() as stack:
        if source == STDIN:
            file, name = _standard_input("one board on each line"), STDIN_NAME
        else:
            with file_errors(source):
                file, name = stack.enter_context(open(source, "rb")), source
        yield LineStream(file, name, _command_decoder(), note)


def _command_decoder() -> "Decoder":
    """Return the decoder for all the files of the running command.

    It follows --encoding, and --language or else the language of the first bundled list.
    """
    from ..reading.decoding import Decoder

    settings = click.get_current_context().params
    bundled_lists = filter(None, map(bundled_list, settings.get("dictionary", ())))
    languages = (word_list.language for word_list in bundled_lists)
    return Decoder(settings.get("encoding"), settings.get("language") or next(languages, None))


def _standard_input(wanted: str) -> io.BufferedReader:
    """Return standard input, or raise InputError if it is closed.

    A user at a terminal is asked to type what is `wanted`.
    """
    if sys.stdin is None:
        raise InputError("standard input is closed; name a file instead")
    if sys.stdin.isatty():
        end_of_input = "Ctrl-Z and Enter" if WINDOWS else "Ctrl-D"
        note(f"type {wanted}, then {end_of_input} on a line of its own")
    return cast("io.BufferedReader", sys.stdin.buffer)
