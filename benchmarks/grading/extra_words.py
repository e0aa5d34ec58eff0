"""Why a solver returned a word that does not count.

The rules are broken one at a time. The first broken rule that gives the word a path is the likely
mistake.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from boggle_trie import Rules
from boggle_trie.board.grid import NumberedPath
from boggle_trie.board.neighbours import STEPS, neighbours
from boggle_trie.board.paths import Path

from .cases import GradingCase
from .mistakes import Mistake

MOST_STEPS = 100_000  # in one search for a path; on a small board it needs a few dozen


class StepRules(NamedTuple):
    """How a solver seems to go from cell to cell."""

    tiles: Sequence[str]
    next_cells: Callable[[int], Iterable[int]]
    may_reuse: bool = False


def explain_extra(word: str, case: GradingCase, rules: Rules) -> tuple[Mistake | None, Path | None]:
    """Return the likely mistake behind an extra word, and the path that it seems to have."""
    mistake, path = _first_path(word.lower(), case, rules)
    if word not in case.words:
        mistake = Mistake.CAPITALS if word.lower() in case.words else Mistake.NOT_A_WORD
    elif len(word) < rules.min_length:
        mistake = Mistake.MINIMUM_LENGTH
    return mistake, path


def _first_path(word: str, case: GradingCase, rules: Rules) -> tuple[Mistake | None, Path | None]:
    """Return the first mistake that gives a word a path, and that path; or None and None."""
    columns = len(case.rows[0])
    for mistake, steps in _mistaken_rules(case, rules):
        if path := _find_path(word, steps):
            return mistake, tuple(divmod(cell, columns) for cell in path)
    return None, None


def _mistaken_rules(case: GradingCase, rules: Rules) -> Iterator[tuple[Mistake | None, StepRules]]:
    """Yield each mistake with the steps that it allows.

    First come the game's own steps. They may bend, which is a mistake only in a straight-line game.
    """
    rows, columns = len(case.rows), len(case.rows[0])
    tiles = [tile for row in case.rows for tile in row]
    cells = range(len(tiles))

    def adjacent(cell: int) -> list[int]:
        return neighbours(cell, rows, columns, rules.adjacency, rules.wrap)

    def with_diagonals(cell: int) -> list[int]:
        return neighbours(cell, rows, columns, 8, rules.wrap)

    def over_the_edges(cell: int) -> list[int]:
        # An index of -1 gives the opposite edge. In a flat list, a row runs on into the next.
        flat = (cell + down * columns + right for down, right in STEPS[rules.adjacency])
        wrapped = neighbours(cell, rows, columns, rules.adjacency, wrap=True)
        return [*wrapped, *(other for other in flat if other in cells)]

    def adjacent_or_same(cell: int) -> list[int]:
        return [*adjacent(cell), cell]

    bending = Mistake.BENDS if rules.straight else None
    first_letters = [tile[0] for tile in tiles]
    yield bending, StepRules(tiles, adjacent)
    yield Mistake.QU, StepRules(first_letters, adjacent)
    yield Mistake.EXTRA_DIAGONALS, StepRules(tiles, with_diagonals)
    yield Mistake.REUSED_CELL, StepRules(tiles, adjacent_or_same, may_reuse=True)
    yield Mistake.EDGE_WRAPS, StepRules(tiles, over_the_edges)
    yield Mistake.NOT_ADJACENT, StepRules(tiles, lambda _: cells)


def _find_path(word: str, steps: StepRules) -> NumberedPath | None:
    """Return a path that spells a word with these steps, or None if MOST_STEPS find none."""
    stack: list[tuple[NumberedPath, int]] = [((), 0)]  # each with the number of letters it spells
    for _ in range(MOST_STEPS):
        if not stack:
            break
        path, spelled = stack.pop()
        if spelled == len(word):
            return path
        next_cells = steps.next_cells(path[-1]) if path else range(len(steps.tiles))
        for cell in next_cells:
            tile = steps.tiles[cell]
            if word.startswith(tile, spelled) and (steps.may_reuse or cell not in path):
                stack.append(((*path, cell), spelled + len(tile)))
    return None
