"""Boards and paths as text."""

from collections.abc import Sequence

from ..board import Board, Cell
from ..folding import Folding
from ..tile import WILDCARD
from .output import pad, paint, width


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


def cells_text(path: Sequence[Cell]) -> str:
    """Return a path as "(0,0) (0,1)"."""
    return " ".join(f"({row},{column})" for row, column in path)
