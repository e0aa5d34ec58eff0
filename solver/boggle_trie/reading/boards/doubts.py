"""Signs that a text was meant as another board than it makes. Each gives only a note."""

import re
from collections.abc import Iterator
from math import isqrt
from string import ascii_lowercase

from ...notation.shapes import is_square_number
from ...notation.stand_ins import BRACKETED
from ...notation.tiles import HOLE, SYMBOLS
from ...notes import Note, Wording
from .attempt import SHORTEST_USUAL_SIDE, ParsedBoard
from .holes import outline_of
from .splitting import DASH_IS_SEPARATOR

LONGEST_USUAL_TILE = 3  # letters, as in [ing]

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


def doubts_about(board: ParsedBoard, text: str | None) -> Iterator[Note]:
    """Yield a note for each sign. `text` is the board as it was typed, or None for a list."""
    if board.width < SHORTEST_USUAL_SIDE and all(map(_is_like_a_row, board.tiles)):
        yield TILE_MAY_BE_ROW.note(tile=board.tiles[0])
    if text is None or board.attempt.size:
        return
    text = re.sub(BRACKETED, "x", text)
    yield from _dashes_may_be_holes(board, text)
    yield from _cells_may_be_punctuation(board, text)
    if "/" not in text:  # slashes leave no doubt about the rows
        yield from _spaces_may_be_holes(board, text)
        yield from _lines_may_not_be_rows(board, text)
        yield from _an_edge_may_be_labels(board)


def _is_like_a_row(tile: str) -> bool:
    return len(tile) > LONGEST_USUAL_TILE and tile.isalpha()


def _dashes_may_be_holes(board: ParsedBoard, text: str) -> Iterator[Note]:
    """Yield a note for text like "abcd-efgh", which is a square if each dash is a hole."""
    if board.is_oblong and "-" in text and HOLE not in board.tiles:
        would_be_square = is_square_number(len(board.tiles) + text.count("-"))
        if would_be_square:
            yield DASH_IS_SEPARATOR.note()


def _cells_may_be_punctuation(board: ParsedBoard, text: str) -> Iterator[Note]:
    """Yield a note for a mark that fills whole columns and is nowhere else.

    Dots and underscores get one only if the board is a square without those columns.
    """
    (height, width), tiles = board.size, board.tiles
    for mark in "*._":
        if height == 1 or mark not in text:
            continue
        tile = SYMBOLS[mark]
        full_columns = [column for column in range(width) if set(tiles[column::width]) == {tile}]
        if not full_columns or tiles.count(tile) != len(full_columns) * height:
            continue
        rest_is_square = height == width - len(full_columns) >= SHORTEST_USUAL_SIDE
        if mark == "*" or rest_is_square:
            yield MAY_BE_PUNCTUATION.note(mark=mark)


def _spaces_may_be_holes(board: ParsedBoard, text: str) -> Iterator[Note]:
    """Yield a note for rows of single letters that are not in the same places."""
    if " " not in text or any(len(tile) > 1 for tile in set(board.tiles)):
        return
    outlines = {outline_of(line.rstrip()) for line in text.split("\n") if line.strip()}
    each_line_is_a_row = all(outline.count(b"x") == board.width for outline in outlines)
    if len(outlines) > 1 and each_line_is_a_row:
        yield NOT_LINED_UP.note()


def _lines_may_not_be_rows(board: ParsedBoard, text: str) -> Iterator[Note]:
    """Yield a note for lines that each hold a whole square, or one tile of a square."""
    height, width = board.size
    if width == 1 and _fills_large_square(height):
        yield COLUMN_MAY_BE_SQUARE.note(cells=height, side=isqrt(height))
    if height not in (1, width) and _fills_large_square(width):
        is_packed = re.search(rf"[^\s,;|]{{{width}}}", text)
        if is_packed:
            yield ROWS_MAY_BE_BOARDS.note(rows=height, columns=width)


def _fills_large_square(cells: int) -> bool:
    return cells >= SHORTEST_USUAL_SIDE**2 and is_square_number(cells)


def _an_edge_may_be_labels(board: ParsedBoard) -> Iterator[Note]:
    """Yield a note for a square with one extra row or column, if that is A, B, C or a name."""
    (height, width), tiles = board.size, board.tiles
    if min(height, width) < SHORTEST_USUAL_SIDE:
        return
    if width == height + 1:
        first_column = "".join(tiles[::width])
        if _starts_the_alphabet(first_column):
            yield COLUMN_MAY_BE_LABELS.note(letters=first_column)
    if height == width + 1:
        first_row, last_row = "".join(tiles[:width]), "".join(tiles[-width:])
        if _starts_the_alphabet(first_row) or _is_name(first_row, tiles[width:]):
            yield ROW_MAY_BE_TITLE.note(row=first_row, number=1)
        if _is_name(last_row, tiles[:-width]):
            yield ROW_MAY_BE_TITLE.note(row=last_row, number=height)


def _starts_the_alphabet(letters: str) -> bool:
    return ascii_lowercase.startswith(letters.lower())


def _is_name(row: str, other_tiles: tuple[str, ...]) -> bool:
    """Return whether a row is capitalised like "Pets", and the other rows are in one case."""
    rest = "".join(other_tiles)
    return row.isalpha() and row.istitle() and (rest.islower() or rest.isupper())
