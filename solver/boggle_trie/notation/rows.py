"""From rows to tiles: the last step for typed text, and the only one for a list given in code."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Sized
from functools import cache
from itertools import islice
from typing import Any

from ..errors import InputError, counted, is_keyed, quote, unboxed
from ..runtime.limits import MAX_CELLS, MAX_SPECIAL_TILES
from ..text.folding import is_mark
from .tiles import HOLE, Reading, Size, normalise, tile_text

EMPTY = (
    "\U000f0000"  # a cell with nothing in it; it and the other stand-ins are private-use characters
)
BRACKETED = r"\[[^][\n]*]"
BONUS = r":[A-Za-z0-9]{0,2}"

EMPTY_BOARD = "the board is empty; give its letters row by row, as in pers/latg/sine/ters"
SEVERAL_BOARDS = "this looks like several boards; give one, or score them together"
TITLE_HINT = "if that line is a title, end it with ':'"
MOST_NOTES = 10


class Notes(list[str]):
    """The guesses made in reading a board, and the pieces of its text that were `skipped`."""

    def __init__(self) -> None:
        self.skipped: list[str] = []

    def lines(self) -> tuple[str, ...]:
        """Return each guess once, after one note on all that was skipped."""
        pieces = list(dict.fromkeys(filter(None, map(str.strip, self.skipped))))
        more = f" and {len(pieces) - MOST_NOTES:,} more" * (len(pieces) > MOST_NOTES)
        skipped = f"skipped {', '.join(map(quote, pieces[:MOST_NOTES]))}{more} round the board"
        return tuple(dict.fromkeys([skipped] * bool(pieces) + self))[:MOST_NOTES]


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
        marks = (
            "" if text.isascii() else "".join(sorted(filter(is_mark, set(text))))
        )  # each is part of a letter
        if not (marks or "[" in text or ":" in text):
            return text
        extras = f"[{marks}]+(?:{BONUS})?|{BONUS}" if marks else BONUS
        return re.sub(rf"{BRACKETED}(?:{BONUS})?|[\w?*.#](?:{extras})", self.join, text)

    def join(self, written: str | re.Match[str]) -> str:
        """Return the stand-in that makes one tile of a piece of text, or of what a pattern matched."""
        if (piece := written if isinstance(written, str) else written[0]) not in self._stand_ins:
            if len(self._spellings) > MAX_SPECIAL_TILES:
                raise InputError(
                    f"the board has over {MAX_SPECIAL_TILES:,} different special tiles; use fewer"
                )
            code = ord(EMPTY) + len(self._spellings)
            self._spellings[code] = self.spelling(piece)
            self._stand_ins[piece] = chr(code)
        return self._stand_ins[piece]

    def spelling(self, piece: str) -> str:
        """Return `piece` as it was written."""
        return piece.translate(self._spellings)

    def check(self, rows: Sequence[str]) -> None:
        """Raise InputError, with its row and column, for the first thing in `rows` that is not a tile."""
        for char in dict.fromkeys("".join(rows)):
            try:
                self._tiles[char] = (
                    char if char.isascii() and char.isalpha() else self._tile(self.spelling(char))
                )
            except InputError as error:
                row = next(index for index, row in enumerate(rows) if char in row)
                raise InputError(
                    f"row {row + 1}, column {rows[row].index(char) + 1}: {error}"
                ) from None

    def tiles(self, rows: Sequence[str]) -> tuple[str, ...]:
        """Return the tiles of `rows` in reading order, or raise as `check` does. Equal tiles share one string."""
        self.check(rows)
        return tuple(map(self._tiles.__getitem__, "".join(rows)))

    def _tile(self, written: str) -> str:
        tile = HOLE if self._typed and written == "[]" else tile_text(written)
        if (
            self._typed
            and "[" not in written
            and any(char.isalnum() and not char.isalpha() for char in tile)
        ):
            raise InputError(
                f"{quote(written)} is not a letter; correct it, or write digits in brackets, as in [7]"
            )
        return tile


def read_rows(board: object, size: Size | None = None) -> Reading:
    """Read row strings or rows of tiles as they are, or a flat row of tiles as `size`. Raise InputError if no board."""
    if isinstance(board, str):
        raise InputError(f"{quote(board)} is text, not a list of rows; read it with Board.parse")
    if (given := _items(board)) is None:
        what = f"a {type(board).__name__}" if is_keyed(board) else quote(board)
        raise InputError(
            f"{what} is not a board; give text, a list of row strings or a list of lists of tiles"
        )
    check_size((1, len(given)))
    if (
        size
        and len(given) == size[0] * size[1]
        and any(isinstance(item, str) and len(item) == 1 for item in given)
    ):
        given = [given[start : start + size[1]] for start in range(0, len(given), size[1])]
    legend, rows = Legend(typed=False), []
    tiles: list[str] = []  # equal ones share a string
    of_text, of_character = cache(tile_text), cache(lambda char: tile_text(legend.spelling(char)))
    for number, item in enumerate(given, 1):
        if (row := legend.mask(normalise(item)) if isinstance(item, str) else _items(item)) is None:
            raise InputError(
                f"row {number} is {quote(item)}; make each row a string or a list of tiles"
            )
        check_size((1, (start := len(tiles)) + len(row)))
        rows.append(row)
        try:
            tiles += map(of_character if isinstance(row, str) else of_text, row)
        except (InputError, TypeError) as error:
            fault = (
                error
                if isinstance(error, InputError)
                else "a list is not a tile; write each tile as a string"
            )
            raise InputError(f"row {number}, column {len(tiles) - start + 1}: {fault}") from None
    return check_size((len(rows), common_width(rows)), size), tuple(tiles), ()


def _items(value: object) -> Sequence[Any] | None:
    """Return the items of a sequence, an iterator or an array, and None for anything without a sure order."""
    value = list(islice(value, MAX_CELLS + 1)) if isinstance(value, Iterator) else unboxed(value)
    return (
        value if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray) else None
    )


def check_size(size: Size, stated: Size | None = None, source: str = "the size given is") -> Size:
    """Return a board's size. Raise InputError if that is too large, or not the one stated."""
    if size[0] * size[1] > MAX_CELLS:
        raise InputError(f"the board has over {MAX_CELLS:,} cells; use a smaller one")
    if stated and size != stated:
        found = f"but the board is {size[0]}x{size[1]}; correct the one or the other"
        raise InputError(f"{source} {stated[0]}x{stated[1]} (rows by columns), {found}")
    return size


def common_width(rows: Sequence[Sized], *, typed: bool = False) -> int:
    """Return the length that all rows share, or raise InputError naming a row that differs from most."""
    if not any(lengths := list(map(len, rows))):
        raise InputError(EMPTY_BOARD)
    [(width, count)] = Counter(lengths).most_common(1)
    if count == len(rows):
        return width
    odd = next(index for index, length in enumerate(lengths) if length != width)
    remedy = (
        "write '.' for a hole"
        if lengths[odd] < width
        else "write a tile of several letters as [qu]"
    )
    raise InputError(
        f"row {odd + 1} has {counted(lengths[odd], 'tile')} but row {lengths.index(width) + 1} has {width:,}; "
        f"make the rows equal, and {remedy}" + (f"; {TITLE_HINT}" if typed and not odd else "")
    )
