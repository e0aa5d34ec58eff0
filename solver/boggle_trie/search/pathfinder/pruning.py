"""Constraint propagation: removing cells from slots, by rules that never lose a path.

Every function returns new slots, or [] if it finds that there is no path. Given [], it returns [].
"""

from .bitboards import Slots, union
from .geometry import Geometry
from .matching import prune_by_matching

# In a corridor each round removes only one more cell, so making a choice is quicker than going on.
MAX_ROUNDS = 6


def propagate(slots: Slots, geometry: Geometry) -> Slots:
    """Return slots that hold the same paths in fewer cells, or [].

    Afterwards, no other step has the cell of a settled step, and the steps before and after it
    have only its neighbours. The cheap rules run first, and then again with the costly matching.
    """
    slots = _settle(slots, geometry)
    for _ in range(MAX_ROUNDS):
        pruned = _without_dead_ends(slots, geometry)
        if pruned == slots:
            break
        slots = _settle(pruned, geometry)
    for _ in range(MAX_ROUNDS):
        pruned = _without_dead_ends(prune_by_matching(slots, geometry.deadline), geometry)
        if pruned == slots:
            break
        slots = _settle(pruned, geometry)
    return slots


def _settle(slots: Slots, geometry: Geometry) -> Slots:
    """Run `_settling_pass` forwards and backwards until nothing changes."""
    while slots:
        geometry.deadline.check()
        forwards = _settling_pass(slots, geometry)
        both_ways = _settling_pass(forwards[::-1], geometry)[::-1]
        if both_ways == slots:
            break
        slots = both_ways
    return slots


def _settling_pass(slots: Slots, geometry: Geometry) -> Slots:
    """Do a `forward_pass` that also removes the cells of settled steps from the open steps."""
    settled = [cells for cells in slots if cells.bit_count() == 1]
    taken = union(settled)
    if taken.bit_count() < len(settled):  # two steps need the same cell
        return []
    touching, reachable, free = geometry.touching, geometry.everything, ~taken
    narrowed = []
    for cells in slots:
        if cells.bit_count() > 1:
            cells &= reachable & free
            if cells.bit_count() == 1:
                free ^= cells
        else:
            cells &= reachable
        if not cells:
            return []
        narrowed.append(cells)
        reachable = touching(cells)
    return narrowed


def _without_dead_ends(slots: Slots, geometry: Geometry) -> Slots:
    """Keep for each inner step only the cells with two neighbours: a way in, and a way out."""
    touching_two, pruned = geometry.touching_two, slots.copy()
    for step in range(1, len(slots) - 1):
        before, after = pruned[step - 1], pruned[step + 1]
        if before & after:  # otherwise the way in and the way out already differ
            pruned[step] &= touching_two(before | after)
    return pruned
