"""What a command gives apart from its results: notes, errors, progress and the exit status."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import TextIO

import click

from ..errors import escape
from ..formats.terminal import DEFAULT_COLUMNS, width
from ..notes import worded
from .remedies import REMEDIES

BAR_WIDTH = 24
ERASE_TO_END_OF_LINE = "\x1b[K"


class Status(IntEnum):
    """The exit statuses of every command."""

    DONE = 0
    NOT_FOUND = WRONG_ANSWER = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    INTERRUPTED = 130


def for_the_command_line(message: str | Exception) -> str:
    """Return a note or an error of the library, with flags and commands in its remedy."""
    return worded(message, REMEDIES)


def note(message: str) -> None:
    """Tell the user something on standard error, apart from the results."""
    _write_to_stderr(f"note: {escape(for_the_command_line(message))}")


def note_each(messages: Iterable[str]) -> None:
    """Show each message as a note."""
    for message in messages:
        note(message)


def note_seed(seed: int) -> None:
    """Tell the user the seed that was picked for them."""
    note(f"to repeat this, pass --seed {seed}")


def complain(message: str | Exception) -> None:
    """Report an error on standard error."""
    _write_to_stderr(f"boggle: {escape(for_the_command_line(message))}")


def _write_to_stderr(line: str) -> None:
    try:
        click.echo(line, err=True)
    except OSError:  # the results and the exit status still matter when nobody reads the notes
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Discard all further output to a stream that has failed.

    Python would otherwise try it again at exit.
    """
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def progress_bar(share: float, text: str) -> str:
    """Return a status line such as "[###---]  50%  text", for a `share` from 0 to 1."""
    bar = "#" * round(share * BAR_WIDTH)
    return f"[{bar.ljust(BAR_WIDTH, '-')}] {share:4.0%}  {text}"


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Yield a function that shows progress on one line of standard error.

    It does so only if that is a terminal. The line is wiped at the end.
    """
    if sys.stderr is None or not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield lambda _: None
        return

    def show(text: str) -> None:
        # A line that wraps cannot be redrawn.
        room = (os.get_terminal_size(sys.stderr.fileno()).columns or DEFAULT_COLUMNS) - 1
        text = escape(text)[:room]
        while width(text) > room:
            text = text[:-1]
        click.echo(f"\r{text}{ERASE_TO_END_OF_LINE}", nl=False, err=True)

    try:
        yield show
    finally:
        show("")
