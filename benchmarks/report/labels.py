"""The phrases and figures that several forms of a report share."""

import math
from collections.abc import Collection, Sequence

from boggle_trie.errors import counted, escape

from ..results import MethodResult, RunReport
from ..timing import figure

UNITS = {"s": 1, "ms": 1e-3, "µs": 1e-6, "ns": 1e-9}


def title(reports: Sequence[RunReport]) -> str:
    """Return what was raced, in a line. What differs between the reports is left out."""
    first = reports[0].inputs
    boards = [] if sizes_differ(reports) else [first.boards]
    words = [] if lists_differ(reports) else [counted(first.words, "word")]
    return escape("; ".join([*boards, *words, f"rules: {first.rules}"]))


def sizes_differ(reports: Sequence[RunReport]) -> bool:
    """Return whether the reports are of more than one size of board."""
    return len({report.inputs.size for report in reports}) > 1


def lists_differ(reports: Sequence[RunReport]) -> bool:
    """Return whether the reports are of more than one word list."""
    return len({report.inputs.words for report in reports}) > 1


def size_text(report: RunReport) -> str:
    """Return the size of rolled boards, such as "4x5", or "" for boards from a file."""
    return "x".join(map(str, report.inputs.size or ()))


def duration(seconds: float) -> str:
    """Return a time in the unit that suits it, such as "1.25 ms"."""
    rounded = float(f"{seconds:.3g}")  # first, or 0.9999 s would be "1,000 ms"
    unit = next((unit for unit, length in UNITS.items() if rounded >= length), "ns")
    return f"{figure(rounded / UNITS[unit])} {unit}"


def our_speedup(report: RunReport, rival: MethodResult) -> float | None:
    """Return the rate of our matching method divided by a rival's, or None if ours did not run."""
    ours = report.result_of(rival.like) if rival.like else None
    return ours.boards_per_second / rival.boards_per_second if ours else None


def decades(values: Collection[float]) -> range:
    """Return the exponents of ten that span the values, such as 1, 2 and 3 for 50 and 700."""
    below_the_least = math.ceil(math.log10(min(values))) - 1
    at_or_above_the_most = math.ceil(math.log10(max(values)))
    return range(below_the_least, at_or_above_the_most + 1)


def share_of_scale(value: float, powers: range) -> float:
    """Return a value's place, from 0 to 1, on a logarithmic scale that `decades` gave."""
    return (math.log10(value) - powers[0]) / (powers[-1] - powers[0])


def rate_decades(report: RunReport) -> range:
    """Return the powers of ten that span the rates of all the rounds."""
    return decades([rate for result in report.results for rate in result.rates])
