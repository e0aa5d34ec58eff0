"""One path through a row of slots: the cheap search first, the clever ones only if it stalls."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from .bitboards import Geometry, Slots, Trail
from .deduction import Deduction
from .guided import guided_search
from .propagation import propagate
from .table import sweep
from .winding import wind

QUICK_RETREATS = 100
SHORTEST_WOUND = 30
CHOICES_PER_GUESS = 16  # a guess then gets about a third of the time


def find_trail(slots: Slots, geometry: Geometry) -> Trail | None:
    """Return a path that takes one cell from each slot, or None."""
    table = sweep(reversed(slots), geometry)[::-1]
    if not table:
        return None
    trail, final = guided_search(table, geometry, QUICK_RETREATS)
    if final:
        return trail
    # On a chessboard the first step's colour fixes every step's, and the matching can then count each colour.
    colours = (geometry.black, ~geometry.black)
    searches = [_hard_search(slots, [table[0] & colour, *table[1:]], geometry) for colour in colours]
    return next(filter(None, chain.from_iterable(zip_longest(*searches))), None)


def _hard_search(slots: Slots, table: Slots, geometry: Geometry) -> Iterator[Trail | None]:
    """Take turns between deducing and guessing. Yield None until there is a path; end if there is none."""
    table = propagate(table, geometry)
    if not table:
        return
    random = Random(0)  # the same question always gets the same path
    for choices, trail in enumerate(Deduction(table, geometry, random)):
        yield trail
        if choices % CHOICES_PER_GUESS == 1 and len(slots) >= SHORTEST_WOUND:
            way = random.choice((1, -1))
            yield wind(slots[::way], table[::way], geometry, random)[::way]
