"""Boards as people type and paste them: unwrap the text, split it into rows and cells, and give those a shape."""

import re
from collections.abc import Iterable
from itertools import islice
from math import isqrt
from typing import NamedTuple

from ..errors import InputError, counted, quote, whole_number
from ..runtime.limits import MAX_BOARD_CHARACTERS, MAX_BOARD_LETTERS
from .pasted import clean, read_literal, take_header, unquote, untable, unwrap
from .rows import EMPTY, EMPTY_BOARD, SEVERAL_BOARDS, TITLE_HINT, Legend, check_cells, common_width, read_rows
from .tiles import Reading, Size

MOST_NOTES = 10
ALPHABET = "abcdefghijklmnopqrstuvwxyz"  # as spreadsheets head their columns

SEPARATORS = ";|,\t- "  # of two that are equally common, the earlier ends the rows
LONGEST_BARE_TILE = 4

DIE_FACES = frozenset(("An", "Er", "He", "In", "Qu", "Th"))  # these pairs need no lone capital beside them


class Layout(NamedTuple):
    rows: list[str]
    packed: bool  # nothing separates the cells, so two letters may yet turn out to be one tile
    lone_run: bool = False  # nothing separates the rows


def read_text(text: str, size: Size | None, case_sensitive: bool) -> Reading:
    """Read a board from any text, or raise InputError."""
    if not isinstance(text, str):
        raise InputError(f"{quote(text)} is not text; pass a string, or give a list of rows to Board()")
    if len(text) > MAX_BOARD_CHARACTERS:
        raise InputError(f"the board's text has over {MAX_BOARD_CHARACTERS:,} characters; use a smaller board")
    size = None if size is None else checked_size(size)
    notes: list[str] = []
    text = unwrap(clean(text), notes)
    if len(text) > MAX_BOARD_LETTERS:
        _check_bulk(text)
    literal = read_literal(text, notes)
    if literal is not None and not all(isinstance(item, str) for item in literal):
        found, tiles, _ = read_rows(literal)
    else:
        found, tiles = _read_lines(text if literal is None else _as_text(literal), size, case_sensitive, notes)
    _check_agreement(found, size, "the size given is")
    if found[1] <= 2 and all(len(tile) > 3 and tile.isalpha() for tile in tiles):
        notes.append(f"read {quote(tiles[0])} as one tile; if it is a row, remove the brackets round it")
    return found, tiles, tuple(dict.fromkeys(notes))[:MOST_NOTES]


def checked_size(size: object) -> Size:
    """Return `size` as (rows, columns), or raise InputError."""
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise InputError(f"size must be (rows, columns), such as (4, 5), not {quote(size)}")
    rows, columns = whole_number("the number of rows", size[0], 1), whole_number("the number of columns", size[1], 1)
    check_cells(rows * columns)
    return rows, columns


