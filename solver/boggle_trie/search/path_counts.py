"""How many paths a search would walk if it pruned nothing. Depth is the number of cells."""

import random
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import accumulate, islice
from typing import NamedTuple, TypeAlias

from ..board.grid import Grid
from ..runtime.deadline import Deadline
from .straight import StraightDirection, directions_of

EXACT_CELLS = 16  # up to here, counting every path takes about a second
MAX_DEPTH = 64  # deeper than this, an estimate is not even of the right magnitude
EXACT_STATES = 5_000  # on a larger board, the count is exact until one depth has more
SAMPLED_STATES = 250_000  # from there on, for all the depths together
SMALLEST_SAMPLE = 700  # for one depth

# A path's last cell, and a bit for each of its other cells. Paths with the same state can be
# extended in the same ways.
State: TypeAlias = tuple[int, int]


class PathCount(NamedTuple):
    """A number of paths, and whether it is exact or an estimate."""

    paths: int
    exact: bool

    @classmethod
    def total(cls, counts: Iterable["PathCount"]) -> "PathCount":
        """Return the sum of counts, which is exact only if they all are."""
        counts = list(counts)
        return cls(sum(count.paths for count in counts), all(count.exact for count in counts))


class PathCounts(NamedTuple):
    """The paths of a board. `complete` is false if there are deeper ones that were not counted."""

    by_depth: list[PathCount]  # from depth 1
    complete: bool


def count_paths(grid: Grid, depth: int, deadline: Deadline) -> PathCounts:
    """Return the number of paths of each depth. Raise SearchTimeout at the deadline.

    Straight lines are all counted exactly, and so are the paths of up to EXACT_CELLS cells. On a
    larger board, the first few depths are exact and the others are estimates. A board of over
    MAX_DEPTH cells is counted only as far as `depth`, and never beyond MAX_DEPTH.
    """
    cells = {cell for cell in range(len(grid.cells)) if grid.tile(cell).options}
    if grid.straight:
        return PathCounts(_straight_counts(grid, cells, deadline), complete=True)
    counts = bending_counts(cells, grid.neighbours, deadline)
    if len(cells) <= MAX_DEPTH:
        return PathCounts(list(counts), complete=True)
    return PathCounts(list(islice(counts, min(depth, MAX_DEPTH))), complete=False)


def bending_counts(
    cells: Collection[int],
    neighbours: Callable[[int], Iterable[int]],
    deadline: Deadline,
) -> Iterator[PathCount]:
    """Yield the count of each depth, from 1, for paths that step to any neighbour among `cells`.

    Paths with the same `State` are counted together. On a large board only a random sample of each
    depth is extended, with weights that make up for the rest. The sample is seeded, so a board
    always gets the same estimates.
    """
    # A cell gets its bit when a path first reaches it, which keeps a huge board's numbers small.
    bits: dict[int, int] = defaultdict(lambda: 1 << len(bits))

    @cache
    def steps_from(cell: int) -> list[tuple[int, int]]:
        return [(other, bits[other]) for other in neighbours(cell) if other in cells]

    paths: dict[State, float] = {(cell, 0): 1 for cell in sorted(cells)}
    exact, rng = True, random.Random(0)
    while paths:
        yield PathCount(round(sum(paths.values())), exact)
        sample_size = max(SAMPLED_STATES // len(cells), SMALLEST_SAMPLE)
        max_states = EXACT_STATES if exact else sample_size
        if len(cells) > EXACT_CELLS and len(paths) > max_states:
            paths, exact = _sample(paths, sample_size, rng), False
        longer: dict[State, float] = defaultdict(int)
        for (last, earlier), count in paths.items():
            deadline.check()
            used = earlier | bits[last]
            for cell, bit in steps_from(last):
                if not used & bit:
                    longer[cell, used] += count
        paths = longer


def _sample(paths: dict[State, float], size: int, rng: random.Random) -> dict[State, float]:
    """Return at most `size` of the states, with counts that have the same sum as before.

    The paths are cut into `size` equal groups and one is drawn from each, which gives steadier
    estimates than drawing them all from the whole.
    """
    states, running_totals = list(paths), list(accumulate(paths.values()))
    weight = running_totals[-1] / size
    places = ((group + rng.random()) * weight for group in range(size))
    drawn = Counter(states[bisect_left(running_totals, place)] for place in places)
    return {state: times * weight for state, times in drawn.items()}


def _straight_counts(grid: Grid, cells: set[int], deadline: Deadline) -> list[PathCount]:
    """Return the count of each depth, from 1, for paths that keep one direction."""
    if not cells:
        return []
    # A start and a direction give one path of each depth, up to the length of their line.
    lines = Counter(
        length
        for direction in directions_of(grid)
        for length in _line_lengths(direction, cells, deadline)
    )
    longest_first = list(accumulate(lines[length] for length in range(max(lines), 1, -1)))
    # A path of one cell has no direction, so it counts once.
    return [PathCount(paths, exact=True) for paths in [len(cells), *reversed(longest_first)]]


def _line_lengths(
    direction: StraightDirection, cells: set[int], deadline: Deadline
) -> Iterator[int]:
    """Yield for each cell the length of the longest path that starts there and goes this way."""
    following = {}
    for cell in cells:
        deadline.check()
        following[cell] = next(iter(direction.neighbours(cell)), None)

    def take_line(cell: int | None) -> int:
        """Remove the cells from this one onwards, and return how many they are."""
        length = 0
        while cell in following:
            cell, length = following.pop(cell), length + 1
        return length

    for first in cells.difference(following.values()):
        yield from range(take_line(first), 0, -1)
    # What is left are rings around a board with joined edges. Each cell can go all the way around.
    for cell in list(following):
        length = take_line(cell)
        yield from [length] * length
