"""The native engine: hands grids and board text to the C kernel."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from unicodedata import is_normalized

from .. import _kernel
from ..deadline import Deadline
from ..errors import InputError
from ..finds import Find
from ..grid import Grid, Route
from ..lexicon import Lexicon
from ..scoring import Scoring
from ..tile import WILDCARD

READABLE = range(0x530)  # holds the Latin, Greek and Cyrillic alphabets, which the kernel's own reader is taught


class NativeEngine:
    """The general search for words and paths, and the sweep for scores alone."""

    name = "native"
    steps_per_lookup = 1_000

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        try:
            self._trie = lexicon.packed()
        except OverflowError:
            raise InputError("the dictionary has over 134 million prefixes; split it") from None
        self._scoring = scoring
        self._length_points = _table(map(scoring.length_points, range(self._trie.longest + 1)))
        self._letter_values = _table(map(scoring.value, self._trie.alphabet) if scoring.values else ())

    def search(self, grid: Grid, steps: int, deadline: Deadline) -> tuple[dict[str, Find], bool]:
        """Return the words found within so many steps, and whether the search ended."""
        found, ended = self._trie.search(
            _for_kernel(grid, self._scoring.value),
            steps,
            deadline.check,
            self._scoring.rules.min_length,
            self._length_points,
            self._letter_values,
            self._scoring.path_matters(grid),
        )
        return dict(zip(found, map(Find._make, found.values()), strict=True)), ended

    def tally(self, boards: Sequence[object], deadline: Deadline) -> tuple[list[int], list[int], list[int]]:
        """Return the scores and the word counts of boards in plain text, and the indexes of all other boards."""
        deadline.check()
        return self._scorer.tally(boards, deadline.check)

    @cached_property
    def score(self) -> Callable[[object], int | None]:
        """The kernel's own method, since a call through Python would add a tenth to the time of a small board."""
        return self._scorer.score

    @staticmethod
    def first_route(grid: Grid, word: str, steps: int, deadline: Deadline) -> tuple[Route | None, bool]:
        """Search for a dictionary of one word. Return its route or None, and whether that answer is final."""
        line = word + "\n"
        finds, ended = _kernel.Trie(line, line).search(
            _for_kernel(grid, len), steps, deadline.check, 1, b"", b"", False
        )
        return (finds[word][2], True) if finds else (None, ended)

    @cached_property
    def _scorer(self) -> _kernel.Scorer:
        return self.scorer(_kernel.instruction_sets()[0])

    def scorer(self, instruction_set: str) -> _kernel.Scorer:
        """Return the sweep for one instruction set. Tests and benchmarks ask for each in turn."""
        rules, fold = self._scoring.rules, self._scoring.folding.fold
        # The sweep scores by length alone. Taught no letters, it leaves every board to the general search.
        typed = () if self._scoring.values else map(chr, READABLE)
        letters = [letter for letter in typed if letter.isalpha() and is_normalized("NFKC", letter)]
        small = {letter: fold(letter) for letter in letters if letter.islower()}
        capital = {letter: fold(letter) for letter in letters if letter.isupper()}
        settings = rules.min_length, rules.adjacency == 8, rules.wrap, rules.qu
        return _kernel.Scorer(self._trie, small, capital, self._length_points, *settings, instruction_set)


def _table(numbers: Iterable[int]) -> bytes:
    return array("Q", numbers).tobytes()


def _for_kernel(grid: Grid, value: Callable[[str], int]) -> "_kernel.Grid":
    tiles = []
    for options, only_first, only_last, letter_bonus, word_bonus in grid.special.values():
        valued = tuple((text, value(text)) for text in options if text != WILDCARD)
        tiles.append((valued, WILDCARD in options, only_first, only_last, letter_bonus, word_bonus))
    return grid.rows, grid.columns, grid.adjacency == 8, grid.wrap, grid.cells, tuple(tiles)
