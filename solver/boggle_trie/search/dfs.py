"""The depth-first search, on a pygtrie trie. `walk` is the whole of it, and the specification of the kernel."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ..board.grid import Grid, Route
from ..dictionary.lexicon import Lexicon
from ..notation.tiles import WILDCARD
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from .finds import Find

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


def moves(
    grid: Grid,
    trie: "CharTrie",
    prefix: str,
    last: int | None,
    used: Container[int],
    spend: Callable[[int], None],
) -> Iterator[tuple[int, str]]:
    """Yield each cell that can follow `last`, or start a word if that is None, with the letters then spelled."""
    if last is not None and grid.special and grid.tile(last).only_last:
        return
    for cell in range(len(grid.cells)) if last is None else grid.neighbours(last):
        if cell in used:
            continue
        spend(1 + len(prefix) // 8)  # pygtrie finds a prefix by walking down from its root
        tile = grid.special.get(grid.cells[cell])
        if tile is None:
            yield cell, prefix + grid.cells[cell]
        elif last is None or not tile.only_first:
            for letters in (
                _next_letters(trie, prefix) if tile.options == (WILDCARD,) else tile.options
            ):
                spend(1)
                yield cell, prefix + letters


def _next_letters(trie: "CharTrie", prefix: str) -> list[str]:
    """Return the letters that follow `prefix` in some word."""

    def visit(
        _: object, path: tuple[str, ...], children: Iterator[list[str]], value: object = None
    ) -> list[str]:
        # The children are lazy, so nothing below the prefix's own children is visited.
        return (
            [letter for child in children for letter in child]
            if len(path) == len(prefix)
            else [path[-1]]
        )

    return list(trie.traverse(visit, prefix) if prefix else trie.traverse(visit))


class Stalled(Exception):
    """The search has used up its steps."""


class Budget:
    """Counts steps down, and watches the clock."""

    def __init__(self, steps: int, deadline: Deadline) -> None:
        self._left = steps
        self._deadline = deadline

    def spend(self, steps: int) -> None:
        """Raise Stalled or SearchTimeout if steps or time have run out."""
        self._deadline.check()
        self._left -= steps
        if self._left < 0:
            raise Stalled


class PythonEngine:
    """Runs `walk` and keeps the best path of each word."""

    name = "python"
    steps_per_lookup = 40  # steps that take as long as looking up one word by itself
    sweeper = None
    walk = staticmethod(walk)
    NARROWED_BOARDS = (
        30  # by then, narrowing for each board has cost as much as building the whole trie
    )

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
            for key, route in self.walk(grid, trie, spend):
                if len(key) >= scoring.rules.min_length and (path_matters or key not in finds):
                    spend(len(route))  # with bonuses, scoring every path is most of the work
                    points = scoring.points(grid, key, route)
                    if key not in finds or points > finds[key].points:
                        finds[key] = Find(trie[key], points, route)
        except Stalled:
            return finds, False
        return finds, True

    @classmethod
    def first_route(
        cls, grid: Grid, word: str, steps: int, deadline: Deadline
    ) -> tuple[Route | None, bool]:
        """Search for a dictionary of one word. Return its route or None, and whether that answer is final."""
        trie = Lexicon.of({word: word}).trie()
        try:
            return next(
                (route for _, route in cls.walk(grid, trie, Budget(steps, deadline).spend)), None
            ), True
        except Stalled:
            return None, False

    @classmethod
    def routes_through(
        cls, grid: Grid, words: Lexicon, cell: int, steps: int, deadline: Deadline
    ) -> tuple[dict[str, Route], bool]:
        """Return the routes through a cell that are found within so many steps, and whether the search ended."""
        routes: dict[str, Route] = {}
        with suppress(Stalled):
            for key, route in cls.walk(
                grid, words.trie(deadline.check), Budget(steps, deadline).spend
            ):
                if cell in route:
                    routes.setdefault(key, route)
            return routes, True
        return routes, False

    @classmethod
    def cell_counts(
        cls, grid: Grid, words: Lexicon, steps: int, deadline: Deadline
    ) -> Sequence[int] | None:
        """Return how many of the words have a route through each cell, or None if so many steps are too few."""
        keys: list[set[str]] = [set() for _ in grid.cells]
        with suppress(Stalled):
            for key, route in cls.walk(
                grid, words.trie(deadline.check), Budget(steps, deadline).spend
            ):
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
        words = self._lexicon.narrowed(
            grid.letters(), self._scoring.rules.min_length, grid.capacity(), deadline.check
        )
        return Lexicon.of(words).trie(deadline.check)
