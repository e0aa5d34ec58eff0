"""Finding the offensive words that a board spells, however short they are."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ..board.board import Board
from ..board.grid import NumberedPath
from ..dictionary.dictionary import folding_of
from ..dictionary.lexicon import Lexicon
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from ..search.cells import cell_counts
from ..search.pathfinder.pathfinder import Pathfinder
from ..search.searcher import Searcher
from ..solver import Solver

MOST_PATHS = 1_000  # that are listed for one word; wildcards could give it millions


class Offence(NamedTuple):
    """An offensive word, and one place where a board spells it."""

    key: str
    path: NumberedPath


class OffenceFinder:
    """Searches boards for offensive words, with the moves of a solver's game.

    `keys` are those words, folded. The methods raise SearchTimeout at their deadline.
    """

    def __init__(self, solver: Solver, keys: Collection[str]) -> None:
        self._keys = keys
        scoring = Scoring(replace(solver.rules, min_length=1), folding_of(solver.dictionary))
        lexicon = Lexicon.of({key: key for key in sorted(keys)})
        self._searcher = Searcher(lexicon, scoring, solver.engine)

    def counts(self, lines: Sequence[str], deadline: Deadline) -> list[int]:
        """Return how many of the keys each board spells."""
        _, counts = self._searcher.totals(lines, deadline)
        return counts

    def cells(self, board: Board, deadline: Deadline) -> list[int]:
        """Return the cells that any of the keys goes through."""
        counts = cell_counts(self._searcher.finds(board, deadline), deadline)
        return [cell for cell, words in enumerate(counts) if words]

    def offences(
        self, board: Board, planted: Mapping[str, NumberedPath], deadline: Deadline
    ) -> Iterator[Offence]:
        """Yield each place where a key is spelt, the longest keys first.

        `planted` has the keys and paths of the user's words. A key that lies wholly inside one of
        them, as one does in "class", is no offence at that place.
        """
        finds = self._searcher.finds(board, deadline)
        pathfinder = Pathfinder(finds.grid, deadline)
        for key in finds.ordered("length"):
            containers = [set(path) for word, path in planted.items() if _is_part(key, word)]
            for path in islice(pathfinder.paths(key), MOST_PATHS):
                if not any(cells.issuperset(path) for cells in containers):
                    yield Offence(key, path)

    def has_key_inside(self, word: str) -> bool:
        """Return whether any of the keys is a part of a folded word, forwards or backwards."""
        return any(_is_part(key, word) for key in self._keys)


def _is_part(key: str, word: str) -> bool:
    return key in word or key in word[::-1]
