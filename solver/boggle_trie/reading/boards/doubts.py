"""Signs that a text, though it makes a board, was meant as another. They change nothing."""

import re
from collections.abc import Iterator
from math import isqrt
from string import ascii_lowercase

from ...notation.shapes import is_square_number
from ...notation.stand_ins import BRACKETED
from ...notation.tiles import HOLE, SYMBOLS
from ...notes import Note, Wording
from .attempt import Found
from .holes import outline_of
from .splitting import DASH_IS_SEPARATOR

SMALLEST_SQUARE = 9  # cells; any four letters make a 2x2, so that is no sign

TILE_MAY_BE_ROW = Wording(
    "tile-may-be-row", "read {tile!q} as one tile", "if it is a row, remove the brackets around it"
)
MAY_BE_PUNCTUATION = Wording(
    "may-be-punctuation",
    "read each {mark!q} as a cell",
    "if they are punctuation or Markdown, remove them",
)
NOT_LINED_UP = Wording(
    "not-lined-up", "the rows are not lined up", "if a space stands for a hole, write '.' there"
)
ROWS_MAY_BE_BOARDS = Wording(
    "rows-may-be-boards",
    "read one board of {rows}x{columns}",
    "if each row is a board, pass them to Solver.score_many",
)
COLUMN_MAY_BE_SQUARE = Wording(
    "column-may-be-square",
    "read one column of {cells:,} cells",
    "for a square, pass size=({side}, {side})",
)
COLUMN_MAY_BE_LABELS = Wording(
    "column-may-be-labels",
    "read {letters!q} as column 1",
    "if those letters name the rows, remove them",
)
ROW_MAY_BE_TITLE = Wording(
    "row-may-be-title", "read {row!q} as row {number}", "if it is a title or a remark, remove it"
)


def doubts_about(found: Found, text: str | None) -> Iterator[Note]:
    """Yield a note for each sign. `text` is the board as it was typed, or None for a list."""
    if found.size[1] <= 2 and all(len(tile) > 3 and tile.isalpha() for tile in found.tiles):
        yield TILE_MAY_BE_ROW.note(tile=found.tiles[0])
    if text is None or found.attempt.size:
        return
    text = re.sub(BRACKETED, "x", text)
    yield from _dashes_may_be_holes(found, text)
    yield from _cells_may_be_punctuation(found, text)
    if "/" not in text:  # slashes leave no doubt about the rows
        yield from _spaces_may_be_holes(found, text)
        yield from _lines_may_not_be_rows(found, text)
        yield from _an_edge_may_be_labels(found)


def _dashes_may_be_holes(found: Found, text: str) -> Iterator[Note]:
    """Doubt "abcd-efgh": with a hole for the dash, it is a square."""
    is_oblong = found.size[0] != found.size[1]
    if is_oblong and "-" in text and HOLE not in found.tiles:
        would_be_square = is_square_number(len(found.tiles) + text.count("-"))
        if would_be_square:
            yield DASH_IS_SEPARATOR.note()


def _cells_may_be_punctuation(found: Found, text: str) -> Iterator[Note]:
    """Doubt whole columns of stars; and of dots or underscores, if the rest is a square."""
    (height, width), tiles = found.size, found.tiles
    for mark in "*._":
        if height == 1 or mark not in text:
            continue
        tile = SYMBOLS[mark]
        columns = sum(set(tiles[column::width]) == {tile} for column in range(width))
        fills_columns = columns > 0 and columns * height == tiles.count(tile)
        if fills_columns and (mark == "*" or height == width - columns > 2):
            yield MAY_BE_PUNCTUATION.note(mark=mark)


def _spaces_may_be_holes(found: Found, text: str) -> Iterator[Note]:
    """Doubt rows of single letters that stand in different places."""
    if " " not in text or any(len(tile) > 1 for tile in set(found.tiles)):
        return
    outlines = {outline_of(line.rstrip()) for line in text.split("\n") if line.strip()}
    if len(outlines) > 1 and {outline.count(b"x") for outline in outlines} == {found.size[1]}:
        yield NOT_LINED_UP.note()


def _lines_may_not_be_rows(found: Found, text: str) -> Iterator[Note]:
    """Doubt lines that each hold a whole square, or that each hold one tile of a square."""
    height, width = found.size
    if width == 1 and height >= SMALLEST_SQUARE and is_square_number(height):
        yield COLUMN_MAY_BE_SQUARE.note(cells=height, side=isqrt(height))
    if height not in (1, width) and width >= SMALLEST_SQUARE and is_square_number(width):
        is_packed = re.search(rf"[^\s,;|]{{{width}}}", text)
        if is_packed:
            yield ROWS_MAY_BE_BOARDS.note(rows=height, columns=width)


def _an_edge_may_be_labels(found: Found) -> Iterator[Note]:
    """Doubt the one row or column that a square has too many, if it is A, B, C or a word."""
    (height, width), tiles = found.size, found.tiles
    if width == height + 1 > 3:
        first_column = "".join(tiles[::width])
        if ascii_lowercase.startswith(first_column.lower()):
            yield COLUMN_MAY_BE_LABELS.note(letters=first_column)
    if height == width + 1 > 3:
        first, last = "".join(tiles[:width]), "".join(tiles[-width:])
        if ascii_lowercase.startswith(first.lower()) or _is_name(first, tiles[width:]):
            yield ROW_MAY_BE_TITLE.note(row=first, number=1)
        if _is_name(last, tiles[:-width]):
            yield ROW_MAY_BE_TITLE.note(row=last, number=height)


def _is_name(row: str, other_tiles: tuple[str, ...]) -> bool:
    """Return whether a row is capitalised like "Pets", and the other rows are in one case."""
    rest = "".join(other_tiles)
    return row.isalpha() and row.istitle() and (rest.islower() or rest.isupper())
