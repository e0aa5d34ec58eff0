"""The complete search: prune the slots, choose a cell for the step with the fewest, and repeat."""

from collections import deque
from collections.abc import Generator, Iterator
from itertools import groupby, islice
from random import Random
from typing import NamedTuple, TypeAlias

from .bitboards import BitPath, Slots, members, union
from .geometry import Geometry
from .pruning import propagate
from .rooms import prune_by_rooms
from .slots import guided_search, pin

# What is left to solve: the slots, with 0 for each settled step. Pruning has already applied the
# settled steps to the open ones, so different choices can lead to the same state.
State: TypeAlias = tuple[int, ...]

MEMORY_BITS = 2**29  # for the stack, and as much again for the failed states
OVERHEAD_BITS = 320  # of one integer in a list
FIRST_FAILURES = 50  # before the first restart; each later restart allows half as many more
BACKTRACKS_PER_CHOICE = 20  # of the guided search after each choice
CELLS_SORTED_AT_ONCE = 64  # on a huge board, a slot may have a million


class ChoicePoint(NamedTuple):
    """A place where the search branches, by trying each cell of one step."""

    state: State
    step: int
    branches: Iterator[Slots]  # the slots with that step pinned to each cell that is still to try


class Deduction:
    """A search that finds a path whenever there is one.

    One bad early choice can waste a long time, so it restarts after a number of failures. It
    remembers which states and which steps have failed from one attempt to the next.
    """

    def __init__(self, table: Slots, geometry: Geometry, random: Random) -> None:
        self._table = table
        self._geometry = geometry
        self._tie_break = random.random
        state_bits = len(table) * (geometry.size + OVERHEAD_BITS)
        self._max_states = max(2, MEMORY_BITS // state_bits)
        self._failed_states: set[State] = set()
        self._blame = [1] * len(table)  # for each step, 1 more for each cell that has failed there

    def __iter__(self) -> Iterator[BitPath | None]:
        """Yield None after each choice, until there is a path to yield. End if there is none."""
        failures, by_blame = FIRST_FAILURES, False
        while True:
            tried_everything = yield from self._attempt(failures, by_blame)
            if tried_everything:
                return
            failures += failures // 2
            by_blame = not by_blame

    def _attempt(self, failures_left: int, by_blame: bool) -> Generator[BitPath | None, None, bool]:
        """Search until so many choices have failed. Return whether everything was tried."""
        root = ChoicePoint(state=(), step=0, branches=iter([self._table]))
        # If the stack outgrows the memory, its oldest entries are lost, and a restart follows.
        stack = deque([root], maxlen=self._max_states)
        while stack and failures_left:
            choice = stack[-1]
            slots = next(choice.branches, None)
            if slots is None:
                if choice is root:
                    return True
                self._remember_failure(stack.pop().state)
                continue
            slots = self._pruned(slots)
            state = _state(slots)
            if not slots:
                failures_left -= 1
                self._blame[choice.step] += 1
            elif not any(state):
                yield slots  # every step is settled, so the slots are a path
            elif state not in self._failed_states:
                # Once the steps with few cells are settled, plain backtracking often does the rest.
                path, _ = guided_search(slots, self._geometry, BACKTRACKS_PER_CHOICE)
                if path:
                    yield path
                stack.append(self._choose(slots, state, by_blame))
            yield None
        return False

    def _pruned(self, slots: Slots) -> Slots:
        """Return the slots after propagation and the test of rooms, or [] if they have no path."""
        slots = propagate(slots, self._geometry)
        if _state(slots) in self._failed_states:
            return slots
        pruned: Slots = []
        # Each run of open steps is a path of its own, which needs enough room.
        for is_open, steps in groupby(slots, lambda cells: cells.bit_count() > 1):
            run = list(steps)
            if is_open:
                run = prune_by_rooms(run, self._geometry)
            if not run:
                return []
            pruned += run
        return slots if pruned == slots else propagate(pruned, self._geometry)

    def _remember_failure(self, state: State) -> None:
        if len(self._failed_states) >= self._max_states:
            self._failed_states.clear()
        self._failed_states.add(state)

    def _choose(self, slots: Slots, state: State, by_blame: bool) -> ChoicePoint:
        """Branch on the open step with the fewest cells. `by_blame` favours steps that fail."""

        def rank(step: int) -> float:
            cell_count = slots[step].bit_count() + self._tie_break()
            return cell_count / self._blame[step] if by_blame else cell_count

        open_steps = (step for step, cells in enumerate(state) if cells)
        step = min(open_steps, key=rank)
        return ChoicePoint(state, step, self._branches(slots, step, free=union(state)))

    def _branches(self, slots: Slots, step: int, free: int) -> Iterator[Slots]:
        """Yield the slots with the step pinned to each of its cells.

        The cells with the fewest free neighbours come first, as they are the hardest to use later.
        """
        touching, cells = self._geometry.touching, members(slots[step])

        def free_neighbours(cell: int) -> float:
            return (touching(cell) & free).bit_count() + self._tie_break()

        while batch := list(islice(cells, CELLS_SORTED_AT_ONCE)):
            for cell in sorted(batch, key=free_neighbours):
                yield pin(slots, step, cell)


def _state(slots: Slots) -> State:
    return tuple([cells if cells.bit_count() > 1 else 0 for cells in slots])
