"""Hints and per-cell counts as text and as CSV rows. Neither names a word."""

from collections.abc import Iterator, Sequence

from ..solution import Solution, finds_of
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
    capitals = finds_of(solution).folding.capitals
    digits = len(f"{max(map(max, counts)):,}")
    rows = [
        [f"{GAP}{capitals(tile)} {count:>{digits},}" for tile, count in zip(tiles, row, strict=True)]
        for tiles, row in zip(solution.board.rows, counts, strict=True)
    ]
    return "\n".join([paint("Words through each cell", bold=True), *table(rows)])


def hint_rows(solution: Solution) -> Iterator[Sequence[object]]:
    """Yield the hints as CSV rows, the header first."""
    yield "letter", "length", "count"
    for letter, counts in solution.hints().items():
        yield from ((letter, length, count) for length, count in counts.items())


def cell_count_rows(solution: Solution, counts: Sequence[Sequence[int]]) -> Iterator[Sequence[object]]:
    """Yield the cells' counts as CSV rows, the header first."""
    yield "row", "column", "tile", "count"
    for row, tiles in enumerate(solution.board.rows):
        for column, tile in enumerate(tiles):
            yield row, column, finds_of(solution).folding.capitals(tile), counts[row][column]
