"""Skipping the grid in a puzzle's file, so that the file can be used as a word list."""

import re
from itertools import groupby

from ..document import size_line
from .report import ListReport

LONGEST_PUZZLE = 2_000_000  # characters; a larger file is a word list and nothing else
NARROWEST_GRID = 3  # cells
BETWEEN_CELLS = r"[\s,;|]+"


def without_grid(text: str, report: ListReport) -> str:
    """Return `text` without a grid: the rows below a size line, or lines of single letters."""
    if len(text) > LONGEST_PUZZLE:
        return text
    rest = _after_sized_grid(text)
    if rest is None:
        rest = _without_rows_of_letters(text)
    if rest != text:
        report.skipped.append("a grid of letters")
    return rest


def _after_sized_grid(text: str) -> str | None:
    """Return what follows a size such as "4x4" and a grid of that size, or None."""
    stated = size_line(text)
    if not stated:
        return None
    is_one_number = text[: stated.end].strip(" \t\n,;").isdecimal()
    if is_one_number:  # at the top of a word list, that is the number of words
        return None
    height, width = stated.size
    *rows, rest = text[stated.end :].lstrip("\n").split("\n", height)
    are_rows = all(width in (len(row.strip()), _count_single_letters(row)) for row in rows)
    return rest if are_rows and len(rows) == height else None


def _without_rows_of_letters(text: str) -> str:
    """Return `text` without each group of equally long lines of single letters, like "C,A,T"."""
    kept: list[str] = []
    for width, group in groupby(text.split("\n"), _count_single_letters):
        lines = list(group)
        is_grid = width >= NARROWEST_GRID and len(lines) > 1
        if not is_grid:
            kept += lines
    return "\n".join(kept)


def _count_single_letters(line: str) -> int:
    """Return the number of cells in a line such as "F,R,O,G", or 0 if it has a longer word."""
    if line[:3].isalpha():  # the usual case, which must be quick
        return 0
    cells = [cell for cell in re.split(BETWEEN_CELLS, line) if cell]
    return len(cells) if all(map(_is_one_tile, cells)) else 0


def _is_one_tile(cell: str) -> bool:
    return cell.isalpha() and (len(cell) == 1 or cell.lower() == "qu")
