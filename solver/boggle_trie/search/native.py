"""The native engine: hands grids and board text to the C kernel."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import is_normalized

from ..board.board import Board
from ..board.grid import Grid, NumberedPath
from ..dictionary.lexicon import Lexicon
from ..errors import InputError
from ..kernel import compiled
from ..notation.tiles import WILDCARD
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from ..runtime.lazy import lazy_property
from ..text.folding import Folding

if TYPE_CHECKING:
    from .pathfinder.pathfinder import CoverSearch

LATIN_1 = "".join(map(chr, range(0x100)))
SMALL_CELLS = 64  # the most that the sweep and the cover search take
MASK_LETTERS = 32  # the bits of a node's mask; in a larger alphabet, rare letters share the last
COVER_STEPS = 200_000  # for one word: about a millisecond, after which the pathfinder is quicker
NO_CELL = -1  # as the kernel writes it
KEPT_VALUE_TABLES = 4  # for each dictionary; ENABLE's take 1.6 MB each


class ValueTables(NamedTuple):
    """A game's letter values as the sweep takes them. Both are empty if it has none."""

    tile_values: bytes = b""  # for each tile of one or two letters
    letter_sums: bytes = b""  # for each node of the trie, the value of its prefix


class NativeEngine:
    """The general search for any board, and the sweep for small ones. `Engine` has the methods."""

    name = "native"
    steps_per_lookup = 1_000

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        try:
            self._trie = lexicon.kernel_trie()
        except OverflowError:
            raise InputError("the dictionary has over 134 million prefixes; split it") from None
        self._lexicon = lexicon
        self._scoring = scoring
        self._alphabet = alphabet = "".join(self._trie.alphabet)
        self._out_of_order = _out_of_order(scoring.folding, alphabet[: MASK_LETTERS + 1])
        self._length_points = _table(map(scoring.length_points, range(self._trie.longest + 1)))
        self._letter_values = _table(map(scoring.value, alphabet) if scoring.values else ())

    def search(self, grid: Grid, steps: int, deadline: Deadline) -> tuple[compiled.Found, bool]:
        """Return the words found within so many steps, and whether the search ended."""
        return self._trie.search(
            _for_kernel(grid, self._scoring.value),
            steps,
            deadline.check,
            self._scoring.rules.min_length,
            self._length_points,
            self._letter_values,
            self._scoring.path_matters(grid),
            self._out_of_order,
        )

    @lazy_property
    def sweeper(self) -> compiled.Sweeper | None:
        """The sweep in the processor's best instruction set, or None if it cannot play the game."""
        rules = self._scoring.rules
        if rules.straight or rules.swaps or self._scoring.lost_values:
            return None
        return self.sweeper_in(compiled.instruction_sets()[0])

    def sweeper_in(self, instruction_set: str) -> compiled.Sweeper:
        """Return the sweep in one instruction set. Tests and benchmarks ask for each in turn."""
        rules, tables = self._scoring.rules, self._value_tables()
        small, capital = _typed_letters(self._scoring.folding, self._alphabet[:MASK_LETTERS])
        return compiled.Sweeper(
            trie=self._trie,
            board_type=Board,
            small=small,
            capital=capital,
            out_of_order=self._out_of_order,
            length_points=self._length_points,
            tile_values=tables.tile_values,
            letter_sums=tables.letter_sums,
            min_length=rules.min_length,
            diagonal=rules.adjacency == 8,
            wrap=rules.wrap,
            qu=rules.qu,
            instruction_set=instruction_set,
        )

    def _value_tables(self) -> ValueTables:
        """Return the game's tables. The dictionary keeps those of the last few games."""
        if not self._scoring.values:
            return ValueTables()
        values, kept = frozenset(self._scoring.values.items()), self._lexicon.value_tables
        tables: ValueTables = kept.get(values) or self._new_value_tables()
        # The dict is replaced and never changed, so threads need no lock. The newest comes last.
        others = [(key, table) for key, table in kept.items() if key != values]
        self._lexicon.value_tables = dict([*others, (values, tables)][-KEPT_VALUE_TABLES:])
        return tables

    def _new_value_tables(self) -> ValueTables:
        letters = list(self._alphabet[:MASK_LETTERS])
        letters += [""] * (MASK_LETTERS + 1 - len(letters))  # the last stands for no letter
        tiles = (first + second for first in letters for second in letters)
        tile_values = _table(map(self._scoring.value, tiles))
        return ValueTables(tile_values, self._trie.letter_sums(tile_values))

    @staticmethod
    def first_path(
        grid: Grid, word: str, steps: int, deadline: Deadline
    ) -> tuple[NumberedPath | None, bool]:
        """Return a path of one word or None, and whether that is final. A stall is not."""
        word_list = word + "\n"
        found, ended = _search_unscored(compiled.Trie(word_list, word_list), grid, steps, deadline)
        return (found.numbered_paths()[0], True) if found else (None, ended)

    @staticmethod
    def paths_through(
        grid: Grid, words: Lexicon, cell: int, steps: int, deadline: Deadline
    ) -> tuple[dict[str, NumberedPath], bool]:
        """Return the words found through a cell, with such paths, and whether the search ended."""
        found, ended = _search_unscored(words.kernel_trie(), grid, steps, deadline, through=cell)
        return dict(zip(found.keys(), found.numbered_paths(), strict=True)), ended

    @staticmethod
    def cell_counts(
        grid: Grid, words: Lexicon, steps: int, deadline: Deadline, starts: bool
    ) -> Sequence[int] | None:
        """Return how many words pass through each cell, or start there. None means a stall."""
        return words.kernel_trie().cell_counts(
            _for_kernel(grid, len), steps, deadline.check, starts
        )

    @staticmethod
    def cover_search(grid: Grid) -> "CoverSearch | None":
        """Return the kernel's backtracking on bitboards, if the grid is small enough for it."""
        cells = range(len(grid.cells))
        if len(cells) > SMALL_CELLS:
            return None
        bitboards = [sum(1 << other for other in grid.neighbours(cell)) for cell in cells]
        neighbours = _table(bitboards + [0] * (SMALL_CELLS - len(bitboards)))

        def cover(slots: list[int], goal: int) -> tuple[int, bytes] | None:
            if len(slots) > SMALL_CELLS:
                return None
            return compiled.cover(neighbours, _table(slots), goal, COVER_STEPS)

        return cover


