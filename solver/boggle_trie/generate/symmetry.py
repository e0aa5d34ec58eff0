"""One canonical form for boards that differ only by turning, mirroring or shifting."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

Rows: TypeAlias = list[tuple[str, ...]]


def canonical(tiles: Sequence[str], columns: int, wrap: bool) -> list[str]:
    """Return the tiles of the one board that stands for all the equivalents of this one.

    Boards are equivalent if they are the same but for turning or mirroring. With `wrap`, the edges
    are joined, so a shifted board is equivalent too.
    """
    if len(set(tiles)) == 1:  # all its shifts tie, and comparing them would take quadratic time
        return list(tiles)
    rows = [tuple(tiles[start : start + columns]) for start in range(0, len(tiles), columns)]
    images = list(_turned_and_mirrored(rows))
    smallest = _smallest_shift(images, tiles) if wrap else min(images)
    return [tile for row in smallest for tile in row]


def _turned_and_mirrored(rows: Rows) -> Iterator[Rows]:
    """Yield the images of a board that have its shape: eight for a square, and otherwise four."""
    images = [rows]
    if len(rows) == len(rows[0]):
        images.append(list(zip(*rows, strict=True)))  # transposed
    for image in images:
        mirrored = [row[::-1] for row in image]
        yield from (image, image[::-1], mirrored, mirrored[::-1])


def _smallest_shift(images: list[Rows], tiles: Sequence[str]) -> Rows:
    """Return the smallest of the shifts that put the rarest tile at the top left.

    Trying every shift would take quadratic time. For the same reason, the shifts are compared a row
    at a time, and those that lose are dropped.
    """
    _, rarest = min((count, tile) for tile, count in Counter(tiles).items())
    shifts = [
        (image, down, right)
        for image in images
        for down, row in enumerate(image)
        for right, tile in enumerate(row)
        if tile == rarest
    ]
    smallest: Rows = []
    for index in range(len(images[0])):
        smallest.append(min(_shifted_row(index, *shift) for shift in shifts))
        shifts = [shift for shift in shifts if _shifted_row(index, *shift) == smallest[-1]]
    return smallest


def _shifted_row(index: int, image: Rows, down: int, right: int) -> tuple[str, ...]:
    """Return a row of the board whose top left tile is `image[down][right]`."""
    row = image[(index + down) % len(image)]
    return row[right:] + row[:right]
