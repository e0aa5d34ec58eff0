"""Making rows into a rectangle: padding comes off, Qu becomes one tile, and a lone run is folded."""

import re
from math import isqrt

from ..errors import InputError, quote
from . import Size
from .checks import check_cells, common_width, tiles_counted
from .legend import EMPTY, Legend
from .splitting import Layout

DIE_FACES = frozenset(("An", "Er", "He", "In", "Qu", "Th"))  # these pairs need no lone capital beside them


def shape(layout: Layout, legend: Legend, size: Size | None, case_sensitive: bool, notes: list[str]) -> list[str]:
    """Return rows of equal length, or raise InputError. `size` shapes a lone run; the caller checks other layouts."""
    if size and len(layout.rows) == size[0] * size[1] and set(map(len, layout.rows)) == {1}:
        layout = Layout(["".join(layout.rows)], packed=False, lone_run=True)
    if layout.packed and not case_sensitive:
        layout = _join_by_case(layout, legend, size, notes)
    if layout.packed and not _fits(layout, size):
        layout = _join_qu(layout, legend, size, notes)
    if any(EMPTY in row for row in layout.rows):
        layout = _trim(layout, size, notes)
    check_cells(sum(map(len, layout.rows)))
    if layout.lone_run:
        return _fold(layout.rows[0], size)
    common_width(layout.rows, typed=True)
    return layout.rows


def _fits(layout: Layout, size: Size | None) -> bool:
    return set(map(len, layout.rows)) == {_row_length(layout, size)}


def _row_length(layout: Layout, size: Size | None) -> int:
    """Return the length at which the rows would be regular, with the fewest letters joined."""
    if layout.lone_run:
        return size[0] * size[1] if size else isqrt(len(layout.rows[0])) ** 2
    return size[1] if size else min(map(len, layout.rows))


def _join_by_case(layout: Layout, legend: Legend, size: Size | None, notes: list[str]) -> Layout:
    """Make one tile of each pair like Qu or Th, if such pairs hold all the small letters and stand among capitals."""
    text = "\n".join(layout.rows)
    initials = {char: legend.spelling(char)[0] for char in sorted(set(text))}
    capitals = "".join(char for char, initial in initials.items() if initial.isupper())
    small = "".join(char for char, initial in initials.items() if initial.islower() and initial != "ß")
    if not (capitals and small) or re.search(f"(?<![{capitals}])[{small}]", text):
        return layout
    pair = f"[{capitals}][{small}]"
    pairs = re.findall(pair, text)
    only_faces = len(pairs) > len(layout.rows) and DIE_FACES.issuperset(pairs)
    if not (only_faces or re.search(f"[{capitals}](?![{small}])", text)):
        return layout
    joined = layout._replace(rows=re.sub(pair, legend.join_match, text).split("\n"))
    if not _fits(layout, size) or "Qu" in text:
        return joined
    example = quote(legend.spelling(pairs[0]))
    if _fits(joined, size):
        notes.append(f"read {example} as one tile; for two, write both letters in capitals")
        return joined
    notes.append(f"read {example} as two tiles, to make the board regular")
    return layout


def _join_qu(layout: Layout, legend: Legend, size: Size | None, notes: list[str]) -> Layout:
    """Make one tile of each qu in the rows that are too long, if exactly that makes the board regular."""
    length = _row_length(layout, size)
    us = "".join(char for char in set("".join(layout.rows)) if legend.spelling(char)[:2].lower() == "u:")
    qu = re.compile(f"[qQ][uU{us}]")
    rows = []
    unsure = 0
    for number, row in enumerate(layout.rows, 1):
        joined, count = qu.subn(legend.join_match, row) if len(row) > length else (row, 0)
        if not len(joined) <= length <= len(row):
            return layout
        if count > len(row) - length:
            unsure = unsure or number
        rows.append(joined)
    if unsure:
        raise InputError(f"row {unsure} fits if some 'qu' is one tile, but which? Write that one as [qu]")
    notes.append("read 'qu' as one tile, to make the board regular")
    return layout._replace(rows=rows)


def _trim(layout: Layout, size: Size | None, notes: list[str]) -> Layout:
    """Drop the wholly empty rows and columns round the board, unless `size` counts them. Other empty cells stay."""
    rows = layout.rows
    if layout.lone_run:
        rows = rows if _fits(layout, size) else [rows[0].removesuffix(EMPTY)]
    elif size != (len(rows), max(map(len, rows))):
        filled = [index for index, row in enumerate(rows) if row.strip(EMPTY)]
        left = min(len(rows[index]) - len(rows[index].lstrip(EMPTY)) for index in filled)
        right = max(len(rows[index].rstrip(EMPTY)) for index in filled)
        rows = [row[left:right] for row in rows[filled[0] : filled[-1] + 1]]
        if len(rows) > len(filled) == right - left > 2 and size != (len(rows), right - left):
            gap = next(index for index, row in enumerate(layout.rows) if index > filled[0] and not row.strip(EMPTY))
            raise InputError(f"row {gap + 1} is empty; remove it, or write '.' in its cells if they are holes")
    if rows != layout.rows:
        notes.append("skipped the empty cells round the board; write '.' to keep one as a hole")
    if any(EMPTY in row for row in rows):
        notes.append("read the empty cells as holes")
    return layout._replace(rows=rows)


def _fold(run: str, size: Size | None) -> list[str]:
    height, width = size or (isqrt(len(run)),) * 2
    if height * width == len(run):
        return [run[start : start + width] for start in range(0, len(run), width)]
    count = tiles_counted(len(run))
    if size:
        verb = "does" if len(run) == 1 else "do"
        raise InputError(f"{count} {verb} not make a board of {height}x{width}; check the letters and the size")
    height = next(rows for rows in range(height, 0, -1) if len(run) % rows == 0)
    raise InputError(
        f"{count} do not make a square; check the letters, put '/' between the rows, "
        f"or pass a size such as --size {height}x{len(run) // height}"
    )
