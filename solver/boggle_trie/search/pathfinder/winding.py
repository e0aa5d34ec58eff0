"""A quick guess at a path with long runs of one letter, where deduction is slow and paths are many.

The path grows at its *head*, which is its last cell. It takes the neighbour with the fewest free
neighbours of its own (Warnsdorff's rule). When it is stuck, it reverses its end (Pósa's rotation).
For example, if E is next to B, the path A B C D E becomes A B E D C, and can go on from C. That
spells the same word as long as C, D and E have the same letter.
"""

from itertools import islice
from random import Random

from .bitboards import BitPath, Slots, members, union
from .geometry import Geometry

MAX_STARTS = 64  # the first cell is drawn from at most so many
DEAD_END_RANK = 9  # puts a cell with no free neighbour after one with all eight
DISTANCE_NOISE = 4  # the mean of the random number of cells that is added to a distance


def wind(slots: Slots, table: Slots, geometry: Geometry, random: Random) -> BitPath | None:
    """Return a path through the slots, or None if this guess fails, which proves nothing.

    `table` is the slots, narrowed.
    """
    touching = geometry.touching
    free = union(table)
    inner = free & geometry.touching_two(free)  # the other cells can only be an end of the path
    allowed = [table[0], *(cells & inner for cells in slots[1:-1]), table[-1]]
    run_starts = _run_starts(slots)

    def rank(cell: int) -> int:
        return (touching(cell) & free).bit_count() or DEAD_END_RANK

    starts = (table[0] & ~inner) or table[0]
    head = random.choice(list(islice(members(starts), MAX_STARTS)))
    free ^= head
    path = [head.bit_length() - 1]  # cell numbers, which are quicker to search than bitboards
    rotations_left = len(slots)
    while len(path) < len(slots):
        geometry.deadline.check()
        wanted = allowed[len(path)] & free
        if options := touching(head) & wanted:
            head = min(members(options), key=rank)
            free ^= head
            path.append(head.bit_length() - 1)
            continue
        pivots = _pivots(path, touching(head) & inner & ~free, run_starts[len(path) - 1])
        if not (pivots and wanted and rotations_left):
            return None
        rotations_left -= 1
        pivot = _nearest_pivot(path, pivots, _goal(head, wanted, geometry), geometry, random)
        path[pivot:] = path[pivot:][::-1]
        head = 1 << path[-1]
    return [1 << number for number in path]


def _run_starts(slots: Slots) -> list[int]:
    """Return for each step where its run of equal slots starts: [0, 1, 1, 1, 4] for BAAAC."""
    starts = [0]
    for step in range(1, len(slots)):
        starts.append(starts[-1] if slots[step] == slots[step - 1] else step)
    return starts


def _pivots(path: list[int], beside_head: int, run_start: int) -> list[int]:
    """Return the steps from which the end of the path can be reversed.

    `beside_head` has the cells of the path that its head may be joined to. The reversed part must
    lie within the run of one letter that begins at `run_start`. Step 0 reverses the whole path.
    """
    after_a_join = [path.index(cell.bit_length() - 1) + 1 for cell in members(beside_head)]
    return [step for step in (0, *after_a_join) if run_start <= step < len(path) - 1]


def _goal(head: int, wanted: int, geometry: Geometry) -> int:
    """Return the number of a wanted cell to move towards, of the colour that comes next if any."""
    other_colour = ~geometry.black if head & geometry.black else geometry.black
    return ((wanted & other_colour) or wanted).bit_length() - 1


def _nearest_pivot(
    path: list[int], pivots: list[int], goal: int, geometry: Geometry, random: Random
) -> int:
    """Return the pivot that brings the head near the goal. Chance keeps it out of a cycle."""

    def noisy_distance(pivot: int) -> float:
        return geometry.distance(path[pivot], goal) + random.expovariate(1 / DISTANCE_NOISE)

    return min(pivots, key=noisy_distance)
