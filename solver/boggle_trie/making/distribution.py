"""Exact statistics of many whole numbers."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from ..errors import InputError, quote


@dataclass(frozen=True, repr=False)
class Distribution:
    """How many boards had each value. `counts` holds (value, boards) pairs, by rising value."""

    counts: tuple[tuple[int, int], ...]

    @property
    def minimum(self) -> int:
        """The lowest value."""
        return self.counts[0][0]

    @property
    def maximum(self) -> int:
        """The highest value."""
        return self.counts[-1][0]

    @property
    def mean(self) -> float:
        """The average value."""
        return float(self._moment(1))

    @property
    def stdev(self) -> float:
        """The standard deviation of the values."""
        return math.sqrt(self._moment(2) - self._moment(1) ** 2)

    def percentile(self, percent: float) -> int:
        """Return the lowest value that at least `percent` in 100 boards do not exceed, or raise InputError."""
        if isinstance(percent, bool) or not isinstance(percent, int | float) or not 0 <= percent <= 100:
            raise InputError(f"percent must be a number from 0 to 100, not {quote(percent)}")
        running = list(accumulate(boards for _, boards in self.counts))
        rank = Fraction(str(percent)) * running[-1] / 100  # by way of text, so that 99.9 is exactly that
        return self.counts[bisect_left(running, math.ceil(rank))][0]

    def _moment(self, power: int) -> Fraction:
        return Fraction(sum(value**power * boards for value, boards in self.counts), sum(n for _, n in self.counts))

    def __repr__(self) -> str:
        return f"<Distribution: {self.minimum:,} to {self.maximum:,}, mean {self.mean:,.1f}>"
