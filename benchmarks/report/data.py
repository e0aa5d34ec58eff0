"""Reports as JSON and CSV."""

from collections.abc import Iterator, Sequence
from typing import Any

from boggle_trie import Board

from ..grading.failures import Failure
from ..results import MethodResult, RunReport
from .compare import Comparison
from .labels import our_speedup, size_text

# New columns go last, so that a program which counts columns keeps working.
FIRST_COLUMNS = (
    "method",
    "boards_per_second",
    "slowest",
    "fastest",
    "boards",
    "like",
    "like_is_faster_by",
)
CHANGE_COLUMNS = ("change", "beyond_noise")
LAST_COLUMNS = (
    *("skipped", "size", "words", "peak_megabytes", "setup_seconds"),
    *("verdict", "mistake", "message", "failing_board", "failing_words"),
)
MOST_LISTED_WORDS = 100  # a failing case with more is one that could not be made small


def as_json(reports: Sequence[RunReport], main: RunReport, comparison: Comparison | None) -> object:
    """Return the main report. If it is one of a series, "runs" has them all."""
    if len(reports) == 1:
        return _report_json(main, comparison)
    runs = [_report_json(report, comparison) for report in reports]
    return {**_report_json(main, comparison), "runs": runs}


def _report_json(report: RunReport, comparison: Comparison | None) -> dict[str, object]:
    timed = [_result_fields(report, result, comparison) for result in report.results]
    failed = [
        {**_fields_without_figures(name, failure, comparison), "failure": _failure_json(failure)}
        for name, failure in report.failures.items()
    ]
    return {
        "machine": report.machine._asdict(),
        "setting": report.inputs._asdict(),
        "loading": report.loading._asdict(),
        "results": [*timed, *failed],
        "skipped": [
            {"method": method, "reason": reason} for method, reason in report.skipped.items()
        ],
        "lookups": [lookups._asdict() for lookups in report.lookups],
        "work": report.paths_walked and report.paths_walked._asdict(),
    }


def _result_fields(
    report: RunReport, result: MethodResult, comparison: Comparison | None
) -> dict[str, Any]:
    fields = {**result._asdict(), "like_is_faster_by": our_speedup(report, result)}
    if comparison:
        change = comparison.change(report, result)
        fields |= zip(CHANGE_COLUMNS, change or (None, None), strict=True)
    return fields


def _fields_without_figures(
    name: str, failure: Failure, comparison: Comparison | None
) -> dict[str, object]:
    """Return the keys of a result, for a solver that was not timed."""
    keys = (*MethodResult._fields, "like_is_faster_by", *(CHANGE_COLUMNS if comparison else ()))
    known = {"method": name, "rates": [], "boards": 0, "verdict": failure.verdict}
    return {key: known.get(key) for key in keys}


def _failure_json(failure: Failure) -> dict[str, object]:
    return {
        "message": failure.message,
        "mistake": failure.mistake and failure.mistake.code,
        "explanation": failure.mistake and failure.mistake.value,
        "board": failure.case and failure.case.rows,
        "words": _listed_words(failure),
        "missing": [word._asdict() for word in failure.missing],
        "extra": [word._asdict() for word in failure.extra],
        "repeated": [word._asdict() for word in failure.repeated],
    }


def _listed_words(failure: Failure) -> Sequence[str] | None:
    if failure.case and len(failure.case.words) <= MOST_LISTED_WORDS:
        return failure.case.words
    return None


def as_csv(
    reports: Sequence[RunReport], comparison: Comparison | None
) -> Iterator[Sequence[object]]:
    """Yield a header, and a row for each method and each solver of each report."""
    columns = (*FIRST_COLUMNS, *(CHANGE_COLUMNS if comparison else ()), *LAST_COLUMNS)
    yield columns
    for report in reports:
        shared = {"size": size_text(report), "words": report.inputs.words}
        for row in _csv_rows(report, comparison):
            yield [(shared | row).get(column) for column in columns]


def _csv_rows(report: RunReport, comparison: Comparison | None) -> Iterator[dict[str, Any]]:
    for result in report.results:
        extremes = {"slowest": min(result.rates), "fastest": max(result.rates)}
        yield _result_fields(report, result, comparison) | extremes
    for name, failure in report.failures.items():
        yield {
            "method": name,
            "verdict": failure.verdict,
            "mistake": failure.mistake and failure.mistake.code,
            "message": failure.message,
            "failing_board": failure.case and Board(failure.case.rows).line(),
            "failing_words": " ".join(_listed_words(failure) or ()),
        }
    for method, reason in report.skipped.items():
        yield {"method": method, "skipped": reason}
