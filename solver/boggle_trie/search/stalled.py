"""Finishing a search that has stalled, so that it always ends.

The words that are still open are grouped into patterns, and each pattern goes to a race between a
trie search and lookups one by one. Either can be thousands of times as quick as the other, so both
get the same effort, doubled at each turn. Effort is counted and not timed, so that a board always
gets the same paths.
"""

from collections.abc import Callable, Iterable, Iterator

from ..board.grid import Grid
from ..dictionary.lexicon import Lexicon
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from ..runtime.threads import batches
from .engines import Engine
from .finds import Find, unpacked
from .pathfinder.pathfinder import Pathfinder

BATCH = 256  # words to a trie, so that one which stalls holds up only its neighbours


def finish(
    engine: Engine,
    lexicon: Lexicon,
    scoring: Scoring,
    grid: Grid,
    deadline: Deadline,
    finds: dict[str, Find],
) -> dict[str, Find]:
    """Return every word on the grid, given those of a stalled search. Raise SearchTimeout."""
    if scoring.path_matters(grid):
        finds = {}  # a better path may lie in the part that was not searched
    pathfinder = Pathfinder(grid, deadline)
    patterns = Patterns(pathfinder.letters.count, scoring.value)
    fitting = lexicon.narrowed(
        grid.letters(), scoring.rules.min_length, grid.capacity(), deadline.check
    )
    open_words = patterns.groups((key for key in fitting if key not in finds), deadline)
    race = Race(type(engine), pathfinder, scoring, grid, deadline)
    for pattern, (_, points, path) in race.run(open_words).items():
        for key in open_words[pattern]:
            deadline.check()
            finds[key] = Find(fitting[key], points, path)
    return finds


class Patterns(dict[int, int]):
    """A table for `str.translate` that turns a word into its pattern.

    Words of one pattern share paths and points. Letters that only a wildcard can supply differ in
    nothing but value, so the first of each value stands for all.
    """

    def __init__(self, on_tiles: Callable[[str], int], value: Callable[[str], int]) -> None:
        self._on_tiles = on_tiles
        self._value = value
        self._first_of_value: dict[int, int] = {}

    def __missing__(self, code: int) -> int:
        letter = chr(code)
        self[code] = (
            code
            if self._on_tiles(letter)
            else self._first_of_value.setdefault(self._value(letter), code)
        )
        return self[code]

    def groups(self, keys: Iterable[str], deadline: Deadline) -> dict[str, list[str]]:
        """Return the keys under their patterns."""
        groups: dict[str, list[str]] = {}
        for key in keys:
            deadline.check()
            groups.setdefault(key.translate(self), []).append(key)
        return groups


class Race:
    """The two ways of searching one grid."""

    def __init__(
        self,
        engine: type[Engine],
        pathfinder: Pathfinder,
        scoring: Scoring,
        grid: Grid,
        deadline: Deadline,
    ) -> None:
        self._engine = engine
        self._pathfinder = pathfinder
        self._scoring = scoring
        self._grid = grid
        self._deadline = deadline
        self._path_matters = scoring.path_matters(grid)
        # On a large board, a lookup and the start of a search cost more.
        self._scale = 1 + len(grid.cells) // 2_000
        self._finds = dict[str, Find]()

    def run(self, keys: Iterable[str]) -> dict[str, Find]:
        """Return those of the keys that are on the grid. Raise SearchTimeout at the deadline."""
        effort = 0
        for batch in batches(self._possible(keys), BATCH * self._scale):
            # What the last trie needed is the best guess for this one.
            effort = max(effort, len(batch))
            while batch and not self._search(batch, effort):
                spent = self._look_up(batch, effort)
                effort = 2 * spent if batch else 0
        return self._finds

    def _possible(self, keys: Iterable[str]) -> Iterator[str]:
        for key in sorted(keys):  # so that a batch shares its prefixes
            self._deadline.check()
            if self._pathfinder.could_hold(key):
                yield key

    def _search(self, batch: list[str], effort: int) -> bool:
        """Take the words that a trie search settles out of the batch. Return whether it ended."""
        engine = self._engine(Lexicon.of({key: key for key in batch}), self._scoring)
        steps = effort * self._scale * engine.steps_per_lookup
        found, ended = engine.search(self._grid, steps, self._deadline)
        if ended or not self._path_matters:
            finds = unpacked(found)
            self._finds.update(finds)
            batch[:] = [key for key in batch if key not in finds]
        return ended

    def _look_up(self, batch: list[str], effort: int) -> int:
        """Take words out of the batch until it or the effort runs out. Return the effort spent."""
        pathfinder, start = self._pathfinder, self._pathfinder.effort
        while batch and pathfinder.effort - start < effort:
            self._deadline.check()
            key = batch.pop()
            path = (
                pathfinder.best_path(key, self._scoring)
                if self._path_matters
                else pathfinder.path(key)
            )
            if path:
                self._finds[key] = Find(key, self._scoring.points(self._grid, key, path), path)
        return pathfinder.effort - start
