"""Writing to the terminal, to pipes and to files."""

import io
import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, TextIO

import click

from ..errors import escape

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Status(IntEnum):
    """The exit statuses of every command."""

    DONE = 0
    NOT_FOUND = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    INTERRUPTED = 130


def note(message: str) -> None:
    """Tell the user something on standard error, apart from the results."""
    _tell(f"note: {escape(message)}")


def complain(message: str) -> None:
    """Report an error on standard error."""
    _tell(f"boggle: {escape(message)}")


def _tell(line: str) -> None:
    try:
        click.echo(line, err=True)
    except OSError:  # the results and the exit status still matter when nobody reads the notes
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Discard all further output to a stream that has failed. Python would otherwise try it again at exit."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def paint(text: str, **style: Any) -> str:
    """Return `text` in a `click.style`, if standard output is a terminal that wants colour."""
    wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return click.style(text, **style) if wanted else text


def terminal_width() -> int:
    """Return the columns to fill: COLUMNS, else the terminal's, else 80."""
    try:
        return int(os.environ.get("COLUMNS") or os.get_terminal_size(sys.stdout.fileno()).columns) or 80
    except (OSError, ValueError):
        return 80


def width(text: str) -> int:
    """Return the terminal columns that unstyled `text` takes."""
    if text.isascii():
        return len(text)
    spacing = (char for char in text if unicodedata.category(char) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)


def pad(text: str, columns: int) -> str:
    """Return unstyled `text`, filled with spaces to so many terminal columns."""
    return text + " " * (columns - width(text))


def drawn_with(symbol: str) -> str:
    """Return the symbol for a bar if standard output can show it, and otherwise "#"."""
    return symbol if "utf" in (sys.stdout.encoding or "").lower() else "#"


def counted(number: int, noun: str) -> str:
    """Return "1 word" or "2,290 words"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def write_json(value: object) -> None:
    """Write one JSON value on one line."""
    import json

    text = json.dumps(value, ensure_ascii=False)
    if not text.isprintable():  # JSON itself escapes only some of what a terminal could act on
        text = text.translate({ord(char): json.dumps(char)[1:-1] for char in set(text) if not char.isprintable()})
    click.echo(text)


def write_csv(rows: Iterable[Sequence[object]]) -> None:
    """Write CSV rows. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    import csv

    csv.writer(sys.stdout, lineterminator="\n").writerows(map(_inert, row) for row in rows)


def csv_line(row: Sequence[object]) -> str:
    """Return one row as `write_csv` would write it, without its line feed."""
    import csv

    text = io.StringIO()
    csv.writer(text, lineterminator="").writerow(map(_inert, row))
    return text.getvalue()


def _inert(field: object) -> object:
    if not isinstance(field, str):
        return field
    return "'" + escape(field) if field.lstrip(" ").startswith(FORMULA_STARTS) else escape(field)
