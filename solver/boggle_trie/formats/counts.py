"""A solution's counts as text: by length, by first letter, by cell, and in total."""

import math
from collections.abc import Mapping, Sequence

from ..board.grid import rows_in_capitals
from ..errors import counted, escape
from ..search.finds import Finds
from ..solution import Solution
from .terminal import GAP, bar_symbol, flowed, heading, paint, split_table, table, terminal_width

MOST_LONGEST_NAMED = 5
LONGEST_BAR = 30


def statistics_text(finds: Finds) -> str:
    """Return words and points by length, with bars, and the longest words."""
    totals = finds.by_length()  # longest first
    rows = [(f"{total.length:,}", f"{total.words:,}", f"{total.points:,}") for total in totals]
    titles, *figures = table([("Letters", "Words", "Points"), *rows])
    room = min(LONGEST_BAR, terminal_width() - len(titles + GAP))
    most_words = max(total.words for total in totals)
    symbol = bar_symbol("■")

    lines = [paint(titles, bold=True)]
    for line, total in zip(figures, totals, strict=True):
        bar = symbol * math.ceil(total.words * room / most_words)  # so that one word shows
        lines.append(line + GAP + paint(bar, fg="cyan") if bar else line)
    return "\n".join([*lines, "", *_longest_words_lines(finds, totals[0].length)])


def _longest_words_lines(finds: Finds, length: int) -> list[str]:
    words = Solution(finds.only(key for key in finds if len(key) == length)).words
    pieces = ["Longest:", *", ".join(map(escape, words[:MOST_LONGEST_NAMED])).split()]
    if len(words) > MOST_LONGEST_NAMED:
        pieces.append(f"and {len(words) - MOST_LONGEST_NAMED:,} more")
    return flowed(pieces)


def hints_text(solution: Solution) -> str:
    """Return a table of word counts: a row for each first letter, a column for each length."""
    hints = solution.hints()
    lengths = sorted({length for counts in hints.values() for length in counts})
    sums = {length: sum(counts.get(length, 0) for counts in hints.values()) for length in lengths}

    def row(label: str, counts: Mapping[int, int]) -> list[str]:
        figures = [f"{counts[length]:,}" if length in counts else "-" for length in lengths]
        return [label, *figures, f"{sum(counts.values()):,}"]

    rows = [row(letter, counts) for letter, counts in hints.items()]
    lines = split_table([["", *map(str, lengths), "All"], *rows, row("All", sums)])
    return "\n".join([paint("Words by first letter and length", bold=True), *lines])


def cell_counts_text(title: str, finds: Finds, counts: Sequence[Sequence[int]]) -> str:
    """Return the board with each cell's count beside its tile."""
    digits = len(f"{max(map(max, counts)):,}")
    rows = [
        [f"{GAP}{tile} {count:>{digits},}" for tile, count in zip(tiles, row, strict=True)]
        for tiles, row in zip(rows_in_capitals(finds.board, finds.folding), counts, strict=True)
    ]
    return "\n".join([paint(title, bold=True), *table(rows)])


def totals_text(solution: Solution, whole: Solution) -> str:
    """Return "Total: 9 words, 12 points", or "3 of 9 words" and so on if it is narrowed."""
    words, points = counted(len(whole), "word"), counted(whole.score, "point")
    if solution is not whole:
        words, points = f"{len(solution):,} of {words}", f"{solution.score:,} of {points}"
    return heading(["Total:", f"{words},", points])
