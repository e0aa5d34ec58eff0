"""Timing contenders against each other, and showing the result."""

import statistics
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import NamedTuple

from boggle_trie import Dictionary

# A child inherits its parent's peak memory, so commands are started from this small process.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
seconds, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print("\\n", seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), file=sys.stderr)
"""
BOGGLE = (sys.executable, "-m", "boggle_trie")


@dataclass(frozen=True)
class Setup:
    """What every benchmark is given."""

    quick: bool
    seed: int
    enable: Dictionary

    @property
    def rounds(self) -> int:
        return 1 if self.quick else 5

    def scaled(self, count: int) -> int:
        """Return how many of something to use: all, or in a quick run just enough to check the answers."""
        return max(1, count // 100) if self.quick else count


@dataclass
class Table:
    """One benchmark's result. `bars` are rates to chart."""

    header: Sequence[str]
    rows: list[Sequence[str]] = field(default_factory=list)
    bars: dict[str, Sequence[float]] = field(default_factory=dict)

    def __str__(self) -> str:
        rule = ["---", *["--:"] * (len(self.header) - 1)]
        return "\n".join(f"| {' | '.join(row)} |" for row in [self.header, rule, *self.rows])


class Process(NamedTuple):
    """A finished command."""

    seconds: float
    megabytes: float
    output: str


def run_process(*command: str) -> Process:
    """Run a command, and return its wall time, peak memory and output."""
    done = subprocess.run([sys.executable, "-S", "-c", LAUNCHER, *command], capture_output=True, check=True)
    seconds, megabytes = done.stderr.split()[-2:]
    return Process(float(seconds), float(megabytes), done.stdout.decode())


def require(right: bool, what: str) -> None:
    """Exit unless an answer is right."""
    if not right:
        sys.exit(f"wrong answer: {what}")


def race(
    runs: Mapping[str, Callable[[], Sequence[object]]], expected: Sequence[object], rounds: int
) -> dict[str, list[float]]:
    """Return each contender's answers a second, round by round. They take turns, so that noise falls on all alike.

    A slow contender may give only the first few of the expected answers.
    """
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(rounds):
        for name, run in runs.items():
            start = perf_counter()
            answers = run()
            rates[name].append(len(answers) / (perf_counter() - start))
            require(bool(answers) and answers == expected[: len(answers)], name)
    return rates


def figure(value: float) -> str:
    """Return a number to three significant digits, without an exponent."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def middle(values: Sequence[float]) -> str:
    """Return the median."""
    return figure(statistics.median(values))


def spread(values: Sequence[float]) -> str:
    """Return the median and the range."""
    return f"{middle(values)} ({figure(min(values))}–{figure(max(values))})"


def ratios(these: Sequence[float], those: Sequence[float]) -> list[float]:
    """Return the ratio of two contenders in each round."""
    return [this / that for this, that in zip(these, those, strict=True)]