def _check_bulk(text: str) -> None:
    """Refuse text that is plainly too large, before splitting it costs time and memory."""
    counts = {char: text.count(char) for char in " -+=\n\t/,;|\"'[](){}"}
    check_cells(max(count for char, count in counts.items() if char not in " -+=") // 2)
    if len(text) - sum(counts.values()) > MAX_BOARD_LETTERS:
        raise InputError(f"the board has over {MAX_BOARD_LETTERS:,} letters; use a smaller one")


def _as_text(items: list[str]) -> str:
    """Return a flat list as a line of cells if any item is a single letter, and otherwise as rows."""
    if any(len(item) == 1 for item in items):
        return ",".join(f"[{item}]" if item.isdigit() else f'"{item}"' for item in items)
    rows = "\n".join(item if "[" in item else re.sub(r"\d", r"[\g<0>]", item) for item in items)
    return rows if "/" in rows else rows + "/"


def _read_lines(text: str, size: Size | None, case_sensitive: bool, notes: list[str]) -> tuple[Size, tuple[str, ...]]:
    text, header, princeton = take_header(text)
    size = checked_size(header) if header else size
    legend = Legend(typed=True)
    text = legend.mask(unquote(untable(text, notes)))
    layout = _split(text, legend, size, notes)
    legend.check(layout.rows)
    rows = _shape(layout, legend, size, case_sensitive, notes)
    found = len(rows), len(rows[0])
    _check_agreement(found, header, "the first line says")
    if not size:
        _check_single(text, found, layout.packed, notes)
        notes += _doubts(text, rows)
    return found, legend.tiles(_with_qu(rows, legend, notes) if princeton else rows)


def _check_agreement(found: Size, stated: Size | None, source: str) -> None:
    if stated and found != stated:
        raise InputError(
            f"{source} {stated[0]}x{stated[1]} (rows by columns), but the board is {found[0]}x{found[1]}; "
            "correct the one or the other"
        )


def _check_single(text: str, found: Size, packed: bool, notes: list[str]) -> None:
    """Refuse a stack of boards with blank lines between them, and point out lines that could each be a board."""
    height, width = found
    if height > width > 1 and sum("\n" in block.strip() for block in re.split(r"\n[ \t,;]*\n", text)) > 1:
        raise InputError(f"{SEVERAL_BOARDS}; if it is one, remove its blank lines")
    if packed and 1 < height != width >= 9 and isqrt(width) ** 2 == width and "/" not in text:
        notes.append(f"read one board of {height}x{width}; if each row is a board, give 'boggle score' one a line")


def _doubts(text: str, rows: list[str]) -> list[str]:
    """Return a note if the lines of `text` make a board as they are, but were more likely meant as a square."""
    height, width = len(rows), len(rows[0])
    if "/" in text:
        return []
    if width == 1 and height >= 9 and (side := isqrt(height)) ** 2 == height:
        return [f"read one column of {height:,} cells; for a square, pass --size {side}x{side}"]
    if height == width + 1 > 3:
        first, rest = rows[0], "".join(rows[1:])
        other_case = first.istitle() and (rest.islower() or rest.isupper())
        if other_case or ALPHABET.startswith(first.lower()) or re.match(r"\s*+.++\n[ \t]*+\n.++\n.", text):
            return [f"read the first line as row 1; {TITLE_HINT}"]
    return []


def _with_qu(rows: list[str], legend: Legend, notes: list[str]) -> list[str]:
    """Return `rows` with every Q outside brackets made Qu, as Princeton's format defines."""
    spellings = {char: legend.spelling(char) for char in set("".join(rows))}
    changes = {
        ord(char): legend.join(f"{written[0]}u{written[1:]}")
        for char, written in spellings.items()
        if written.partition(":")[0] in ("q", "Q")
    }
    if changes:
        notes.append("read Q as Qu, as files that start with 'rows columns' mean it; write [q] for a plain Q")
    return [row.translate(changes) for row in rows]


# Splitting: finding the rows and the cells.


def _split(text: str, legend: Legend, size: Size | None, notes: list[str]) -> Layout:
    """Return the rows of masked `text`, each with one character a tile, or raise InputError."""
    if "/" in text and sum("/" in line.strip(" \t/") for line in text.split("\n")) > 1:
        raise InputError(SEVERAL_BOARDS)
    if "-" in text and re.search(r"\w-(?![^\s,;|])|(?<![^\s,;|])-\w", text):
        notes.append("read '-' as a separator; write a tile that starts or ends a word as [re-] or [-ing]")
    lines = [line for line in text.replace("/", "\n").split("\n") if line.strip(" ")]
    filled = list(islice((line for line in lines if line.strip(SEPARATORS + EMPTY)), 2))
    if not filled:
        raise InputError(EMPTY_BOARD)
    empty_rows_count = size and size[0] == len(lines) > 1
    if len(filled) == 1 and "/" not in text and not empty_rows_count:
        return _split_line(filled[0], legend, size, notes)
    return _split_rows(lines, legend, notes)


def _split_line(line: str, legend: Legend, size: Size | None, notes: list[str]) -> Layout:
    """Split a board on one line, whose separators may lie between rows, between cells, or both."""
    core = line.strip(SEPARATORS)
    while "  " in core:
        core = core.replace("  ", " ")
    for char in SEPARATORS.strip(" "):  # a space beside another separator is only decoration
        core = core.replace(f" {char}", char).replace(f"{char} ", char)
    kinds = sorted((char for char in SEPARATORS if char in core), key=core.count)
    if len(kinds) > 1:  # the rarer kind ends the rows
        rows = core.split(" ") if kinds[0] == " " else line.split(kinds[0])
        return _split_rows([row for row in rows if row.strip(" ")], legend, notes)
    groups = core.replace(kinds[0], " ").split() if kinds else [core]
    line = _with_commas(line)
    cells_fit = size and size[0] * size[1] == len(_cells(line)) > 1
    if not cells_fit and (len(groups) == 1 or _look_like_rows(groups)):
        return Layout(groups, packed=True, lone_run=len(groups) == 1)
    return Layout(_joined([_cells(line)], legend, notes), packed=False, lone_run=True)


def _look_like_rows(groups: list[str]) -> bool:
    """Return whether the groups of letters on a line are rows, even if one is short, as opposed to cells."""
    if set(groups) == {"Qu"}:
        return False
    return min(map(len, groups)) > 1 or 2 * sum(len(group) > 2 for group in groups) >= len(groups)


def _split_rows(lines: list[str], legend: Legend, notes: list[str]) -> Layout:
    text = _with_commas("\n".join(lines))
    if " " not in text and "," not in text:
        return Layout(lines, packed=True)
    lines = text.split("\n")
    runs = [run for line in lines if (run := line.strip(" ,"))]
    if not any(" " in run or "," in run for run in runs) and len(set(map(_indent, lines)) - {None}) == 1:
        return Layout(runs, packed=True)
    is_packed = [len(run := line.strip()) > 1 and " " not in run and "," not in run for line in lines]
    if is_packed[0] and len(lines) > 2 and not any(is_packed[1:]):
        first = quote(legend.spelling(lines[0].strip()))
        raise InputError(f"row 1, {first}, is not split into cells as the others are; split it, or {TITLE_HINT}")
    if any(is_packed):
        notes.append(f"read each letter of row {is_packed.index(True) + 1} as a tile; write one long tile as [qu]")
    rows = (list(line.strip()) if packed else _cells(line) for line, packed in zip(lines, is_packed, strict=True))
    return Layout(_joined(rows, legend, notes), packed=False)


def _indent(line: str) -> int | None:
    """Return the number of empty cells before the first full one, if there is one."""
    rest = line.lstrip(" ,")
    return line.count(",", 0, len(line) - len(rest)) if rest else None


def _with_commas(text: str) -> str:
    """Return `text` with commas for the separators that can enclose an empty cell, and spaces for the others."""
    tab = " " if any(char in text for char in ",;|") else ","
    return text.replace("\t", tab).replace(";", ",").replace("|", ",").replace("-", " ")


def _cells(line: str) -> list[str]:
    return [cell for field in line.split(",") for cell in field.split() or [EMPTY]]


def _joined(rows: Iterable[list[str]], legend: Legend, notes: list[str]) -> list[str]:
    """Return rows in which each cell is one tile. Refuse cells that are more likely words or whole rows."""
    joined, total, doubtful = [], 0, ""
    for number, cells in enumerate(rows, 1):
        check_cells((total := total + len(cells)) // 2)  # empty cells may yet come off
        if len(row := "".join(cells)) > len(cells):
            longest = max(cells, key=len)
            if len(longest) > (LONGEST_BARE_TILE if min(map(len, cells)) == 1 else 2):
                raise _too_long(legend.spelling(longest), number)
            doubtful = doubtful or (longest if len(longest) > 2 else "")
            row = "".join([cell if len(cell) == 1 else legend.join(cell) for cell in cells])
        joined.append(row)
    if doubtful:
        notes.append(f"read {quote(legend.spelling(doubtful))} as one tile")
    return joined


def _too_long(cell: str, row: int) -> InputError:
    remedy = "write a long tile as [ing], and give several boards to 'boggle score'"
    return InputError(f"row {row} has {quote(cell)} in one cell; {remedy}" + (f"; {TITLE_HINT}" if row == 1 else ""))


# Shaping: padding comes off, Qu becomes one tile, and a lone run is folded.


def _shape(layout: Layout, legend: Legend, size: Size | None, case_sensitive: bool, notes: list[str]) -> list[str]:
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
    count = counted(len(run), "tile")
    if size:
        verb = "does" if len(run) == 1 else "do"
        raise InputError(f"{count} {verb} not make a board of {height}x{width}; check the letters and the size")
    height = next(rows for rows in range(height, 0, -1) if len(run) % rows == 0)
    raise InputError(
        f"{count} do not make a square; check the letters, put '/' between the rows, "
        f"or pass a size such as --size {height}x{len(run) // height}"
    )
