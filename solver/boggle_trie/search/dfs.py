"""The depth-first search. `walk` is the whole of it, and the specification of the kernel."""

from collections.abc import Iterator, Reversible

from ..board.grid import Grid, NumberedPath
from ..dictionary.trie import Node
from ..notation.tiles import WILDCARD, Tile
from .budget import Budget
from .next_cells import line_follower, neighbour_table


def walk(grid: Grid, root: Node, budget: Budget) -> Iterator[tuple[Node, NumberedPath]]:
    """Yield the node of every word of a trie that is on the grid, once with each of its paths.

    One depth-first search starts from every cell, and drops a path as soon as no word begins with
    its letters. The stack is explicit because a word may be longer than Python's recursion limit.
    Each path costs the budget one step for each of its cells.
    """
    letters, special = tuple(grid.cells), grid.special
    neighbours, next_in_line = neighbour_table(grid), line_follower(grid)
    path: list[int] = []
    for start, first_node in first_moves(grid, root, budget):
        # The moves still to make. Each has a place in the path, its cell, and the node reached.
        stack = [(0, start, first_node)]
        while stack:
            place, cell, node = stack.pop()
            del path[place:]  # step back to where this move was found
            path.append(cell)
            budget.batch -= len(path)  # `budget.spend`, without the cost of a call
            if budget.batch < 0:
                budget.refill()
            if node.spelling:
                yield node, tuple(path)
            children = node.known_children or node.children()
            if not children:
                continue
            next_cells = next_in_line(path) if next_in_line else neighbours[cell]
            for cell in next_cells:
                if letters[cell] in children and cell not in path:
                    stack.append((place + 1, cell, children[letters[cell]]))
                elif special and letters[cell] in special and cell not in path:
                    for child in reversed(nodes_after(node, special[letters[cell]], budget)):
                        stack.append((place + 1, cell, child))


def first_moves(grid: Grid, root: Node, budget: Budget) -> Iterator[tuple[int, Node]]:
    """Yield each cell that can start a word, with each node that it leads to."""
    children, special = root.children(), grid.special
    for cell, letter in enumerate(grid.cells):
        if letter in children:
            yield cell, children[letter]
        elif letter in special:
            for child in nodes_after(root, special[letter], budget):
                yield cell, child


def nodes_after(node: Node, tile: Tile, budget: Budget) -> Reversible[Node]:
    """Return the nodes that a special tile, such as a wildcard or Qu, leads to from `node`."""
    budget.spend(1 + len(node.prefix))
    if tile.only_first and node.prefix:
        return ()
    if tile.options == (WILDCARD,):
        return node.children().values()
    nodes = [child for text in tile.options if (child := node.after(text))]
    return [child.without_children() for child in nodes] if tile.only_last else nodes
