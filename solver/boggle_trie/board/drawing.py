"""A board as an SVG drawing, with paths on it.

Colour only adds to the drawing: it can also be read in black and white.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from html import escape as as_markup
from itertools import cycle, pairwise
from typing import TypeAlias

from ..errors import InputError, escape
from ..notation.tiles import HOLE, Size
from ..notation.writing import as_line
from ..runtime.limits import MAX_DRAWN_CELLS
from ..text.folding import Folding
from ..text.scripts import clusters
from .paths import Cell, Path

Point: TypeAlias = tuple[float, float]  # x and y

# All lengths are in pixels.
CELL_SIDE = 40
MARGIN = 3

CAPTION_FONT = 13
CAPTION_LINE_HEIGHT = 18
CAPTION_LETTER_WIDTH = 7.6  # a little over the average
CAPTION_PADDING = 6  # below its last line
CAPTION_MIN_COLUMNS = 4  # under a narrower board, a caption is still as wide as so many cells

TILE_FONT = 22  # for a tile of one letter
TILE_FONT_SUM = 42  # the font size times the number of letters is at most this
LONG_TILE_SCALE = 0.9  # leaves a gap between neighbouring tiles of several letters
CAPITAL_DROP = 0.36  # from the centre of a cell down to the baseline, as a part of the font size
LOWERCASE_DROP = 0.3
BONUS_FONT = 8
BONUS_OFFSET = 12  # to the right of the centre, and above it

BAND_WIDTH = 11  # of the pale line along a path
RING_RADIUS = 15  # around the first tile of a path
LOOP_RADIUS = 14  # half the height of the loop around a straight word
LOOP_OVERHANG = 15  # past the centres of its first and last tiles
ARROW_GAP_SHARE = 0.33  # of the distance between two tiles, left empty at each end of an arrow
MAX_ARROW_GAP = 16
ARROW_HEAD_LENGTH = 4
ARROW_HEAD_HALF_WIDTH = 3.5

# These are dark enough to print as grey.
COLOURS = ("#0060a8", "#c04a00", "#007a55", "#9c3d8f", "#806000", "#444444")


def check_drawable(size: Size) -> None:
    """Raise InputError if a board of this size is too large to draw."""
    rows, columns = size
    if rows * columns > MAX_DRAWN_CELLS:
        raise InputError(
            f"a {rows}x{columns} board is too large to draw; the limit is {MAX_DRAWN_CELLS:,} cells"
        )


def svg(
    board: Sequence[Sequence[str]],
    folding: Folding,
    paths: Sequence[Path] = (),
    straight: bool = False,
    caption: str = "",
    *,
    lowercase: bool = False,
) -> str:
    """Return the drawing of rows of tiles, as ASCII text. Raise InputError if it is too large.

    A `straight` path gets a loop around it, as in a word search puzzle. Any other has a ring on its
    first tile and arrows from there. The letters are capitals, unless `lowercase`.
    """
    from textwrap import wrap

    size = rows, columns = len(board), len(board[0])
    check_drawable(size)
    tiles = [tile for row in board for tile in row]
    width = max(columns, CAPTION_MIN_COLUMNS if caption else 1) * CELL_SIDE
    board_height = rows * CELL_SIDE
    lines = wrap(escape(caption), int(width / CAPTION_LETTER_WIDTH))
    caption_height = len(lines) * CAPTION_LINE_HEIGHT + CAPTION_PADDING if lines else 0
    coloured_paths = zip(paths, cycle(COLOURS), strict=False)
    parts = [
        *_header(as_line(tiles, columns), width, board_height + caption_height),
        *_frame(tiles, size),
        *(_path(path, size, straight, colour) for path, colour in coloured_paths),
        *_letters(tiles, columns, paths, folding.lowercase if lowercase else folding.capitals),
        *_caption(lines, board_height),
        "</svg>",
    ]
    return "\n".join(parts).encode("ascii", "xmlcharrefreplace").decode()


def _header(title: str, inner_width: int, inner_height: int) -> Iterator[str]:
    """Yield the opening tag, the title and the white background."""
    width, height = inner_width + 2 * MARGIN, inner_height + 2 * MARGIN
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="{-MARGIN} {-MARGIN} {width} {height}" role="img"'
        ' font-family="Verdana, \'DejaVu Sans\', sans-serif" text-anchor="middle">'
    )
    yield f"<title>{as_markup(title)}</title>"
    yield f'<rect x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}" fill="#fff"/>'


def _frame(tiles: Sequence[str], size: Size) -> Iterator[str]:
    """Yield the holes, the lines between cells, and the border."""
    rows, columns = size
    width, height = columns * CELL_SIDE, rows * CELL_SIDE
    for number, tile in enumerate(tiles):
        if tile == HOLE:
            row, column = divmod(number, columns)
            x, y = column * CELL_SIDE, row * CELL_SIDE
            yield f'<rect x="{x}" y="{y}" width="{CELL_SIDE}" height="{CELL_SIDE}" fill="#999"/>'
    across = "".join(f"M0 {row * CELL_SIDE}h{width}" for row in range(1, rows))
    down = "".join(f"M{column * CELL_SIDE} 0v{height}" for column in range(1, columns))
    yield f'<path d="{across}{down}" fill="none" stroke="#ccc" stroke-width=".75"/>'
    yield f'<rect width="{width}" height="{height}" fill="none" stroke="#000" stroke-width="1.5"/>'


def _letters(
    tiles: Sequence[str], columns: int, paths: Sequence[Path], shown: Callable[[str], str]
) -> Iterator[str]:
    """Yield the text of each tile. If there are paths, the tiles that are on none are faint."""
    on_paths = {cell for path in paths for cell in path}
    for number, tile in enumerate(tiles):
        if tile != HOLE:
            cell = divmod(number, columns)
            text = _tile(cell, shown(tile))
            yield f'<g fill="#888">{text}</g>' if paths and cell not in on_paths else text


def _tile(cell: Cell, tile: str) -> str:
    x, y = _centre(cell)
    face, _, bonus = tile.partition(":")
    scale = LONG_TILE_SCALE if len(face) > 1 else 1
    font = min(TILE_FONT, TILE_FONT_SUM / len(clusters(face)) * scale)
    baseline = y + (LOWERCASE_DROP if face.islower() else CAPITAL_DROP) * font
    text = f'<text x="{x:g}" y="{baseline:.1f}" font-size="{font:.3g}">{as_markup(face)}</text>'
    if bonus:
        x, y = x + BONUS_OFFSET, y - BONUS_OFFSET
        text += f'<text x="{x:g}" y="{y:g}" font-size="{BONUS_FONT}">{bonus}</text>'
    return text


def _caption(lines: Sequence[str], top: int) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        y = top + number * CAPTION_LINE_HEIGHT
        yield (
            f'<text x="0" y="{y}" font-size="{CAPTION_FONT}" text-anchor="start">'
            f"{as_markup(line)}</text>"
        )


def _path(path: Path, size: Size, straight: bool, colour: str) -> str:
    strokes = _strokes(path, size)
    keeps_direction = len({_step(cell, following) for cell, following in pairwise(path)}) <= 1
    if straight and keeps_direction and len(strokes) == 1:
        return _loop(_centre(path[0]), _centre(path[-1]), colour)
    band = "".join("M" + "L".join(f"{x:g} {y:g}" for x, y in stroke) for stroke in strokes)
    arrows = "".join(_arrow(start, end) for stroke in strokes for start, end in pairwise(stroke))
    x, y = _centre(path[0])
    return (
        f'<g fill="none" stroke="{colour}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{band}" stroke-width="{BAND_WIDTH}" opacity=".25"/>'
        f'<circle cx="{x:g}" cy="{y:g}" r="{RING_RADIUS}" stroke-width="2"/>'
        f'<path d="{arrows}" stroke-width="2"/></g>'
    )


def _strokes(path: Path, size: Size) -> list[list[Point]]:
    """Return the points of each unbroken line of a path.

    A step over a joined edge ends one line at that edge, and starts another at the opposite edge.
    """
    rows, columns = size
    strokes = [[_centre(path[0])]]
    for cell, following in pairwise(path):
        down, right = _step(cell, following)
        if abs(down) > 1 or abs(right) > 1:
            half_down, half_right = _unwrapped(down, rows) / 2, _unwrapped(right, columns) / 2
            (row, column), (next_row, next_column) = cell, following
            strokes[-1].append(_centre((row + half_down, column + half_right)))
            strokes.append([_centre((next_row - half_down, next_column - half_right))])
        strokes[-1].append(_centre(following))
    return strokes


def _step(cell: Cell, following: Cell) -> tuple[int, int]:
    """Return the rows down and the columns right from one cell to another."""
    (row, column), (next_row, next_column) = cell, following
    return next_row - row, next_column - column


def _unwrapped(distance: int, side: int) -> int:
    """Return a step along one side as -1, 0 or 1. On a side of 5, a step of 4 is one step back."""
    return (distance + 1) % side - 1 if abs(distance) > 1 else distance


def _loop(start: Point, end: Point, colour: str) -> str:
    x, y = start
    length = math.dist(start, end) + 2 * LOOP_OVERHANG
    return (
        f'<rect x="{-LOOP_OVERHANG}" y="{-LOOP_RADIUS}" width="{length:.1f}"'
        f' height="{2 * LOOP_RADIUS}" rx="{LOOP_RADIUS}"'
        f' fill="{colour}" fill-opacity=".18" stroke="#000" stroke-width="1.4"'
        f' transform="translate({x:g} {y:g}) rotate({math.degrees(_angle(start, end)):.0f})"/>'
    )


def _arrow(start: Point, end: Point) -> str:
    """Return an arrow between the centres of two tiles, as path data. It touches neither letter."""
    angle, length = _angle(start, end), math.dist(start, end)
    start_x, start_y = start

    def point(along: float, aside: float = 0) -> str:
        x = start_x + along * math.cos(angle) - aside * math.sin(angle)
        y = start_y + along * math.sin(angle) + aside * math.cos(angle)
        return f"{x:.1f} {y:.1f}"

    gap = min(ARROW_GAP_SHARE * length, MAX_ARROW_GAP)
    tail, tip = point(gap), point(length - gap)
    head_start = length - gap - ARROW_HEAD_LENGTH
    one_side = point(head_start, ARROW_HEAD_HALF_WIDTH)
    other_side = point(head_start, -ARROW_HEAD_HALF_WIDTH)
    return f"M{tail}L{tip}M{one_side}L{tip}L{other_side}"


def _angle(start: Point, end: Point) -> float:
    (start_x, start_y), (end_x, end_y) = start, end
    return math.atan2(end_y - start_y, end_x - start_x)


def _centre(cell: tuple[float, float]) -> Point:
    row, column = cell
    return (column + 0.5) * CELL_SIDE, (row + 0.5) * CELL_SIDE
