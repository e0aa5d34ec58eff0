"""Finding the rows and the cells. The text comes masked by a Legend, and each row leaves as one character a tile."""

import re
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
    lines = text.split("\n")
    if "/" in text and sum("/" in line.strip(" \t/") for line in lines) > 1:
        raise InputError(SEVERAL_BOARDS)
    lines = [line for line in text.replace("/", "\n").split("\n") if line.strip(" ")]
    filled = [line for line in lines if line.strip(SEPARATORS + EMPTY)]
    if not filled:
        raise InputError(EMPTY_BOARD)
    if len(filled) == 1 and "/" not in text and (len(lines) == 1 or not size or size[0] != len(lines)):
        return _split_line(filled[0], legend, size, notes)
    return _split_rows(lines, legend, size, notes)


def _split_line(line: str, legend: Legend, size: Size | None, notes: list[str]) -> Layout:
    """Split a board on one line, whose separators may lie between rows, between cells, or both."""
    core = re.sub(r"(?<! ) *+([;|,\t-]) *+| ++", lambda gap: gap[1] or " ", line.strip(SEPARATORS))
    kinds = sorted((char for char in SEPARATORS if char in core), key=core.count)
    if len(kinds) > 1:
        return _split_rows(
            line.strip(" " + kinds[0]).split(kinds[0]) if kinds[0] != " " else core.split(), legend, size, notes
        )
    groups = core.replace(kinds[0], " ").split() if kinds else [core]
    if len(groups) == 1 and not (size and size[0] * size[1] == len(_cells(_with_commas(line))) > 1):
        return Layout(groups, packed=True, lone_run=True)
    if _are_rows(groups, size):
        return Layout(groups, packed=True)
    return Layout([_row(_cells(_with_commas(line)), 1, legend, notes)], packed=False, lone_run=True)


def _are_rows(groups: list[str], size: Size | None) -> bool:
    """Return whether the groups of letters on a line are rows, as opposed to cells."""
    if (size and size[0] * size[1] == len(groups)) or len(groups) == 1 or set(groups) == {"Qu"}:
        return False
    return min(map(len, groups)) > 1 or 2 * sum(len(group) > 2 for group in groups) >= len(groups)


def _split_rows(lines: list[str], legend: Legend, size: Size | None, notes: list[str]) -> Layout:
    lines = _with_commas("\n".join(lines)).split("\n")
    cores = [core for line in lines if (core := line.strip(" ," + EMPTY))]
    indents = {
        line.count(",", 0, len(line) - len(line.lstrip(" ," + EMPTY))) for line in lines if line.strip(" ," + EMPTY)
    }
    if (
        len(indents) == 1
        and not any(" " in core or "," in core for core in cores)
        and not any(EMPTY in line for line in lines)
    ):
        return Layout(cores, packed=True)
    rows, total = [], 0
    for number, line in enumerate(lines, 1):
        cells = _cells(line)
        if len(cells) == 1 and len(cells[0]) > 1 and EMPTY not in cells[0]:
            notes.append(f"read {quote(legend.spelling(cells[0]))} as a row, though other rows have their cells apart")
        rows.append(cells[0] if len(cells) == 1 else _row(cells, number, legend, notes))
        check_cells((total := total + len(rows[-1])) // 2)
    return Layout(rows, packed=False)


def _with_commas(text: str) -> str:
    """Return `text` with commas for the separators that can enclose an empty cell, and spaces for the others."""
    tab = " " if any(char in text for char in ",;|") else ","
    return text.replace("\t", tab).replace(";", ",").replace("|", ",").replace("-", " ")


def _cells(line: str) -> list[str]:
    return [cell for field in line.split(",") for cell in field.split() or [EMPTY]]


def _row(cells: list[str], number: int, legend: Legend, notes: list[str]) -> str:
    """Return a row in which each cell is one tile. Refuse cells that are more likely words or whole rows."""
    longest = max(cells, key=len)
    if len(longest) == 1:
        return "".join(cells)
    if len(longest) > (LONGEST_BARE_TILE if min(map(len, cells)) == 1 else 2):
        remedy = TITLE_HINT if number == 1 else "give one row a line"
        raise InputError(
            f"row {number} has {quote(legend.spelling(longest))} in one cell; "
            f"put a long tile in brackets, as in [ing]; {remedy}; for several boards, use 'boggle score'"
        )
    if len(longest) > 2:
        notes.append(f"read {quote(legend.spelling(longest))} as one tile")
    return "".join([cell if len(cell) == 1 else legend.join(cell) for cell in cells])
