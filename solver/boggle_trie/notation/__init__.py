"""Reading and writing boards, as plain data.

The plainest spellings are recognised here by a few checks on the whole board. The rest go to `text` or `lists`,
which would give the same answers, and which are imported only then.
"""

from math import isqrt
from typing import Any, TypeAlias

from ..limits import MAX_CELLS

Size: TypeAlias = tuple[int, int]
Reading: TypeAlias = tuple[Size, tuple[str, ...], tuple[str, ...]]  # the size, the tiles and the notes

_PLAIN_TYPES = (list, str, tuple)


def read_text(text: str, size: Size | None, case_sensitive: bool) -> Reading:
    """Read what a person typed or pasted, or raise InputError."""
    if type(text) is str and size is None and len(text) <= MAX_CELLS and (plain := _plain_text(text)):
        return plain
    from .text import read

    return read(text, size, case_sensitive)


def read_rows(rows: object) -> Reading:
    """Read a list of row strings or of lists of tiles, or raise InputError."""
    if (type(rows) is list or type(rows) is tuple) and (plain := _plain_rows(rows)):
        return plain
    from .lists import read

    return read(rows)


def _plain_text(text: str) -> Reading | None:
    """Read ASCII letters of one case, as a square run or as equal rows between slashes."""
    letters = text.replace("/", "")
    if not (letters.isascii() and letters.isalpha() and (letters.islower() or letters.isupper())):
        return None
    slashes = len(text) - len(letters)
    height = slashes + 1 if slashes else isqrt(len(letters))
    width = len(letters) // height
    regular = text[width :: width + 1] == "/" * slashes if slashes else width == height
    return ((height, width), tuple(letters), ()) if regular and height * width == len(letters) else None


def _plain_rows(rows: list[Any] | tuple[Any, ...]) -> Reading | None:
    """Read equal rows whose tiles are single ASCII letters or digits."""
    try:
        height, width = len(rows), len(rows[0])
        if height * width > MAX_CELLS:
            return None
        tiles: list[str] = []
        for row in rows:
            if type(row) not in _PLAIN_TYPES or len(row) != width:
                return None
            tiles += row
        letters = "".join(tiles)
    except (IndexError, TypeError):
        return None
    if len(letters) == len(tiles) and letters.isascii() and letters.isalnum() and all(tiles):
        return (height, width), tuple(letters), ()
    return None
