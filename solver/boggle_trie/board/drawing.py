"""A board as an SVG drawing, with paths on it.

Colour only adds to the drawing: it can also be read in black and white.
"""

import math
from collections.abc import Iterator, Sequence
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

Point: TypeAlias = tuple[float, float]

SIDE = 40  # of a cell, in pixels
MARGIN = 3
LINE = 18  # the height of a line of the caption
CAPTION_LETTER = 7.6  # a little over the average width of its letters
# These are dark enough to print as grey.
COLOURS = ("#0060a8", "#c04a00", "#007a55", "#9c3d8f", "#806000", "#444444")


def check_drawable(size: tuple[int, int]) -> None:
    """Raise InputError if a board of this size is too large to draw."""
    if size[0] * size[1] > MAX_DRAWN_CELLS:
        raise InputError(
            f"a {size[0]}x{size[1]} board is too large to draw; "
            f"the limit is {MAX_DRAWN_CELLS:,} cells"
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

    A `straight` path is looped, as a pencil would do it.
    Any other has a ring on its first tile and arrows from there.
    The letters are capitals, unless `lowercase`.
    """
    from textwrap import wrap

    size = rows, columns = len(board), len(board[0])
    check_drawable(size)
    tiles = [tile for row in board for tile in row]
    inner = max(columns, 4 if caption else 1) * SIDE
    lines = wrap(escape(caption), int(inner / CAPTION_LETTER))
    width, height = (
        inner + 2 * MARGIN,
        rows * SIDE + 2 * MARGIN + (len(lines) * LINE + 6 if lines else 0),
    )
    box = f"{-MARGIN} {-MARGIN} {width} {height}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="{box}" role="img"'
        ' font-family="Verdana, \'DejaVu Sans\', sans-serif" text-anchor="middle">',
        f"<title>{as_markup(as_line(tiles, columns))}</title>",
        f'<rect x="{-MARGIN}" y="{-MARGIN}" width="{width}" height="{height}" fill="#fff"/>',
        *_frame(tiles, size),
        *(
            _path(path, size, straight, colour)
            for path, colour in zip(paths, cycle(COLOURS), strict=False)
        ),
    ]
    on_paths = {cell for path in paths for cell in path}
    shown = folding.lowercase if lowercase else folding.capitals
    for number, tile in enumerate(tiles):
        if tile != HOLE:
            cell = divmod(number, columns)
            is_faint = bool(paths) and cell not in on_paths
            parts.append(_tile(cell, shown(tile), faint=is_faint))
    for number, line in enumerate(lines, 1):
        y = rows * SIDE + number * LINE
        parts.append(
            f'<text x="0" y="{y}" font-size="13" text-anchor="start">{as_markup(line)}</text>'
        )
    return "\n".join([*parts, "</svg>"]).encode("ascii", "xmlcharrefreplace").decode()


def _frame(tiles: Sequence[str], size: Size) -> Iterator[str]:
    rows, columns = size
    for number, tile in enumerate(tiles):
        if tile == HOLE:
            x, y = number % columns * SIDE, number // columns * SIDE
            yield f'<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="#999"/>'
    across = "".join(f"M0 {row * SIDE}h{columns * SIDE}" for row in range(1, rows))
    down = "".join(f"M{column * SIDE} 0v{rows * SIDE}" for column in range(1, columns))
    yield f'<path d="{across}{down}" fill="none" stroke="#ccc" stroke-width=".75"/>'
    yield (
        f'<rect width="{columns * SIDE}" height="{rows * SIDE}"'
        ' fill="none" stroke="#000" stroke-width="1.5"/>'
    )


def _tile(cell: Cell, tile: str, faint: bool) -> str:
    (x, y), (face, _, bonus) = _centre(cell), tile.partition(":")
    size = min(22, 42 / len(clusters(face)) * (0.9 if len(face) > 1 else 1))
    baseline = y + (0.3 if face.islower() else 0.36) * size  # small letters are less tall
    text = f'<text x="{x:g}" y="{baseline:.1f}" font-size="{size:.3g}">{as_markup(face)}</text>'
    if bonus:
        text += f'<text x="{x + 12:g}" y="{y - 12:g}" font-size="8">{bonus}</text>'
    return f'<g fill="#888">{text}</g>' if faint else text


def _path(path: Path, size: tuple[int, int], straight: bool, colour: str) -> str:
    runs = _runs(path, size)
    if (
        straight
        and len(runs) == 1
        and len({(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}) <= 1
    ):
        return _loop(runs[0][0], runs[0][-1], colour)
    band = "".join("M" + "L".join(f"{x:g} {y:g}" for x, y in run) for run in runs)
    arrows = "".join(_arrow(start, end) for run in runs for start, end in pairwise(run))
    x, y = runs[0][0]
    return (
        f'<g fill="none" stroke="{colour}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{band}" stroke-width="11" opacity=".25"/>'
        f'<circle cx="{x:g}" cy="{y:g}" r="15" stroke-width="2"/>'
        f'<path d="{arrows}" stroke-width="2"/></g>'
    )


def _runs(path: Path, size: tuple[int, int]) -> list[list[Point]]:
    """Return the points of a path.

    A step over an edge ends a run there, and starts another at the opposite edge.
    """
    runs = [[_centre(path[0])]]
    for cell, onward in pairwise(path):
        step = onward[0] - cell[0], onward[1] - cell[1]
        if max(map(abs, step)) > 1:
            down, right = (
                ((gap + 1) % side - 1 if abs(gap) > 1 else gap) / 2
                for gap, side in zip(step, size, strict=True)
            )
            runs[-1].append(_centre((cell[0] + down, cell[1] + right)))
            runs.append([_centre((onward[0] - down, onward[1] - right))])
        runs[-1].append(_centre(onward))
    return runs


def _loop(start: Point, end: Point, colour: str) -> str:
    return (
        f'<rect x="-15" y="-14" width="{math.dist(start, end) + 30:.1f}" height="28"'
        f' rx="14" fill="{colour}" fill-opacity=".18" stroke="#000" stroke-width="1.4"'
        f' transform="translate({start[0]:g} {start[1]:g})'
        f' rotate({math.degrees(_angle(start, end)):.0f})"/>'
    )


def _arrow(start: Point, end: Point) -> str:
    """Return an arrow that lies between two letters.

    It stays clear of both, and of another diagonal that crosses this one.
    """
    angle, length = _angle(start, end), math.dist(start, end)

    def at(along: float, aside: float = 0) -> str:
        x = start[0] + along * math.cos(angle) - aside * math.sin(angle)
        return f"{x:.1f} {start[1] + along * math.sin(angle) + aside * math.cos(angle):.1f}"

    clear = min(0.33 * length, 16)
    tip = length - clear
    return f"M{at(clear)}L{at(tip)}M{at(tip - 4, 3.5)}L{at(tip)}L{at(tip - 4, -3.5)}"


def _angle(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _centre(cell: tuple[float, float]) -> Point:
    return (cell[1] + 0.5) * SIDE, (cell[0] + 0.5) * SIDE
