"""Every step needs a cell of its own: a bipartite matching of steps to cells, and what it rules out."""

from ..deadline import Deadline
from .bitboards import Slots, members, union


def share_out(slots: Slots, deadline: Deadline) -> Slots:
    """Return the slots without the cells that other steps cannot spare, or [] if there are too few to go round."""
    held = _matching(slots, deadline)
    if not held:
        return []

    # A step can give up its cell if it can move to one that is spare, or that another step can give up.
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

    # The other steps need all the cells that they hold, and can only trade them round in circles.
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
    """Return the cells that can be traded with that of the first step: its strongly connected component."""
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
