"""The table of `solve --stats` as text, JSON and CSV."""

from collections.abc import Iterator

from ..board.grid import Grid
from ..search.path_counts import EXACT_CELLS, PathCount
from ..search.work import DepthCounts, Statistics
from .terminal import flowed, paint, table

TITLES = ("Depth", "Without pruning", "Walked", "Pruned", "Words")
MOST_WRITTEN_OUT = 10**15  # a larger estimate is written as 4e+27
ESTIMATE_DIGITS = 2  # so 123,456 is written as ~120,000
LEGEND = (
    "Depth is the number of cells in a path. A path is walked if a word starts with its letters."
    " If none does, it is pruned, which also skips every path that would go on from it."
)
ESTIMATES = (
    "A number with ~ is an estimate, from a random sample of the paths. The deepest ones, and so"
    " their total, are very rough."
)
NOT_COUNTED = "The board has too many long paths to estimate them all."
CHOICES = "A path with a wildcard or an either/or tile is walked once for each spelling that fits."


def work_text(statistics: Statistics, grid: Grid) -> str:
    """Return a row for each depth, their total, and what the figures mean."""
    by_depth, total = statistics
    # Far beyond the search, the estimate of one depth says little, so those depths share a row.
    depth_reached = sum(1 for work in by_depth if work.walked or work.pruned)
    shown = max(depth_reached, EXACT_CELLS)
    rows = [_row(f"{depth:,}", work) for depth, work in enumerate(by_depth[:shown], 1)]
    if deeper := by_depth[shown:]:
        rows.append(_row(f"{shown + 1:,}+", DepthCounts.total(deeper)))
    titles, *lines, last = table([TITLES, *rows, _row("Total", total)])
    legend = flowed(" ".join(_remarks(statistics, grid)).split(), indent="")
    return "\n".join([paint(titles, bold=True), *lines, paint(last, bold=True), "", *legend])


def _row(label: str, work: DepthCounts) -> list[str]:
    counts = (work.walked, work.pruned, work.words)
    return [label, _count_text(work.unpruned), *(f"{count:,}" for count in counts)]


def _count_text(count: PathCount | None) -> str:
    if count is None:
        return "not counted"
    if count.exact:
        return f"{count.paths:,}"
    if count.paths > MOST_WRITTEN_OUT:
        return f"~{count.paths:.0e}"
    dropped_digits = len(str(count.paths)) - ESTIMATE_DIGITS
    return f"~{round(count.paths, -dropped_digits):,}"


def _remarks(statistics: Statistics, grid: Grid) -> Iterator[str]:
    yield LEGEND
    if grid.has_choice():
        yield CHOICES
    if any(work.unpruned and not work.unpruned.exact for work in statistics.by_depth):
        yield ESTIMATES
    if statistics.total.unpruned is None:
        yield NOT_COUNTED


def work_json(statistics: Statistics) -> dict[str, object]:
    """Return an object for each depth, and one for their total."""
    depths = [
        {"depth": depth, **_fields(work)} for depth, work in enumerate(statistics.by_depth, 1)
    ]
    return {"depths": depths, "total": _fields(statistics.total)}


def work_rows(statistics: Statistics) -> Iterator[tuple[object, ...]]:
    """Yield the header of the CSV, and a row for each depth."""
    yield "depth", *_fields(statistics.total)
    for depth, work in enumerate(statistics.by_depth, 1):
        yield depth, *_fields(work).values()


def _fields(work: DepthCounts) -> dict[str, object]:
    paths, exact = work.unpruned or (None, False)
    return {
        "unpruned": paths,
        "exact": exact,
        "walked": work.walked,
        "pruned": work.pruned,
        "words": work.words,
    }
