"""Boards that are the same but for turning, mirroring or, when edges are joined, shifting."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

Rows: TypeAlias = list[tuple[str, ...]]


def canonical(tiles: Sequence[str], columns: int, wrap: bool) -> list[str]:
    """Return the tiles of the one board that stands for all the equivalents of this one."""
    if len(set(tiles)) == 1:  # all its shifts tie, and comparing them would be quadratic
        return list(tiles)
    rows = [tuple(tiles[start : start + columns]) for start in range(0, len(tiles), columns)]
    images = list(_images(rows))
    return [tile for row in (_least_shift(images, tiles) if wrap else min(images)) for tile in row]


def _images(rows: Rows) -> Iterator[Rows]:
    for image in (rows, list(zip(*rows, strict=True))) if len(rows) == len(rows[0]) else (rows,):
        mirrored = [row[::-1] for row in image]
        yield from (image, image[::-1], mirrored, mirrored[::-1])


def _least_shift(images: list[Rows], tiles: Sequence[str]) -> Rows:
    """Trying every shift would be quadratic, so only those that start with the rarest tile are, a row at a time."""
    _, rarest = min((count, tile) for tile, count in Counter(tiles).items())
    shifts = [
        (image, down, right)
        for image in images
        for down, row in enumerate(image)
        for right, tile in enumerate(row)
        if tile == rarest
    ]
    least: Rows = []
    for index in range(len(images[0])):
        least.append(min(_shifted_row(index, *shift) for shift in shifts))
        shifts = [shift for shift in shifts if _shifted_row(index, *shift) == least[-1]]
    return least


def _shifted_row(index: int, image: Rows, down: int, right: int) -> tuple[str, ...]:
    row = image[(index + down) % len(image)]
    return row[right:] + row[:right]
