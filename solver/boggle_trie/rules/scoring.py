"""What a word is worth under a game's rules."""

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
        self._as_written = folding._replace(keep_accents=True).fold
        listed = [
            (self._as_written(letters), folding.fold(letters), value)
            for letters, value in rules.letter_values
        ]
        self.values = {key: value for written, key, value in listed if written == key}
        for written, key, value in listed:
            # Read as AE, Ä is still a tile of its own. Read as N, Ñ is not, and must not give N
            # its value.
            self.values.setdefault(key, value if len(key) > len(written) else self.value(key))
        self.lost_values = [
            written
            for written, key, value in listed
            if self.values[key] != value and written != key
        ]

    def grid(self, board: Board) -> Grid:
        """Return a board as it is searched. Raise InputError if a tile's value cannot count."""
        written = self._as_written(" ".join(board.tiles)) if self.lost_values else ""
        if letter := next((letter for letter in self.lost_values if letter in written), None):
            raise VALUE_OF_FOLDED_LETTER.error(letter=letter, plain=self.folding.fold(letter))
        return Grid(
            board,
            self.folding,
            self.rules.adjacency,
            self.rules.wrap,
            self.rules.qu,
            self.rules.straight,
            self.rules.swaps,
        )

    def length_points(self, length: int) -> int:
        """Return the points for a length. Below the table's first entry, it is that entry's."""
        table = self.rules.points
        points = next((points for start, points in reversed(table) if start <= length), table[0][1])
        return points + self.rules.extra_letter_points * max(0, length - table[-1][0])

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
        """Return what `word` scores along a `path` that spells it with no swap."""
        if not self.values and not grid.special:
            return self.length_points(len(word))
        sums, multiplier = {0: 0}, 1  # the best sum for each way of cutting the word so far
        for cell in path:
            tile = grid.tile(cell)
            multiplier *= tile.word_bonus
            before, sums = sums, {}
            for start, so_far in before.items():
                for end in grid.ends(cell, word, start):
                    sums[end] = max(
                        sums.get(end, 0), so_far + self.value(word[start:end]) * tile.letter_bonus
                    )
        return self.total(len(word), sums[len(word)], multiplier)

    def path_matters(self, grid: Grid) -> bool:
        """Return whether two paths of one word can score differently on this board."""
        for tile in grid.special.values():
            valued = tile.letter_bonus > 1 or any(
                len(text) > 1 and text in self.values for text in tile.options
            )
            if tile.word_bonus > 1 or (self.values and valued):
                return True
        return False
