"""What a board has to spell with: how many of each letter, and where."""

from collections.abc import Callable, Iterable
from functools import cache

from ..deadline import Deadline
from ..grid import Grid
from ..tile import WILDCARD, Tile


class Stock:
    """Letters are counted and located on first use, so a huge board pays only for those that are asked about."""

    def __init__(self, grid: Grid, deadline: Deadline) -> None:
        self._grid = grid
        self._deadline = deadline
        self._alphabet = set(grid.cells)
        self._stand_ins: dict[str, list[str]] = {}  # from what special tiles spell to the tiles that do
        for stand_in, tile in grid.special.items():
            for option in tile.options:
                self._stand_ins.setdefault(option, []).append(stand_in)

        self.long_pieces = {option for option in self._stand_ins if len(option) > 1}
        self.long_lengths = sorted(set(map(len, self.long_pieces)))
        self.only_first = self.where(lambda tile: tile.only_first)
        self.only_last = self.where(lambda tile: tile.only_last)
        self._wild = self._cells_of(self._stand_ins.get(WILDCARD, ()))
        self.wildcards = self._wild.bit_count()
        self.count: Callable[[str], int] = cache(self._count)
        self.spelling: Callable[[str], int] = cache(self._spelling)

    def where(self, test: Callable[[Tile], bool]) -> int:
        """Return the cells whose tile is special and passes the test."""
        return self._cells_of(stand_in for stand_in, tile in self._grid.special.items() if test(tile))

    def shortfall(self, word: str) -> int:
        """Return how many of the word's letters only wildcards could supply."""
        count, short = self.count, 0
        for letter in set(word):
            lacking = word.count(letter) - count(letter)
            if lacking > 0:
                short += lacking
        return short

    def _count(self, letter: str) -> int:
        """Return the most times that one word could take a letter from the board, wildcards aside."""
        self._deadline.check()
        total = self._grid.cells.count(letter)
        most = {
            stand_in: max(option.count(letter) for option in tile.options)
            for stand_in, tile in self._grid.special.items()
            if letter in "".join(tile.options)
        }
        for times in set(most.values()):
            total += times * self._cells_of(stand_in for stand_in in most if most[stand_in] == times).bit_count()
        return total

    def _spelling(self, piece: str) -> int:
        """Return the cells whose tile can spell exactly `piece`."""
        stand_ins = self._stand_ins.get(piece, [])
        return self._cells_of(stand_ins) if len(piece) > 1 else self._cells_of([piece, *stand_ins]) | self._wild

    def _cells_of(self, characters: Iterable[str]) -> int:
        wanted = self._alphabet.intersection(characters)
        if not wanted:
            return 0
        self._deadline.check()
        digits = {ord(character): "01"[character in wanted] for character in self._alphabet}
        return int(self._grid.cells.translate(digits)[::-1], 2)
