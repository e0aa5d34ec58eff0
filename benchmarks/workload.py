"""What every method is given: a word list, rules and boards, with the right answers."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from boggle_trie import Board, Dictionary, Rules, Solution, Solver
from boggle_trie.board.grid import Grid
from boggle_trie.dictionary.dictionary import folding_of, lexicon_of
from boggle_trie.generate.dice import DiceRoller
from boggle_trie.generate.seeds import RandomStream, key_of
from boggle_trie.notation.tiles import HOLE, WILDCARD, Size, Tile
from boggle_trie.runtime.lazy import lazy_property
from boggle_trie.solver import searcher_of
from boggle_trie.text.buffers import lines

from .textbook import Graph, prefixes_of
from .time_limit import TooSlow, stopped_after
from .timing import Contender

# The cells of all the boards together. With few boards, the processor's branch predictor would
# learn them, and the rates would be too high.
MOST_CELLS = 100_000
MOST_ROLLED_BOARDS = MOST_CELLS // 16  # as for 4x4, because even a tiny board takes time to prepare
RULES_NOT_ABOUT_SOLVING = ("cancel_shared", "size", "dice", "name")
SCORING_RULES = ("points", "extra_letter_points", "letter_values")


class CannotTakePart(Exception):
    """A method cannot take part. The message is the reason."""


def unusual_rules(rules: Rules, ignoring: Collection[str]) -> dict[str, object]:
    """Return the rules that affect solving and differ from Boggle's, by name.

    Every attribute of `Rules` is compared, so a new rule needs no change here.
    """
    usual = vars(Rules())
    ignored = {*ignoring, *RULES_NOT_ABOUT_SOLVING}
    return {
        name: value
        for name, value in vars(rules).items()
        if name not in ignored and value != usual[name]
    }


class BoardSet(NamedTuple):
    """The boards of a run, each as a line. Their size is None unless they were rolled."""

    lines: Sequence[str]
    described: str
    size: Size | None = None


def rolled(roller: DiceRoller, seed: int) -> BoardSet:
    """Return seeded boards. Solvers differ on Q, so those with a Q are left out if any remain."""
    count = max(1, min(MOST_CELLS // roller.cells, MOST_ROLLED_BOARDS))
    boards = roller.lines(key_of(seed), range(count))
    without_q = [board for board in boards if "Q" not in board]
    rows, columns = roller.size
    described = f"{rows}x{columns} boards, dice: {roller.name}, seed {seed}"
    return BoardSet(without_q or boards, described, roller.size)


def keys_of(dictionary: Dictionary) -> list[str]:
    """Return a dictionary's folded words, each once."""
    return list(dict.fromkeys(lines(lexicon_of(dictionary).keys)))


def dictionary_like(dictionary: Dictionary, keys: Iterable[str]) -> Dictionary:
    """Return a dictionary of other folded words, that matches letters as this one does."""
    folding = folding_of(dictionary)
    return Dictionary(keys, language=folding.language, keep_accents=folding.keep_accents)


def with_words(solver: Solver, keys: Iterable[str]) -> Solver:
    """Return a solver like this one, for other folded words."""
    return Solver(dictionary_like(solver.dictionary, keys), solver.rules, engine=solver.engine)


def with_sample(solver: Solver, count: int, seed: int) -> Solver:
    """Return a solver for `count` of this one's words. Each sample holds all the smaller ones."""
    shuffled = RandomStream(key_of(seed), 0).shuffled(sorted(keys_of(solver.dictionary)))
    return with_words(solver, sorted(islice(shuffled, count)))


@dataclass(frozen=True)
class Workload:
    """Boards as text, and the solver's solution of each.

    Methods are checked against those solutions, and so against one another.
    """

    solver: Solver
    boards: Sequence[str]
    solutions: Sequence[Solution]
    most_words: float = float("inf")  # the longest list that a method in Python has time for
    warm_up_seconds: float = 0  # for a method that builds its tables as it goes

    def contender(
        self,
        run: Callable[[list[Any]], list[Any]],
        answer: Callable[[Solution], object],
        cases: Sequence[object] | None = None,
    ) -> Contender:
        """Return a contender that must give `answer(solution)`.

        `cases` are the boards in the form that it takes.
        """
        return Contender(run, cases or self.boards, map(answer, self.solutions))

    def folded_words(self, solution: Solution) -> set[str]:
        """Return a solution's words as they are in `words`."""
        return set(map(folding_of(self.solver.dictionary).fold, solution.words))

    def require_rules(self, supported: Collection[str]) -> None:
        """Raise CannotTakePart if a rule differs from Boggle's and is not among `supported`."""
        unsupported = list(unusual_rules(self.solver.rules, ignoring=supported))
        if unsupported:
            raise CannotTakePart(f"cannot play the rule {unsupported[0]}")

    def require_short_list(self) -> None:
        """Raise CannotTakePart if the word list is too long for a method in Python."""
        if lexicon_of(self.solver.dictionary).line_count > self.most_words:
            raise CannotTakePart("too slow for so long a list; allow more --seconds")

    @lazy_property
    def all_words(self) -> list[str]:
        """The folded words, those that are too short included."""
        return keys_of(self.solver.dictionary)

    @lazy_property
    def words(self) -> list[str]:
        """The folded words that are long enough. Raises as `require_short_list` does."""
        self.require_short_list()
        shortest = self.solver.rules.min_length
        return [key for key in self.all_words if len(key) >= shortest]

    @lazy_property
    def capacity(self) -> int:
        """The number of letters in the longest word that could fit on a board."""
        return max(grid.capacity() for grid in self.grids)

    @lazy_property
    def prefixes(self) -> set[str]:
        """Every start of the words that could fit on a board."""
        longest = self.capacity
        return prefixes_of(word[:longest] for word in self.words)

    @lazy_property
    def grids(self) -> list[Grid]:
        """The boards with their tiles folded."""
        return [searcher_of(self.solver).scoring.grid(Board.parse(board)) for board in self.boards]

    @lazy_property
    def graphs(self) -> list[Graph]:
        """The boards as the textbook methods take them.

        Raises CannotTakePart for a wildcard, an either/or tile or an affix.
        """
        shapes = {(grid.rows, grid.columns): grid for grid in self.grids}
        neighbours = {
            shape: list(map(grid.neighbours, range(len(grid.cells))))
            for shape, grid in shapes.items()
        }
        return [
            Graph(list(_tiles(grid)), neighbours[grid.rows, grid.columns]) for grid in self.grids
        ]


def first_solutions(solver: Solver, boards: Sequence[str], seconds: float) -> list[Solution]:
    """Return the solution of the first board, and of as many more as fit in `seconds`."""
    solutions = [solver.solve(boards[0])]
    with suppress(TooSlow), stopped_after(seconds):
        for board in boards[1:]:
            solutions.append(solver.solve(board))
    return solutions


def _tiles(grid: Grid) -> Iterator[str]:
    letters = {stand_in: _letters(tile) for stand_in, tile in grid.special.items()}
    return (letters.get(cell, cell) for cell in grid.cells)


def _letters(tile: Tile) -> str:
    has_choice = len(tile.options) > 1 or WILDCARD in tile.options
    is_affix = tile.only_first or tile.only_last
    if has_choice or is_affix:
        raise CannotTakePart("cannot play wildcards, either/or tiles or affixes")
    return tile.options[0] if tile.options else HOLE


def rows_of(tiles: Sequence[str], columns: int) -> list[list[str]]:
    """Return a board as nested lists."""
    return [list(tiles[start : start + columns]) for start in range(0, len(tiles), columns)]
