"""Removing cells that no path can use: by propagation, by matching, and by the size of rooms."""

from collections.abc import Iterator

from ...runtime.deadline import Deadline
from .bitboards import Geometry, Slots, members, union

# In a corridor each round removes only one more cell, so making a choice is quicker than going on.
ROUNDS = 6

NO_WAY = -(2**40)
SHORTEST_BOUNDED = 5  # shorter paths are tried faster than they are bounded
# Bounding costs time and memory in proportion to the region's cells times the board's.
MOST_BOUNDED_BITS = 2**27


def propagate(slots: Slots, geometry: Geometry) -> Slots:
    """Return slots that hold the same paths in fewer cells, or [] if they plainly hold none.

    A step left with one cell is settled: no other step has that cell, and the steps before and
    after are next to it.
    """
    slots = _settle(slots, geometry)
    for _ in range(ROUNDS):
        fewer = _way_in_and_out(slots, geometry)
        if fewer == slots:
            break
        slots = _settle(fewer, geometry)
    for _ in range(ROUNDS):
        fewer = _way_in_and_out(share_out(slots, geometry.deadline), geometry)
        if fewer == slots:
            break
        slots = _settle(fewer, geometry)
    return slots


def _settle(slots: Slots, geometry: Geometry) -> Slots:
    """Narrow the slots, and close each settled cell to the other steps, until nothing changes."""
    while slots:
        geometry.deadline.check()
        before, slots = (
            slots,
            _settling_pass(_settling_pass(slots, geometry)[::-1], geometry)[::-1],
        )
        if slots == before:
            break
    return slots


def _settling_pass(slots: Slots, geometry: Geometry) -> Slots:
    settled = [cells for cells in slots if cells.bit_count() == 1]
    taken = union(settled)
    if taken.bit_count() < len(settled):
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


def _way_in_and_out(slots: Slots, geometry: Geometry) -> Slots:
    """An inner step needs two different neighbours, so a dead end can only start or end a path."""
    touching_two, fewer = geometry.touching_two, slots.copy()
    for step in range(1, len(slots) - 1):
        before, after = fewer[step - 1], fewer[step + 1]
        if before & after:
            fewer[step] &= touching_two(before | after)
    return fewer


def share_out(slots: Slots, deadline: Deadline) -> Slots:
    """Return the slots without the cells that other steps cannot spare, or [] if cells run out.

    Every step needs a cell of its own, so a path is a bipartite matching of steps to cells.
    """
    held = _matching(slots, deadline)
    if not held:
        return []

    # A step can give up its cell if it can move to a spare one, or to one that another gives up.
    spare = union(slots) & ~union(held)
    tight = list(range(len(slots)))
    while True:
        deadline.check()
        still_tight = []
        for step in tight:
            if slots[step] & spare:
                spare |= held[step]
            else:
                still_tight.append(step)
        if len(still_tight) == len(tight):
            break
        tight = still_tight[::-1]
    shared = [cells & spare or cells for cells in slots]

    # The other steps need all the cells that they hold, and can only trade them in circles.
    tight = [step for step in tight if slots[step] != held[step]]
    while tight:
        circle = _circle(slots, held, tight, deadline)
        for step in tight:
            if held[step] & circle:
                shared[step] &= circle
        tight = [step for step in tight if not held[step] & circle]
    return shared


def _matching(slots: Slots, deadline: Deadline) -> list[int]:
    """Return a different cell for each step, or []."""
    held = [0] * len(slots)
    holder: dict[int, int] = {}  # by bit length, since single bits hash badly
    free = union(slots)
    for step in sorted(range(len(slots)), key=lambda step: slots[step].bit_count()):
        asked_by = {step: step}
        if not slots[step] & free:
            deadline.check()
            queue, unseen = [step], -1
            for step in queue:
                if slots[step] & free:
                    break
                for cell in members(slots[step] & unseen):
                    other = holder[cell.bit_length()]
                    asked_by[other] = step
                    queue.append(other)
                unseen &= ~slots[step]
            else:
                return []
        options = slots[step] & free
        cell = options & -options
        free ^= cell
        while cell:  # each step takes the new cell and hands its old one to the step that asked
            holder[cell.bit_length()] = step
            held[step], cell, step = cell, held[step], asked_by[step]
    return held


