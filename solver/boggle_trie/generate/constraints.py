"""What `roll` demands of a board, the test for it, and the board that came nearest to passing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from ..dictionary.dictionary import lexicon_of
from ..errors import InputError, quote, whole_number
from ..notation.tiles import HOLE
from ..runtime.deadline import Deadline
from ..search.finds import Finds
from ..search.pathfinder.pathfinder import Pathfinder
from ..solution import Solution
from ..solver import Solver, searcher_of
from .dice import DiceRoller

# A board's line, its score, its number of words, and its number among the seed's boards.
# It is a plain tuple for speed: a search may look at millions.
Candidate: TypeAlias = tuple[str, int, int, int]


@dataclass(frozen=True)
class Constraints:
    """The demands of `roll`. Raises InputError if one is bad, or if they contradict each other."""

    min_words: int = 0
    max_words: int | None = None
    min_score: int = 0
    longest: int = 0
    every_tile_used: bool = False

    def __post_init__(self) -> None:
        for name in ("min_words", "min_score", "longest"):
            self._make_whole_number(name)
        if not isinstance(self.every_tile_used, bool):
            raise InputError(
                f"every_tile_used must be True or False, not {quote(self.every_tile_used)}"
            )
        if self.max_words is None:
            return
        self._make_whole_number("max_words")
        if self.max_words < self.min_words:
            raise InputError(
                f"min_words ({self.min_words:,}) is above max_words ({self.max_words:,}); swap them"
            )
        needs_words = self.min_score or self.longest or self.every_tile_used
        if needs_words and self.max_words == 0:
            raise InputError("a board without words meets no other constraint; allow some words")

    def _make_whole_number(self, name: str) -> None:
        # The class is frozen, so a plain assignment would fail.
        object.__setattr__(self, name, whole_number(name, getattr(self, name), 0))

    def shortfall(self, score: int, count: int) -> float:
        """Return how far a board's totals are from the demands, or 0 if they meet them.

        Each demand adds the share that is missing: 75 words where 100 are wanted add 0.25.
        """
        shortfall = 0.0
        if count < self.min_words:
            shortfall += 1 - count / self.min_words
        if score < self.min_score:
            shortfall += 1 - score / self.min_score
        if self.max_words is not None and count > self.max_words:
            shortfall += 1 - self.max_words / (count + 1)
        return shortfall


class NearMiss(NamedTuple):
    """A board that does not meet the constraints. Of two misses, the smaller is the nearer."""

    shortfall: float  # of its totals
    letters_short: int  # how many letters its longest word lacks
    unused_tiles: int
    line: str
    description: str  # such as "words 3, score 3, longest word 3"


class ConstraintFilter:
    """Lets through the boards that meet the constraints, and remembers the `nearest` miss.

    Raises InputError for constraints that plainly no board can meet.
    """

    def __init__(self, solver: Solver, roller: DiceRoller, constraints: Constraints) -> None:
        _refuse_impossible(solver, roller, constraints)
        self._solver = solver
        self._wanted = constraints
        self._long_word_solver: Solver | None = None  # see `_skip_boards_without`
        self.nearest: NearMiss | None = None

    def passing(self, boards: Iterable[Candidate], deadline: Deadline) -> Iterator[Candidate]:
        """Yield the boards that meet the constraints. Raise SearchTimeout."""
        wanted = self._wanted
        needs_words = wanted.longest or wanted.every_tile_used
        for line, score, count, number in boards:
            # The totals are known already, so they are tested before the words are looked for.
            if shortfall := wanted.shortfall(score, count):
                if self.nearest is None or shortfall < self.nearest.shortfall:
                    self.nearest = NearMiss(shortfall, 0, 0, line, _totals_text(score, count))
            elif not needs_words or self._words_pass(line, deadline):
                yield line, score, count, number

    def _words_pass(self, line: str, deadline: Deadline) -> bool:
        """Return whether a board meets `longest` and `every_tile_used`."""
        deadline.check()
        if self._long_word_solver is not None:
            _, (long_words,) = searcher_of(self._long_word_solver).totals([line], deadline)
            if not long_words:
                return False

        wanted = self._wanted
        finds = searcher_of(self._solver).finds(line, deadline)
        description = _totals_text(Solution(finds).score, len(finds))
        letters_short = unused_tiles = 0
        if wanted.longest:
            longest = max(map(len, finds), default=0)
            letters_short = max(0, wanted.longest - longest)
            description += f", longest word {longest}"
            self._skip_boards_without(min(longest + 1, wanted.longest))
        if wanted.every_tile_used and not letters_short:
            unused_tiles = _count_unused_tiles(finds, deadline)
            description += f", tiles unused {unused_tiles:,}"
        if not letters_short and not unused_tiles:
            return True

        miss = NearMiss(0, letters_short, unused_tiles, line, description)
        if self.nearest is None or miss < self.nearest:
            self.nearest = miss
        return False

    def _skip_boards_without(self, word_length: int) -> None:
        """From here on, skip the boards that have no word of this length or more.

        They can neither pass nor be a nearer miss, and counting long words is cheaper than a solve.
        """
        solver = self._long_word_solver or self._solver
        if word_length > solver.rules.min_length:
            rules = replace(solver.rules, min_length=word_length)
            self._long_word_solver = Solver(solver.dictionary, rules, engine=solver.engine)


def _count_unused_tiles(finds: Finds, deadline: Deadline) -> int:
    """Return how many tiles are on no path of any word."""
    surely_used = {cell for _, _, path in finds.values() for cell in path}
    # `finds` has one path for each word. The other tiles may be on a word's other paths.
    perhaps_unused = [
        cell
        for cell, tile in enumerate(finds.board.tiles)
        if tile != HOLE and cell not in surely_used
    ]
    pathfinder = Pathfinder(finds.grid, deadline)
    return sum(
        not any(pathfinder.path(key, through=cell) for key in finds) for cell in perhaps_unused
    )


def _refuse_impossible(solver: Solver, roller: DiceRoller, wanted: Constraints) -> None:
    """Raise InputError if the dictionary or the board is too small for the constraints."""
    lexicon = lexicon_of(solver.dictionary)
    if wanted.min_words and wanted.min_words > lexicon.line_count:
        raise InputError(
            f"the whole dictionary has fewer than {wanted.min_words:,} words; ask for fewer"
        )
    length = wanted.longest
    if not length:
        return
    letters_per_tile = max(len(face.strip("[]")) for face in roller.faces)
    if solver.rules.qu:
        letters_per_tile = max(letters_per_tile, len("qu"))
    rows, columns = roller.size
    if length > rows * columns * letters_per_tile:
        raise InputError(
            f"no word of {length:,} letters fits on {rows}x{columns}; ask for a shorter one"
        )
    long_enough_line = "^.{" + str(length) + "}"
    if not re.search(long_enough_line, lexicon.keys, re.MULTILINE):
        raise InputError(
            f"the dictionary has no word of {length:,} letters or more; ask for a shorter one"
        )


def _totals_text(score: int, count: int) -> str:
    return f"words {count:,}, score {score:,}"
