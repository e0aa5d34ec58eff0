"""Plain backtracking that steps only where the table allows. It settles nearly every real word."""

from .bitboards import Geometry, Slots, Trail


def guided_search(table: Slots, geometry: Geometry, retreats: int) -> tuple[Trail | None, bool]:
    """Return the first trail in reading order or None, and whether that is final after so many steps back."""
    touching, free, length = geometry.touching, geometry.everything, len(table)
    trail: Trail = []
    untried = []
    options = table[0]
    while True:
        if options:
            cell = options & -options
            trail.append(cell)
            if len(trail) == length:
                return trail, True
            untried.append(options ^ cell)
            free ^= cell
            options = touching(cell) & table[len(trail)] & free
        elif trail and retreats:
            retreats -= 1
            free ^= trail.pop()
            options = untried.pop()
        else:
            return None, not trail
