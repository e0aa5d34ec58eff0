"""Which words pass through which cells: one search for all, and the pathfinder if that stalls."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ..board.grid import Grid
from ..dictionary.lexicon import Lexicon
from ..rules.best_cut import best_pieces
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_SWAP_PATHS
from .engines import Engine, engine_named
from .finds import Find, Finds
from .pathfinder.bitboards import cell_numbers
from .pathfinder.pathfinder import Pathfinder
from .patterns import group_by_pattern
from .swaps.limits import too_many_paths

# For all the paths of all the words. A board of random letters takes under a tenth of this.
STEPS_PER_CELL = 20_000
KERNEL_STEPS_PER_LOOKUP = 1_000  # those are the kernel's steps; a slower engine gets fewer


def finds_through(finds: Finds, cell: int, deadline: Deadline) -> Finds:
    """Return the finds with any path through a cell, each with such a path.

    Raise SearchTimeout at the deadline.
    """
    deadline.check()
    engine, grid = engine_named(finds.engine), finds.grid
    to_search = {key: key for key, find in finds.items() if cell not in find.path}
    new_paths, ended = engine.paths_through(
        grid, Lexicon.of(to_search), cell, _step_limit(engine, grid), deadline
    )
    if not ended:
        pathfinder = _pathfinder(engine, grid, deadline)
        for keys in _same_paths(to_search.keys() - new_paths.keys(), pathfinder, deadline):
            if path := pathfinder.path(keys[0], through=cell):
                new_paths.update(dict.fromkeys(keys, path))
    through = finds.only(key for key in finds if key in new_paths or key not in to_search)
    for key, path in new_paths.items():
        through[key] = Find(finds[key].spelling, finds[key].points, path)
    if grid.swaps:
        through.cuts = {**finds.cuts, **best_pieces(grid, new_paths.items())}
    return through


def cell_counts(finds: Finds, deadline: Deadline, starts: bool = False) -> Sequence[int]:
    """Return for each cell how many of the words have any path through it.

    With `starts`, the path must start there. Raise SearchTimeout at the deadline.
    """
    deadline.check()
    engine, grid = engine_named(finds.engine), finds.grid
    words = Lexicon.of({key: key for key in finds})
    if counts := engine.cell_counts(grid, words, _step_limit(engine, grid), deadline, starts):
        return counts
    pathfinder = _pathfinder(engine, grid, deadline)
    cells_of = pathfinder.starts if starts else pathfinder.cells
    words_by_cells: Counter[int] = Counter()  # for each bitboard, how many words have those cells
    for keys in _same_paths(finds, pathfinder, deadline):
        words_by_cells[cells_of(keys[0])] += len(keys)
    counts = [0] * len(grid.cells)
    for cells, word_count in words_by_cells.items():
        deadline.check()
        for cell in cell_numbers(cells):
            counts[cell] += word_count
    return counts


def _pathfinder(engine: type[Engine], grid: Grid, deadline: Deadline) -> Pathfinder:
    """Return a pathfinder for a stalled search. It makes no swaps, so with any raise InputError."""
    if grid.swaps:
        raise too_many_paths()
    return Pathfinder(grid, deadline, engine.cover_search(grid))


def _step_limit(engine: type[Engine], grid: Grid) -> int:
    if grid.swaps:
        return MAX_SWAP_PATHS
    return STEPS_PER_CELL * len(grid.cells) * engine.steps_per_lookup // KERNEL_STEPS_PER_LOOKUP


def _same_paths(
    keys: Iterable[str], pathfinder: Pathfinder, deadline: Deadline
) -> Iterator[list[str]]:
    """Yield the keys in groups that have the same paths, whatever their points."""
    for group in group_by_pattern(keys, pathfinder.letters, lambda _: 0, deadline).values():
        deadline.check()
        yield group
