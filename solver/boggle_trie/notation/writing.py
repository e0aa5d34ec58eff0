"""Boards as text that reads back as the same tiles."""

from collections.abc import Sequence

from .rows import in_rows
from .tiles import HOLE, WILDCARD, normalise


def as_line(tiles: Sequence[str], width: int) -> str:
    """Return packed rows separated by slashes, as in "cat/dog"."""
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
    """Return packed rows, with brackets wherever two neighbours could be read as one tile."""
    spellings = _spellings(tiles)
    capitals = {tile for tile, spelling in spellings.items() if spelling[0].isupper()}
    small = {tile for tile, spelling in spellings.items() if spelling[0].islower()}
    written = list(map(spellings.__getitem__, tiles))
    if capitals and small:  # "Th" could be read as one tile, so write "T[h]"
        for index in range(1, len(tiles)):
            starts_row = index % width == 0
            if not starts_row and tiles[index] in small and tiles[index - 1] in capitals:
                written[index] = _bracketed(tiles[index])
    text = "".join(written)
    if normalise(text) != text:  # Korean letters, for example, would merge into syllables
        written = list(map(_bracketed, tiles))
    return list(map("".join, in_rows(written, width)))


def _spellings(tiles: Sequence[str]) -> dict[str, str]:
    """Return how each different tile is written."""
    return {tile: _bracketed(tile) if _needs_brackets(tile) else tile for tile in set(tiles)}


def _needs_brackets(tile: str) -> bool:
    face, _, _ = tile.partition(":")
    is_one_letter = len(face) == 1 and face.isalpha()
    return not is_one_letter and face not in (HOLE, WILDCARD)


def _bracketed(tile: str) -> str:
    face, colon, bonus = tile.partition(":")
    return f"[{face}]{colon}{bonus}"


def _joined(rows: list[str], separator: str) -> str:
    """Return the rows as one text. A single row ends in "/", or it would be read as a run."""
    return separator.join(rows) if len(rows) > 1 else rows[0] + "/"
