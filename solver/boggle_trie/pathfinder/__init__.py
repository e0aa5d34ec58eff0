"""The strong search for one word, for boards on which plain backtracking stalls."""

from ..deadline import Deadline
from ..grid import Grid, Route
from ..scoring import Scoring


class Pathfinder:
    """Answers questions about single words on one grid. Made once a grid, and asked about many words."""

    def __init__(self, grid: Grid, deadline: Deadline) -> None:
        self._grid = grid
        self._deadline = deadline

    def could_hold(self, word: str) -> bool:
        """Return False if the board plainly lacks the letters for `word`. Costs a few microseconds."""
        raise NotImplementedError

    def route(self, word: str, through: int | None = None) -> Route | None:
        """Return a route of the folded `word`, which includes the cell `through` if given, or None."""
        raise NotImplementedError

    def best_route(self, word: str, scoring: Scoring, through: int | None = None) -> Route | None:
        """Return a best-scoring route of `word`, or None."""
        raise NotImplementedError

    def cells(self, word: str) -> set[int]:
        """Return the cells that lie on any route of `word`."""
        raise NotImplementedError
