"""The tables of the text report: the rates of one run, or the times of a series."""

import math
from collections.abc import Callable

from boggle_trie.errors import escape
from boggle_trie.formats.terminal import (
    GAP,
    bar_symbol,
    heading,
    pad,
    paint,
    split_table,
    table,
    terminal_width,
    width,
)

from ..methods import is_ours
from ..results import MethodResult, RunReport
from ..timing import figure
from .compare import Comparison
from .curves import Panel, Point
from .labels import duration, rate_decades

LONGEST_BAR = 40
BAR_HEADING = "Log scale"
NO_FIGURE = "-"


def rates_table(report: RunReport, comparison: Comparison | None) -> list[str]:
    """Return a row for each method and each solver, with bars if there is room."""
    columns: dict[str, Callable[[MethodResult], str]] = {
        "Method": lambda result: escape(result.method)
    }
    if report.has_user_solvers:
        columns["Verdict"] = lambda result: result.verdict or ""
    text_columns = len(columns)
    columns["Boards/s"] = lambda result: figure(result.boards_per_second)
    columns["Spread"] = _spread
    columns["Boards"] = lambda result: f"{result.boards:,}"
    columns["Peak MB"] = _megabytes
    if any(result.setup_seconds is not None for result in report.results):
        columns["Set-up"] = _set_up
    if comparison:
        columns["Change"] = lambda result: comparison.change_text(report, result)

    rows = [[cell(result) for cell in columns.values()] for result in report.results]
    no_figures = [""] * (len(columns) - text_columns)
    for name, failure in report.failures.items():
        rows.append([escape(name), failure.verdict, *no_figures])
    header, *lines = table([list(columns), *rows], left=text_columns)
    room = min(LONGEST_BAR, terminal_width() - width(header) - len(GAP))
    if room < len(BAR_HEADING) or not report.results:
        return [paint(header, bold=True), *lines]
    for row, bar in enumerate(_bars(report, room)):
        lines[row] = f"{pad(lines[row], width(header))}{GAP}{bar}"
    return [paint(f"{header}{GAP}{BAR_HEADING}", bold=True), *lines]


def _spread(result: MethodResult) -> str:
    """Return half the range of the rounds, as a percentage of their median."""
    if len(result.rates) == 1:
        return NO_FIGURE
    half_range = (max(result.rates) - min(result.rates)) / 2
    return f"±{half_range / result.boards_per_second:.0%}"


def _megabytes(result: MethodResult | None) -> str:
    return f"{result.peak_megabytes:,.0f}" if result and result.peak_megabytes else NO_FIGURE


def _set_up(result: MethodResult) -> str:
    return "" if result.setup_seconds is None else duration(result.setup_seconds)


def _bars(report: RunReport, room: int) -> list[str]:
    """Return a bar for each result, on a logarithmic scale. The fastest fills the room."""
    bottom, top = rate_decades(report)[0], math.log10(report.results[0].boards_per_second)
    bars = []
    for result in report.results:
        share = (math.log10(result.boards_per_second) - bottom) / (top - bottom)
        bar = bar_symbol("█") * max(1, round(room * share))
        bars.append(paint(bar, fg="cyan") if is_ours(result.method) else bar)
    return bars


def times_table(panel: Panel) -> list[str]:
    """Return each method's time for one board in each run, and its memory in the last."""
    rows = [["Method", *(point.label for point in panel.points), "Peak MB"]]
    for method in panel.methods():
        times = [_time_or_verdict(point, method) for point in panel.points]
        in_last_run = panel.points[-1].report.result_of(method)
        rows.append([escape(method), *times, _megabytes(in_last_run)])
    return [heading(panel.heading.split()), *split_table(rows)]


def _time_or_verdict(point: Point, method: str) -> str:
    if result := point.report.result_of(method):
        return duration(1 / result.boards_per_second)
    failure = point.report.failures.get(method)
    return failure.verdict if failure else NO_FIGURE


def figures_table(
    panel: Panel, title: str, figure_of: Callable[[RunReport, MethodResult], str]
) -> list[str]:
    """Return one more figure of each method that was timed, in each run."""
    rows = [["Method", *(point.label for point in panel.points)]]
    for method in panel.methods():
        results = [(point.report, point.report.result_of(method)) for point in panel.points]
        if any(result for _, result in results):
            cells = [figure_of(report, each) if each else NO_FIGURE for report, each in results]
            rows.append([escape(method), *cells])
    return [heading(title.split()), *split_table(rows)]
