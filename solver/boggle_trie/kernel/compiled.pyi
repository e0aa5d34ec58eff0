"""What Python sees of the C in this folder."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, final

from ..board.board import Board

# (options, wildcard, only_first, only_last, letter_bonus, word_bonus). An option is (text, value).
Tile: TypeAlias = tuple[tuple[tuple[str, int], ...], bool, bool, bool, int, int]
# (rows, columns, diagonal, wrap, cells, special tiles, straight, swaps). grid.h describes them.
Grid: TypeAlias = tuple[int, int, bool, bool, str, tuple[Tile, ...], bool, int]

def instruction_sets() -> list[str]:
    """Return the names of the sweeps that this processor can run, fastest first."""

def cover(neighbours: bytes, slots: bytes, goal: int, steps: int, /) -> tuple[int, bytes] | None:
    """Return the cells of `goal` that lie on any path of a word, and a path through one of them.

    Return None if the steps run out. A set of cells is a 64-bit number. `neighbours` has a set for
    each of 64 cells. `slots` has one for each letter of the word: the cells that can spell it.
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
    """Return `count` boards from number `first` on, one on each line. dice.h describes `ends`."""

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
        out_of_order: int = 0,
        through: int = -1,
        /,
    ) -> tuple[Found, bool]:
        """Return the words found within `steps`, and whether the search reached its end.

        `poll` may raise to stop it. `length_points` has a 64-bit number for each length from 0, and
        `letter_values` has one for each letter of the alphabet; either may be empty.
        `out_of_order` is as in `Sweeper`. With `through`, only paths that include that cell count.
        """

    def cell_counts(
        self, grid: Grid, steps: int, poll: Callable[[], None], starts: bool = False, /
    ) -> tuple[int, ...] | None:
        """Return how many words have a path through each cell, or None if the search stalls.

        With `starts`, only the first cell of a path counts.
        """

    def letter_sums(self, tile_values: bytes, /) -> bytes:
        """Return the sum of the values of each prefix's letters, for a `Sweeper`."""

class _Words:
    """The words of one board, as numbers. Each method makes its objects when it is called.

    They come by falling points, then falling length, then the numbers of their letters.
    """

    @property
    def score(self) -> int: ...
    @property
    def in_order(self) -> bool:
        """Whether the numbers of this board's letters are in alphabetical order."""

    def __len__(self) -> int: ...
    def keys(self) -> tuple[str, ...]: ...
    def words(self) -> tuple[str, ...]: ...
    def points(self) -> tuple[int, ...]: ...
    def numbered_paths(self) -> tuple[tuple[int, ...], ...]:
        """Return a best path of each word, as cell numbers."""

    def paths(self) -> tuple[tuple[tuple[int, int], ...], ...]:
        """Return the same paths as (row, column) pairs."""

@final
class Found(_Words):
    """What the general search, or the search with swaps, found."""

@final
class Swept(_Words):
    """What the sweep found."""

Words: TypeAlias = Found | Swept

@final
class Sweeper:
    """Sweeps small boards of simple tiles, given as text, rows or a `board_type`.

    `small` and `capital` map each letter that may be typed to its folded form. `out_of_order` has a
    bit for each letter whose number is out of alphabetical order. `tile_values` is a table of 33
    by 33 values, by a tile's first and second letter; number 32 means no letter. `letter_sums` is
    what `Trie.letter_sums` makes of it. Both are empty if the game has no letter values.

    The sweep *declines* a board that it cannot read or search. A method then returns None.
    """

    def __new__(
        cls,
        trie: Trie,
        board_type: type[Board],
        small: dict[str, str],
        capital: dict[str, str],
        out_of_order: int,
        length_points: bytes,
        tile_values: bytes,
        letter_sums: bytes,
        min_length: int,
        diagonal: bool,
        wrap: bool,
        qu: bool,
        instruction_set: str,
    ) -> Sweeper: ...
    def score(self, board: object, /) -> int | None: ...
    def solve(self, board: object, /) -> Swept | None: ...
    def find_path(self, board: object, word: object, /) -> tuple[tuple[int, int], ...] | None:
        """Return the first path of any word in the trie's letters, () if it has none, or None.

        None means that the board or the word was declined, or that the search stalled.
        """

    def totals(
        self, boards: Sequence[object], size: tuple[int, int], poll: Callable[[], None], /
    ) -> tuple[list[int], list[int], list[int], list[int]]:
        """Return each board's score, each board's number of words, and two lists of indexes.

        The first list has the boards that were declined, whose totals are 0. The second has the
        *examples*: each board that is the first with some letter, bonus or way of spelling. A size
        of (0, 0) allows any size. `poll` may raise to stop the work.
        """
