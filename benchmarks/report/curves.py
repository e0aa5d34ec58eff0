"""A series of reports, arranged as curves of time against the size of the board or of the list."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from boggle_trie.errors import counted

from ..results import Report, Result
from ..series import cells_of
from .labels import size_text, sizes_differ


class Point(NamedTuple):
    """One run's place on the horizontal axis."""

    label: str
    amount: int  # of cells or of words
    report: Report

    def result_of(self, method: str) -> Result | None:
        """Return a method's result in this run, if it was timed."""
        return next((result for result in self.report.results if result.method == method), None)


class Panel(NamedTuple):
    """The runs of one table, or of one plot."""

    heading: str
    axis: str
    points: list[Point]

    def methods(self) -> list[str]:
        """Return all who were timed or graded, in the order of the last run that has them."""
        reports = [point.report for point in reversed(self.points)]
        timed = [result.method for report in reports for result in report.results]
        failed = [name for report in reports for name in report.failures]
        return list(dict.fromkeys([*timed, *failed]))


def panels(reports: Sequence[Report]) -> list[Panel]:
    """Return one panel of sizes for each word list, or with one size a panel of the lists.

    The reports are in the order that `run_series` gives.
    """
    if not sizes_differ(reports):
        points = [Point(f"{each.setting.words:,}", each.setting.words, each) for each in reports]
        return [Panel("Time for one board, by the number of words", "Words in the list", points)]
    return [
        Panel(
            f"Time for one board, by its size, with {counted(words, 'word')}",
            "Size of the board",
            [Point(size_text(each), cells_of(each.setting.size), each) for each in group],
        )
        for words, group in groupby(reports, lambda report: report.setting.words)
    ]
