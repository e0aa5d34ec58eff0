"""Boards as text that reads back as the same tiles."""

from collections.abc import Sequence

from .rows import in_rows
from .tiles import HOLE, WILDCARD, normalise


def as_line(tiles: Sequence[str], width: int) -> str:
    """Return packed rows between slashes."""
    return _joined(as_row_strings(tiles, width), "/")


def as_grid(tiles: Sequence[str], width: int) -> str:
    """Return a row on each line, in aligned columns."""
    spellings = _spellings(tiles)
    widths = [
        max(len(spellings[tile]) for tile in set(tiles[column::width])) for column in range(width)
    ]
    rows = in_rows(list(map(spellings.__getitem__, tiles)), width)
    return _joined([" ".join(map(str.ljust, row, widths)).rstrip() for row in rows], "\n")


def as_row_strings(tiles: Sequence[str], width: int) -> list[str]:
    """Return packed rows, in which no two neighbours can be taken for one tile."""
    spellings = _spellings(tiles)
    capitals = {tile for tile, spelling in spellings.items() if spelling[0].isupper()}
    small = {tile for tile, spelling in spellings.items() if spelling[0].islower()}
    written = list(map(spellings.__getitem__, tiles))
    if capitals and small:
        for index in range(1, len(tiles)):
            if index % width and tiles[index] in small and tiles[index - 1] in capitals:
                written[index] = _bracketed(tiles[index])
    # Korean letters, for one, would fuse into syllables.
    if normalise(text := "".join(written)) != text:
        written = list(map(_bracketed, tiles))
    return list(map("".join, in_rows(written, width)))


def _spellings(tiles: Sequence[str]) -> dict[str, str]:
    return {
        tile: tile if _stands_alone(tile.partition(":")[0]) else _bracketed(tile)
        for tile in set(tiles)
    }


def _stands_alone(face: str) -> bool:
    return len(face) == 1 and (face.isalpha() or face in (HOLE, WILDCARD))


def _bracketed(tile: str) -> str:
    face, colon, bonus = tile.partition(":")
    return f"[{face}]{colon}{bonus}"


def _joined(rows: list[str], separator: str) -> str:
    """A lone row ends in a slash, or it would be folded into a square."""
    return separator.join(rows) if len(rows) > 1 else rows[0] + "/"
