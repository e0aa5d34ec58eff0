"""Writing JSON and CSV to standard output, so that no text in them can act as a command.

`json` and `csv` are imported only when they are used, because a plain solve needs neither.
"""

import io
import sys
from collections.abc import Iterable, Sequence

import click

from ..errors import escape

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")  # a spreadsheet would run such a field


def write_json(value: object) -> None:
    """Write one JSON value on one line, with escapes for all that a terminal could act on."""
    from json import dumps

    line = dumps(value, ensure_ascii=False)
    if not line.isprintable():  # JSON itself keeps some, such as U+202E, which reverses the text
        unprintable = {char for char in set(line) if not char.isprintable()}
        line = line.translate({ord(char): dumps(char).strip('"') for char in unprintable})
    click.echo(line)


def write_csv(rows: Iterable[Sequence[object]]) -> None:
    """Write CSV rows. Text that a spreadsheet would run as a formula gets an apostrophe first."""
    import csv

    csv.writer(sys.stdout, lineterminator="\n").writerows(map(_safe_field, row) for row in rows)


def csv_line(row: Sequence[object]) -> str:
    """Return one row as `write_csv` would write it, without its line feed."""
    import csv

    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(map(_safe_field, row))
    return line.getvalue()


def _safe_field(field: object) -> object:
    if not isinstance(field, str):
        return field
    is_formula = field.lstrip(" ").startswith(FORMULA_STARTS)
    return "'" + escape(field) if is_formula else escape(field)
