"""The geometry of straight lines, in which a cell touches only the next one in a direction."""

from ...board.grid import Grid
from ...runtime.deadline import Deadline
from ..straight import OneWay
from .bitboards import Geometry


class LineGeometry(Geometry):
    """`touching(cells)` gives the cells from which a step in one direction leads into `cells`."""

    def __init__(self, grid: Grid, way: OneWay, deadline: Deadline) -> None:
        super().__init__(grid, deadline)
        self._way = way
        self._wrap = grid.wrap

    def _touching(self, cells: int) -> int:
        self.deadline.check()
        if self._way.right:
            left, right = self._sideways(cells, self._wrap)
            cells = left if self._way.right > 0 else right
        if self._way.down:
            up, down = self._up_and_down(cells, self._wrap)
            cells = up if self._way.down > 0 else down
        return cells
