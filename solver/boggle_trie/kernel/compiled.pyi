"""What Python sees of the C in this folder."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar, final

from ..board.board import Board

_Label = TypeVar("_Label", int, tuple[int, int])

# Options with their values; wildcard, only first, only last; letter bonus, word bonus.
Tile: TypeAlias = tuple[tuple[tuple[str, int], ...], bool, bool, bool, int, int]
# Rows, columns, diagonal, wrap; the cells and the special tiles, as in `Grid`; straight.
Grid: TypeAlias = tuple[int, int, bool, bool, str, tuple[Tile, ...], bool]

def instruction_sets() -> list[str]:
    """Return those that this processor can run, fastest first."""

def cover(neighbours: bytes, slots: bytes, goal: int, steps: int, /) -> tuple[int, bytes] | None:
    """Return the cells of `goal` that lie on any path through the slots, and a path through one; None if it stalls.

    Sets of cells are 64-bit numbers: one for the neighbours of each of 64 cells, and one for each step of the path.
    """

def roll(
    faces: tuple[str, ...],
    ends: tuple[int, ...],
    weighted: bool,
    size: tuple[int, int],
    key: int,
    first: int,
    count: int,
    /,
) -> str:
    """Return a run of rolled boards, one a line."""

def census(text: str, /) -> dict[str, int]:
    """Return how often each character occurs, as Counter does."""

@final
class Trie:
    """The packed trie of a lexicon's two buffers. Raises OverflowError past 2**27 prefixes."""

    def __new__(cls, keys: str, spellings: str) -> Trie: ...
    @property
    def alphabet(self) -> list[str]: ...
    @property
    def longest(self) -> int: ...
    def search(
        self,
        grid: Grid,
        steps: int,
        poll: Callable[[], None],
        min_length: int,
        length_points: bytes,
        letter_values: bytes,
        path_matters: bool,
        through: int = -1,
        /,
    ) -> tuple[dict[str, tuple[str, int, tuple[int, ...]]], bool]:
        """Return the words found within so many steps, and whether the search ended. `poll` may raise to stop it.

        The tables are empty, or hold a 64-bit number for each length from 0 and for each letter of the alphabet.
        With `through`, only paths that include that cell count.
        """

    def cell_counts(
        self, grid: Grid, steps: int, poll: Callable[[], None], /
    ) -> tuple[int, ...] | None:
        """Return how many words have a path through each cell, or None if so many steps are too few."""

@final
class Swept:
    """The words of one board. Each method gives them by points, then length, then the numbers of their letters."""

    @property
    def board(self) -> str | Board: ...
    @property
    def columns(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def in_order(self) -> bool:
        """Whether the numbers of this board's letters are in alphabetical order."""

    def __len__(self) -> int: ...
    def keys(self) -> tuple[str, ...]: ...
    def words(self) -> tuple[str, ...]: ...
    def points(self) -> tuple[int, ...]: ...
    def routes(self, labels: tuple[_Label, ...], /) -> tuple[tuple[_Label, ...], ...]:
        """Return a best route of each word, with each cell's label in place of its number."""

@final
class Sweeper:
    """Sweeps small boards of plain tiles, given as text, rows or a `board_type`, and leaves all others.

    `small` and `capital` map each letter that may be typed to its folded form. `astray` has a bit for each letter
    whose number is out of alphabetical order. `tile_values` is empty, or has the value of each first and second of
    33 letters, where the last is none.
    """

    def __new__(
        cls,
        trie: Trie,
        board_type: type[Board],
        small: dict[str, str],
        capital: dict[str, str],
        astray: int,
        length_points: bytes,
        tile_values: bytes,
        min_length: int,
        diagonal: bool,
        wrap: bool,
        qu: bool,
        instruction_set: str,
    ) -> Sweeper: ...
    def score(self, board: object, /) -> int | None: ...
    def solve(self, board: object, /) -> Swept | None: ...
    def totals(
        self, boards: Sequence[object], size: tuple[int, int], poll: Callable[[], None], /
    ) -> tuple[list[int], list[int], list[int], list[int]]:
        """Return the fields of `Totals`. A size of (0, 0) is any. `poll` may raise."""