def _search_unscored(
    trie: compiled.Trie, grid: Grid, steps: int, deadline: Deadline, through: int = NO_CELL
) -> tuple[compiled.Found, bool]:
    """Search for words of any length, with no points and in any order."""
    min_length, length_points, letter_values, path_matters, out_of_order = 1, b"", b"", False, 0
    return trie.search(
        _for_kernel(grid, len),
        steps,
        deadline.check,
        min_length,
        length_points,
        letter_values,
        path_matters,
        out_of_order,
        through,
    )


@lru_cache(maxsize=16)
def _typed_letters(folding: Folding, alphabet: str) -> tuple[dict[str, str], dict[str, str]]:
    """Return the folded form of each small and each capital letter that is likely on a board."""
    likely = {*LATIN_1, *alphabet, *folding.capitals(alphabet)}
    typed = [letter for letter in likely if letter.isalpha() and is_normalized("NFKC", letter)]
    keys = dict(zip(typed, folding.fold("\n".join(typed)).split("\n"), strict=True))
    small = {letter: key for letter, key in keys.items() if letter.islower()}
    capital = {letter: key for letter, key in keys.items() if letter.isupper()}
    return small, capital


@lru_cache(maxsize=16)
def _out_of_order(folding: Folding, alphabet: str) -> int:
    """Return a bit for each letter that may sort out of code-point order, as ñ does."""
    # Letters that share the last bit cannot be told apart, so any of them may be out of order.
    shared_bit = 1 << (MASK_LETTERS - 1) if len(alphabet) > MASK_LETTERS else 0
    letters = list(alphabet[:MASK_LETTERS])
    if letters == sorted(letters, key=folding.sort_key):
        return shared_bit
    accented = sum(1 << number for number, letter in enumerate(letters) if not letter.isascii())
    return accented | shared_bit


def _table(numbers: Iterable[int]) -> bytes:
    """Return numbers as the kernel takes them, in 64 bits each."""
    return array("Q", numbers).tobytes()


def _for_kernel(grid: Grid, value: Callable[[str], int]) -> "compiled.Grid":
    """Return a grid as plain tuples. `value` gives the value of a special tile's text."""
    tiles = []
    for options, only_first, only_last, letter_bonus, word_bonus in grid.special.values():
        with_values = tuple((text, value(text)) for text in options if text != WILDCARD)
        tiles.append(
            (with_values, WILDCARD in options, only_first, only_last, letter_bonus, word_bonus)
        )
    return (
        grid.rows,
        grid.columns,
        grid.adjacency == 8,
        grid.wrap,
        grid.cells,
        tuple(tiles),
        grid.straight,
        grid.swaps,
    )
