"""Boards and paths as text."""

from collections.abc import Sequence

from ..board import Board, Cell
from ..folding import Folding
from ..tile import WILDCARD
from .layout import flowed
from .output import pad, paint, terminal_width, width

MAX_DRAWN_ROWS = 60


def draw(board: Board, folding: Folding, path: Sequence[Cell] = (), pieces: Sequence[str] = ()) -> str:
    """Return the board in capitals, with the steps of `path` numbered from 1.

    `pieces` are the letters that each step supplies; a wildcard is shown with its letter, as `?=E`.
    """
    shown = {tile: folding.capitals(tile) for tile in set(board.tiles)}
    labels = [[shown[tile] for tile in row] for row in board.rows]
    for (row, column), piece in zip(path, pieces, strict=False):
        if labels[row][column].startswith(WILDCARD):
            labels[row][column] = f"?={folding.capitals(piece)}{labels[row][column][1:]}"
    steps = {cell: str(number) for number, cell in enumerate(path, 1)}
    digits = len(str(len(path))) if path else 0
    widths = [max(map(width, set(column))) for column in zip(*labels, strict=True)]

    def cell(row: int, column: int) -> str:
        text = steps.get((row, column), "").rjust(digits) + pad(labels[row][column], widths[column])
        if not path:
            return text
        return paint(text, fg="green", bold=True) if (row, column) in steps else paint(text, dim=True)

    rows, columns = board.size
    lines = ("  " + "  ".join(cell(row, column) for column in range(columns)) for row in range(rows))
    return "\n".join(line.rstrip() for line in lines)


def fits(board: Board, folding: Folding, marks: int = 0) -> bool:
    """Return whether the board's drawing fits on the screen, with so many more columns for each cell."""
    rows, columns = board.size
    room = terminal_width() - marks * columns
    return rows <= MAX_DRAWN_ROWS and columns < room and max(map(width, draw(board, folding).split("\n"))) <= room


def draw_path(board: Board, folding: Folding, path: Sequence[Cell], pieces: Sequence[str]) -> str:
    """Return a path drawn on the board, or on the part that it crosses if only that fits, or "" if nothing does."""
    tiles, columns = board.tiles, board.size[1]
    is_wild = any(tiles[row * columns + column].startswith(WILDCARD) for row, column in path)
    marks = len(str(len(path))) + (len("=A") if is_wild else 0)
    if fits(board, folding, marks):
        return draw(board, folding, path, pieces)
    (top, bottom), (left, right) = ((min(numbers), max(numbers)) for numbers in zip(*path, strict=True))
    part = Board([tiles[row * columns + left : row * columns + right + 1] for row in range(top, bottom + 1)])
    if not fits(part, folding, marks):
        return ""
    drawing = draw(part, folding, [(row - top, column - left) for row, column in path], pieces)
    caption = f"Only the cells from ({top},{left}) to ({bottom},{right}) are drawn."
    return "\n".join([*flowed(caption.split(), ""), drawing])


def cells_text(path: Sequence[Cell]) -> str:
    """Return a path as "(0,0) (0,1)"."""
    return " ".join(f"({row},{column})" for row, column in path)
