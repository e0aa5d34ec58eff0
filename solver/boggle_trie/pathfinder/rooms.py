"""A path that leaves a room through its only door cannot come back: a bound from the block-cut tree."""

from collections.abc import Iterator

from .bitboards import Geometry, Slots, union

NO_WAY = -(2**40)
SHORTEST = 5  # shorter paths are tried faster than they are bounded
MOST_BITS = 2**26  # the region's cells times the board's, which is what bounding costs in time and memory


def has_room(slots: Slots, geometry: Geometry) -> bool:
    """Return False if the slots' cells cannot hold so long a path, whatever their letters."""
    region = union(slots)
    if len(slots) < SHORTEST or region.bit_count() * geometry.size > MOST_BITS:
        return True
    return _longest_possible(region, slots[0], slots[-1], geometry) >= len(slots)


def _longest_possible(region: int, starts: int, ends: int, geometry: Geometry) -> int:
    """Return a bound on the cells of any path, of two cells or more, within `region` from a start to an end."""
    longest = 0
    # From each door, the most cells on a way to a start, and to an end, through the rooms behind it.
    behind: dict[int, tuple[int, int]] = {}

    def ways(cell: int) -> tuple[int, int]:
        return behind.get(cell.bit_length()) or (1 if cell & starts else NO_WAY, 1 if cell & ends else NO_WAY)

    for door, room in _rooms(region, geometry):
        to_start = to_end = NO_WAY
        size = len(room)
        for cell in (*room, door):
            start, end = ways(cell)
            longest = max(longest, max(start + to_end, end + to_start) + size - 1)
            if cell is door:
                behind[door.bit_length()] = max(start, to_start + size), max(end, to_end + size)
            to_start, to_end = max(to_start, start), max(to_end, end)
    return longest


def _rooms(region: int, geometry: Geometry) -> Iterator[tuple[int, list[int]]]:
    """Yield each biconnected component as its door and its other cells, the innermost first."""
    touching = geometry.touching
    unseen = region
    while unseen:
        cell = unseen & -unseen
        unseen ^= cell
        waiting: list[int] = []  # seen, and not yet in a room
        above = 0  # the cells on the way from the root to `cell`
        near = reach = touching(cell)  # `reach` has the neighbours of `cell` and of everything found from it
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
