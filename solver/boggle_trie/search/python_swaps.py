"""The python engine's searches on a grid with swaps. Each collects from `words_with_swaps`."""

from ..board.grid import Grid, NumberedPath
from ..dictionary.trie import Node
from ..rules.scoring import Scoring
from .budget import Budget, Stalled
from .finds import Find
from .swaps.search import SwapPath, cells_in, words_with_swaps


def finds(grid: Grid, root: Node, scoring: Scoring, budget: Budget) -> tuple[dict[str, Find], bool]:
    """Return each word with its best path, and whether the search ended."""
    found: dict[str, Find] = {}
    try:
        for node, paths in words_with_swaps(grid, root, scoring.value, budget):
            if len(node.prefix) >= scoring.rules.min_length:
                found[node.prefix] = _best_find(node, paths, scoring)
    except Stalled:
        return found, False
    return found, True


def _best_find(node: Node, paths: list[SwapPath], scoring: Scoring) -> Find:
    """Return a word with its best path: most points, then fewest swaps, then first found."""
    # Most paths of a word have the same totals. Only the first of those is scored.
    first_by_totals: dict[tuple[int, int, int], SwapPath] = {}
    for path in paths:
        first_by_totals.setdefault((path.letter_sum, path.multiplier, path.swaps), path)

    def points(path: SwapPath) -> int:
        return scoring.total(len(node.prefix), path.letter_sum, path.multiplier)

    best = max(first_by_totals.values(), key=lambda path: (points(path), -path.swaps))
    return Find(node.spelling, points(best), best.cells())


def paths_through(
    grid: Grid, root: Node, cell: int, budget: Budget
) -> tuple[dict[str, NumberedPath], bool]:
    """Return each word's path through a cell with fewest swaps, and whether the search ended."""
    best_paths: dict[str, NumberedPath] = {}
    try:
        for node, paths in words_with_swaps(grid, root, len, budget):
            if passing := [path for path in paths if path.used & (1 << cell)]:
                best_paths[node.prefix] = min(passing, key=lambda path: path.swaps).cells()
    except Stalled:
        return best_paths, False
    return best_paths, True


def cell_counts(grid: Grid, root: Node, budget: Budget, starts: bool) -> list[int] | None:
    """Return how many words pass through each cell, or start there. None means a stall."""
    counts = [0] * len(grid.cells)
    try:
        for _, paths in words_with_swaps(grid, root, len, budget):
            cells = 0
            for path in paths:
                cells |= (1 << path.cells()[0]) if starts else path.used
            for cell in cells_in(cells):
                counts[cell] += 1
    except Stalled:
        return None
    return counts
