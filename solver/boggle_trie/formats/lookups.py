"""The answers of `boggle exists`, as text and JSON."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import click

from ..board.grid import rows_in_capitals
from ..board.paths import Path, cells_text
from ..errors import counted, escape
from ..search.exists import Lookup
from ..search.reasons import Answer, Step
from ..search.records import swap_records
from ..search.swaps.changes import Swap, changes_text
from .boards import draw_path
from .steps import kept_for_json, step_json, step_line
from .terminal import indented, paint

FLAG_FOR_REASON = {
    "needs-diagonals": "--adjacency 8",
    "needs-qu": "--qu",
    "needs-bend": "--no-straight",
}


class WordReport(NamedTuple):
    """All that is said about one word. Its steps and paths are searched for as they are read."""

    word: str
    answer: Answer
    in_dictionary: bool | None  # None without a word list
    steps: Iterator[Step] | None = None  # only with --trace
    paths: Iterator[Path] | None = None  # only with --all-paths
    swaps: tuple[Swap, ...] = ()


def write_lookup_text(lookup: Lookup, reports: Iterable[WordReport]) -> None:
    """Write each word's lines as soon as they are known."""
    follows_a_paragraph = False  # and not a single line, which needs no blank line after it
    for report in reports:
        if follows_a_paragraph:
            click.echo()
        for line in _lines(lookup, report):
            click.echo(line)
        follows_a_paragraph = report.answer.found or report.steps is not None


def _lines(lookup: Lookup, report: WordReport) -> Iterator[str]:
    answer, board, folding = report.answer, lookup.board, lookup.folding
    if report.steps is not None:
        yield from (step_line(step, board, folding) for step in report.steps)
        yield ""
    word = escape(folding.capitals(report.word))
    if report.in_dictionary is not None:
        word += " (in the word list)" if report.in_dictionary else " (not in the word list)"
    if answer.path is None:
        yield f"{word}: {paint('no', fg='red', bold=True)}, {_why_not(answer)}"
        return
    yield f"{word}: {paint('yes', fg='green', bold=True)}, at {cells_text(answer.path)}"
    if report.swaps:
        yield from indented(changes_text(report.swaps))
    if drawing := draw_path(board, folding, answer.path, answer.letters, report.swaps):
        yield "\n" + drawing
    if report.paths is not None:
        yield ""
        yield from _path_lines(report.paths)


def _why_not(answer: Answer) -> str:
    flag = FLAG_FOR_REASON.get(answer.reason)
    return f"{answer.message}: pass {flag}" if flag else answer.message


def _path_lines(paths: Iterable[Path]) -> Iterator[str]:
    """Yield a line for each path, and then their number."""
    count = 0
    for path in paths:
        count += 1
        yield cells_text(path)
    yield counted(count, "path")


def lookup_json(lookup: Lookup, reports: Sequence[WordReport], with_swaps: bool) -> object:
    """Return the board and each word's answer. Raise InputError for too many paths or steps."""
    return {
        "board": rows_in_capitals(lookup.board, lookup.folding),
        "found": all(report.answer.found for report in reports),
        "words": [_word_json(lookup, report, with_swaps) for report in reports],
    }


def _word_json(lookup: Lookup, report: WordReport, with_swaps: bool) -> dict[str, object]:
    answer = report.answer
    entry: dict[str, object] = {
        "word": report.word,
        "found": answer.found,
        "path": answer.path,
        "letters": list(map(lookup.folding.capitals, answer.letters)),
        "reason": answer.reason,
        "message": answer.message,
        "in_dictionary": report.in_dictionary,
    }
    if with_swaps:
        entry["swaps"] = swap_records(report.swaps)
    if report.paths is not None:
        entry["paths"] = kept_for_json(report.paths, "paths")
    if report.steps is not None:
        entry["trace"] = kept_for_json(map(step_json, report.steps), "steps")
    return entry
