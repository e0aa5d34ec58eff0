"""A run's report as text, JSON and CSV, and its comparison with an earlier one."""

import json
import math
import statistics
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from boggle_trie.errors import InputError, counted, escape, quote_path
from boggle_trie.formats.terminal import (
    GAP,
    drawn_with,
    flowed,
    heading,
    paint,
    table,
    terminal_width,
    width,
)

from .methods import OURS
from .run import Report, Result
from .timing import FEWEST_ROUNDS, figure

LONGEST_BAR = 40
LEAST_CHANGE = 0.05  # two runs differ by this much even when the rounds of each agree


class Change(NamedTuple):
    """A method's rate over its earlier one.

    `beyond_noise` is None if either run had too few rounds to tell.
    """

    ratio: float
    beyond_noise: bool | None

    def __str__(self) -> str:
        verdicts = {True: "faster" if self.ratio > 1 else "slower", False: "noise ", None: "unsure"}
        return f"{self.ratio - 1:+.0%} {verdicts[self.beyond_noise]}"


class Earlier(NamedTuple):
    """An earlier run: each method's rates, and all that it printed."""

    rates: dict[str, list[float]]
    printed: dict[str, Any]

    @classmethod
    def parse(cls, text: str, name: str) -> "Earlier":
        """Return the run that `--format json` printed. Raise InputError for any other text."""
        try:
            printed = json.loads(text)
            rates = {
                result["method"]: list(map(float, result["rates"])) for result in printed["results"]
            }
            if rates and all(
                each and all(0 < rate < math.inf for rate in each) for each in rates.values()
            ):
                return cls(rates, printed)
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            pass
        raise InputError(
            f"{quote_path(name)} is not the report of a run; "
            "make one with 'boggle bench --format json'"
        )

    def change(self, result: Result) -> Change | None:
        """Return the change in a method, if it ran before.

        The change is beyond the noise if no rounds of the two runs overlap.
        """
        old, new = self.rates.get(result.method), result.rates
        if old is None:
            return None
        ratio = result.boards_per_second / statistics.median(old)
        apart = (min(new) > max(old) or max(new) < min(old)) and abs(ratio - 1) >= LEAST_CHANGE
        return Change(ratio, apart if min(len(old), len(new)) >= FEWEST_ROUNDS else None)

    def differences(self, report: Report) -> list[str]:
        """Return what else is not as it was, such as "words" or "processor"."""
        return [
            name
            for part, now in (("setting", report.setting), ("machine", report.machine))
            if isinstance(then := self.printed.get(part), dict)
            for name, value in now._asdict().items()
            if then.get(name) != value
        ]


def lead(report: Report, result: Result) -> float | None:
    """Return how many times as fast as another's solver our like call is, if that ran."""
    ours = (each.boards_per_second for each in report.results if each.method == result.like)
    return next((rate / result.boards_per_second for rate in ours), None)


def _fields(report: Report, result: Result, earlier: Earlier | None) -> dict[str, object]:
    fields = {**result._asdict(), "like_is_faster_by": lead(report, result)}
    if earlier:
        change = earlier.change(result)
        fields |= {
            "change": change and change.ratio,
            "beyond_noise": change and change.beyond_noise,
        }
    return fields


def as_json(report: Report, earlier: Earlier | None) -> dict[str, object]:
    """Return the whole report."""
    return {
        "machine": report.machine._asdict(),
        "setting": report.setting._asdict(),
        "loading": report.loading._asdict(),
        "results": [_fields(report, result, earlier) for result in report.results],
        "skipped": [
            {"method": method, "reason": reason} for method, reason in report.skipped.items()
        ],
        "lookups": [lookups._asdict() for lookups in report.lookups],
        "work": report.work and report.work._asdict(),
    }


