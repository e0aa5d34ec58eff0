"""The complete search: propagate, choose a cell for the step with the fewest, and propagate again."""

from collections import deque
from collections.abc import Generator, Iterator
from itertools import groupby, islice
from random import Random
from typing import NamedTuple, TypeAlias

from .bitboards import Geometry, Slots, Trail, members, union
from .guided import guided_search
from .propagation import propagate
from .rooms import with_room
from .table import pin

State: TypeAlias = tuple[int, ...]  # slots, with 0 for each step that is settled

MEMORY_BITS = 2**29  # for the stack, and as much again for the failed states
OVERHEAD_BITS = 320  # of one integer in a list
FIRST_FAILURES = 50  # before the first restart; each later one waits half as long again
RETREATS = 20  # of the guided search after each choice
SORTED_CELLS = 64  # at a time, since on a huge board a step may have a million


class Choice(NamedTuple):
    """A state, the step chosen in it, and the slots that are still to be tried, one for each of the step's cells."""

    state: State
    step: int
    branches: Iterator[Slots]


class Deduction:
    """Searches one row of slots. What it learns lasts from one restart to the next."""

    def __init__(self, table: Slots, geometry: Geometry, random: Random) -> None:
        self._table = table
        self._geometry = geometry
        self._chance = random.random
        self._most_states = max(2, MEMORY_BITS // (len(table) * (geometry.size + OVERHEAD_BITS)))
        self._failed: set[State] = set()
        self._blame = [1] * len(table)  # how often choosing a cell for each step has failed

    def __iter__(self) -> Iterator[Trail | None]:
        """Yield None after each choice, until there is a path to yield. End if there is none."""
        failures, by_blame = FIRST_FAILURES, False
        while not (yield from self._attempt(failures, by_blame)):
            failures, by_blame = failures + failures // 2, not by_blame

    def _attempt(self, failures: int, by_blame: bool) -> Generator[Trail | None, None, bool]:
        """Search until so many choices have failed. Return whether everything was tried."""
        root = Choice((), 0, iter([self._table]))
        stack = deque([root], self._most_states)  # a dive too deep for memory forgets its start, and then restarts
        while stack and failures:
            choice = stack[-1]
            slots = next(choice.branches, None)
            if slots is None:
                if choice is root:
                    return True
                self._remember(stack.pop().state)
                continue
            slots = propagate(slots, self._geometry)
            if _state(slots) not in self._failed:
                slots = self._within_rooms(slots)
            state = _state(slots)
            if slots and not any(state):
                yield slots
            elif slots and state not in self._failed:
                # Once the tight steps are settled, the rest seldom needs deducing.
                if trail := guided_search(slots, self._geometry, RETREATS)[0]:
                    yield trail
                stack.append(self._choose(slots, state, by_blame))
            elif not slots:
                failures -= 1
                self._blame[choice.step] += 1
            yield None
        return False

    def _within_rooms(self, slots: Slots) -> Slots:
        """Apply the bound on rooms to each run of open steps."""
        fewer: Slots = []
        for is_open, run in groupby(slots, lambda cells: cells.bit_count() > 1):
            kept = list(run)
            if is_open and not (kept := with_room(kept, self._geometry)):
                return []
            fewer += kept
        return slots if fewer == slots else propagate(fewer, self._geometry)

    def _remember(self, state: State) -> None:
        if len(self._failed) >= self._most_states:
            self._failed.clear()
        self._failed.add(state)

    def _choose(self, slots: Slots, state: State, by_blame: bool) -> Choice:
        """Choose the step with the fewest cells; every other attempt favours the steps that fail most."""

        def freedom(step: int) -> float:
            return (slots[step].bit_count() + self._chance()) / (self._blame[step] if by_blame else 1)

        step = min((step for step, cells in enumerate(state) if cells), key=freedom)
        return Choice(state, step, self._branches(slots, step, union(state)))

    def _branches(self, slots: Slots, step: int, free: int) -> Iterator[Slots]:
        """Try first the cells with the fewest free neighbours, which would be the hardest to use later."""
        touching, cells = self._geometry.touching, members(slots[step])
        while batch := list(islice(cells, SORTED_CELLS)):
            for cell in sorted(batch, key=lambda cell: (touching(cell) & free).bit_count() + self._chance()):
                yield pin(slots, step, cell)


def _state(slots: Slots) -> State:
    """Settled steps have left their mark on the open ones, so how they went no longer matters."""
    return tuple([cells if cells.bit_count() > 1 else 0 for cells in slots])
