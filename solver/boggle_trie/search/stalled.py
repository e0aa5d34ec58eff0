"""Finishing a search that has stalled, so that it always ends.

The words that it has not found are grouped into patterns. Two methods then take turns on them: a
trie search for many at once, and the pathfinder for one at a time. Either can be thousands of times
as quick as the other, so both get the same effort, doubled at each turn. Effort is counted and not
timed, so that a board always gets the same paths.
"""

from collections.abc import Iterable, Iterator

from ..board.grid import Grid
from ..dictionary.lexicon import Lexicon
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from ..runtime.threads import batches
from .engines import Engine
from .finds import Find, unpacked
from .pathfinder.pathfinder import Pathfinder
from .patterns import group_by_pattern

BATCH = 256  # words in one trie, so that a hard word delays only the others of its batch
CELLS_THAT_DOUBLE_THE_COST = 2_000  # of a lookup, and of starting a trie search


def finish_search(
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
    spellings = lexicon.narrowed(
        grid.letters(), scoring.rules.min_length, grid.capacity(), deadline.check
    )
    unfound = (key for key in spellings if key not in finds)
    keys_by_pattern = group_by_pattern(unfound, pathfinder.letters, scoring.value, deadline)
    search = AlternatingSearch(type(engine), pathfinder, scoring, grid, deadline)
    for pattern, find in search.run(keys_by_pattern).items():
        for key in keys_by_pattern[pattern]:
            deadline.check()
            finds[key] = Find(spellings[key], find.points, find.path)
    return finds


class AlternatingSearch:
    """Searches one grid with a trie and with the pathfinder, by turns."""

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
        self._scale = 1 + len(grid.cells) // CELLS_THAT_DOUBLE_THE_COST
        self._finds: dict[str, Find] = {}

    def run(self, keys: Iterable[str]) -> dict[str, Find]:
        """Return the finds of the keys that are on the grid. Raise SearchTimeout."""
        effort = 0
        for batch in batches(self._possible(keys), BATCH * self._scale):
            # What the last trie needed is the best guess for this one.
            effort = max(effort, len(batch))
            while batch and not self._trie_turn(batch, effort):
                spent = self._pathfinder_turn(batch, effort)
                effort = 2 * spent if batch else 0
        return self._finds

    def _possible(self, keys: Iterable[str]) -> Iterator[str]:
        """Yield the keys whose letters are on the board, sorted so that a batch shares prefixes."""
        for key in sorted(keys):
            self._deadline.check()
            if self._pathfinder.has_letters_for(key):
                yield key

    def _trie_turn(self, batch: list[str], effort: int) -> bool:
        """Run a trie search, and take its finds out of the batch. Return whether it ended."""
        engine = self._engine(Lexicon.of({key: key for key in batch}), self._scoring)
        steps = effort * self._scale * engine.steps_per_lookup
        found, ended = engine.search(self._grid, steps, self._deadline)
        if ended or not self._path_matters:
            finds = unpacked(found)
            self._finds.update(finds)
            batch[:] = [key for key in batch if key not in finds]
        return ended

    def _pathfinder_turn(self, batch: list[str], effort: int) -> int:
        """Take words out of the batch until it or the effort runs out. Return the effort spent."""
        pathfinder, start = self._pathfinder, self._pathfinder.effort
        while batch and pathfinder.effort - start < effort:
            self._deadline.check()
            key = batch.pop()
            if self._path_matters:
                path = pathfinder.best_path(key, self._scoring)
            else:
                path = pathfinder.path(key)
            if path:
                self._finds[key] = Find(key, self._scoring.points(self._grid, key, path), path)
        return pathfinder.effort - start
