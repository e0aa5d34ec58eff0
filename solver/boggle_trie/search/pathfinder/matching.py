"""Pruning by the rule that every step needs a cell of its own.

For example, if two steps can only be on cells 3 and 4, no other step can be on either. In general,
a path is a bipartite matching of steps to cells, so a step keeps only the cells that it has in
some matching. This is Régin's filter for the "all different" constraint.
"""

from ...runtime.deadline import Deadline
from .bitboards import Slots, members, union


def prune_by_matching(slots: Slots, deadline: Deadline) -> Slots:
    """Return the slots without the cells that other steps need, or [] if there are too few."""
    matched = _matching(slots, deadline)
    if not matched:
        return []
    spare, tight_steps = _spare_cells(slots, matched, deadline)
    pruned = [(cells & spare) or cells for cells in slots]

    # The tight steps need all the cells that they hold. They can only exchange them in cycles.
    tight_steps = [step for step in tight_steps if slots[step] != matched[step]]
    while tight_steps:
        component = _exchangeable_cells(slots, matched, tight_steps, deadline)
        for step in tight_steps:
            if matched[step] & component:
                pruned[step] &= component
        tight_steps = [step for step in tight_steps if not matched[step] & component]
    return pruned


def _matching(slots: Slots, deadline: Deadline) -> list[int]:
    """Return a different cell for each step, or [] if that is impossible."""
    matched = [0] * len(slots)
    holder: dict[int, int] = {}  # from a cell's bit length to its step; single bits hash badly
    free = union(slots)
    for step in sorted(range(len(slots)), key=lambda step: slots[step].bit_count()):
        asked_by = {step: step}
        if not slots[step] & free:
            deadline.check()
            movable = _step_that_can_move(step, slots, free, holder, asked_by)
            if movable is None:
                return []
            step = movable
        options = slots[step] & free
        cell = options & -options
        free ^= cell
        while cell:  # each step takes the new cell, and hands its old one to the step that asked
            holder[cell.bit_length()] = step
            matched[step], cell = cell, matched[step]
            step = asked_by[step]
    return matched


def _step_that_can_move(
    first: int, slots: Slots, free: int, holder: dict[int, int], asked_by: dict[int, int]
) -> int | None:
    """Search breadth-first for an augmenting path, and return its last step or None.

    `first` asks the steps that hold its cells to move. They ask others in turn, until one has a
    free cell in its slot. `asked_by` is filled in with the step that asked each one.
    """
    queue, seen = [first], 0
    for step in queue:
        if slots[step] & free:
            return step
        for cell in members(slots[step] & ~seen):
            other = holder[cell.bit_length()]
            asked_by[other] = step
            queue.append(other)
        seen |= slots[step]
    return None


def _spare_cells(slots: Slots, matched: list[int], deadline: Deadline) -> tuple[int, list[int]]:
    """Return the cells that some matching leaves unused, and the *tight* steps, which have none.

    A step's cell is spare if the step can move to another cell that is spare.
    """
    spare = union(slots) & ~union(matched)
    tight_steps = list(range(len(slots)))
    while True:
        deadline.check()
        still_tight = []
        for step in tight_steps:
            if slots[step] & spare:
                spare |= matched[step]
            else:
                still_tight.append(step)
        if len(still_tight) == len(tight_steps):
            return spare, tight_steps
        tight_steps = still_tight[::-1]  # a chain of steps may run in either direction


def _exchangeable_cells(
    slots: Slots, matched: list[int], steps: list[int], deadline: Deadline
) -> int:
    """Return the cells that lie on a cycle of exchanges with the cell of the first of `steps`.

    They are a strongly connected component: the cells that it leads to, and that lead back to it.
    """
    leads_to = leads_back = matched[steps[0]]
    while True:
        deadline.check()
        before = leads_to, leads_back
        for step in steps:
            if matched[step] & leads_to:
                leads_to |= slots[step]
            if slots[step] & leads_back:
                leads_back |= matched[step]
        if (leads_to, leads_back) == before:
            return leads_to & leads_back
        steps = steps[::-1]
