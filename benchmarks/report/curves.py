"""A series of reports, arranged as curves of time against the size of the board or of the list."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from boggle_trie.errors import counted

from ..results import RunReport
from ..series import cells_of
from .labels import size_text, sizes_differ


class Point(NamedTuple):
    """One run's place on the horizontal axis."""

    label: str
    amount: int  # of cells or of words
    report: RunReport


class Panel(NamedTuple):
    """The runs of one table, or of one plot."""

    heading: str
    axis: str
    points: list[Point]

    def methods(self) -> list[str]:
        """Return every method and solver, in the order of the last run that has it."""
        reports = [point.report for point in reversed(self.points)]
        timed = [result.method for report in reports for result in report.results]
        failed = [name for report in reports for name in report.failures]
        return list(dict.fromkeys([*timed, *failed]))


def panels(reports: Sequence[RunReport]) -> list[Panel]:
    """Return a panel of sizes for each word list. With one size, return one panel of the lists.

    The reports must be in the order that `run_series` gives.
    """
    if not sizes_differ(reports):
        points = list(map(_point_by_words, reports))
        return [Panel("Time for one board, by the number of words", "Words in the list", points)]
    return [
        Panel(
            f"Time for one board, by its size, with {counted(words, 'word')}",
            "Size of the board",
            list(map(_point_by_size, group)),
        )
        for words, group in groupby(reports, lambda report: report.inputs.words)
    ]


def _point_by_words(report: RunReport) -> Point:
    return Point(f"{report.inputs.words:,}", report.inputs.words, report)


def _point_by_size(report: RunReport) -> Point:
    return Point(size_text(report), cells_of(report.inputs.size), report)
