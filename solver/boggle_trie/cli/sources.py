"""Arguments that name a file, or "-" for standard input."""

import io
import os
import sys
from typing import cast

from ..decoding import decode, read_bytes, read_stream, reading
from ..errors import InputError
from .output import note

STDIN = "-"
STDIN_NAME = "standard input"


def standard_input(wanted: str) -> io.BufferedReader:
    """Return standard input, after asking someone at a terminal for what is `wanted`. Raise InputError if closed."""
    if sys.stdin is None:
        raise InputError(f"standard input is closed; give {wanted} in a file")
    if sys.stdin.isatty():
        note(f"type {wanted}, then {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'} on a line of its own")
    return cast("io.BufferedReader", sys.stdin.buffer)


def text_of(source: str, wanted: str) -> str:
    """Return all the text of a source, and tell the user if its encoding is a guess. Raise InputError if unreadable."""
    if source == STDIN:
        with reading(STDIN_NAME):
            text, notes = decode(read_stream(standard_input(wanted), STDIN_NAME), STDIN_NAME)
    else:
        text, notes = decode(read_bytes(source), source)
    for message in notes:
        note(message)
    return text
