"""Where each letter is on a board, and how many of it there are."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache

from ...board.grid import Grid
from ...notation.tiles import WILDCARD, Tile
from ...runtime.deadline import Deadline


class LetterIndex:
    """The letters of one grid. A *piece* is the part of a word that one tile supplies.

    `count(letter)` returns the most times that a word could take a letter without wildcards.
    `cells_with(piece)` returns the cells that can spell a piece, wildcards included. Both are
    worked out on first use, so a huge board pays only for the letters that are asked about.
    """

    def __init__(self, grid: Grid, deadline: Deadline) -> None:
        self._grid = grid
        self._deadline = deadline
        self._characters = set(grid.cells)
        # For each text that a special tile can spell, the stand-ins of the tiles that can.
        self._stand_ins: dict[str, list[str]] = {}
        for stand_in, tile in grid.special.items():
            for option in tile.options:
                self._stand_ins.setdefault(option, []).append(stand_in)

        self.long_pieces = {option for option in self._stand_ins if len(option) > 1}  # such as "qu"
        self.long_lengths = sorted(set(map(len, self.long_pieces)))
        self.longest_piece = max(self.long_lengths, default=1)
        self.only_first = self.special_cells(lambda tile: tile.only_first)
        self.only_last = self.special_cells(lambda tile: tile.only_last)
        self._wildcard_cells = self._cells_of(self._stand_ins.get(WILDCARD, ()))
        self.wildcard_count = self._wildcard_cells.bit_count()
        self.count: Callable[[str], int] = cache(self._count)
        self.cells_with: Callable[[str], int] = cache(self._cells_with)

    def special_cells(self, test: Callable[[Tile], bool]) -> int:
        """Return the cells whose tile is special and passes the test."""
        special = self._grid.special
        return self._cells_of(stand_in for stand_in, tile in special.items() if test(tile))

    def wildcards_needed(self, word: str) -> int:
        """Return how many of the word's letters only wildcards could supply."""
        count, needed = self.count, 0
        for letter in set(word):
            missing = word.count(letter) - count(letter)
            if missing > 0:
                needed += missing
        return needed

    def _count(self, letter: str) -> int:
        self._deadline.check()
        # A special tile may supply a letter several times, as LL does.
        stand_ins_by_times = defaultdict(list)
        for stand_in, tile in self._grid.special.items():
            if letter in "".join(tile.options):
                times = max(option.count(letter) for option in tile.options)
                stand_ins_by_times[times].append(stand_in)
        total = self._grid.cells.count(letter)
        for times, stand_ins in stand_ins_by_times.items():
            total += times * self._cells_of(stand_ins).bit_count()
        return total

    def _cells_with(self, piece: str) -> int:
        stand_ins = self._stand_ins.get(piece, [])
        if len(piece) > 1:
            return self._cells_of(stand_ins)
        return self._cells_of([piece, *stand_ins]) | self._wildcard_cells

    def _cells_of(self, characters: Iterable[str]) -> int:
        """Return the cells that have one of these characters in `Grid.cells`."""
        wanted = self._characters.intersection(characters)
        if not wanted:
            return 0
        self._deadline.check()
        digits = {ord(char): "1" if char in wanted else "0" for char in self._characters}
        return int(self._grid.cells.translate(digits)[::-1], 2)
