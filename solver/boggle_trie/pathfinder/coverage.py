"""Questions about all of a word's paths, answered by searching for one path at a time."""

from collections.abc import Iterator

from .bitboards import Geometry, Slots, Trail, union
from .search import find_trail
from .table import narrow, pinnings


def trail_through(slots: Slots, cell: int, geometry: Geometry) -> Trail | None:
    """Return a path that includes `cell`, or None."""
    return next(filter(None, (find_trail(pinned, geometry) for pinned in pinnings(slots, cell))), None)


def covering_trails(slots: Slots, geometry: Geometry) -> Iterator[Trail]:
    """Yield paths that between them visit every cell that any path does."""
    table = narrow(slots, geometry)
    trail = find_trail(slots, geometry) if table else None
    if not trail:
        return
    yield trail
    doubtful = union(table) & ~union(trail)
    while doubtful:
        cell = doubtful & -doubtful
        if trail := trail_through(table, cell, geometry):
            yield trail
        doubtful &= ~union(trail or [cell])


def all_trails(slots: Slots, geometry: Geometry) -> Iterator[Trail]:
    """Yield every path once. Each keeps the start of the last and searches for the rest, so no dead end is walked."""
    table = narrow(slots, geometry)
    trail: Trail = []
    untried: Slots = []
    free = geometry.everything
    options = table[0] if table else 0
    while options or trail:
        geometry.deadline.check()
        rest = options and find_trail([options, *(cells & free for cells in slots[len(trail) + 1 :])], geometry)
        if rest:
            for cell in rest:
                trail.append(cell)
                untried.append(options ^ cell)
                free ^= cell
                options = geometry.touching(cell) & table[len(trail)] & free if len(trail) < len(table) else 0
            yield trail.copy()
        elif not trail:
            return
        free ^= trail.pop()
        options = untried.pop()
