"""The python engine: runs `walk` within a budget of steps, and collects what it finds."""

from collections.abc import Sequence
from functools import cache

from ..board.grid import Grid, NumberedPath
from ..dictionary.lexicon import Lexicon
from ..dictionary.trie import Node, OneWordNode
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from . import python_swaps
from .budget import Budget, Stalled
from .dfs import walk
from .finds import Find

STEPS_TO_SCORE_A_CELL = 5  # with bonuses, scoring every path is most of the work


class PythonEngine:
    """Runs `walk` and keeps the best path of each word. `Engine` describes the methods."""

    name = "python"
    steps_per_lookup = 250
    sweeper = None
    # The first boards each get a trie of only the words that their letters can spell. After this
    # many, that has cost as much as building the whole trie.
    NARROWED_BOARDS = 30

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        self._lexicon = lexicon
        self._scoring = scoring
        self._length_points = cache(scoring.length_points)
        self._boards_searched = 0

    def search(self, grid: Grid, steps: int, deadline: Deadline) -> tuple[dict[str, Find], bool]:
        """Return the words found within so many steps, and whether the search ended."""
        budget = Budget(steps, deadline)
        if grid.swaps:
            root = self._lexicon.root(deadline.check)
            return python_swaps.finds(grid, root, self._scoring, budget)
        root = self._root_for(grid, deadline)
        scoring, min_length = self._scoring, self._scoring.rules.min_length
        path_matters = scoring.path_matters(grid)
        only_length_counts = not (path_matters or scoring.values)
        finds: dict[str, Find] = {}
        try:
            for node, path in walk(grid, root, budget):
                key = node.prefix
                if len(key) < min_length or (key in finds and not path_matters):
                    continue
                if only_length_counts:
                    points = self._length_points(len(key))
                else:
                    budget.spend(STEPS_TO_SCORE_A_CELL * len(path))
                    points = scoring.points(grid, key, path)
                if key not in finds or points > finds[key].points:
                    finds[key] = Find(node.spelling, points, path)
        except Stalled:
            return finds, False
        return finds, True

    @staticmethod
    def first_path(
        grid: Grid, word: str, steps: int, deadline: Deadline
    ) -> tuple[NumberedPath | None, bool]:
        """Return a path of one word or None, and whether that is final. A stall is not."""
        try:
            for _, path in walk(grid, OneWordNode(word), Budget(steps, deadline)):
                return path, True
        except Stalled:
            return None, False
        return None, True

    @staticmethod
    def paths_through(
        grid: Grid, words: Lexicon, cell: int, steps: int, deadline: Deadline
    ) -> tuple[dict[str, NumberedPath], bool]:
        """Return the words found through a cell, with such paths, and whether the search ended."""
        root, budget = words.root(deadline.check), Budget(steps, deadline)
        if grid.swaps:
            return python_swaps.paths_through(grid, root, cell, budget)
        paths: dict[str, NumberedPath] = {}
        try:
            for node, path in walk(grid, root, budget):
                if cell in path:
                    paths.setdefault(node.prefix, path)
        except Stalled:
            return paths, False
        return paths, True

    @staticmethod
    def cell_counts(
        grid: Grid, words: Lexicon, steps: int, deadline: Deadline, starts: bool
    ) -> Sequence[int] | None:
        """Return how many words pass through each cell, or start there. None means a stall."""
        root, budget = words.root(deadline.check), Budget(steps, deadline)
        if grid.swaps:
            return python_swaps.cell_counts(grid, root, budget, starts)
        keys_by_cell: list[set[str]] = [set() for _ in grid.cells]
        try:
            for node, path in walk(grid, root, budget):
                for cell in path[:1] if starts else path:
                    keys_by_cell[cell].add(node.prefix)
        except Stalled:
            return None
        return list(map(len, keys_by_cell))

    @staticmethod
    def cover_search(grid: Grid) -> None:
        """Return None: this engine cannot speed up the pathfinder."""

    def _root_for(self, grid: Grid, deadline: Deadline) -> Node:
        """Return the root of a trie that has all the words that can be on the grid."""
        self._boards_searched += 1
        if self._boards_searched > self.NARROWED_BOARDS:
            return self._lexicon.root(deadline.check)
        words = self._lexicon.narrowed(
            grid.letters(), self._scoring.rules.min_length, grid.capacity(), deadline.check
        )
        return Lexicon.of(words).root(deadline.check)
