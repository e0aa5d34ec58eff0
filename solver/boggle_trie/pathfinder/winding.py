"""A quick guess for long runs of one letter, where deduction is slow and paths are many. It never proves a "no"."""

from itertools import islice
from random import Random

from .bitboards import Geometry, Slots, Trail, members, union

WANDER = 4  # the mean number of cells that chance adds to a turn's distance from the goal
NO_WAY_ON = 9  # ranks such a cell after one with all eight
STARTS = 64  # the first cells that are considered


def wind(slots: Slots, table: Slots, geometry: Geometry, random: Random) -> Trail:
    """Return a path through the slots, or [] if this guess fails. `table` is the slots, narrowed.

    It takes the cell with the fewest ways on (Warnsdorff's rule). When stuck, it joins its head to an earlier cell
    and walks the loop the other way (Pósa's rotation), which spells the same as long as the loop is all one letter.
    """
    touching, distance = geometry.touching, geometry.distance
    free = union(table)
    inner = free & geometry.touching_two(free)
    allowed = [table[0], *(cells & inner for cells in slots[1:-1]), table[-1]]
    run_starts = [0]
    for step in range(1, len(slots)):
        run_starts.append(run_starts[-1] if slots[step] == slots[step - 1] else step)

    head = random.choice(list(islice(members(table[0] & ~inner or table[0]), STARTS)))  # a dead end must be an end
    free ^= head
    route = [head.bit_length() - 1]  # cell numbers, which are quicker to search than bits
    turns = len(slots)
    while len(route) < len(slots):
        geometry.deadline.check()
        wanted = allowed[len(route)] & free
        if options := touching(head) & wanted:
            head = min(members(options), key=lambda cell: (touching(cell) & free).bit_count() or NO_WAY_ON)
            free ^= head
            route.append(head.bit_length() - 1)
            continue
        joints = [0, *(route.index(cell.bit_length() - 1) + 1 for cell in members(touching(head) & inner & ~free))]
        joints = [joint for joint in joints if run_starts[len(route) - 1] <= joint < len(route) - 1]
        if not (joints and wanted and turns):
            return []
        turns -= 1
        other_colour = ~geometry.black if head & geometry.black else geometry.black
        goal = (wanted & other_colour or wanted).bit_length() - 1
        joint = min(joints, key=lambda joint: distance(route[joint], goal) + random.expovariate(1 / WANDER))
        route[joint:] = route[joint:][::-1]
        head = 1 << route[-1]
    return [1 << number for number in route]
