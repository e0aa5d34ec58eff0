"""Hints and per-cell counts as text. Neither names a word."""

from collections.abc import Sequence

from ..solution import Solution
from .layout import GAP, folded_table, table
from .output import paint


def hints_text(solution: Solution) -> str:
    """Return a table of the number of words, with a row for each first letter and a column for each length."""
    hints = solution.hints()
    lengths = sorted({length for counts in hints.values() for length in counts})
    sums = {length: sum(counts.get(length, 0) for counts in hints.values()) for length in lengths}
    rows = [
        [
            label,
            *(f"{counts[length]:,}" if length in counts else "-" for length in lengths),
            f"{sum(counts.values()):,}",
        ]
        for label, counts in [*hints.items(), ("All", sums)]
    ]
    lines = folded_table([["", *map(str, lengths), "All"], *rows])
    return "\n".join([paint("Words by first letter and length", bold=True), *lines])


def cell_counts_text(solution: Solution, counts: Sequence[Sequence[int]]) -> str:
    """Return the board with each cell's count beside its tile."""
    digits = len(f"{max(map(max, counts)):,}")
    rows = [
        [f"{GAP}{solution._folding.capitals(tile)} {count:>{digits},}" for tile, count in zip(tiles, row, strict=True)]
        for tiles, row in zip(solution.board.rows, counts, strict=True)
    ]
    return "\n".join([paint("Words through each cell", bold=True), *table(rows)])
