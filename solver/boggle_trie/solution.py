"""All the words of one board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from .board import Board, Path
from .errors import InputError, quote
from .folding import Folding
from .grid import Grid, Route

Finds: TypeAlias = dict[str, tuple[str, int, Route]]  # from a word's key to its spelling, points and route


@dataclass(frozen=True, eq=False, repr=False)
class Solution:
    """The words that `solve` found. `in`, `path` and `points` take any spelling that matches."""

    board: Board
    _grid: Grid
    _folding: Folding
    _finds: Finds

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Each word once: most points first, then longest, then A to Z."""
        finds = self._finds
        keys = sorted(finds, key=self._folding.sort_key)
        keys.sort(key=len, reverse=True)
        keys.sort(key=lambda key: finds[key][1], reverse=True)
        return tuple([finds[key][0] for key in keys])

    @cached_property
    def score(self) -> int:
        """The points of all the words."""
        return sum([points for _, points, _ in self._finds.values()])

    def path(self, word: str) -> Path:
        """Return the cells of the word's best-scoring path. Raise InputError if it was not found."""
        return self._grid.path(self._find(word)[2])

    def points(self, word: str) -> int:
        """Return the word's points. Raise InputError if it was not found."""
        return self._find(word)[1]

    def _find(self, word: str) -> tuple[str, int, Route]:
        if word not in self:
            raise InputError(f"{quote(word)} is not among this board's words; test for it with `in` first")
        return self._finds[self._folding.fold(word)]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._folding.fold(word) in self._finds

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self._finds)

    def __eq__(self, other: object) -> bool:
        """Solutions are equal in board, words and points. Of equally good paths, each may hold any."""
        if not isinstance(other, Solution):
            return NotImplemented
        same_words = (self.board, self.words) == (other.board, other.words)
        return same_words and all(self.points(word) == other.points(word) for word in self.words)

    def __hash__(self) -> int:
        return hash((self.board, self.words))

    def __repr__(self) -> str:
        return f"<Solution: {len(self):,} words, {self.score:,} points>"
