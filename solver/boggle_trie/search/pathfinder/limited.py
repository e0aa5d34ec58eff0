"""A pathfinder that gives up after a counted effort, so that its answers never depend on time."""

from ...board.grid import Grid
from ...runtime.deadline import Deadline
from .pathfinder import Pathfinder

CHECKS_PER_EFFORT = 10  # the work between so many checks takes about as long as an easy lookup
CELLS_THAT_DOUBLE_THE_COST = 8_000  # each set of cells is an integer with a bit for every cell


class TooMuchEffort(Exception):
    """A pathfinder has used up the effort that it was allowed."""


def limited_pathfinder(grid: Grid, effort: int) -> Pathfinder:
    """Return a pathfinder that raises TooMuchEffort after the work of so many easy lookups."""
    slowdown = 1 + len(grid.cells) / CELLS_THAT_DOUBLE_THE_COST
    limit = _EffortLimit(effort / slowdown)
    limit.pathfinder = Pathfinder(grid, limit)
    return limit.pathfinder


class _EffortLimit(Deadline):
    """Takes the place of a deadline, which the pathfinder checks in every loop.

    The checks count as effort too, because some of those loops never call the geometry.
    """

    def __init__(self, effort: float) -> None:
        super().__init__()
        self.pathfinder: Pathfinder | None = None
        self._allowed = effort
        self._checks = 0

    def check(self) -> None:
        """Raise TooMuchEffort if the effort is used up."""
        self._checks += 1
        if self._checks % CHECKS_PER_EFFORT or self.pathfinder is None:
            return
        if self.pathfinder.effort + self._checks // CHECKS_PER_EFFORT > self._allowed:
            raise TooMuchEffort
