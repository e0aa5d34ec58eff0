"""What the page's benchmarks are given and give back, and how their results get into the docs."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from boggle_trie import Dictionary

from ..timing import WrongAnswer, figure

NONE = "–"


@dataclass(frozen=True)
class Setup:
    """What every benchmark is given. In `headlines` it may leave figures to publish."""

    quick: bool
    seed: int
    enable: Dictionary
    headlines: dict[str, str] = field(default_factory=dict)

    def seconds(self, seconds: float) -> float:
        """Return how long to race: so long, or in a quick run just enough to check the answers."""
        return seconds / 50 if self.quick else seconds

    def scaled(self, count: int) -> int:
        """Return how many of something to use, likewise."""
        return max(1, count // 50) if self.quick else count


def require(right: bool, what: str) -> None:
    """Raise WrongAnswer unless an answer is right."""
    if not right:
        raise WrongAnswer(what)


def middle(values: Sequence[float]) -> str:
    """Return the median."""
    return figure(statistics.median(values))


def spread(values: Sequence[float]) -> str:
    """Return the median and the range."""
    return f"{middle(values)} ({figure(min(values))}–{figure(max(values))})"


def markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Return a table whose columns of figures are aligned to the right."""
    rule = ["---", *["--:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *rows])


def replace_section(page: Path, name: str, text: str) -> None:
    """Put `text` between a page's two comments that carry `name`."""
    start, end = f"<!-- {name} -->\n", f"<!-- /{name} -->"
    before, rest = page.read_text(encoding="utf-8").split(start)
    page.write_text(f"{before}{start}{text}\n{end}{rest.split(end)[1]}", encoding="utf-8")
