"""Striking out cells that no path can use, rule by rule, until nothing changes."""

from .bitboards import Geometry, Slots
from .matching import share_out
from .table import narrow


def propagate(slots: Slots, geometry: Geometry) -> Slots:
    """Return slots that hold the same paths in fewer cells, or [] if they hold none."""
    while slots := _local_rules(slots, geometry):
        shared = share_out(slots, geometry.deadline)
        if shared == slots:
            break
        slots = shared
    return slots


def _local_rules(slots: Slots, geometry: Geometry) -> Slots:
    while slots := narrow(slots, geometry):
        geometry.deadline.check()
        before = slots
        slots = _way_in_and_out(_reserve(slots), geometry)
        if slots == before:
            break
    return slots


def _reserve(slots: Slots) -> Slots:
    """A cell that is one step's only choice is closed to the others."""
    reserved = 0
    for cells in slots:
        if cells.bit_count() == 1:
            if cells & reserved:
                return []
            reserved |= cells
    others = ~reserved
    return [cells if cells.bit_count() == 1 else cells & others for cells in slots]


def _way_in_and_out(slots: Slots, geometry: Geometry) -> Slots:
    """An inner step needs two different neighbours, so a dead end can only start or finish a path."""
    touching_two = geometry.touching_two
    for step in range(1, len(slots) - 1):
        before, after = slots[step - 1], slots[step + 1]
        if before & after:
            slots[step] &= touching_two(before | after)
    return slots
