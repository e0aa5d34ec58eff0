"""Boards as text that reads back as the same tiles."""

from collections.abc import Iterator, Sequence

from ..tile import HOLE, WILDCARD, normalise


def as_line(tiles: Sequence[str], width: int) -> str:
    """Return packed rows between slashes."""
    spellings = _spellings(tiles)
    if any(spelling[0].isupper() for spelling in spellings.values()):  # a small letter could join a capital
        spellings |= {tile: _bracketed(tile) for tile in spellings if tile[0].islower()}
    return _joined(_packed(tiles, width, spellings), "/")


def as_grid(tiles: Sequence[str], width: int) -> str:
    """Return a row on each line, in aligned columns."""
    spellings = _spellings(tiles)
    widths = [max(len(spellings[tile]) for tile in set(tiles[column::width])) for column in range(width)]
    lines = [" ".join(map(str.ljust, row, widths)).rstrip() for row in _rows(tiles, width, spellings)]
    return _joined(lines, "\n")


def as_row_strings(tiles: Sequence[str], width: int) -> list[str]:
    """Return the rows as a list in code has them."""
    return _packed(tiles, width, _spellings(tiles))


def _spellings(tiles: Sequence[str]) -> dict[str, str]:
    return {tile: tile if _stands_alone(tile.partition(":")[0]) else _bracketed(tile) for tile in set(tiles)}


def _stands_alone(face: str) -> bool:
    return len(face) == 1 and (face.isalpha() or face in (HOLE, WILDCARD))


def _bracketed(tile: str) -> str:
    face, colon, bonus = tile.partition(":")
    return f"[{face}]{colon}{bonus}"


def _rows(tiles: Sequence[str], width: int, spellings: dict[str, str]) -> Iterator[Iterator[str]]:
    return (map(spellings.__getitem__, tiles[start : start + width]) for start in range(0, len(tiles), width))


def _packed(tiles: Sequence[str], width: int, spellings: dict[str, str]) -> list[str]:
    rows = list(map("".join, _rows(tiles, width, spellings)))
    if normalise(text := "/".join(rows)) != text:  # neighbours would fuse, as Korean letters do into syllables
        return list(map("".join, _rows(tiles, width, {tile: _bracketed(tile) for tile in spellings})))
    return rows


def _joined(rows: list[str], separator: str) -> str:
    """A lone row ends in a slash, or it would be folded into a square."""
    return separator.join(rows) if len(rows) > 1 else rows[0] + "/"
