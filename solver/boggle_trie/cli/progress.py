"""Progress on a terminal."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from .output import width


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Yield a function that shows progress on one line of standard error, if that is a terminal; wipe it at the end."""
    if sys.stderr is None or not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield lambda _: None
        return

    def show(text: str) -> None:
        room = _columns() - 1  # a line that wraps cannot be redrawn
        text = text[:room]
        while width(text) > room:
            text = text[:-1]
        click.echo(f"\r{text}\x1b[K", nl=False, err=True)

    try:
        yield show
    finally:
        show("")


def _columns() -> int:
    """Return the width of standard error's terminal, which standard output may not share."""
    return os.get_terminal_size(sys.stderr.fileno()).columns or 80
