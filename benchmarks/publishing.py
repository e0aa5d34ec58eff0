"""Writing the results into docs/performance.md."""

import os
import platform
import re
import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path

from boggle_trie.kernel import compiled

from .measuring import figure

DOCS = Path(__file__).parents[1] / "docs"


def machine() -> str:
    """Return a line about what the benchmarks ran on."""
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", about.read_text()) if about.exists() else None
    processor = f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {compiled.instruction_sets()[0]}"
    return f"Measured on {processor}; {platform.system()}, Python {platform.python_version()}."


def replace_section(name: str, text: str) -> None:
    """Put `text` between the page's two comments that carry `name`."""
    page = DOCS / "performance.md"
    start, end = f"<!-- {name} -->\n", f"<!-- /{name} -->"
    before, rest = page.read_text(encoding="utf-8").split(start)
    page.write_text(f"{before}{start}{text}\n{end}{rest.split(end)[1]}", encoding="utf-8")


def draw_chart(rates: Mapping[str, Sequence[float]]) -> None:
    """Draw each method's median rate and its range."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    names = list(rates)[::-1]
    chart = Figure(figsize=(8, 0.9 + 0.36 * len(names)), layout="constrained")
    axes = chart.subplots()
    for row, name in enumerate(names):
        median, low, high = statistics.median(rates[name]), min(rates[name]), max(rates[name])
        colour = "#1f6feb" if name.startswith("boggle-trie") else "#6e7781"
        axes.errorbar(median, row, xerr=[[median - low], [high - median]], fmt="o", color=colour, capsize=3)
        axes.text(high * 1.4, row, figure(median), va="center")
    axes.set_yticks(range(len(names)), names)
    axes.set(xscale="log", xlabel="4x4 dice boards a second on one core (logarithmic)")
    axes.set_xlim(right=axes.get_xlim()[1] * 8)
    axes.grid(color="#eaeef2")
    axes.spines[["top", "right"]].set_visible(False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "performance"}):
        chart.savefig(DOCS / "performance.svg", metadata={"Date": None, "Creator": None})
