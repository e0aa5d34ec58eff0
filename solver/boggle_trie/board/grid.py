"""A board as searches see it: folded, with its cells numbered row by row."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias
from unicodedata import is_normalized

from ..errors import InputError, quote, unboxed, whole_number
from ..notation.tiles import WILDCARD, Tile
from ..runtime.limits import MAX_SPECIAL_TILES
from ..text.folding import Folding
from .board import Board
from .neighbours import neighbours
from .paths import Path

Adjacency: TypeAlias = Literal[4, 8]
NumberedPath: TypeAlias = tuple[int, ...]  # a path, as cell numbers

FIRST_STAND_IN = 0xF0000  # private-use characters, which no word can hold


class Grid:
    """`cells` has one character a cell: its letter, or a stand-in for a tile in `special`."""

    __slots__ = ("adjacency", "cells", "columns", "rows", "special", "straight", "swaps", "wrap")

    def __init__(
        self,
        board: Board,
        folding: Folding,
        adjacency: int,
        wrap: bool = False,
        qu: bool = False,
        straight: bool = False,
        swaps: int = 0,
    ) -> None:
        self.rows, self.columns = board.size
        self.adjacency = adjacency
        self.wrap = wrap
        self.straight = straight  # whether a path keeps one direction
        self.swaps = swaps  # how many of its tiles a word may change to any letter
        self.special: dict[str, Tile] = {}
        typed = "".join(board.tiles)
        self.cells = folding.fold(typed)
        # Folded together, neighbouring tiles could compose into one letter, as Korean jamo do.
        one_letter_each = len(typed) == len(self.cells) == len(board.tiles) and is_normalized(
            "NFC", typed
        )
        if not (one_letter_each and self.cells.isalnum()) or (qu and "q" in self.cells.lower()):
            characters = {
                text: self._character(text, folding, qu) for text in dict.fromkeys(board.tiles)
            }
            self.cells = "".join(map(characters.__getitem__, board.tiles))

    def __setstate__(self, state: tuple[None, dict[str, object]]) -> None:
        defaults = {"straight": False, "swaps": 0}  # which grids pickled by 1.0 or 1.1 may lack
        for name, value in (defaults | state[1]).items():
            setattr(self, name, value)

    def _character(self, text: str, folding: Folding, qu: bool) -> str:
        """Return what stands for a tile in `cells`, and note the tile if it is special."""
        if (
            text.isalnum()
            and len(letter := folding.fold(text)) == 1
            and not (qu and letter in "qQ")
        ):
            return letter
        if len(self.special) == MAX_SPECIAL_TILES:
            raise InputError(
                f"the board has over {MAX_SPECIAL_TILES:,} different special tiles; use fewer"
            )
        tile = Tile.parse(text)
        options = (folding.fold(option) for option in tile.options)
        played = (option + "u" if qu and option in ("q", "Q") else option for option in options)
        stand_in = chr(FIRST_STAND_IN + len(self.special))
        self.special[stand_in] = tile._replace(options=tuple(dict.fromkeys(played)))
        return stand_in

    def tile(self, cell: int) -> Tile:
        """Return the folded tile of a cell."""
        character = self.cells[cell]
        return self.special.get(character) or Tile((character,))

    def neighbours(self, cell: int) -> list[int]:
        """Return the cells next to `cell`, each once. Holes are among them."""
        return neighbours(cell, self.rows, self.columns, self.adjacency, self.wrap)

    def options(self) -> set[str]:
        """Return everything that a tile of the board can spell, such as "a", "qu" or WILDCARD."""
        return (
            set(self.cells)
            .difference(self.special)
            .union(*(tile.options for tile in self.special.values()))
        )

    def has_choice(self) -> bool:
        """Return whether any tile is a wildcard or an either/or tile."""
        return any(
            len(tile.options) > 1 or WILDCARD in tile.options for tile in self.special.values()
        )

    def letters(self) -> set[str] | None:
        """Return the letters on the board, or None if a wildcard makes any letter possible."""
        letters = set("".join(self.options()))
        return None if WILDCARD in letters else letters

    def outline(self) -> Iterator[tuple[list[str], list[int]]]:
        """Yield each cell's texts, with "" for any letter, and its neighbours."""
        for cell in range(len(self.cells)):
            yield (
                ["" if text == WILDCARD else text for text in self.tile(cell).options],
                self.neighbours(cell),
            )

    def capacity(self) -> int:
        """Return the number of letters in the longest word that could fit."""
        if not self.special:
            return len(self.cells)
        sizes = {
            char: max(map(len, tile.options), default=0) for char, tile in self.special.items()
        }
        return sum(sizes.get(char, 1) for char in self.cells)

    def ends(self, cell: int, word: str, start: int) -> list[int]:
        """Return where the cell's tile can end if it spells `word` from position `start`."""
        tile = self.tile(cell)
        if start >= len(word) or (tile.only_first and start):
            return []
        ends = [
            start + len(text)
            for text in tile.options
            if text == WILDCARD or word.startswith(text, start)
        ]
        return [end for end in ends if end == len(word)] if tile.only_last else ends

    def pieces(self, word: str, path: Sequence[int]) -> list[str]:
        """Return the part of `word` that each cell of its path supplies."""
        # For each cell, from where it can end to where it then starts.
        starts: list[dict[int, int]] = []
        for cell in path:
            reached = starts[-1] if starts else (0,)
            starts.append({end: start for start in reached for end in self.ends(cell, word, start)})
        return list(_cut(word, starts))[::-1]

    def number(self, cell: object) -> int:
        """Return the number of a (row, column) pair. Raise InputError if it is not on the board."""
        if not isinstance(cell := unboxed(cell), tuple | list) or len(cell) != 2:
            raise InputError(f"a cell is a (row, column) pair, not {quote(cell)}")
        row = whole_number("the cell's row", cell[0], 0, self.rows - 1)
        return row * self.columns + whole_number("the cell's column", cell[1], 0, self.columns - 1)

    def coordinates(self, path: Sequence[int]) -> Path:
        """Return a path of cell numbers as (row, column) pairs."""
        columns = self.columns
        return tuple([divmod(cell, columns) for cell in path])


def rows_in_capitals(board: Board, folding: Folding) -> list[list[str]]:
    """Return the board's rows with the tiles as they are shown."""
    shown = {tile: folding.capitals(tile) for tile in set(board.tiles)}
    return [[shown[tile] for tile in row] for row in board.rows]


def with_face(tile: str, face: str) -> str:
    """Return a tile's text with other letters and the same bonus: "e:dw" and "k" give "k:dw"."""
    _, colon, bonus = tile.partition(":")
    return face + colon + bonus


def _cut(word: str, starts: list[dict[int, int]]) -> Iterator[str]:
    end = len(word)
    for start_of in reversed(starts):
        yield word[start_of[end] : end]
        end = start_of[end]
