"""All of a word's paths, and all the cells on them, by searching for one path at a time."""

from collections.abc import Iterator

from .bitboards import BitPath, Slots, union
from .geometry import Geometry
from .one_path import find_bit_path
from .slots import narrow, pin_each_step


def path_through(slots: Slots, cell: int, geometry: Geometry) -> BitPath | None:
    """Return a path that includes `cell`, or None."""
    for pinned in pin_each_step(slots, cell):
        if path := find_bit_path(pinned, geometry):
            return path
    return None


def cells_on_paths(slots: Slots, geometry: Geometry) -> int:
    """Return the cells that lie on any path."""
    table = narrow(slots, geometry)
    path = find_bit_path(slots, geometry) if table else None
    if not path:
        return 0
    covered = union(path)
    undecided = union(table) & ~covered
    while undecided:
        cell = undecided & -undecided
        if path := path_through(table, cell, geometry):
            covered |= union(path)
        undecided &= ~(covered | cell)
    return covered


def all_paths(slots: Slots, geometry: Geometry) -> Iterator[BitPath]:
    """Yield every path once.

    This is backtracking that never goes down a dead end: after each step back, it asks
    `find_bit_path` for a whole new ending.
    """
    table = narrow(slots, geometry)
    if not table:
        return
    path: BitPath = []
    untried: Slots = []  # for each step of the path, the other cells that it could take
    free = geometry.everything
    options = table[0]  # for the next step
    while options or path:
        geometry.deadline.check()
        ending = None
        if options:
            later_slots = (cells & free for cells in slots[len(path) + 1 :])
            ending = find_bit_path([options, *later_slots], geometry)
        if ending:
            for cell in ending:
                path.append(cell)
                untried.append(options ^ cell)
                free ^= cell
                is_complete = len(path) == len(table)
                options = 0 if is_complete else geometry.touching(cell) & table[len(path)] & free
            yield path.copy()
        elif not path:
            return
        free ^= path.pop()
        options = untried.pop()
