"""The native engine: hands grids and board text to the C kernel."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING
from unicodedata import is_normalized

from ..board.board import Board
from ..board.grid import Grid, Route
from ..dictionary.lexicon import Lexicon
from ..errors import InputError
from ..kernel import compiled
from ..notation.tiles import WILDCARD
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from ..runtime.lazy import lazy_property
from ..text.folding import Folding
from .finds import SWEPT_CELLS, Find, as_finds

if TYPE_CHECKING:
    from .pathfinder.pathfinder import Tracer

LATIN_1 = "".join(map(chr, range(0x100)))
SWEPT_LETTERS = 32
TRACER_STEPS = (
    200_000  # for one word: about a millisecond, after which the pathfinder's reasoning pays
)


class NativeEngine:
    """The general search for words and paths, for any board, and the sweep for small ones."""

    name = "native"
    steps_per_lookup = 1_000

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        try:
            self._trie = lexicon.packed()
        except OverflowError:
            raise InputError("the dictionary has over 134 million prefixes; split it") from None
        self._scoring = scoring
        self._length_points = _table(map(scoring.length_points, range(self._trie.longest + 1)))
        self._letter_values = _table(
            map(scoring.value, self._trie.alphabet) if scoring.values else ()
        )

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
        return as_finds(found, found.values()), ended

    @lazy_property
    def sweeper(self) -> compiled.Sweeper | None:
        """The sweep, in the best instruction set that this processor has. Its paths bend, so not every game has it."""
        return (
            None
            if self._scoring.rules.straight or self._scoring.lost_values
            else self.sweeper_in(compiled.instruction_sets()[0])
        )

    def sweeper_in(self, instruction_set: str) -> compiled.Sweeper:
        """Return the sweep in one instruction set. Tests and benchmarks ask for each in turn."""
        scoring, rules, alphabet = (
            self._scoring,
            self._scoring.rules,
            self._trie.alphabet[:SWEPT_LETTERS],
        )
        letters = [*alphabet, *[""] * (SWEPT_LETTERS + 1 - len(alphabet))]
        values = (
            (scoring.value(first + second) for first in letters for second in letters)
            if scoring.values
            else ()
        )
        small, capital, astray = _reading(scoring.folding, "".join(alphabet))
        game = (
            self._length_points,
            _table(values),
            rules.min_length,
            rules.adjacency == 8,
            rules.wrap,
            rules.qu,
        )
        return compiled.Sweeper(self._trie, Board, small, capital, astray, *game, instruction_set)

    @staticmethod
    def first_route(
        grid: Grid, word: str, steps: int, deadline: Deadline
    ) -> tuple[Route | None, bool]:
        """Search for a dictionary of one word. Return its route or None, and whether that answer is final."""
        line = word + "\n"
        finds, ended = compiled.Trie(line, line).search(
            _for_kernel(grid, len), steps, deadline.check, 1, b"", b"", False
        )
        return (finds[word][2], True) if finds else (None, ended)

    @staticmethod
    def routes_through(
        grid: Grid, words: Lexicon, cell: int, steps: int, deadline: Deadline
    ) -> tuple[dict[str, Route], bool]:
        """Return the routes through a cell that are found within so many steps, and whether the search ended."""
        found, ended = words.packed().search(
            _for_kernel(grid, len), steps, deadline.check, 1, b"", b"", False, cell
        )
        return {key: route for key, (_, _, route) in found.items()}, ended

    @staticmethod
    def cell_counts(
        grid: Grid, words: Lexicon, steps: int, deadline: Deadline
    ) -> Sequence[int] | None:
        """Return how many of the words have a route through each cell, or None if so many steps are too few."""
        return words.packed().cell_counts(_for_kernel(grid, len), steps, deadline.check)

    @staticmethod
    def tracer(grid: Grid) -> "Tracer | None":
        """Return the kernel's backtracking on bitboards, if the grid is small enough for it."""
        if len(grid.cells) > SWEPT_CELLS:
            return None
        around = [
            sum(1 << other for other in grid.neighbours(cell)) for cell in range(len(grid.cells))
        ]
        neighbours = _table(around + [0] * (SWEPT_CELLS - len(around)))
        return lambda slots, goal: (
            compiled.cover(neighbours, _table(slots), goal, TRACER_STEPS)
            if len(slots) <= SWEPT_CELLS
            else None
        )


@lru_cache(maxsize=16)
def _reading(folding: Folding, alphabet: str) -> tuple[dict[str, str], dict[str, str], int]:
    """Return how the small and the capital letters that boards are likely to have fold, and which keys sort astray."""
    likely = {*LATIN_1, *alphabet, *folding.capitals(alphabet)}
    typed = [letter for letter in likely if letter.isalpha() and is_normalized("NFKC", letter)]
    letters = dict(zip(typed, folding.fold("\n".join(typed)).split("\n"), strict=True))
    small, capital = (
        {letter: key for letter, key in letters.items() if case(letter)}
        for case in (str.islower, str.isupper)
    )
    in_order = list(alphabet) == sorted(alphabet, key=folding.sort_key)
    return (
        small,
        capital,
        sum(
            1 << number
            for number, letter in enumerate(alphabet)
            if not (in_order or letter.isascii())
        ),
    )


def _table(numbers: Iterable[int]) -> bytes:
    return array("Q", numbers).tobytes()


def _for_kernel(grid: Grid, value: Callable[[str], int]) -> "compiled.Grid":
    tiles = []
    for options, only_first, only_last, letter_bonus, word_bonus in grid.special.values():
        valued = tuple((text, value(text)) for text in options if text != WILDCARD)
        tiles.append((valued, WILDCARD in options, only_first, only_last, letter_bonus, word_bonus))
    return (
        grid.rows,
        grid.columns,
        grid.adjacency == 8,
        grid.wrap,
        grid.cells,
        tuple(tiles),
        grid.straight,
    )
