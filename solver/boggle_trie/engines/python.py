"""The python engine. `walk` is the whole search, and the specification of the kernel."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ..deadline import Deadline
from ..finds import Find
from ..grid import Grid, Route
from ..lexicon import Lexicon
from ..scoring import Scoring
from . import NoSweeper
from .moves import Budget, Stalled, moves

if TYPE_CHECKING:
    from pygtrie import CharTrie


def walk(grid: Grid, trie: "CharTrie", spend: Callable[[int], None]) -> Iterator[tuple[str, Route]]:
    """Yield every word of the trie that is on the grid, once for each of its paths.

    One depth-first search starts from every cell and drops a path as soon as no word begins with its letters.
    The stack is explicit because a word may be longer than Python's recursion limit.
    """
    path: dict[int, None] = {}  # an ordered set of cells
    stack = [moves(grid, trie, "", None, path, spend)]
    while stack:
        for cell, letters in stack[-1]:
            node = trie.has_node(letters)
            if not node:
                continue  # not a prefix: prune
            path[cell] = None
            if node & trie.HAS_VALUE:
                yield letters, tuple(path)
            stack.append(moves(grid, trie, letters, cell, path, spend))
            break
        else:  # every move from here has been tried: step back
            stack.pop()
            if path:
                path.popitem()


class PythonEngine:
    """Runs `walk` and keeps the best path of each word."""

    name = "python"
    steps_per_lookup = 40  # steps that take as long as looking up one word by itself
    sweeper = NoSweeper()
    NARROWED_BOARDS = 30  # by then, narrowing for each board has cost as much as building the whole trie

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        self._lexicon = lexicon
        self._scoring = scoring
        self._boards = 0

    def search(self, grid: Grid, steps: int, deadline: Deadline) -> tuple[dict[str, Find], bool]:
        """Return the words found within so many steps, and whether the search ended."""
        trie = self._trie_for(grid, deadline)
        scoring, finds = self._scoring, dict[str, Find]()
        path_matters, spend = scoring.path_matters(grid), Budget(steps, deadline).spend
        try:
            for key, route in walk(grid, trie, spend):
                if len(key) >= scoring.rules.min_length and (path_matters or key not in finds):
                    spend(len(route))  # with bonuses, scoring every path is most of the work
                    points = scoring.points(grid, key, route)
                    if key not in finds or points > finds[key].points:
                        finds[key] = Find(trie[key], points, route)
        except Stalled:
            return finds, False
        return finds, True

    @staticmethod
    def first_route(grid: Grid, word: str, steps: int, deadline: Deadline) -> tuple[Route | None, bool]:
        """Search for a dictionary of one word. Return its route or None, and whether that answer is final."""
        trie = Lexicon.of({word: word}).trie()
        try:
            return next((route for _, route in walk(grid, trie, Budget(steps, deadline).spend)), None), True
        except Stalled:
            return None, False

    @staticmethod
    def routes_through(
        grid: Grid, words: Lexicon, cell: int, steps: int, deadline: Deadline
    ) -> tuple[dict[str, Route], bool]:
        """Return the routes through a cell that are found within so many steps, and whether the search ended."""
        routes: dict[str, Route] = {}
        with suppress(Stalled):
            for key, route in walk(grid, words.trie(deadline.check), Budget(steps, deadline).spend):
                if cell in route:
                    routes.setdefault(key, route)
            return routes, True
        return routes, False

    @staticmethod
    def cell_counts(grid: Grid, words: Lexicon, steps: int, deadline: Deadline) -> Sequence[int] | None:
        """Return how many of the words have a route through each cell, or None if so many steps are too few."""
        keys: list[set[str]] = [set() for _ in grid.cells]
        with suppress(Stalled):
            for key, route in walk(grid, words.trie(deadline.check), Budget(steps, deadline).spend):
                for cell in route:
                    keys[cell].add(key)
            return list(map(len, keys))
        return None

    @staticmethod
    def tracer(grid: Grid) -> None:
        """This engine leaves the pathfinder to itself."""

    def _trie_for(self, grid: Grid, deadline: Deadline) -> "CharTrie":
        self._boards += 1
        if self._boards > self.NARROWED_BOARDS:
            return self._lexicon.trie(deadline.check)
        words = self._lexicon.narrowed(grid.letters(), self._scoring.rules.min_length, grid.capacity(), deadline.check)
        return Lexicon.of(words).trie(deadline.check)
