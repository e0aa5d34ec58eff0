"""Pruning by the shape of the region that a path can use, whatever its letters.

    a a . . . a a      Two rooms, joined by a corridor. A path that leaves a room through its only
    a a a a a a a      door cannot come back. So it cannot visit a side room unless it starts or
    . . . a . . .      ends there, and it is no longer than the rooms that it passes through.

In graph theory, a room is a biconnected component, a door is a cut vertex, and together they form
the block-cut tree. Each step along a corridor is a room of two cells.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .bitboards import Slots, union
from .geometry import Geometry

MIN_STEPS = 5  # a shorter path is searched faster than it is pruned
MAX_BITS = 2**27  # the region's cells times the board's, which decides the time and the memory
UNREACHABLE = -(2**40)  # a length that stays negative, whatever is added to it


class Room(NamedTuple):
    """A part of a region that stays connected when any one cell is removed."""

    door: int  # its cell on the way to where the search of the region began
    cells: list[int]  # its other cells


def prune_by_rooms(slots: Slots, geometry: Geometry) -> Slots:
    """Return the slots without the cells that no path of their length can visit, or []."""
    unseen = union(slots)
    if len(slots) < MIN_STEPS or unseen.bit_count() * geometry.size > MAX_BITS:
        return slots
    starts, ends = slots[0], slots[-1]
    usable = 0
    while unseen_starts := unseen & starts:  # once for each connected part of the region
        first = unseen_starts & -unseen_starts
        rooms = list(_rooms(first, unseen, geometry))
        connected, passable = _connected_and_passable(first, rooms, starts | ends)
        unseen ^= connected
        has_enough_cells = passable.bit_count() >= len(slots)
        if has_enough_cells and _longest_possible(rooms, starts, ends) >= len(slots):
            usable |= passable
    return [cells & usable for cells in slots] if usable else []


def _connected_and_passable(first: int, rooms: list[Room], path_ends: int) -> tuple[int, int]:
    """Return all the cells of the rooms, and those of the rooms that a path could visit.

    A path can visit a room only if one of `path_ends` is in that room or in a room behind it.
    """
    connected = passable = first
    for room in rooms:
        cells = union(room.cells)
        connected |= cells
        if cells & (path_ends | passable):
            passable |= cells | room.door
    return connected, passable


def _longest_possible(rooms: list[Room], starts: int, ends: int) -> int:
    """Return the length of the longest path from a start to an end, if it could fill its rooms."""
    longest = 0
    # For each door, the most cells on a path from there to a start, and to an end, in the rooms
    # behind it. The key is the door's bit length, because single bits hash badly.
    behind: dict[int, tuple[int, int]] = {}
    for door, cells in rooms:
        best_to_start = best_to_end = UNREACHABLE  # among the cells of this room so far
        for cell in (*cells, door):
            if cell.bit_length() in behind:
                to_start, to_end = behind[cell.bit_length()]
            else:
                to_start = 1 if cell & starts else UNREACHABLE
                to_end = 1 if cell & ends else UNREACHABLE
            # A path may enter the room at this cell, fill it, and leave at an earlier cell.
            both_ends = max(to_start + best_to_end, to_end + best_to_start)
            longest = max(longest, both_ends + len(cells) - 1)
            if cell is door:
                behind[door.bit_length()] = (
                    max(to_start, best_to_start + len(cells)),
                    max(to_end, best_to_end + len(cells)),
                )
            best_to_start = max(best_to_start, to_start)
            best_to_end = max(best_to_end, to_end)
    return longest


def _rooms(first: int, region: int, geometry: Geometry) -> Iterator[Room]:
    """Yield the rooms that are connected to the cell `first`, each after those that lie behind it.

    This is the depth-first search of Hopcroft and Tarjan. A cell is a door if the cells that were
    found from one of its neighbours touch none of its ancestors.
    """
    touching = geometry.touching
    cell, unseen = first, region ^ first
    ancestors = 0  # the cells on the way from `first` to `cell`
    waiting: list[int] = []  # the cells that were seen, and are not yet in a room
    # `touched` has the neighbours of `cell` and of all the cells that were found from it.
    neighbours = touched = touching(cell)
    stack: list[tuple[int, int, int, int]] = []
    while stack or neighbours & unseen:
        if options := neighbours & unseen:
            stack.append((cell, neighbours, touched, len(waiting)))
            ancestors |= cell
            cell = options & -options
            unseen ^= cell
            waiting.append(cell)
            neighbours = touched = touching(cell)
        else:
            touched_by_child = touched
            cell, neighbours, touched, room_start = stack.pop()
            ancestors ^= cell
            touched |= touched_by_child
            if not touched_by_child & ancestors:
                yield Room(cell, waiting[room_start:])
                del waiting[room_start:]
