"""Questions about all of a word's paths, answered by searching for one path at a time."""

from collections.abc import Iterator

from .bitboards import Geometry, Slots, Trail, union
from .search import find_trail
from .table import narrow, pin


def trail_through(slots: Slots, cell: int, geometry: Geometry) -> Trail | None:
    """Return a path that includes `cell`, or None."""
    for step, cells in enumerate(slots):
        if cells & cell and (trail := find_trail(pin(slots, step, cell), geometry)):
            return trail
    return None


def covering_trails(slots: Slots, geometry: Geometry) -> Iterator[Trail]:
    """Yield paths that between them visit every cell that any path does."""
    table = narrow(slots, geometry)
    trail = find_trail(table, geometry)
    doubtful = union(table) if trail else 0
    while doubtful:
        if trail:
            yield trail
            doubtful &= ~union(trail)
        cell = doubtful & -doubtful
        trail = trail_through(table, cell, geometry) if cell else None
        if not trail:
            doubtful ^= cell


def all_trails(slots: Slots, geometry: Geometry) -> Iterator[Trail]:
    """Yield every path once. Each is the last one up to some step, then a fresh search, so no barren branch is walked."""
    table = narrow(slots, geometry)
    trail: Trail = []
    untried: Slots = []
    free = geometry.everything
    options = table[0] if table else 0
    while options or trail:
        geometry.deadline.check()
        rest = options and find_trail([options, *(cells & free for cells in table[len(trail) + 1 :])], geometry)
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
