"""The textbook search, one step at a time. It needs no table, so it also serves where a table would not fit."""

from collections.abc import Iterable, Iterator

from ..deadline import Deadline
from ..grid import Grid


def backtrack(
    grid: Grid, word: str, starts: Iterable[int], deadline: Deadline
) -> Iterator[tuple[str, int, list[int], int]]:
    """Yield what happens, to which cell, the route after it, and how many letters that spells.

    What happens is "add", "found", "remove", or why a cell is passed over: "used" or "mismatch".
    The route is one list that keeps changing.
    """
    route: list[int] = []
    used: set[int] = set()
    spelled = [[0]]  # after each cell, the numbers of letters that the route can stand for
    stack = [iter(starts)]
    while stack:
        deadline.check()
        cell = next(stack[-1], None)
        if cell is None:
            stack.pop()
            if route:
                cell = route.pop()
                used.remove(cell)
                spelled.pop()
                yield "remove", cell, route, spelled[-1][-1]
        elif cell in used:
            yield "used", cell, route, spelled[-1][-1]
        elif ends := sorted({end for start in spelled[-1] for end in grid.ends(cell, word, start)}):
            route.append(cell)
            used.add(cell)
            spelled.append(ends)
            yield "add", cell, route, ends[-1]
            if ends[-1] == len(word):
                yield "found", cell, route, ends[-1]
            stack.append(iter(grid.neighbours(cell) if ends[0] < len(word) else ()))
        else:
            yield "mismatch", cell, route, spelled[-1][-1]
