"""Finding the rows and the cells. The text comes masked by a Legend, and each row leaves as one character a tile."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ..errors import InputError, quote
from . import Size
from .checks import EMPTY_BOARD, SEVERAL_BOARDS, TITLE_HINT, check_cells
from .legend import EMPTY, Legend

SEPARATORS = ";|,\t- "  # of two that are equally common, the earlier ends the rows
LONGEST_BARE_TILE = 4


class Layout(NamedTuple):
    rows: list[str]
    packed: bool  # nothing separates the cells, so two letters may yet turn out to be one tile
    lone_run: bool = False  # nothing separates the rows


def split(text: str, legend: Legend, size: Size | None, notes: list[str]) -> Layout:
    """Return the rows of `text`, or raise InputError."""
    if "/" in text and sum("/" in line.strip(" \t/") for line in text.split("\n")) > 1:
        raise InputError(SEVERAL_BOARDS)
    if "-" in text and re.search(r"\w-(?![^\s,;|])|(?<![^\s,;|])-\w", text):
        notes.append("read '-' as a separator; write a tile that starts or ends a word as [re-] or [-ing]")
    lines = [line for line in text.replace("/", "\n").split("\n") if line.strip(" ")]
    filled = list(islice((line for line in lines if line.strip(SEPARATORS + EMPTY)), 2))
    if not filled:
        raise InputError(EMPTY_BOARD)
    empty_rows_count = size and size[0] == len(lines) > 1
    if len(filled) == 1 and "/" not in text and not empty_rows_count:
        return _split_line(filled[0], legend, size, notes)
    return _split_rows(lines, legend, notes)


def _split_line(line: str, legend: Legend, size: Size | None, notes: list[str]) -> Layout:
    """Split a board on one line, whose separators may lie between rows, between cells, or both."""
    core = line.strip(SEPARATORS)
    while "  " in core:
        core = core.replace("  ", " ")
    for char in SEPARATORS.strip(" "):  # a space beside another separator is only decoration
        core = core.replace(f" {char}", char).replace(f"{char} ", char)
    kinds = sorted((char for char in SEPARATORS if char in core), key=core.count)
    if len(kinds) > 1:  # the rarer kind ends the rows
        rows = core.split(" ") if kinds[0] == " " else line.split(kinds[0])
        return _split_rows([row for row in rows if row.strip(" ")], legend, notes)
    groups = core.replace(kinds[0], " ").split() if kinds else [core]
    line = _with_commas(line)
    cells_fit = size and size[0] * size[1] == len(_cells(line)) > 1
    if not cells_fit and (len(groups) == 1 or _look_like_rows(groups)):
        return Layout(groups, packed=True, lone_run=len(groups) == 1)
    return Layout(_joined([_cells(line)], legend, notes), packed=False, lone_run=True)


def _look_like_rows(groups: list[str]) -> bool:
    """Return whether the groups of letters on a line are rows, even if one is short, as opposed to cells."""
    if set(groups) == {"Qu"}:
        return False
    return min(map(len, groups)) > 1 or 2 * sum(len(group) > 2 for group in groups) >= len(groups)


def _split_rows(lines: list[str], legend: Legend, notes: list[str]) -> Layout:
    text = _with_commas("\n".join(lines))
    if " " not in text and "," not in text:
        return Layout(lines, packed=True)
    lines = text.split("\n")
    runs = [run for line in lines if (run := line.strip(" ,"))]
    if not any(" " in run or "," in run for run in runs) and len(set(map(_indent, lines)) - {None}) == 1:
        return Layout(runs, packed=True)
    is_packed = [len(run := line.strip()) > 1 and " " not in run and "," not in run for line in lines]
    if is_packed[0] and len(lines) > 2 and not any(is_packed[1:]):
        first = quote(legend.spelling(lines[0].strip()))
        raise InputError(f"row 1, {first}, is not split into cells as the others are; split it, or {TITLE_HINT}")
    if any(is_packed):
        notes.append(f"read each letter of row {is_packed.index(True) + 1} as a tile; write one long tile as [qu]")
    rows = (list(line.strip()) if packed else _cells(line) for line, packed in zip(lines, is_packed, strict=True))
    return Layout(_joined(rows, legend, notes), packed=False)


def _indent(line: str) -> int | None:
    """Return the number of empty cells before the first full one, if there is one."""
    rest = line.lstrip(" ,")
    return line.count(",", 0, len(line) - len(rest)) if rest else None


def _with_commas(text: str) -> str:
    """Return `text` with commas for the separators that can enclose an empty cell, and spaces for the others."""
    tab = " " if any(char in text for char in ",;|") else ","
    return text.replace("\t", tab).replace(";", ",").replace("|", ",").replace("-", " ")


def _cells(line: str) -> list[str]:
    return [cell for field in line.split(",") for cell in field.split() or [EMPTY]]


def _joined(rows: Iterable[list[str]], legend: Legend, notes: list[str]) -> list[str]:
    """Return rows in which each cell is one tile. Refuse cells that are more likely words or whole rows."""
    joined, total, doubtful = [], 0, ""
    for number, cells in enumerate(rows, 1):
        check_cells((total := total + len(cells)) // 2)  # empty cells may yet come off
        if len(row := "".join(cells)) > len(cells):
            longest = max(cells, key=len)
            if len(longest) > (LONGEST_BARE_TILE if min(map(len, cells)) == 1 else 2):
                raise _too_long(legend.spelling(longest), number)
            doubtful = doubtful or (longest if len(longest) > 2 else "")
            row = "".join([cell if len(cell) == 1 else legend.join(cell) for cell in cells])
        joined.append(row)
    if doubtful:
        notes.append(f"read {quote(legend.spelling(doubtful))} as one tile")
    return joined


def _too_long(cell: str, row: int) -> InputError:
    remedy = "write a long tile as [ing], and give several boards to 'boggle score'"
    return InputError(f"row {row} has {quote(cell)} in one cell; {remedy}" + (f"; {TITLE_HINT}" if row == 1 else ""))
