"""An all-words search that always ends: what to do when the trie search stalls."""

from ..deadline import Deadline
from ..grid import Grid
from ..lexicon import Lexicon
from ..scoring import Scoring
from ..solution import Finds
from . import Engine


def all_words(engine: Engine, lexicon: Lexicon, scoring: Scoring, grid: Grid, deadline: Deadline) -> Finds:
    """Return every word on the grid. Raise SearchTimeout at the deadline."""
    deadline.check()
    ample = 2_000 * (engine.steps_per_lookup + len(grid.cells))  # many times what an ordinary board takes
    finds, ended = engine.search(grid, ample, deadline)
    return finds if ended else _finish(engine, lexicon, scoring, grid, deadline, finds)


def _finish(engine: Engine, lexicon: Lexicon, scoring: Scoring, grid: Grid, deadline: Deadline, finds: Finds) -> Finds:
    """Search again for only the words that are still open; if that stalls too, look them up one by one."""
    from ..pathfinder import Pathfinder

    pathfinder = Pathfinder(grid, deadline)
    path_matters = scoring.path_matters(grid)
    if path_matters:
        finds = {}  # a better path may lie in the part that was not searched
    open_words = {}
    fitting = lexicon.narrowed(grid.letters(), scoring.rules.min_length, grid.capacity(), deadline.check)
    for key, spelling in fitting.items():
        deadline.check()
        if key not in finds and pathfinder.could_hold(key):
            open_words[key] = spelling

    # Spending as long on the trie as the lookups would take costs at most twice the better of the two.
    steps = len(open_words) * engine.steps_per_lookup * (1 + len(grid.cells) // 10_000)
    more, ended = type(engine)(Lexicon.of(open_words), scoring).search(grid, steps, deadline)
    if ended or not path_matters:
        finds.update(more)
    if ended:
        return finds

    for key, spelling in open_words.items():
        deadline.check()
        if key not in finds:
            route = pathfinder.best_route(key, scoring) if path_matters else pathfinder.route(key)
            if route:
                finds[key] = (spelling, scoring.points(grid, key, route), route)
    return finds
