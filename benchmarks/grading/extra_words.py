"""Why a solver returned a word that does not count.

The rules are broken one at a time. The first broken rule that gives the word a path is the likely
mistake.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from boggle_trie import Rules
from boggle_trie.board.neighbours import STEPS, neighbours
from boggle_trie.board.paths import Path

from .cases import Case
from .mistakes import Mistake

MOST_STEPS = 100_000  # in one search for a path; on a small board it needs a few dozen


class Moves(NamedTuple):
    """The moves that a solver seems to make."""

    tiles: Sequence[str]
    next_cells: Callable[[int], Iterable[int]]
    may_reuse: bool = False


def explain_extra(word: str, case: Case, rules: Rules) -> tuple[Mistake | None, Path | None]:
    """Return the likely mistake behind an extra word, and the path that it seems to have."""
    mistake, path = _first_path(word.lower(), case, rules)
    if word not in case.words:
        return Mistake.CAPITALS if word.lower() in case.words else Mistake.NOT_A_WORD, path
    if len(word) < rules.min_length:
        return Mistake.MINIMUM_LENGTH, path
    return mistake, path


def _first_path(word: str, case: Case, rules: Rules) -> tuple[Mistake | None, Path | None]:
    columns = len(case.rows[0])
    for mistake, moves in _mistaken_moves(case, rules):
        if path := _path(word, moves):
            return mistake, tuple(divmod(cell, columns) for cell in path)
    return None, None


def _mistaken_moves(case: Case, rules: Rules) -> Iterator[tuple[Mistake | None, Moves]]:
    """Yield the moves of the game, which may bend, and then those that each mistake allows."""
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

    yield Mistake.BENDS if rules.straight else None, Moves(tiles, adjacent)
    yield Mistake.QU, Moves([tile[0] for tile in tiles], adjacent)
    yield Mistake.EXTRA_DIAGONALS, Moves(tiles, with_diagonals)
    yield Mistake.REUSED_CELL, Moves(tiles, lambda cell: [*adjacent(cell), cell], may_reuse=True)
    yield Mistake.EDGE_WRAPS, Moves(tiles, over_the_edges)
    yield Mistake.NOT_ADJACENT, Moves(tiles, lambda _: cells)


def _path(word: str, moves: Moves) -> tuple[int, ...] | None:
    """Return the cells that spell a word with these moves, or None if none are found."""
    stack: list[tuple[tuple[int, ...], int]] = [((), 0)]  # paths, with the letters they spell
    for _ in range(MOST_STEPS):
        if not stack:
            break
        path, spelled = stack.pop()
        if spelled == len(word):
            return path
        for cell in moves.next_cells(path[-1]) if path else range(len(moves.tiles)):
            tile = moves.tiles[cell]
            if word.startswith(tile, spelled) and (moves.may_reuse or cell not in path):
                stack.append(((*path, cell), spelled + len(tile)))
    return None
