"""Boards as people type and paste them: clean up, unwrap, split into rows and cells, give a shape, read the tiles."""

import re
from math import isqrt
from typing import Any

from ..errors import InputError, quote, whole_number
from ..limits import MAX_BOARD_CHARACTERS, MAX_BOARD_LETTERS
from . import Reading, Size, lists
from .checks import SEVERAL_BOARDS, TITLE_HINT, check_cells
from .cleaning import clean
from .legend import Legend
from .shaping import shape
from .splitting import split
from .unwrapping import take_header, unquote, untable, unwrap

MOST_NOTES = 10
ALPHABET = "abcdefghijklmnopqrstuvwxyz"  # as spreadsheets head their columns


def read(text: str, size: Size | None, case_sensitive: bool) -> Reading:
    """Read a board from any text, or raise InputError."""
    if not isinstance(text, str):
        raise InputError(f"{quote(text)} is not text; pass a string, or give a list of rows to Board()")
    if len(text) > MAX_BOARD_CHARACTERS:
        raise InputError(f"the board's text has over {MAX_BOARD_CHARACTERS:,} characters; use a smaller board")
    size = None if size is None else _checked(size)
    notes: list[str] = []
    text = unwrap(clean(text), notes)
    if len(text) > MAX_BOARD_LETTERS:
        _check_bulk(text)
    literal = _literal(text, notes)
    if literal is not None and not all(isinstance(item, str) for item in literal):
        found, tiles, _ = lists.read(literal)
    else:
        found, tiles = _read_rows(text if literal is None else _as_text(literal), size, case_sensitive, notes)
    _check_agreement(found, size, "the size given is")
    if found[1] <= 2 and all(len(tile) > 3 and tile.isalpha() for tile in tiles):
        notes.append(f"read {quote(tiles[0])} as one tile; if it is a row, remove the brackets round it")
    return found, tiles, tuple(dict.fromkeys(notes))[:MOST_NOTES]


def _checked(size: object) -> Size:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise InputError(f"size must be (rows, columns), such as (4, 5), not {quote(size)}")
    rows, columns = whole_number("the number of rows", size[0], 1), whole_number("the number of columns", size[1], 1)
    check_cells(rows * columns)
    return rows, columns


def _check_bulk(text: str) -> None:
    """Refuse text that is plainly too large, before splitting it costs time and memory."""
    counts = {char: text.count(char) for char in " -+=\n\t/,;|\"'[](){}"}
    check_cells(max(count for char, count in counts.items() if char not in " -+=") // 2)
    if len(text) - sum(counts.values()) > MAX_BOARD_LETTERS:
        raise InputError(f"the board has over {MAX_BOARD_LETTERS:,} letters; use a smaller one")


def _literal(text: str, notes: list[str]) -> list[Any] | None:
    if not any(bracket in text for bracket in "[({"):
        return None
    from .literals import read_literal

    return read_literal(text, notes)


def _as_text(items: list[str]) -> str:
    """Return a flat list as a line of cells if any item is a single letter, and otherwise as rows."""
    if any(len(item) == 1 for item in items):
        return ",".join(f"[{item}]" if item.isdigit() else f'"{item}"' for item in items)
    rows = "\n".join(item if "[" in item else re.sub(r"\d", r"[\g<0>]", item) for item in items)
    return rows if "/" in rows else rows + "/"


def _read_rows(text: str, size: Size | None, case_sensitive: bool, notes: list[str]) -> tuple[Size, tuple[str, ...]]:
    text, header, princeton = take_header(text)
    size = _checked(header) if header else size
    legend = Legend(typed=True)
    text = legend.mask(unquote(untable(text, notes)))
    layout = split(text, legend, size, notes)
    legend.check(layout.rows)
    rows = shape(layout, legend, size, case_sensitive, notes)
    found = len(rows), len(rows[0])
    _check_agreement(found, header, "the first line says")
    if not size:
        _check_single(text, found, layout.packed, notes)
        notes += _doubts(text, rows)
    return found, legend.tiles(_with_qu(rows, legend, notes) if princeton else rows)


def _check_agreement(found: Size, stated: Size | None, source: str) -> None:
    if stated and found != stated:
        raise InputError(
            f"{source} {stated[0]}x{stated[1]} (rows by columns), but the board is {found[0]}x{found[1]}; "
            "correct the one or the other"
        )


def _check_single(text: str, found: Size, packed: bool, notes: list[str]) -> None:
    """Refuse a stack of boards with blank lines between them, and point out lines that could each be a board."""
    height, width = found
    if height > width > 1 and sum("\n" in block.strip() for block in re.split(r"\n[ \t,;]*\n", text)) > 1:
        raise InputError(f"{SEVERAL_BOARDS}; if it is one, remove its blank lines")
    if packed and 1 < height != width >= 9 and isqrt(width) ** 2 == width and "/" not in text:
        notes.append(f"read one board of {height}x{width}; if each row is a board, give 'boggle score' one a line")


def _doubts(text: str, rows: list[str]) -> list[str]:
    """Return a note if the lines of `text` make a board as they are, but were more likely meant as a square."""
    height, width = len(rows), len(rows[0])
    if "/" in text:
        return []
    if width == 1 and height >= 9 and (side := isqrt(height)) ** 2 == height:
        return [f"read one column of {height:,} cells; for a square, pass --size {side}x{side}"]
    if height == width + 1 > 3:
        first, rest = rows[0], "".join(rows[1:])
        other_case = first.istitle() and (rest.islower() or rest.isupper())
        if other_case or ALPHABET.startswith(first.lower()) or re.match(r"\s*+.++\n[ \t]*+\n.++\n.", text):
            return [f"read the first line as row 1; {TITLE_HINT}"]
    return []


def _with_qu(rows: list[str], legend: Legend, notes: list[str]) -> list[str]:
    """Return `rows` with every Q outside brackets made Qu, as Princeton's format defines."""
    spellings = {char: legend.spelling(char) for char in set("".join(rows))}
    changes = {
        ord(char): legend.join(f"{written[0]}u{written[1:]}")
        for char, written in spellings.items()
        if written.partition(":")[0] in ("q", "Q")
    }
    if changes:
        notes.append("read Q as Qu, as files that start with 'rows columns' mean it; write [q] for a plain Q")
    return [row.translate(changes) for row in rows]
