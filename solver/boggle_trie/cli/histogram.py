"""A distribution as bars of text."""

from collections import Counter
from itertools import count

from ..making.survey import Distribution
from .output import drawn_with, paint

MOST_BINS = 16
LONGEST_BAR = 60


def histogram(values: Distribution, columns: int) -> list[str]:
    """Return lines that fit so many columns. Bins have a round width, and the last takes the top hundredth too."""
    low, high = values.minimum, values.percentile(99)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < MOST_BINS)
    bins = range(low // step, high // step + 1)
    boards: Counter[int] = Counter()
    for value, number in values.counts:
        boards[min(value // step, bins[-1])] += number

    labels = [f"{n * step:,}" if step == 1 else f"{n * step:,}-{n * step + step - 1:,}" for n in bins]
    if values.maximum // step > bins[-1]:
        labels[-1] = f"{bins[-1] * step:,}+"
    label_width = max(map(len, labels))
    room = max(1, min(LONGEST_BAR, columns - label_width - len("  100.0%  ")))
    block = drawn_with("█")
    tallest, lines = max(boards.values()), []
    for n, label in zip(bins, labels, strict=True):
        bar = block * round(room * boards[n] / tallest)
        figures = f"{label:>{label_width}}  {boards[n] / boards.total():6.1%}"
        lines.append(f"{figures}  {paint(bar, fg='cyan')}" if bar else figures)
    return lines