def _circle(slots: Slots, held: list[int], steps: list[int], deadline: Deadline) -> int:
    """Return the cells that can be traded with the first step's: a strongly connected component."""
    onward = back = held[steps[0]]
    while True:
        deadline.check()
        before = onward, back
        for step in steps:
            if held[step] & onward:
                onward |= slots[step]
            if slots[step] & back:
                back |= held[step]
        if (onward, back) == before:
            return onward & back
        steps = steps[::-1]


def with_room(slots: Slots, geometry: Geometry) -> Slots:
    """Return the slots without the cells that no path of their length can visit, or [].

    Letters are ignored. A path that leaves a room through its only door cannot come back: a bound
    from the block-cut tree.
    """
    unseen = union(slots)
    if len(slots) < SHORTEST_BOUNDED or unseen.bit_count() * geometry.size > MOST_BOUNDED_BITS:
        return slots
    usable, terminals = 0, slots[0] | slots[-1]
    while starts := unseen & slots[0]:
        part = passable = starts & -starts
        rooms = list(_rooms(part, unseen, geometry))
        for door, room in rooms:
            cells = union(room)
            part |= cells
            # Otherwise a path that went in could neither end there nor leave.
            if cells & (terminals | passable):
                passable |= cells | door
        unseen ^= part
        large_enough = passable.bit_count() >= len(slots)
        if large_enough and _longest_possible(rooms, slots[0], slots[-1]) >= len(slots):
            usable |= passable
    return [cells & usable for cells in slots] if usable else []


def _longest_possible(rooms: list[tuple[int, list[int]]], starts: int, ends: int) -> int:
    """Return the length of the longest way from a start to an end, if it could fill its rooms."""
    longest = 0
    # From each door, the most cells on a way to a start, and to an end, in the rooms behind it.
    behind: dict[int, tuple[int, int]] = {}
    for door, room in rooms:
        to_start = to_end = NO_WAY  # the best of the room's cells so far
        for cell in (*room, door):
            start, end = behind.get(cell.bit_length()) or (
                1 if cell & starts else NO_WAY,
                1 if cell & ends else NO_WAY,
            )
            longest = max(longest, max(start + to_end, end + to_start) + len(room) - 1)
            if cell is door:
                behind[door.bit_length()] = (
                    max(start, to_start + len(room)),
                    max(end, to_end + len(room)),
                )
            to_start, to_end = max(to_start, start), max(to_end, end)
    return longest


def _rooms(cell: int, region: int, geometry: Geometry) -> Iterator[tuple[int, list[int]]]:
    """Yield each biconnected component that `cell` leads to, the innermost first.

    A component comes as its door and its other cells.
    """
    touching = geometry.touching
    unseen = region ^ cell
    waiting: list[int] = []  # seen, and not yet in a room
    above = 0  # the cells on the way from the first one to `cell`
    # `reach` has the neighbours of `cell` and of everything found from it.
    near = reach = touching(cell)
    stack: list[tuple[int, int, int, int]] = []
    while stack or near & unseen:
        if onward := near & unseen:
            stack.append((cell, near, reach, len(waiting)))
            above |= cell
            cell = onward & -onward
            unseen ^= cell
            waiting.append(cell)
            near = reach = touching(cell)
        else:
            inner_reach = reach
            cell, near, reach, mark = stack.pop()
            above ^= cell
            reach |= inner_reach
            if not inner_reach & above:
                yield cell, waiting[mark:]
                del waiting[mark:]
