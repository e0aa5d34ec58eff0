"""Boards, and paths on them, drawn as text."""

from collections.abc import Sequence

from ..board.board import Board
from ..board.grid import rows_in_capitals, with_face
from ..board.paths import Cell, cells_text
from ..errors import counted
from ..notation.tiles import WILDCARD
from ..search.swaps.changes import Swap
from ..text.folding import Folding
from .terminal import GAP, flowed, pad, paint, terminal_width, width

MOST_DRAWN_ROWS = 60
MOST_DOUBTS_NAMED = 12
DOUBT_MARK = "?"


def board_text(board: Board, folding: Folding, doubtful: Sequence[Cell] = ()) -> str:
    """Return the board as it was read, or its size if it would not fit on the screen."""
    if _fits(board, folding, extra_width=len(DOUBT_MARK) if doubtful else 0):
        return draw(board, folding, doubtful=doubtful)
    rows, columns = board.size
    phrases = [f"A board of {rows:,} x {columns:,} cells,", "too large to draw."]
    return "\n".join(flowed(phrases, indent=""))


def draw(
    board: Board,
    folding: Folding,
    path: Sequence[Cell] = (),
    pieces: Sequence[str] = (),
    doubtful: Sequence[Cell] = (),
    swaps: Sequence[Swap] = (),
) -> str:
    """Return the board in capitals, with the steps of `path` numbered from 1.

    `pieces` are the letters that each step supplies. A wildcard is shown with its letter, as `?=E`,
    and so is a tile in `swaps`, as `T=E`. Each `doubtful` cell has `?` after it.
    """
    labels = rows_in_capitals(board, folding)
    for (row, column), piece in zip(path, pieces, strict=False):
        if labels[row][column].startswith(WILDCARD):
            bonus = labels[row][column].removeprefix(WILDCARD)
            labels[row][column] = f"{WILDCARD}={folding.capitals(piece)}{bonus}"
    for (row, column), tile, letter in swaps:
        labels[row][column] = with_face(labels[row][column], f"{tile}={letter}")
    for row, column in doubtful:
        labels[row][column] += DOUBT_MARK
    return _lined_up(labels, path)


def _lined_up(labels: list[list[str]], path: Sequence[Cell]) -> str:
    """Return the labels of the cells in even columns, with a step number on each of the path's."""
    steps = {cell: str(number) for number, cell in enumerate(path, 1)}
    digits = len(str(len(path)))
    widths = [max(map(width, set(column))) for column in zip(*labels, strict=True)]

    def cell_text(row: int, column: int) -> str:
        label = pad(labels[row][column], widths[column])
        if not path:
            return label
        if (row, column) in steps:
            return paint(steps[row, column].rjust(digits) + label, fg="green", bold=True)
        return paint(" " * digits + label, dim=True)

    lines = []
    for row in range(len(labels)):
        cells = [cell_text(row, column) for column in range(len(widths))]
        lines.append((GAP + GAP.join(cells)).rstrip())
    return "\n".join(lines)


def _fits(board: Board, folding: Folding, extra_width: int) -> bool:
    """Return whether the board's drawing fits on the screen, with each cell that much wider."""
    rows, columns = board.size
    room = terminal_width() - extra_width * columns
    if rows > MOST_DRAWN_ROWS or columns >= room:  # which saves drawing a huge board
        return False
    return max(map(width, draw(board, folding).split("\n"))) <= room


def draw_path(
    board: Board,
    folding: Folding,
    path: Sequence[Cell],
    pieces: Sequence[str],
    swaps: Sequence[Swap] = (),
) -> str:
    """Return a path drawn on the board.

    If the board is too large, draw only the part that the path crosses. If that is too large too,
    return "".
    """
    _, columns = board.size
    tiles = board.tiles
    extra_width = len(str(len(path)))  # for the step numbers
    if swaps or any(tiles[row * columns + column].startswith(WILDCARD) for row, column in path):
        extra_width += len("=A")
    if _fits(board, folding, extra_width):
        return draw(board, folding, path, pieces, swaps=swaps)

    path_rows, path_columns = zip(*path, strict=True)
    top, bottom = min(path_rows), max(path_rows)
    left, right = min(path_columns), max(path_columns)
    row_starts = [row * columns for row in range(top, bottom + 1)]
    part = Board([tiles[start + left : start + right + 1] for start in row_starts])
    if not _fits(part, folding, extra_width):
        return ""
    moved = {(row, column): (row - top, column - left) for row, column in path}
    moved_swaps = [swap._replace(cell=moved[swap.cell]) for swap in swaps]
    drawing = draw(part, folding, list(moved.values()), pieces, swaps=moved_swaps)
    caption = f"Only the cells from ({top},{left}) to ({bottom},{right}) are drawn."
    return "\n".join([*flowed(caption.split(), indent=""), drawing])


def picture_text(board: Board, doubtful: Sequence[Cell]) -> str:
    """Return a sentence that says how a picture was read, and which cells to check.

    It has the board on one line, which the user can correct and paste back.
    """
    from shlex import quote as shell_quoted

    read_as = f"read as {shell_quoted(board.line())}"
    if not doubtful:
        return f"the picture was {read_as}"
    are_few = len(doubtful) <= MOST_DOUBTS_NAMED
    cells = cells_text(doubtful) if are_few else counted(len(doubtful), "cell")
    return f"check {cells} against the picture, which was {read_as}"
