"""The dynamic-programming table: a step can be on a cell only if the steps around it can be next to that cell."""

from collections.abc import Iterable, Iterator

from .bitboards import Geometry, Slots


def sweep(slots: Iterable[int], geometry: Geometry) -> Slots:
    """Return each slot's cells that a walk through the earlier slots can reach, or [] if one has none."""
    touching, reachable = geometry.touching, geometry.everything
    table = []
    for cells in slots:
        cells &= reachable
        if not cells:
            return []
        table.append(cells)
        reachable = touching(cells)
    return table


def narrow(slots: Slots, geometry: Geometry) -> Slots:
    """Return each slot's cells that lie on a walk through all the slots, or []. A walk may use a cell twice."""
    return sweep(reversed(sweep(reversed(slots), geometry)), geometry)


def pin(slots: Slots, step: int, cell: int) -> Slots:
    """Return the slots with one step on `cell`, and no other step there."""
    elsewhere = ~cell
    pinned = [cells & elsewhere for cells in slots]
    pinned[step] = cell
    return pinned


def pinnings(slots: Slots, cell: int) -> Iterator[Slots]:
    """Yield the slots once for each step that could be on `cell`. Between them they hold all the paths through it."""
    return (pin(slots, step, cell) for step, cells in enumerate(slots) if cells & cell)
