"""The C kernel, built from kernel/. Only engines/native.py and the lexicon use it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, final

# Options with their values; wildcard, only first, only last; letter bonus, word bonus.
Tile: TypeAlias = tuple[tuple[tuple[str, int], ...], bool, bool, bool, int, int]
# Rows, columns, diagonal, wrap; the cells and the special tiles, as in `Grid`.
Grid: TypeAlias = tuple[int, int, bool, bool, str, tuple[Tile, ...]]

def instruction_sets() -> list[str]:
    """Return those that this processor can run, fastest first."""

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
        /,
    ) -> tuple[dict[str, tuple[str, int, tuple[int, ...]]], bool]:
        """Return the words found within so many steps, and whether the search ended. `poll` may raise to stop it.

        The tables are empty, or hold a 64-bit number for each length from 0 and for each letter of the alphabet.
        """

@final
class Scorer:
    """Scores small boards in plain text, and leaves all others.

    `small` and `capital` map each letter that may be typed to its folded form.
    """

    def __new__(
        cls,
        trie: Trie,
        small: dict[str, str],
        capital: dict[str, str],
        length_points: bytes,
        min_length: int,
        diagonal: bool,
        wrap: bool,
        qu: bool,
        instruction_set: str,
    ) -> Scorer: ...
    def score(self, board: object, /) -> int | None: ...
    def tally(self, boards: Sequence[object], poll: Callable[[], None], /) -> tuple[list[int], list[int], list[int]]:
        """Return the scores, the word counts, and the indexes of the boards that it left. `poll` may raise."""
