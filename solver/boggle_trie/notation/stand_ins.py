"""One character for each tile, so that a row is a string whose length is its number of cells.

A tile of several characters, such as `[qu]` or `e:dw`, gets a private-use character as its
stand-in. Strings, rather than lists of tiles, keep a board of ten million cells quick to read.
"""

import re
from collections.abc import Sequence

from ..errors import InputError
from ..notes import Wording, at
from ..runtime.limits import MAX_SPECIAL_TILES
from ..text.folding import is_mark
from .tiles import HOLE, tile_text

EMPTY = "\U000f0000"  # the stand-in for an empty cell; the others have the next code points
BRACKETED = r"\[[^][\n]*]"
BONUS = r":[A-Za-z0-9]{0,2}"  # a wrong bonus matches too, so that its error can quote the tile

TOO_MANY_SPECIAL_TILES = Wording(
    "too-many-special-tiles", "the board has over {limit:,} different special tiles", "use fewer"
)
BARE_DIGIT = Wording(
    "bare-digit",
    "{written!q} is not a letter",
    "correct it, or write digits in brackets, as in [7]",
)


class StandIns:
    """Makes the stand-ins of one board, and turns them back into tiles."""

    def __init__(self, *, typed: bool) -> None:
        """In `typed` text, unlike code, `[]` is an empty cell and a bare digit is a mistake."""
        self._typed = typed
        self._stand_ins = {"[]": EMPTY} if typed else {}
        self._spellings = {ord(EMPTY): "[]"}
        self._tiles = {EMPTY: HOLE}

    def substitute(self, text: str) -> str:
        """Return `text` with stand-ins for bracketed tiles and letters with a bonus or accent.

        Raise InputError if `text` has a character that could be mistaken for a stand-in.
        """
        accents = ""
        if not text.isascii():
            if private_use := re.search(f"[{EMPTY}-\U0010ffff]", text):
                tile_text(private_use[0])  # this raises, because it is not a tile
            accents = "".join(sorted(filter(is_mark, set(text))))
        if not (accents or "[" in text or ":" in text):
            return text
        after_letter = f"[{accents}]+(?:{BONUS})?|{BONUS}" if accents else BONUS
        in_brackets = f"{BRACKETED}(?:{BONUS})?"
        without_brackets = rf"[\w?*.#](?:{after_letter})"
        return self.substitute_matches(f"{in_brackets}|{without_brackets}", text)

    def stand_in_for(self, piece: str) -> str:
        """Return the stand-in that makes one tile of `piece`. Raise InputError for too many."""
        if piece not in self._stand_ins:
            if len(self._spellings) > MAX_SPECIAL_TILES:
                raise TOO_MANY_SPECIAL_TILES.error(limit=MAX_SPECIAL_TILES)
            code = ord(EMPTY) + len(self._spellings)
            self._spellings[code] = self.spelling(piece)
            self._stand_ins[piece] = chr(code)
        return self._stand_ins[piece]

    def substitute_matches(self, pattern: str, text: str) -> str:
        """Return `text` with one stand-in for each match of `pattern`."""
        return re.sub(pattern, lambda match: self.stand_in_for(match[0]), text)

    def spelling(self, piece: str) -> str:
        """Return `piece` as it was written, without stand-ins."""
        return piece.translate(self._spellings)

    def check(self, rows: Sequence[str]) -> None:
        """Raise InputError, with its row and column, for the first thing that is not a tile."""
        for char in dict.fromkeys("".join(rows)):
            try:
                self._tiles[char] = self._tile(char)
            except InputError as error:
                row = next(index for index, row in enumerate(rows) if char in row)
                place = f"row {row + 1}, column {rows[row].index(char) + 1}"
                raise InputError(at(place, error)) from None

    def tiles(self, rows: Sequence[str]) -> tuple[str, ...]:
        """Return the tiles of `rows` in reading order. Equal tiles share one string.

        Raise InputError as `check` does.
        """
        self.check(rows)
        return tuple(map(self._tiles.__getitem__, "".join(rows)))

    def _tile(self, char: str) -> str:
        """Return the tile that a character or a stand-in is, or raise InputError."""
        if char.isascii() and char.isalpha():
            return char
        written = self.spelling(char)
        if not self._typed:
            return HOLE if char == EMPTY else tile_text(written)
        tile = HOLE if written == "[]" else tile_text(written)
        has_digit = any(each.isalnum() and not each.isalpha() for each in tile)
        if has_digit and "[" not in written:
            raise BARE_DIGIT.error(written=written)
        return tile
