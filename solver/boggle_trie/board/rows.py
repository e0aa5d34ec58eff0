"""From rows to tiles: the last step for typed text, and the only one for a list given in code."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Sized
from itertools import chain, islice
from typing import Any

from ..errors import InputError, counted, quote
from ..runtime.limits import MAX_CELLS, MAX_SPECIAL_TILES
from .tiles import HOLE, Reading, marks_in, normalise, tile_text

EMPTY = "\U000f0000"  # a cell with nothing in it; it and the other stand-ins are private-use characters
BRACKETED = r"\[[^][\n]*]"
BONUS = r":[A-Za-z0-9]{0,2}"

EMPTY_BOARD = "the board is empty; give its letters row by row, as in pers/latg/sine/ters"
SEVERAL_BOARDS = "this looks like several boards; give one, or pass them one a line to 'boggle score'"
TITLE_HINT = "if that line is a title, end it with ':'"


class Legend:
    """One character for each tile, so that a row is a string and its length is its number of cells.

    It hands out a stand-in for each tile that is written with several characters, and turns them back into tiles.
    """

    def __init__(self, *, typed: bool) -> None:
        """In `typed` text, unlike code, `[]` is an empty cell and a digit outside brackets is taken for a slip."""
        self._typed = typed
        self._stand_ins = {"[]": EMPTY} if typed else {}
        self._spellings = {ord(EMPTY): "[]"}
        self._tiles = {EMPTY: HOLE}

    def mask(self, text: str) -> str:
        """Return `text` with stand-ins for bracketed tiles and for letters that carry a bonus or an accent."""
        if not text.isascii() and (private := re.search(f"[{EMPTY}-\U0010ffff]", text)):
            tile_text(private[0])  # raises, before the character can pass for a stand-in
        marks = marks_in(text)
        if not (marks or "[" in text or ":" in text):
            return text
        extras = f"[{marks}]+(?:{BONUS})?|{BONUS}" if marks else BONUS
        return re.sub(rf"{BRACKETED}(?:{BONUS})?|[\w?*.#](?:{extras})", self.join_match, text)

    def join(self, piece: str) -> str:
        """Return the stand-in that makes one tile of `piece`."""
        if piece not in self._stand_ins:
            if len(self._spellings) > MAX_SPECIAL_TILES:
                raise InputError(f"the board has over {MAX_SPECIAL_TILES:,} different special tiles; use fewer")
            code = ord(EMPTY) + len(self._spellings)
            self._spellings[code] = self.spelling(piece)
            self._stand_ins[piece] = chr(code)
        return self._stand_ins[piece]

    def join_match(self, match: re.Match[str]) -> str:
        """Return `join` of what a pattern matched."""
        return self.join(match[0])

    def spelling(self, piece: str) -> str:
        """Return `piece` as it was written."""
        return piece.translate(self._spellings)

    def check(self, rows: Sequence[str]) -> None:
        """Raise InputError, with its row and column, for the first thing in `rows` that is not a tile."""
        for char in dict.fromkeys("".join(rows)):
            try:
                self._tiles[char] = self._tile(self.spelling(char))
            except InputError as error:
                row = next(index for index, row in enumerate(rows) if char in row)
                raise _in_cell(row, rows[row].index(char), error) from None

    def tiles(self, rows: Sequence[str]) -> tuple[str, ...]:
        """Return the tiles of `rows` in reading order, or raise as `check` does. Equal tiles share one string."""
        self.check(rows)
        return tuple(map(self._tiles.__getitem__, "".join(rows)))

    def _tile(self, written: str) -> str:
        if self._typed and written == "[]":
            return HOLE
        tile = tile_text(written)
        if self._typed and "[" not in written and any(char.isalnum() and not char.isalpha() for char in tile):
            raise InputError(f"{quote(written)} is not a letter; correct it, or write digits in brackets, as in [7]")
        return tile


def read_rows(board: object) -> Reading:
    """Read row strings or rows of tiles as they are, never reshaped or repaired. Raise InputError if no board."""
    if isinstance(board, str):
        raise InputError(f"{quote(board)} is text, not a list of rows; read it with Board.parse")
    given = _items(board)
    if given is None:
        raise InputError(f"{quote(board)} is not a board; give text, a list of row strings or a list of lists of tiles")
    check_cells(len(given))
    legend, cells = Legend(typed=False), 0
    rows: list[Sequence[Any]] = []
    for number, item in enumerate(given, 1):
        row = legend.mask(normalise(item)) if isinstance(item, str) else _items(item)
        if row is None:
            raise InputError(f"row {number} is {quote(item)}; make each row a string or a list of tiles")
        check_cells(cells := cells + len(row))
        rows.append(row)
    tiles = tuple(chain.from_iterable(_tiles(rows, legend)))
    return (len(rows), common_width(rows)), tiles, ()


def _items(value: object) -> Sequence[Any] | None:
    """Return the items of a sequence, an iterator or an array, and None for anything without a sure order."""
    if isinstance(value, Iterator):
        return list(islice(value, MAX_CELLS + 1))
    if hasattr(value, "tolist") and not isinstance(value, type):
        value = value.tolist()
    return value if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray) else None


def _tiles(rows: list[Sequence[Any]], legend: Legend) -> Iterator[list[str]]:
    """Yield the tiles of each row. Equal tiles are checked once, and share one string."""
    by_character: dict[str, str] = {}
    by_text: dict[str, str] = {}
    for index, row in enumerate(rows):
        known = by_character if isinstance(row, str) else by_text
        try:
            yield list(map(known.__getitem__, row))
        except (KeyError, TypeError):
            for column, item in enumerate(row):
                if not isinstance(item, str) or item not in known:
                    known[item] = _tile_at(legend.spelling(item) if isinstance(row, str) else item, index, column)
            yield list(map(known.__getitem__, row))


def _tile_at(written: object, row: int, column: int) -> str:
    try:
        return tile_text(written)
    except InputError as error:
        raise _in_cell(row, column, error) from None


def check_cells(count: int) -> None:
    """Raise InputError if a board of `count` cells is too large."""
    if count > MAX_CELLS:
        raise InputError(f"the board has over {MAX_CELLS:,} cells; use a smaller one")


def common_width(rows: Sequence[Sized], *, typed: bool = False) -> int:
    """Return the length that all rows share, or raise InputError naming a row that differs from most."""
    lengths = list(map(len, rows))
    if not any(lengths):
        raise InputError(EMPTY_BOARD)
    [(width, count)] = Counter(lengths).most_common(1)
    if count == len(rows):
        return width
    odd = next(index for index, length in enumerate(lengths) if length != width)
    remedy = "write '.' for a hole" if lengths[odd] < width else "write a tile of several letters as [qu]"
    raise InputError(
        f"row {odd + 1} has {counted(lengths[odd], 'tile')} but row {lengths.index(width) + 1} has {width:,}; "
        f"make the rows equal, and {remedy}" + (f"; {TITLE_HINT}" if typed and not odd else "")
    )


def _in_cell(row: int, column: int, error: InputError) -> InputError:
    return InputError(f"row {row + 1}, column {column + 1}: {error}")
