"""One character for each tile, so that a row is a string and its length is its number of cells."""

import re
from collections.abc import Sequence

from ..errors import InputError, quote
from ..limits import MAX_SPECIAL_TILES
from ..tile import HOLE, marks_in, tile_text
from .checks import in_cell

EMPTY = "\U000f0000"  # a cell with nothing in it; it and the other stand-ins are private-use characters
BRACKETED = r"\[[^][\n]*]"
BONUS = r":[A-Za-z0-9]{0,2}"


class Legend:
    """Hands out a stand-in for each tile that is written with several characters, and turns them back into tiles."""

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
                raise in_cell(row, rows[row].index(char), error) from None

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
