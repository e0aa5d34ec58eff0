"""The plain search of a whole board, step by step.

This is `walk` of `dfs.py`, written so that it also reports each cell that it skips and each step
back. It tries the same paths in the same order.
"""

import sys
from collections.abc import Container, Iterable, Iterator

from ..board.grid import Grid
from ..board.paths import Path
from ..dictionary.lazy_trie import lazy_root
from ..dictionary.lexicon import Lexicon
from ..dictionary.trie import Node
from ..rules.rules import NEEDS_NO_SWAPS
from ..runtime.deadline import Deadline
from .budget import Budget
from .dfs import nodes_after
from .next_cells import line_follower, neighbour_table
from .reasons import Step


def check_traceable(grid: Grid) -> None:
    """Raise InputError if the plain search is not the one that solves this grid."""
    if grid.swaps:
        raise NEEDS_NO_SWAPS.error(what="a search can be shown step by step")


def trace_board(
    grid: Grid, lexicon: Lexicon, min_length: int, deadline: Deadline
) -> Iterator[Step]:
    """Yield the steps of the search for the words of at least `min_length` letters.

    `Solver.trace` describes them. Raise SearchTimeout at the deadline.
    """
    with deadline.paused():  # a timeout is for searching, not for loading
        root = lazy_root(lexicon, min_length)
        root.children()
    deadline.check()
    for step in _steps(grid, root, Budget(sys.maxsize, deadline)):
        yield step
        deadline.check()


def _steps(grid: Grid, root: Node, budget: Budget) -> Iterator[Step]:
    neighbours, next_in_line = neighbour_table(grid), line_follower(grid)
    found: set[str] = set()
    numbers: list[int] = []  # of the cells of the current path
    # For the empty path and after each cell: the path so far, its node, and the moves from there
    # that are still to try.
    path: Path = ()
    stack = [(path, root, _moves(grid, root, range(len(grid.cells)), budget))]
    while stack:
        path, node, moves = stack[-1]
        move = next(moves, None)
        if move is None:
            stack.pop()
            if stack:
                numbers.pop()
                shorter, parent, _ = stack[-1]
                yield Step("remove", path[-1], shorter, parent.prefix)
            continue
        number, child = move
        cell = divmod(number, grid.columns)
        if number in numbers:
            yield Step("used", cell, path, node.prefix)
        elif child is None:
            yield Step("pruned", cell, path, node.prefix)
        else:
            numbers.append(number)
            path = (*path, cell)
            yield Step("add", cell, path, child.prefix)
            if child.spelling and child.prefix not in found:
                found.add(child.prefix)
                yield Step("found", cell, path, child.spelling)
            next_cells = next_in_line(numbers) if next_in_line else neighbours[number]
            stack.append((path, child, _moves(grid, child, reversed(next_cells), budget, numbers)))


def _moves(
    grid: Grid, node: Node, cells: Iterable[int], budget: Budget, used: Container[int] = ()
) -> Iterator[tuple[int, Node | None]]:
    """Yield each cell with each node that it leads to, or once with None if it leads to none.

    A hole is not a move at all.
    """
    for cell in cells:
        tile = grid.tile(cell)
        children = () if cell in used else nodes_after(node, tile, budget)
        if children:
            yield from ((cell, child) for child in children)
        elif tile.options:
            yield cell, None