def as_csv(report: Report, earlier: Earlier | None) -> Iterator[Sequence[object]]:
    """Yield a header, and a row for each method, with the reason if it was skipped."""
    names = [
        "method",
        "boards_per_second",
        "slowest",
        "fastest",
        "boards",
        "like",
        "like_is_faster_by",
    ]
    names += ["change", "beyond_noise", "skipped"] if earlier else ["skipped"]
    rows = [
        {
            **_fields(report, result, earlier),
            "slowest": min(result.rates),
            "fastest": max(result.rates),
        }
        for result in report.results
    ]
    rows += [{"method": method, "skipped": reason} for method, reason in report.skipped.items()]
    yield names
    yield from ([row.get(name) for name in names] for row in rows)


def as_text(report: Report, earlier: Earlier | None) -> str:
    """Return the report for a terminal."""
    seconds, megabytes = report.loading
    leads = [
        f"{result.like}: {figure(ratio)} times the rate of {result.method}"
        for result in report.results
        if (ratio := lead(report, result))
    ]
    skips = [
        f"Skipped {'; '.join(names)}: {reason}."
        for reason, names in groupby(
            sorted(report.skipped, key=report.skipped.__getitem__), report.skipped.__getitem__
        )
    ]
    load = (
        f"Loading the list takes {figure(1000 * seconds)} ms; "
        f"memory peaks at {figure(megabytes)} MB."
    )
    paragraphs = [
        [heading(title(report).split()), *_wrapped([str(report.machine)])],
        _bars(report, earlier) if report.results else [],
        *map(_wrapped, (leads, skips, [load, *facts(report)])),
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _wrapped(sentences: Sequence[str]) -> list[str]:
    return [line for sentence in sentences for line in flowed(escape(sentence).split())]


def title(report: Report) -> str:
    """Return what was raced, in a line."""
    words, rules, boards = report.setting
    return escape(f"{boards}; {counted(words, 'word')}; rules: {rules}")


def facts(report: Report) -> Iterator[str]:
    """Yield a sentence on each kind of lookup, and one on what pruning saves."""
    for kind, ours, theirs in report.lookups:
        yield (
            f"One {kind} lookup takes {figure(ours)} µs with exists, "
            f"{figure(theirs)} µs by the textbook."
        )
    if report.work:
        board, unpruned, exact, pruned = report.work
        paths = f"{unpruned:,}" if exact else f"roughly {unpruned:.0e}"
        yield (
            f"On {board}, a search with no pruning would walk {paths} paths; "
            f"with the trie it walks {pruned:,}."
        )


def decades(results: Sequence[Result]) -> range:
    """Return the powers of ten that span the rates, for a logarithmic scale."""
    rates = [rate for result in results for rate in result.rates]
    return range(math.ceil(math.log10(min(rates))) - 1, math.ceil(math.log10(max(rates))) + 1)


def _bars(report: Report, earlier: Earlier | None) -> list[str]:
    rows = [["Method", "Boards/s", "Spread", *(["Change"] if earlier else [])]]
    for result in report.results:
        rate, rates = result.boards_per_second, result.rates
        spread = f"±{(max(rates) - min(rates)) / 2 / rate:.0%}" if len(rates) > 1 else "-"
        rows.append(
            [
                result.method,
                figure(rate),
                spread,
                *([str(earlier.change(result) or "new")] if earlier else []),
            ]
        )
    header, *lines = table(rows, left=1)
    columns, scale = width(header), decades(report.results)
    room = min(LONGEST_BAR, terminal_width() - columns - len(GAP))
    if room < len("Log scale"):
        return [paint(header, bold=True), *lines]
    top = math.log10(report.results[0].boards_per_second)
    drawn = [paint(f"{header}{GAP}Log scale", bold=True)]
    for line, result in zip(lines, report.results, strict=True):
        share = (math.log10(result.boards_per_second) - scale[0]) / (top - scale[0])
        bar = drawn_with("█") * max(1, round(room * share))
        drawn.append(
            f"{line:{columns}}{GAP}{paint(bar, fg='cyan') if result.method in OURS else bar}"
        )
    return drawn
