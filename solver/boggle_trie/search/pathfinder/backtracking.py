"""The textbook search for one word, step by step.

`trace` shows its steps. The pathfinder runs it for straight lines, and where a table would not fit.
"""

from collections.abc import Iterable, Iterator

from ...board.grid import Grid
from ...runtime.deadline import Deadline
from ..next_cells import line_follower, neighbour_table


def backtrack(
    grid: Grid, word: str, starts: Iterable[int], deadline: Deadline
) -> Iterator[tuple[str, int, list[int], int]]:
    """Yield for each step the action, its cell, the path, and how many letters the path spells.

    The action is "add", "found", "remove", or why a cell is skipped: "used" or "mismatch". The path
    is one list that keeps changing.
    """
    neighbours, next_in_line = neighbour_table(grid), line_follower(grid)
    path: list[int] = []
    used: set[int] = set()
    # For the empty path and after each cell, how many letters the path can spell, in rising order.
    # There are several numbers after a tile such as [a|ab].
    lengths = [[0]]
    stack = [iter(starts)]  # for the empty path and after each cell, the cells still to try
    while stack:
        deadline.check()
        cell = next(stack[-1], None)
        if cell is None:
            stack.pop()
            if path:
                cell = path.pop()
                used.remove(cell)
                lengths.pop()
                yield "remove", cell, path, lengths[-1][-1]
            continue
        if cell in used:
            yield "used", cell, path, lengths[-1][-1]
            continue
        ends = sorted({end for start in lengths[-1] for end in grid.ends(cell, word, start)})
        if not ends:
            yield "mismatch", cell, path, lengths[-1][-1]
            continue
        path.append(cell)
        used.add(cell)
        lengths.append(ends)
        shortest, longest = ends[0], ends[-1]
        yield "add", cell, path, longest
        if longest == len(word):
            yield "found", cell, path, longest
        next_cells = next_in_line(path) if next_in_line else neighbours[cell]
        stack.append(reversed(next_cells if shortest < len(word) else ()))
