"""One path through the slots: a cheap search first, then deduction and guessing by turns."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from .bitboards import BitPath, Slots, union
from .deduction import Deduction
from .geometry import Geometry
from .pruning import propagate
from .rooms import prune_by_rooms
from .slots import backward_pass, forward_pass, guided_search, narrow
from .winding import wind

QUICK_BACKTRACKS = 100
MIN_STEPS_TO_GUESS = 30  # a shorter path is left to deduction alone
CHOICES_PER_GUESS = 16  # guesses then get about a third of the time


def find_bit_path(slots: Slots, geometry: Geometry) -> BitPath | None:
    """Return a path that takes one cell from each slot, or None."""
    geometry.deadline.check()
    table = backward_pass(slots, geometry)
    if not table:
        return None
    path, is_final = guided_search(table, geometry, QUICK_BACKTRACKS)
    if is_final:
        return path
    # The hard part may be at the end of the word, and easy if the search starts there.
    table = forward_pass(table, geometry)
    path, is_final = guided_search(table[::-1], geometry, QUICK_BACKTRACKS)
    if is_final:
        return path[::-1] if path else None
    table = narrow(prune_by_rooms(propagate(table, geometry), geometry), geometry)
    return _search_from_each_colour(slots, table, geometry) if table else None


def _search_from_each_colour(slots: Slots, table: Slots, geometry: Geometry) -> BitPath | None:
    """Search from black and from white first cells by turns. Return the first path, or None.

    On a chessboard, the colour of the first step decides the colour of every step. Each search can
    then count whether there are enough cells of each colour.
    """
    searches = [
        _deduce_and_guess(slots, [table[0] & colour, *table[1:]], geometry)
        for colour in (geometry.black, ~geometry.black)
    ]
    results_by_turns = chain.from_iterable(zip_longest(*searches))
    return next(filter(None, results_by_turns), None)


def _deduce_and_guess(slots: Slots, table: Slots, geometry: Geometry) -> Iterator[BitPath | None]:
    """Yield None after each turn, until there is a path to yield. End if there is none."""
    table = narrow(table, geometry)
    even_steps, odd_steps = table[0::2], table[1::2]
    if not table or _has_too_few_cells(even_steps) or _has_too_few_cells(odd_steps):
        return
    random = Random(0)  # the same question always gets the same path
    is_worth_guessing = len(slots) >= MIN_STEPS_TO_GUESS
    if is_worth_guessing:
        yield wind(slots, table, geometry, random)
    for choices, path in enumerate(Deduction(table, geometry, random), 1):
        yield path
        if is_worth_guessing and choices % CHOICES_PER_GUESS == 0:
            order = random.choice((1, -1))  # forwards or backwards
            guess = wind(slots[::order], table[::order], geometry, random)
            yield guess[::order] if guess else None


def _has_too_few_cells(slots: Slots) -> bool:
    return union(slots).bit_count() < len(slots)
