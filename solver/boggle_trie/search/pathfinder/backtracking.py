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

    The action is "add", "found", "remove", or why a cell is skipped: "used" or "mismatch".
    The path is one list that keeps changing.
    """
    neighbours, next_in_line = neighbour_table(grid), line_follower(grid)
    path: list[int] = []
    used: set[int] = set()
    spelled = [[0]]  # after each cell, the numbers of letters that the path can stand for
    stack = [iter(starts)]
    while stack:
        deadline.check()
        cell = next(stack[-1], None)
        if cell is None:
            stack.pop()
            if path:
                cell = path.pop()
                used.remove(cell)
                spelled.pop()
                yield "remove", cell, path, spelled[-1][-1]
        elif cell in used:
            yield "used", cell, path, spelled[-1][-1]
        elif ends := sorted({end for start in spelled[-1] for end in grid.ends(cell, word, start)}):
            path.append(cell)
            used.add(cell)
            spelled.append(ends)
            yield "add", cell, path, ends[-1]
            if ends[-1] == len(word):
                yield "found", cell, path, ends[-1]
            next_cells = next_in_line(path) if next_in_line else neighbours[cell]
            stack.append(reversed(next_cells if ends[0] < len(word) else ()))
        else:
            yield "mismatch", cell, path, spelled[-1][-1]
