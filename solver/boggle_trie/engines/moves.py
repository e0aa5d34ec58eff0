"""Where the python engine can go next, and what that costs."""

from collections.abc import Callable, Container, Iterator
from typing import TYPE_CHECKING

from ..deadline import Deadline
from ..grid import Grid
from ..tile import WILDCARD

if TYPE_CHECKING:
    from pygtrie import CharTrie


class Stalled(Exception):
    """The search has used up its steps."""


class Budget:
    """Counts steps down, and watches the clock."""

    def __init__(self, steps: int, deadline: Deadline) -> None:
        self._left = steps
        self._deadline = deadline

    def spend(self, steps: int) -> None:
        """Raise Stalled or SearchTimeout if steps or time have run out."""
        self._deadline.check()
        self._left -= steps
        if self._left < 0:
            raise Stalled


def moves(
    grid: Grid,
    trie: "CharTrie",
    prefix: str,
    last: int | None,
    used: Container[int],
    spend: Callable[[int], None],
) -> Iterator[tuple[int, str]]:
    """Yield each cell that can follow `last`, or start a word if that is None, with the letters then spelled."""
    if last is not None and grid.special and grid.tile(last).only_last:
        return
    for cell in range(len(grid.cells)) if last is None else grid.neighbours(last):
        if cell in used:
            continue
        spend(1 + len(prefix) // 8)  # pygtrie finds a prefix by walking down from its root
        tile = grid.special.get(grid.cells[cell])
        if tile is None:
            yield cell, prefix + grid.cells[cell]
        elif last is None or not tile.only_first:
            for letters in _next_letters(trie, prefix) if tile.options == (WILDCARD,) else tile.options:
                spend(1)
                yield cell, prefix + letters


def _next_letters(trie: "CharTrie", prefix: str) -> list[str]:
    """Return the letters that follow `prefix` in some word."""

    def visit(_: object, path: tuple[str, ...], children: Iterator[list[str]], value: object = None) -> list[str]:
        # The children are lazy, so nothing below the prefix's own children is visited.
        return [letter for child in children for letter in child] if len(path) == len(prefix) else [path[-1]]

    return list(trie.traverse(visit, prefix) if prefix else trie.traverse(visit))
