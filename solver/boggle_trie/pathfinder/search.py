"""One path through a row of slots: the cheap search first, the clever ones only if it stalls."""

from .bitboards import Geometry, Slots, Trail
from .deduction import Deduction
from .guided import guided_search
from .table import sweep

QUICK_RETREATS = 100


def find_trail(slots: Slots, geometry: Geometry) -> Trail | None:
    """Return a path that takes one cell from each slot, or None."""
    table = sweep(reversed(slots), geometry)[::-1]
    if not table:
        return None
    trail, final = guided_search(table, geometry, QUICK_RETREATS)
    if final:
        return trail
    deduction = Deduction(table, geometry)
    choices = 100
    while not final:
        trail, final = deduction.attempt(choices)
        choices += choices // 2
    return trail
