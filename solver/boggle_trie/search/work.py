"""Statistics of the plain search: its paths at each depth, with and without pruning."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from ..board.grid import Grid
from ..runtime.deadline import Deadline
from .path_counts import PathCount, count_paths
from .reasons import Step


class DepthCounts(NamedTuple):
    """What the search did at one depth, or at several together."""

    unpruned: PathCount | None  # the paths if nothing were pruned; None if they were not counted
    walked: int  # the paths that start a word
    pruned: int  # the paths that were dropped
    words: int  # those that were found

    @classmethod
    def total(cls, parts: Sequence["DepthCounts"]) -> "DepthCounts":
        """Return the sum of the parts."""
        counts = [part.unpruned for part in parts if part.unpruned]
        return cls(
            PathCount.total(counts) if len(counts) == len(parts) else None,
            sum(part.walked for part in parts),
            sum(part.pruned for part in parts),
            sum(part.words for part in parts),
        )


class Statistics(NamedTuple):
    """The work of a whole search."""

    by_depth: list[DepthCounts]  # from depth 1
    total: DepthCounts


class StepCounter:
    """Counts the steps of a trace by action and depth."""

    def __init__(self) -> None:
        self._steps: Counter[tuple[str, int]] = Counter()

    def add(self, step: Step) -> None:
        """Count one step."""
        # A pruned cell is not in its step's path, so the path that was dropped is one cell deeper.
        depth = len(step.path) + 1 if step.action == "pruned" else len(step.path)
        self._steps[step.action, depth] += 1

    def total(self, action: str) -> int:
        """Return the number of steps with this action."""
        return sum(count for (other, _), count in self._steps.items() if other == action)

    def statistics(self, grid: Grid, deadline: Deadline) -> Statistics:
        """Return the statistics of a trace that has ended. Raise SearchTimeout at the deadline."""
        steps = self._steps
        reached = max((depth for _, depth in steps), default=0)
        counts, complete = count_paths(grid, reached, deadline)
        by_depth = [
            DepthCounts(count, steps["add", depth], steps["pruned", depth], steps["found", depth])
            for depth, count in zip_longest(range(1, max(reached, len(counts)) + 1), counts)
        ]
        total = DepthCounts.total(by_depth)
        return Statistics(by_depth, total if complete else total._replace(unpruned=None))
