"""The basic operations on slots, and the simplest search through them."""

from collections.abc import Iterable, Iterator

from .bitboards import BitPath, Slots
from .geometry import Geometry


def forward_pass(slots: Iterable[int], geometry: Geometry) -> Slots:
    """Return the slots without the cells that cannot be reached from the first slot.

    It ignores the rule that a cell is used only once. Return [] if a slot is left empty.
    """
    touching, reachable = geometry.touching, geometry.everything
    table = []
    for cells in slots:
        cells &= reachable
        if not cells:
            return []
        table.append(cells)
        reachable = touching(cells)
    return table


def backward_pass(slots: Slots, geometry: Geometry) -> Slots:
    """Return the slots without the cells from which the last slot cannot be reached, or []."""
    return forward_pass(reversed(slots), geometry)[::-1]


def narrow(slots: Slots, geometry: Geometry) -> Slots:
    """Return the table of the slots, or [] if a slot is left empty.

    Each cell that is left has a neighbour in the slot before it and in the slot after it.
    """
    return forward_pass(backward_pass(slots, geometry), geometry)


def pin(slots: Slots, step: int, cell: int) -> Slots:
    """Return the slots with one step on `cell`, and no other step there."""
    elsewhere = ~cell
    pinned = [cells & elsewhere for cells in slots]
    pinned[step] = cell
    return pinned


def pin_each_step(slots: Slots, cell: int) -> Iterator[Slots]:
    """Yield the slots with each step in turn pinned to `cell`, if that step can be there.

    Together, they hold all the paths through the cell.
    """
    return (pin(slots, step, cell) for step, cells in enumerate(slots) if cells & cell)


def guided_search(table: Slots, geometry: Geometry, backtracks: int) -> tuple[BitPath | None, bool]:
    """Return the first path in reading order or None, and whether that answer is final.

    It is plain backtracking that steps only where the table allows, and gives up after stepping
    back `backtracks` times. It answers for nearly every real word.
    """
    touching, free, length = geometry.touching, geometry.everything, len(table)
    path: BitPath = []
    untried = []  # for each step of the path, the other cells that it could take
    options = table[0]  # for the next step
    while True:
        if options:
            cell = options & -options
            path.append(cell)
            if len(path) == length:
                return path, True
            untried.append(options ^ cell)
            free ^= cell
            options = touching(cell) & table[len(path)] & free
        elif path and backtracks:
            backtracks -= 1
            free ^= path.pop()
            options = untried.pop()
        else:
            tried_everything = not path
            return None, tried_everything
