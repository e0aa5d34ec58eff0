"""`bench --compare`: how each method has changed since a run that was saved as JSON."""

import json
import math
import statistics
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from boggle_trie.errors import InputError, quote_path

from ..results import MethodResult, RunReport
from ..timing import FEWEST_ROUNDS

LEAST_CHANGE = 0.05  # two runs differ by this much even when the rounds of each agree
INPUTS = ("words", "boards")  # each has a description and a hash in a saved run

VERDICTS_EXPLAINED = (
    f"noise: a change of under {LEAST_CHANGE:.0%}, or the rounds of the two runs overlap",
    f"unsure: a run had under {FEWEST_ROUNDS} rounds, or the boards or words differ",
)


class RateChange(NamedTuple):
    """A method's rate divided by its earlier one. `beyond_noise` is None if that is unsure."""

    ratio: float
    beyond_noise: bool | None

    def __str__(self) -> str:
        if self.beyond_noise is None:
            verdict = "unsure"
        elif self.beyond_noise:
            verdict = "faster" if self.ratio > 1 else "slower"
        else:
            verdict = "noise "  # as wide as the others, so that a column lines up
        return f"{self.ratio - 1:+.0%} {verdict}"


class EarlierRun(NamedTuple):
    """A saved run: each method's rates, and the facts of its inputs and its machine."""

    rates: dict[str, list[float]]
    facts: dict[str, Any]

    def other_inputs(self, report: RunReport) -> list[str]:
        """Return which of "words" and "boards" are not the same as in the report.

        Release 1.1 saved no hashes, so for its runs only the descriptions can differ.
        """
        differing = self._differing(report.inputs._asdict())
        return [name for name in INPUTS if self._fact_to_compare(name) in differing]

    def warnings(self, report: RunReport) -> Iterator[str]:
        """Yield a note on each thing, apart from the rates, that differs in the report."""
        if other_inputs := self.other_inputs(report):
            yield (
                f"the earlier run had other {' and other '.join(other_inputs)}, "
                "so the changes do not show a change in speed"
            )
        elif not all(map(self._has_hash, INPUTS)):
            yield "the earlier run has no hashes, so it may have had other words or boards"
        now = {"rules": report.inputs.rules, **report.machine._asdict()}
        if differing := self._differing(now):
            yield f"the earlier run also differs in: {', '.join(differing)}"

    def change(self, report: RunReport, result: MethodResult) -> RateChange | None:
        """Return the change in a method, if it ran before.

        The change is beyond the noise if no rounds of the two runs overlap.
        """
        old, new = self.rates.get(result.method), result.rates
        if old is None:
            return None
        ratio = result.boards_per_second / statistics.median(old)
        if self.other_inputs(report) or min(len(old), len(new)) < FEWEST_ROUNDS:
            return RateChange(ratio, None)
        are_apart = min(new) > max(old) or max(new) < min(old)
        return RateChange(ratio, are_apart and abs(ratio - 1) >= LEAST_CHANGE)

    def _differing(self, now: dict[str, Any]) -> list[str]:
        """Return the names of the facts that this run saved with another value."""
        return [name for name, value in now.items() if self.facts.get(name, value) != value]

    def _fact_to_compare(self, name: str) -> str:
        return f"{name}_hash" if self._has_hash(name) else name

    def _has_hash(self, name: str) -> bool:
        return f"{name}_hash" in self.facts


class Comparison(NamedTuple):
    """The runs that were saved, and the new reports to compare with them."""

    earlier: Sequence[EarlierRun]
    reports: Sequence[RunReport]

    def matching_run(self, report: RunReport) -> EarlierRun | None:
        """Return the saved run to compare a report with.

        In a series, it is the one whose words and boards are described in the same way.
        """
        if len(self.earlier) == len(self.reports) == 1:
            return self.earlier[0]
        inputs = report.inputs._asdict()
        for run in self.earlier:
            if all(run.facts.get(name) == inputs[name] for name in INPUTS):
                return run
        return None

    def change(self, report: RunReport, result: MethodResult) -> RateChange | None:
        """Return the change in a method, if it ran before."""
        run = self.matching_run(report)
        return run.change(report, result) if run else None

    def change_text(self, report: RunReport, result: MethodResult) -> str:
        """Return the change in a method as a table shows it."""
        return str(self.change(report, result) or "new")

    def warnings(self) -> list[str]:
        """Return the warnings on all the reports, without duplicates."""
        found: list[str] = []
        for report in self.reports:
            if run := self.matching_run(report):
                found += run.warnings(report)
            else:
                inputs = report.inputs
                found.append(f"no earlier run had {inputs.words:,} words and {inputs.boards}")
        return list(dict.fromkeys(found))


def saved_runs(text: str, name: str) -> list[EarlierRun]:
    """Return the runs that `--format json` printed. Raise InputError for any other text."""
    try:
        printed = json.loads(text)
        runs = list(map(_earlier_run, printed.get("runs", [printed])))
    except (AttributeError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        runs = []
    if not any(run.rates for run in runs):
        raise InputError(
            f"{quote_path(name)} is not the report of a run; "
            "make one with 'boggle bench --format json'"
        )
    return runs


def _earlier_run(printed: Any) -> EarlierRun:
    """Return one run. Raise ValueError, LookupError or TypeError for other data."""
    rates = {
        result["method"]: _checked_rates(result["rates"])
        for result in printed["results"]
        if "failure" not in result
    }
    facts: dict[str, Any] = {}
    for part in ("setting", "machine"):
        if isinstance(printed.get(part), dict):
            facts |= printed[part]
    return EarlierRun(rates, facts)


def _checked_rates(printed: Any) -> list[float]:
    rates = list(map(float, printed))
    if not rates or not all(0 < rate < math.inf for rate in rates):
        raise ValueError("a method needs one rate or more, each above zero")
    return rates
