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
    """A board and the rules for moving on it.

    `cells` has one character for each cell. For a tile of one plain letter, it is that letter. Any
    other tile is *special*, such as Qu, a wildcard, a hole or a letter with a bonus. Its character
    is a *stand-in*, and `special` maps each stand-in to its tile.
    """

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
        self.cells = _plain_cells(board, folding, qu) or self._cells_by_tile(board, folding, qu)

    def __setstate__(self, state: tuple[None, dict[str, object]]) -> None:
        _, attributes = state  # as Python pickles a class with `__slots__`
        defaults = {"straight": False, "swaps": 0}  # which grids pickled by 1.0 or 1.1 may lack
        for name, value in (defaults | attributes).items():
            setattr(self, name, value)

    def _cells_by_tile(self, board: Board, folding: Folding, qu: bool) -> str:
        """Return `cells`, and fill in `special`. Each different tile is folded by itself."""
        different_tiles = dict.fromkeys(board.tiles)
        characters = {text: self._character(text, folding, qu) for text in different_tiles}
        return "".join(map(characters.__getitem__, board.tiles))

    def _character(self, text: str, folding: Folding, qu: bool) -> str:
        """Return a tile's character in `cells`. If the tile is special, add it to `special`."""

        def as_played(letters: str) -> str:
            folded = folding.fold(letters)
            return folded + "u" if qu and folded in ("q", "Q") else folded

        if text.isalnum():
            letter = as_played(text)
            if len(letter) == 1:
                return letter
        if len(self.special) == MAX_SPECIAL_TILES:
            raise InputError(
                f"the board has over {MAX_SPECIAL_TILES:,} different special tiles; use fewer"
            )
        tile = Tile.parse(text)
        options = tuple(dict.fromkeys(map(as_played, tile.options)))
        stand_in = chr(FIRST_STAND_IN + len(self.special))
        self.special[stand_in] = tile._replace(options=options)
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
        plain_letters = set(self.cells).difference(self.special)
        return plain_letters.union(*(tile.options for tile in self.special.values()))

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
        """Yield for each cell what its tile can spell, and the numbers of its neighbours.

        This is the board as a lexicon takes it, to load only the words that may be on it. A Qu tile
        can spell ["qu"], a hole [], and a wildcard [""].
        """
        for cell in range(len(self.cells)):
            texts = ["" if text == WILDCARD else text for text in self.tile(cell).options]
            yield texts, self.neighbours(cell)

    def capacity(self) -> int:
        """Return the number of letters in the longest word that could fit."""
        if not self.special:
            return len(self.cells)
        sizes = {
            char: max(map(len, tile.options), default=0) for char, tile in self.special.items()
        }
        return sum(sizes.get(char, 1) for char in self.cells)

    def ends(self, cell: int, word: str, start: int) -> list[int]:
        """Return each position in `word` where the cell's tile can end, if it begins at `start`.

        For the tile [a|ab], the word "cab" and the start 1, that is [2, 3].
        """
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
        # For each cell, a map from each position where its piece can end to where it then starts.
        start_by_end: list[dict[int, int]] = []
        for cell in path:
            starts = start_by_end[-1] if start_by_end else (0,)
            start_by_end.append(
                {end: start for start in starts for end in self.ends(cell, word, start)}
            )
        pieces, end = [], len(word)
        for start_of in reversed(start_by_end):
            pieces.append(word[start_of[end] : end])
            end = start_of[end]
        return pieces[::-1]

    def number(self, cell: object) -> int:
        """Return the number of a (row, column) pair. Raise InputError if it is not on the board."""
        cell = unboxed(cell)
        if not isinstance(cell, tuple | list) or len(cell) != 2:
            raise InputError(f"a cell is a (row, column) pair, not {quote(cell)}")
        row = whole_number("the cell's row", cell[0], 0, self.rows - 1)
        column = whole_number("the cell's column", cell[1], 0, self.columns - 1)
        return row * self.columns + column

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


def _plain_cells(board: Board, folding: Folding, qu: bool) -> str | None:
    """Return `Grid.cells` by folding the whole board at once, or None if a tile may be special."""
    typed = "".join(board.tiles)
    cells = folding.fold(typed)
    one_character_each = len(typed) == len(cells) == len(board.tiles)
    if not (one_character_each and cells.isalnum()):
        return None
    # Folded together, neighbouring tiles could compose into one letter, as Korean jamo do.
    if not is_normalized("NFC", typed):
        return None
    return None if qu and "q" in cells.lower() else cells
