"""One path through a row of slots: a cheap search first, then deduction and guessing by turns."""

from collections import deque
from collections.abc import Generator, Iterator
from itertools import chain, groupby, islice, zip_longest
from random import Random
from typing import NamedTuple, TypeAlias

from .bitboards import BitPath, Geometry, Slots, members, union
from .pruning import propagate, with_room
from .slots import forward_pass, guided_search, narrow, pin

QUICK_RETREATS = 100
SHORTEST_WOUND = 30
CHOICES_PER_GUESS = 16  # a guess then gets about a third of the time

State: TypeAlias = tuple[int, ...]  # slots, with 0 for each step that is settled

MEMORY_BITS = 2**29  # for the stack, and as much again for the failed states
OVERHEAD_BITS = 320  # of one integer in a list
FIRST_FAILURES = 50  # before the first restart; each later one waits half as long again
CHOICE_RETREATS = 20  # of the guided search after each choice
SORTED_CELLS = 64  # at a time, since on a huge board a step may have a million

WANDER = 4  # the mean number of cells that chance adds to a turn's distance from the goal
NO_WAY_ON = 9  # ranks such a cell after one with all eight
STARTS = 64  # the first cells that are considered


def find_path(slots: Slots, geometry: Geometry) -> BitPath | None:
    """Return a path that takes one cell from each slot, or None."""
    geometry.deadline.check()
    table = forward_pass(reversed(slots), geometry)[::-1]
    if not table:
        return None
    path, final = guided_search(table, geometry, QUICK_RETREATS)
    if final:
        return path
    table = forward_pass(table, geometry)
    # The hard part may be easy if it comes first.
    path, final = guided_search(table[::-1], geometry, QUICK_RETREATS)
    if final:
        return path and path[::-1]
    table = narrow(with_room(propagate(table, geometry), geometry), geometry)
    if not table:
        return None
    # On a chessboard the first step's colour fixes every step's, so each colour can be counted.
    colours = (geometry.black, ~geometry.black)
    searches = [
        _hard_search(slots, [table[0] & colour, *table[1:]], geometry) for colour in colours
    ]
    return next(filter(None, chain.from_iterable(zip_longest(*searches))), None)


def _hard_search(slots: Slots, table: Slots, geometry: Geometry) -> Iterator[BitPath | None]:
    """Deduce and guess by turns. Yield None until there is a path; end if there is none."""
    table = narrow(table, geometry)
    if not table or any(union(table[half::2]).bit_count() < len(table[half::2]) for half in (0, 1)):
        return
    random = Random(0)  # the same question always gets the same path
    if len(slots) >= SHORTEST_WOUND:
        yield wind(slots, table, geometry, random)
    for choices, path in enumerate(Deduction(table, geometry, random), 1):
        yield path
        if choices % CHOICES_PER_GUESS == 0 and len(slots) >= SHORTEST_WOUND:
            way = random.choice((1, -1))
            yield wind(slots[::way], table[::way], geometry, random)[::way]


class Choice(NamedTuple):
    """A state, the step chosen in it, and the slots still to try: one row for each of its cells."""

    state: State
    step: int
    branches: Iterator[Slots]


class Deduction:
    """The complete search: propagate, choose a cell for the step with the fewest, and repeat.

    What it learns about its row of slots lasts from one restart to the next.
    """

    def __init__(self, table: Slots, geometry: Geometry, random: Random) -> None:
        self._table = table
        self._geometry = geometry
        self._random = random.random
        self._most_states = max(2, MEMORY_BITS // (len(table) * (geometry.size + OVERHEAD_BITS)))
        self._failed: set[State] = set()
        self._blame = [1] * len(table)  # how often choosing a cell for each step has failed

    def __iter__(self) -> Iterator[BitPath | None]:
        """Yield None after each choice, until there is a path to yield. End if there is none."""
        failures, by_blame = FIRST_FAILURES, False
        while not (yield from self._attempt(failures, by_blame)):
            failures, by_blame = failures + failures // 2, not by_blame

    def _attempt(self, failures: int, by_blame: bool) -> Generator[BitPath | None, None, bool]:
        """Search until so many choices have failed. Return whether everything was tried."""
        root = Choice((), 0, iter([self._table]))
        # A dive that is too deep for memory forgets its start, and then restarts.
        stack = deque([root], self._most_states)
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
                if path := guided_search(slots, self._geometry, CHOICE_RETREATS)[0]:
                    yield path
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
        """Choose the step with the fewest cells. `by_blame` favours the steps that fail most."""

        def freedom(step: int) -> float:
            return (slots[step].bit_count() + self._random()) / (
                self._blame[step] if by_blame else 1
            )

        step = min((step for step, cells in enumerate(state) if cells), key=freedom)
        return Choice(state, step, self._branches(slots, step, union(state)))

    def _branches(self, slots: Slots, step: int, free: int) -> Iterator[Slots]:
        """Try first the cells with the fewest free neighbours: they are hardest to use later."""
        touching, cells = self._geometry.touching, members(slots[step])
        while batch := list(islice(cells, SORTED_CELLS)):
            for cell in sorted(
                batch, key=lambda cell: (touching(cell) & free).bit_count() + self._random()
            ):
                yield pin(slots, step, cell)


def _state(slots: Slots) -> State:
    """Settled steps have left their mark on the open ones, so how they went no longer matters."""
    return tuple([cells if cells.bit_count() > 1 else 0 for cells in slots])


def wind(slots: Slots, table: Slots, geometry: Geometry, random: Random) -> BitPath:
    """Return a path through the slots, or [] if this guess fails. `table` is the slots, narrowed.

    It is for long runs of one letter, where deduction is slow and paths are many. It never proves a
    "no". It takes the cell with the fewest ways on (Warnsdorff's rule). When stuck, it joins its
    head to an earlier cell and walks the loop the other way (Pósa's rotation), which spells the
    same as long as the loop is all one letter.
    """
    touching, distance = geometry.touching, geometry.distance
    free = union(table)
    inner = free & geometry.touching_two(free)
    allowed = [table[0], *(cells & inner for cells in slots[1:-1]), table[-1]]
    run_starts = [0]
    for step in range(1, len(slots)):
        run_starts.append(run_starts[-1] if slots[step] == slots[step - 1] else step)

    starts = table[0] & ~inner or table[0]  # a path can use a dead end only as one of its ends
    head = random.choice(list(islice(members(starts), STARTS)))
    free ^= head
    path = [head.bit_length() - 1]  # cell numbers, which are quicker to search than bits
    turns = len(slots)
    while len(path) < len(slots):
        geometry.deadline.check()
        wanted = allowed[len(path)] & free
        if options := touching(head) & wanted:
            head = min(
                members(options), key=lambda cell: (touching(cell) & free).bit_count() or NO_WAY_ON
            )
            free ^= head
            path.append(head.bit_length() - 1)
            continue
        joints = [
            0,
            *(
                path.index(cell.bit_length() - 1) + 1
                for cell in members(touching(head) & inner & ~free)
            ),
        ]
        joints = [joint for joint in joints if run_starts[len(path) - 1] <= joint < len(path) - 1]
        if not (joints and wanted and turns):
            return []
        turns -= 1
        other_colour = ~geometry.black if head & geometry.black else geometry.black
        goal = (wanted & other_colour or wanted).bit_length() - 1
        joint = min(
            joints, key=lambda joint: distance(path[joint], goal) + random.expovariate(1 / WANDER)
        )
        path[joint:] = path[joint:][::-1]
        head = 1 << path[-1]
    return [1 << number for number in path]
