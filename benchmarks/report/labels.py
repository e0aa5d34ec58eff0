"""The phrases and figures that several forms of a report share."""

import math
from collections.abc import Collection, Sequence

from boggle_trie.errors import counted, escape

from ..results import Report, Result
from ..timing import figure

UNITS = (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9))


def title(reports: Sequence[Report]) -> str:
    """Return what was raced, in a line. What differs between the reports is left out."""
    first = reports[0].setting
    boards = [] if sizes_differ(reports) else [first.boards]
    words = [] if lists_differ(reports) else [counted(first.words, "word")]
    return escape("; ".join([*boards, *words, f"rules: {first.rules}"]))


def sizes_differ(reports: Sequence[Report]) -> bool:
    """Return whether the reports are of more than one size of board."""
    return len({report.setting.size for report in reports}) > 1


def lists_differ(reports: Sequence[Report]) -> bool:
    """Return whether the reports are of more than one word list."""
    return len({report.setting.words for report in reports}) > 1


def size_text(report: Report) -> str:
    """Return the size of rolled boards, such as "4x5", or "" for boards from a file."""
    return "x".join(map(str, report.setting.size or ()))


def duration(seconds: float) -> str:
    """Return a time in the unit that suits it, such as "1.25 ms"."""
    rounded = float(f"{seconds:.3g}")  # first, or 0.9999 s would be "1,000 ms"
    name, unit = next((each for each in UNITS if rounded >= each[1]), UNITS[-1])
    return f"{figure(rounded / unit)} {name}"


def lead(report: Report, result: Result) -> float | None:
    """Return how many times as fast as a rival our like call is, if that ran."""
    ours = (each.boards_per_second for each in report.results if each.method == result.like)
    return next((rate / result.boards_per_second for rate in ours), None)


def decades(values: Collection[float]) -> range:
    """Return the powers of ten that span the values, for a logarithmic scale."""
    return range(math.ceil(math.log10(min(values))) - 1, math.ceil(math.log10(max(values))) + 1)


def rate_decades(report: Report) -> range:
    """Return the powers of ten that span the rates of all the rounds."""
    return decades([rate for result in report.results for rate in result.rates])
