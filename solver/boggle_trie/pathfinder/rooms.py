"""A path that leaves a room through its only door cannot come back: a bound from the block-cut tree."""

from collections.abc import Iterator

from .bitboards import Geometry, Slots, union

NO_WAY = -(2**40)
SHORTEST = 5  # shorter paths are tried faster than they are bounded
MOST_BITS = 2**27  # the region's cells times the board's, which is what bounding costs in time and memory


def with_room(slots: Slots, geometry: Geometry) -> Slots:
    """Return the slots without the cells that no path of their length can visit, whatever its letters, or []."""
    unseen = union(slots)
    if len(slots) < SHORTEST or unseen.bit_count() * geometry.size > MOST_BITS:
        return slots
    usable, terminals = 0, slots[0] | slots[-1]
    while starts := unseen & slots[0]:
        part = passable = starts & -starts
        rooms = list(_rooms(part, unseen, geometry))
        for door, room in rooms:
            cells = union(room)
            part |= cells
            if cells & (terminals | passable):  # otherwise a path that went in could neither end there nor leave
                passable |= cells | door
        unseen ^= part
        if passable.bit_count() >= len(slots) and _longest_possible(rooms, slots[0], slots[-1]) >= len(slots):
            usable |= passable
    return [cells & usable for cells in slots] if usable else []


def _longest_possible(rooms: list[tuple[int, list[int]]], starts: int, ends: int) -> int:
    """Return the cells of the longest way from a start to an end, if it could fill each room that it crosses."""
    longest = 0
    # From each door, the most cells on a way to a start, and to an end, through the rooms behind it.
    behind: dict[int, tuple[int, int]] = {}
    for door, room in rooms:
        to_start = to_end = NO_WAY  # the best of the room's cells so far
        for cell in (*room, door):
            start, end = behind.get(cell.bit_length()) or (1 if cell & starts else NO_WAY, 1 if cell & ends else NO_WAY)
            longest = max(longest, max(start + to_end, end + to_start) + len(room) - 1)
            if cell is door:
                behind[door.bit_length()] = max(start, to_start + len(room)), max(end, to_end + len(room))
            to_start, to_end = max(to_start, start), max(to_end, end)
    return longest


def _rooms(cell: int, region: int, geometry: Geometry) -> Iterator[tuple[int, list[int]]]:
    """Yield each biconnected component that `cell` leads to, as its door and its other cells, the innermost first."""
    touching = geometry.touching
    unseen = region ^ cell
    waiting: list[int] = []  # seen, and not yet in a room
    above = 0  # the cells on the way from the first one to `cell`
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
