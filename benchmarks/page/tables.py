"""What the page's benchmarks are given and give back, and how their results get into the docs."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from boggle_trie import Dictionary

from ..timing import WrongAnswer, figure

NO_FIGURE = "–"
QUICK_DIVISOR = 50  # a quick run does this many times less: just enough to check the answers


@dataclass(frozen=True)
class PageContext:
    """What every benchmark of the page is given."""

    quick: bool
    seed: int
    enable: Dictionary  # the word list ENABLE
    headlines: dict[str, str] = field(default_factory=dict)  # benchmarks add the README's figures

    def seconds(self, seconds: float) -> float:
        """Return `seconds`, or much less in a quick run."""
        return seconds / QUICK_DIVISOR if self.quick else seconds

    def scaled(self, count: int) -> int:
        """Return `count`, or much less in a quick run."""
        return max(1, count // QUICK_DIVISOR) if self.quick else count


def require(right: bool, what: str) -> None:
    """Raise WrongAnswer, with `what` as its message, unless an answer is right."""
    if not right:
        raise WrongAnswer(what)


def median_text(values: Sequence[float]) -> str:
    """Return the median."""
    return figure(statistics.median(values))


def median_and_range(values: Sequence[float]) -> str:
    """Return the median and the range."""
    return f"{median_text(values)} ({figure(min(values))}–{figure(max(values))})"


def markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Return a table whose columns of figures are aligned to the right."""
    rule = ["---", *["--:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *rows])


def replace_section(page: Path, name: str, text: str) -> None:
    """Put `text` between a page's two comments that carry `name`."""
    start, end = f"<!-- {name} -->\n", f"<!-- /{name} -->"
    before, rest = page.read_text(encoding="utf-8").split(start)
    _, after = rest.split(end)
    page.write_text(f"{before}{start}{text}\n{end}{after}", encoding="utf-8")
