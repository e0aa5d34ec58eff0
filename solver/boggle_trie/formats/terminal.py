"""Text on a terminal: colour, and fitting to its width."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import click

GAP = "  "  # between columns, and as an indent
DEFAULT_COLUMNS = 80


def paint(text: str, **style: Any) -> str:
    """Return `text` in a `click.style`, if standard output is a terminal that wants colour."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return click.style(text, **style)


def heading(pieces: Iterable[str]) -> str:
    """Return the pieces in bold, in lines that fit."""
    return paint("\n".join(flowed(pieces)), bold=True)


def bar_symbol(preferred: str) -> str:
    """Return the symbol to draw bars with: `preferred` if standard output is Unicode, or "#"."""
    return preferred if "utf" in (sys.stdout.encoding or "").lower() else "#"


def terminal_width() -> int:
    """Return the columns to fill: the variable COLUMNS, or else the terminal's, or else 80."""
    try:  # shutil has this function, but importing it would slow every start
        columns = os.environ.get("COLUMNS") or os.get_terminal_size(sys.stdout.fileno()).columns
        return int(columns) or DEFAULT_COLUMNS
    except (OSError, ValueError):
        return DEFAULT_COLUMNS


def width(text: str) -> int:
    """Return the terminal columns that unstyled `text` takes."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


def _character_width(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me"):  # a mark, drawn on the character before it
        return 0
    is_wide = unicodedata.east_asian_width(char) in ("W", "F")
    return 2 if is_wide else 1


def pad(text: str, columns: int) -> str:
    """Return unstyled `text`, filled with spaces to a width of `columns`."""
    return text + " " * (columns - width(text))


def padded(items: Sequence[str]) -> list[str]:
    """Return one or more items, filled with spaces to the width of the widest."""
    if "".join(items).isascii():  # the usual case, at a fraction of the cost
        widest = max(map(len, items))
        return [item.ljust(widest) for item in items]
    widest = max(map(width, items))
    return [pad(item, widest) for item in items]


def in_columns(items: Sequence[str]) -> list[str]:
    """Return one or more items indented, in reading order, in as many equal columns as fit."""
    items = padded(items)
    across = max(1, terminal_width() // width(GAP + items[0]))
    return [
        GAP + GAP.join(items[start : start + across]).rstrip()
        for start in range(0, len(items), across)
    ]


def flowed(pieces: Iterable[str], indent: str = GAP) -> list[str]:
    """Return the pieces, separated by spaces, in lines that fit. No piece is broken.

    Each line after the first starts with `indent`.
    """
    room = terminal_width()
    lines: list[str] = []
    for piece in pieces:
        if lines and width(lines[-1]) + 1 + width(piece) <= room:
            lines[-1] += " " + piece
        else:
            lines.append(indent + piece if lines else piece)
    return lines


def indented(sentence: str, indent: str = GAP) -> list[str]:
    """Return a sentence in lines that fit. The first starts with GAP, the others with `indent`."""
    first, *rest = sentence.split()
    return flowed([GAP + first, *rest], indent)


def table(rows: Sequence[Sequence[str]], left: int = 0) -> list[str]:
    """Return rows with their columns lined up.

    The first `left` columns are aligned to the left, and the others to the right.
    """
    widths = _column_widths(rows)

    def aligned(column: int, text: str) -> str:
        fill = " " * (widths[column] - width(text))
        return text + fill if column < left else fill + text

    return [GAP.join([aligned(*field) for field in enumerate(row)]).rstrip() for row in rows]


def split_table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return the lines of a table. If it is too wide, it is cut into several, one below another.

    Each of them repeats the first column, which has the names of the rows.
    """
    lines: list[str] = []
    for columns in _groups_that_fit(_column_widths(rows)):
        if lines:
            lines.append("")
        lines += table([[row[column] for column in (0, *columns)] for row in rows], left=1)
    return lines


def _column_widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(width, column)) for column in zip(*rows, strict=True)]


def _groups_that_fit(widths: Sequence[int]) -> list[list[int]]:
    """Return the numbers of the columns after the first, in groups that fit beside the first."""
    room = terminal_width() - widths[0]
    groups: list[list[int]] = [[]]
    used = 0
    for column in range(1, len(widths)):
        needed = len(GAP) + widths[column]
        if groups[-1] and used + needed > room:
            groups.append([])
            used = 0
        groups[-1].append(column)
        used += needed
    return groups
