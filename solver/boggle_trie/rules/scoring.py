"""What a word is worth under a game's rules."""

import math
from collections.abc import Sequence

from ..board.board import Board
from ..board.grid import Grid
from ..notes import Wording
from ..text.folding import Folding
from .rules import Rules

UNLISTED_LETTER_VALUE = 1

VALUE_OF_FOLDED_LETTER = Wording(
    "value-of-folded-letter",
    "the game has a value for {letter}, but the dictionary reads it as {plain}",
    "tell them apart with language= or keep_accents=True",
)


class Scoring:
    """The points of words under one game and one folding.

    With letter values, a word scores their sum, times its word bonuses, plus its points for length.
    Without them it scores its points for length, times its word bonuses.
    """

    def __init__(self, rules: Rules, folding: Folding) -> None:
        self.rules = rules
        self.folding = folding
        self._fold_keeping_accents = folding._replace(keep_accents=True).fold
        self.values: dict[str, int] = {}  # from a folded letter or tile to its value
        self.lost_values: list[str] = []  # the letters whose value cannot count, such as ñ below

        accented = []
        for letters, value in rules.letter_values:
            written, key = self._fold_keeping_accents(letters), folding.fold(letters)
            if written == key:
                self.values[key] = value
            else:
                accented.append((written, key, value))
        for written, key, value in accented:
            # If ä is read as "ae", it is still a tile of its own and keeps its value. If ñ is read
            # as "n", it must not give its value to n.
            is_own_tile = len(key) > len(written)
            self.values.setdefault(key, value if is_own_tile else self.value(key))
            if self.values[key] != value:
                self.lost_values.append(written)

    def check_values(self, board: Board) -> None:
        """Raise InputError if the board has a letter whose value cannot count."""
        if not self.lost_values:
            return
        tiles = self._fold_keeping_accents(" ".join(board.tiles))
        for letter in self.lost_values:
            if letter in tiles:
                raise VALUE_OF_FOLDED_LETTER.error(letter=letter, plain=self.folding.fold(letter))

    def grid(self, board: Board) -> Grid:
        """Return a board as it is searched. Raise InputError as `check_values` does."""
        self.check_values(board)
        rules = self.rules
        return Grid(
            board, self.folding, rules.adjacency, rules.wrap, rules.qu, rules.straight, rules.swaps
        )

    def length_points(self, length: int) -> int:
        """Return the points for a length. One that is below the table has its first entry's."""
        table = self.rules.points
        (_, first_points), (last_length, _) = table[0], table[-1]
        entries_reached = (points for start, points in reversed(table) if start <= length)
        extra_letters = max(0, length - last_length)
        return next(entries_reached, first_points) + self.rules.extra_letter_points * extra_letters

    def value(self, piece: str) -> int:
        """Return the value that the game lists for a tile's text, or else that of its letters."""
        if piece in self.values:
            return self.values[piece]
        return sum(self.values.get(letter, UNLISTED_LETTER_VALUE) for letter in piece)

    def counted_value(self, piece: str) -> int:
        """Return the `value` of a tile's text, or 0 in a game that has no letter values."""
        return self.value(piece) if self.values else 0

    def total(self, length: int, letter_sum: int, multiplier: int) -> int:
        """Return a word's points from the sum of its tiles and the product of its word bonuses."""
        if self.values:
            return letter_sum * multiplier + self.length_points(length)
        return self.length_points(length) * multiplier

    def points(self, grid: Grid, word: str, path: Sequence[int]) -> int:
        """Return the most that `word` scores along `path`, which must spell it."""
        if not self.values and not grid.special:
            return self.length_points(len(word))
        tiles = [grid.tile(cell) for cell in path]
        if not self.values:
            letter_sum = 0
        elif len(path) == len(word):  # each tile supplies one letter
            pairs = zip(word, tiles, strict=True)
            letter_sum = sum([self.value(letter) * tile.letter_bonus for letter, tile in pairs])
        else:
            from .best_cut import best_cut

            cut = best_cut(grid, word, path, self.value)
            assert cut
            letter_sum = cut.letter_sum
        return self.total(len(word), letter_sum, math.prod([tile.word_bonus for tile in tiles]))

    def path_matters(self, grid: Grid) -> bool:
        """Return whether two paths of one word can score differently on this board."""
        for tile in grid.special.values():
            # The tile Qu may have another value than the tiles Q and U together.
            has_own_value = any(len(text) > 1 and text in self.values for text in tile.options)
            has_letter_bonus = bool(self.values) and tile.letter_bonus > 1
            if tile.word_bonus > 1 or has_letter_bonus or has_own_value:
                return True
        return False
