"""Striking out cells that no path can use."""

from .bitboards import Geometry, Slots, union
from .matching import share_out

ROUNDS = 6  # in a corridor each round strikes out one more cell, so a choice is quicker than waiting for the end


def propagate(slots: Slots, geometry: Geometry) -> Slots:
    """Return slots that hold the same paths in fewer cells, or [] if they plainly hold none.

    A step left with one cell is settled: no other step has that cell, and those around it are next to it.
    """
    slots = _settle(slots, geometry)
    for _ in range(ROUNDS):
        fewer = _way_in_and_out(slots, geometry)
        if fewer == slots:
            break
        slots = _settle(fewer, geometry)
    for _ in range(ROUNDS):
        fewer = _way_in_and_out(share_out(slots, geometry.deadline), geometry)
        if fewer == slots:
            break
        slots = _settle(fewer, geometry)
    return slots


def _settle(slots: Slots, geometry: Geometry) -> Slots:
    """Narrow as the table does, and close each settled cell to the other steps, until nothing changes."""
    while slots:
        geometry.deadline.check()
        before, slots = slots, _sweep(_sweep(slots, geometry)[::-1], geometry)[::-1]
        if slots == before:
            break
    return slots


def _sweep(slots: Slots, geometry: Geometry) -> Slots:
    settled = [cells for cells in slots if cells.bit_count() == 1]
    taken = union(settled)
    if taken.bit_count() < len(settled):
        return []
    touching, reachable, free = geometry.touching, geometry.everything, ~taken
    swept = []
    for cells in slots:
        if cells.bit_count() > 1:
            cells &= reachable & free
            if cells.bit_count() == 1:
                free ^= cells
        else:
            cells &= reachable
        if not cells:
            return []
        swept.append(cells)
        reachable = touching(cells)
    return swept


def _way_in_and_out(slots: Slots, geometry: Geometry) -> Slots:
    """An inner step needs two different neighbours, so a dead end can only start or finish a path."""
    touching_two, fewer = geometry.touching_two, slots.copy()
    for step in range(1, len(slots) - 1):
        before, after = fewer[step - 1], fewer[step + 1]
        if before & after:
            fewer[step] &= touching_two(before | after)
    return fewer
