"""The complete search: propagate, choose a cell for the step with the fewest, and propagate again."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

from .bitboards import Geometry, Slots, Trail, members, union
from .propagation import propagate
from .rooms import longest_possible
from .table import pin

MEMORY_BITS = 2**30  # for the stack, and as much again for the failed states
OVERHEAD_BITS = 320  # of one integer in a list
SHORTEST_BOUNDED = 5  # shorter stretches are tried faster than they are bounded


class Deduction:
    """Searches one row of slots. What it has ruled out stays ruled out from one attempt to the next."""

    def __init__(self, slots: Slots, geometry: Geometry) -> None:
        self._slots = slots
        self._geometry = geometry
        self._failed: set[tuple[int, ...]] = set()
        self._most_states = max(2, MEMORY_BITS // (len(slots) * (geometry.size + OVERHEAD_BITS)))
        self._random = Random(0)

    def attempt(self, choices: int) -> tuple[Trail | None, bool]:
        """Return a trail or None, and whether that is final after so many choices."""
        stack: list[tuple[tuple[int, ...], Iterator[Slots]]] = [((), iter([self._slots]))]
        while stack and choices and len(stack) <= self._most_states:
            slots = next(stack[-1][1], None)
            if slots is None:
                if len(self._failed) >= self._most_states:
                    self._failed.clear()
                self._failed.add(stack.pop()[0])
                continue
            choices -= 1
            if slots := propagate(slots, self._geometry):
                # Settled steps have left their mark on the open ones, so how they went no longer matters.
                state = tuple([cells if cells.bit_count() > 1 else 0 for cells in slots])
                if not any(state):
                    return slots, True
                if state not in self._failed and self._has_room(state):
                    stack.append((state, self._branches(slots)))
        return None, not stack

    def _has_room(self, state: tuple[int, ...]) -> bool:
        for is_open, group in groupby(state, bool):
            stretch = list(group)
            if is_open and len(stretch) >= SHORTEST_BOUNDED:
                if longest_possible(union(stretch), stretch[0], stretch[-1], self._geometry) < len(stretch):
                    return False
        return True

    def _branches(self, slots: Slots) -> Iterator[Slots]:
        """Yield narrower slots that between them hold all the paths."""
        black = slots[0] & self._geometry.black
        if black not in (0, slots[0]):  # the first step's colour fixes every step's, and the matching counts them
            yield [black, *slots[1:]]
            yield [slots[0] ^ black, *slots[1:]]
            return
        chance, touching = self._random.random, self._geometry.touching
        open_steps = [step for step, cells in enumerate(slots) if cells.bit_count() > 1]
        step = min(open_steps, key=lambda step: slots[step].bit_count() + chance())
        free = union(slots[step] for step in open_steps)
        for cell in sorted(members(slots[step]), key=lambda cell: (touching(cell) & free).bit_count() + chance()):
            yield pin(slots, step, cell)
