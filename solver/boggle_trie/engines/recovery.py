"""An all-words search that always ends: what to do when the trie search stalls."""

from ..deadline import Deadline
from ..finds import Find
from ..grid import Grid
from ..lexicon import Lexicon
from ..scoring import Scoring
from . import Engine


def all_words(engine: Engine, lexicon: Lexicon, scoring: Scoring, grid: Grid, deadline: Deadline) -> dict[str, Find]:
    """Return every word on the grid. Raise SearchTimeout at the deadline."""
    deadline.check()
    ample = 2_000 * (engine.steps_per_lookup + len(grid.cells))  # many times what an ordinary board takes
    finds, ended = engine.search(grid, ample, deadline)
    return finds if ended else _finish(engine, lexicon, scoring, grid, deadline, finds)


def _finish(
    engine: Engine, lexicon: Lexicon, scoring: Scoring, grid: Grid, deadline: Deadline, finds: dict[str, Find]
) -> dict[str, Find]:
    """Settle the words that are still open, searching once for all those of one pattern."""
    from ..pathfinder import Pathfinder
    from .patterns import Patterns
    from .race import Race

    if scoring.path_matters(grid):
        finds = {}  # a better path may lie in the part that was not searched
    pathfinder = Pathfinder(grid, deadline)
    patterns = Patterns(pathfinder.letters.count, scoring.value)
    fitting = lexicon.narrowed(grid.letters(), scoring.rules.min_length, grid.capacity(), deadline.check)
    open_words = patterns.groups((key for key in fitting if key not in finds), deadline)
    for pattern, (_, points, route) in Race(type(engine), pathfinder, scoring, grid, deadline).run(open_words).items():
        for key in open_words[pattern]:
            deadline.check()
            finds[key] = Find(fitting[key], points, route)
    return finds
