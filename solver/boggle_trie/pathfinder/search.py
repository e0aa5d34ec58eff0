"""One path through a row of slots: the cheap search first, the clever ones only if it stalls."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from .bitboards import Geometry, Slots, Trail, union
from .deduction import Deduction
from .guided import guided_search
from .propagation import propagate
from .rooms import with_room
from .table import narrow, sweep
from .winding import wind

QUICK_RETREATS = 100
SHORTEST_WOUND = 30
CHOICES_PER_GUESS = 16  # a guess then gets about a third of the time


def find_trail(slots: Slots, geometry: Geometry) -> Trail | None:
    """Return a path that takes one cell from each slot, or None."""
    geometry.deadline.check()
    table = sweep(reversed(slots), geometry)[::-1]
    if not table:
        return None
    trail, final = guided_search(table, geometry, QUICK_RETREATS)
    if final:
        return trail
    table = sweep(table, geometry)
    trail, final = guided_search(table[::-1], geometry, QUICK_RETREATS)  # the hard part may be easy if it comes first
    if final:
        return trail and trail[::-1]
    table = narrow(with_room(propagate(table, geometry), geometry), geometry)
    if not table:
        return None
    # On a chessboard the first step's colour fixes every step's, so each colour's cells can be counted.
    colours = (geometry.black, ~geometry.black)
    searches = [_hard_search(slots, [table[0] & colour, *table[1:]], geometry) for colour in colours]
    return next(filter(None, chain.from_iterable(zip_longest(*searches))), None)


def _hard_search(slots: Slots, table: Slots, geometry: Geometry) -> Iterator[Trail | None]:
    """Take turns between deducing and guessing. Yield None until there is a path; end if there is none."""
    table = narrow(table, geometry)
    if not table or any(union(table[half::2]).bit_count() < len(table[half::2]) for half in (0, 1)):
        return
    random = Random(0)  # the same question always gets the same path
    if len(slots) >= SHORTEST_WOUND:
        yield wind(slots, table, geometry, random)
    for choices, trail in enumerate(Deduction(table, geometry, random), 1):
        yield trail
        if choices % CHOICES_PER_GUESS == 0 and len(slots) >= SHORTEST_WOUND:
            way = random.choice((1, -1))
            yield wind(slots[::way], table[::way], geometry, random)[::way]
