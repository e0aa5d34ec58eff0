"""Text on a terminal: colour, and fitting to its width."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import click

GAP = "  "


def paint(text: str, **style: Any) -> str:
    """Return `text` in a `click.style`, if standard output is a terminal that wants colour."""
    wanted = (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
    return click.style(text, **style) if wanted else text


def heading(pieces: Iterable[str]) -> str:
    """Return the pieces in bold, in lines that fit."""
    return paint("\n".join(flowed(pieces)), bold=True)


def drawn_with(symbol: str) -> str:
    """Return the symbol for a bar if standard output can show it, and otherwise "#"."""
    return symbol if "utf" in (sys.stdout.encoding or "").lower() else "#"


def terminal_width() -> int:
    """Return the columns to fill: COLUMNS, else the terminal's, else 80."""
    try:  # shutil has this call, but importing it would slow every start
        return (
            int(os.environ.get("COLUMNS") or os.get_terminal_size(sys.stdout.fileno()).columns)
            or 80
        )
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
    """Return the pieces with spaces between, in lines that fit.

    Lines after the first are indented.
    """
    room = terminal_width()
    lines: list[str] = []
    for piece in pieces:
        if lines and width(lines[-1]) + 1 + width(piece) <= room:
            lines[-1] += " " + piece
        else:
            lines.append(indent + piece if lines else piece)
    return lines


def indented(sentence: str) -> list[str]:
    """Return a sentence in indented lines that fit."""
    first, *rest = sentence.split()
    return flowed([GAP + first, *rest])


def table(rows: Sequence[Sequence[str]], left: int = 0) -> list[str]:
    """Return rows with their columns lined up.

    The first `left` columns are aligned to the left, and the others to the right.
    """
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def aligned(column: int, text: str) -> str:
        fill = " " * (widths[column] - width(text))
        return text + fill if column < left else fill + text

    return [GAP.join([aligned(*field) for field in enumerate(row)]).rstrip() for row in rows]


def folded_table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return a table that is cut into several if it is too wide, each with the first column."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    room = terminal_width() - widths[0]
    parts: list[list[int]] = [[]]
    for column in range(1, len(widths)):
        if parts[-1] and sum(widths[kept] + len(GAP) for kept in [*parts[-1], column]) > room:
            parts.append([])
        parts[-1].append(column)
    tables = (
        table([[row[0], *(row[column] for column in part)] for row in rows], left=1)
        for part in parts
    )
    return [line for lines in tables for line in ("", *lines)][1:]
