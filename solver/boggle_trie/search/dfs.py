"""The depth-first search. `walk` is the whole of it, and the specification of the kernel."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from ..board.grid import Grid, Route
from ..dictionary.trie import Node
from ..notation.tiles import WILDCARD, Tile
from .next_cells import next_cells_on

Spend: TypeAlias = Callable[[int], None]  # counts steps, and may raise to stop the search

LETTERS_PER_STEP = 8  # a long prefix costs more, because pygtrie finds it from the root


def walk(grid: Grid, root: Node, spend: Spend) -> Iterator[tuple[Node, Route]]:
    """Yield the node of every word of a trie that is on the grid, once with each of its routes.

    One depth-first search starts from every cell, and drops a route as soon as no word begins with
    its letters. The stack is explicit because a word may be longer than Python's recursion limit.
    """
    next_cells = next_cells_on(grid)
    route: list[int] = []
    stack = [moves(grid, root, route, range(len(grid.cells)), spend)]
    while stack:
        for cell, node in stack[-1]:
            spend(1 + len(node.prefix) // LETTERS_PER_STEP)
            route.append(cell)
            if node.spelling:
                yield node, tuple(route)
            stack.append(moves(grid, node, route, next_cells(route), spend))
            break
        else:  # every move from here has been tried: step back
            stack.pop()
            if route:
                route.pop()


def moves(
    grid: Grid, node: Node, route: list[int], cells: Iterable[int], spend: Spend
) -> Iterator[tuple[int, Node]]:
    """Yield each of the cells that can continue the route's prefix, and the node it leads to."""
    letters, special, children = grid.cells, grid.special, node.children()
    if special and route and _only_ends_words(special.get(letters[route[-1]])):
        return
    for cell in cells:
        letter = letters[cell]
        if letter in children and cell not in route:
            yield cell, children[letter]
        elif letter in special and cell not in route:
            spend(1)
            for child in _nodes_after(node, special[letter]):
                yield cell, child


def _only_ends_words(tile: Tile | None) -> bool:
    return tile is not None and tile.only_last


def _nodes_after(node: Node, tile: Tile) -> Iterable[Node]:
    """Return the nodes that a special tile, such as a wildcard or Qu, leads to from `node`."""
    if tile.only_first and node.prefix:
        return ()
    if tile.options == (WILDCARD,):
        return node.children().values()
    return filter(None, map(node.after, tile.options))
