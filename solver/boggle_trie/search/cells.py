"""Which words pass through which cells: one search for all, and the pathfinder if that stalls."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ..board.grid import Grid
from ..dictionary.lexicon import Lexicon
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_SWAP_PATHS
from .engines import Engine, engine_named
from .finds import Find, Finds
from .pathfinder.pathfinder import Pathfinder
from .stalled import Patterns
from .swaps.changes import cuts_of
from .swaps.limits import too_many_paths

# For all the paths of all the words. A board of random letters takes under a tenth of this.
STEPS_A_CELL = 20_000


def finds_through(finds: Finds, cell: int, deadline: Deadline) -> Finds:
    """Return the finds with any path through a cell, each with such a path.

    Raise SearchTimeout at the deadline.
    """
    deadline.check()
    engine, grid = engine_named(finds.engine), finds.grid
    doubtful = {key: key for key, find in finds.items() if cell not in find.path}
    paths, ended = engine.paths_through(
        grid, Lexicon.of(doubtful), cell, _ample(engine, grid), deadline
    )
    if not ended:
        pathfinder = _pathfinder(engine, grid, deadline)
        for keys in _by_pattern(doubtful.keys() - paths.keys(), pathfinder, deadline):
            if path := pathfinder.path(keys[0], through=cell):
                paths.update(dict.fromkeys(keys, path))
    through = finds.only(key for key in finds if key in paths or key not in doubtful)
    through.update(
        (key, Find(finds[key].spelling, finds[key].points, path)) for key, path in paths.items()
    )
    if grid.swaps:
        through.cuts = {**finds.cuts, **cuts_of(grid, paths.items())}
    return through


def cell_counts(finds: Finds, deadline: Deadline, starts: bool = False) -> Sequence[int]:
    """Return for each cell how many of the words have any path through it.

    With `starts`, the path must start there. Raise SearchTimeout at the deadline.
    """
    deadline.check()
    engine, grid = engine_named(finds.engine), finds.grid
    if counts := engine.cell_counts(
        grid, Lexicon.of({key: key for key in finds}), _ample(engine, grid), deadline, starts
    ):
        return counts
    pathfinder, words = _pathfinder(engine, grid, deadline), Counter[int]()
    cells_of = pathfinder.starts if starts else pathfinder.cells
    for keys in _by_pattern(finds, pathfinder, deadline):
        words[cells_of(keys[0])] += len(keys)
    counts = [0] * len(grid.cells)
    for cells, number in words.items():
        deadline.check()
        for cell, digit in enumerate(f"{cells:b}"[::-1]):
            counts[cell] += number * (digit == "1")
    return counts


def _pathfinder(engine: type[Engine], grid: Grid, deadline: Deadline) -> Pathfinder:
    """Return what finishes a stalled search. Raise InputError with swaps, which it cannot make."""
    if grid.swaps:
        raise too_many_paths()
    return Pathfinder(grid, deadline, engine.tracer(grid))


def _ample(engine: type[Engine], grid: Grid) -> int:
    if grid.swaps:
        return MAX_SWAP_PATHS
    return STEPS_A_CELL * len(grid.cells) * engine.steps_per_lookup // 1000


def _by_pattern(
    keys: Iterable[str], pathfinder: Pathfinder, deadline: Deadline
) -> Iterator[list[str]]:
    for group in Patterns(pathfinder.letters.count, len).groups(keys, deadline).values():
        deadline.check()
        yield group
