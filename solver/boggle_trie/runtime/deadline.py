"""When a search must give up."""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, time

from ..errors import InputError, SearchTimeout, is_number, quote, unboxed


class Deadline:
    """A time limit that searches poll. `seconds=None` never runs out."""

    __slots__ = ("_end", "_outer", "_seconds")

    def __init__(self, seconds: float | None = None, outer: "Deadline | None" = None) -> None:
        self._outer = outer
        self._seconds = math.inf if seconds is None else _checked_seconds(seconds)
        self._end = math.inf if seconds is None else monotonic() + self._seconds

    @property
    def left(self) -> float:
        """The seconds that remain; below zero once the time is up."""
        return self._end - monotonic()

    def within(self, seconds: float | None) -> "Deadline":
        """Return a deadline so many seconds from now, which also runs out when this one does."""
        return Deadline(seconds, self)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Do not count the time that the block takes."""
        start = monotonic()
        yield
        taken = monotonic() - start
        self._end += taken

    def check(self) -> None:
        """Raise SearchTimeout if the time is up."""
        if self._outer:
            self._outer.check()
        if monotonic() >= self._end:
            raise self.error()

    def error(self) -> SearchTimeout:
        """Return what `check` raises."""
        return SearchTimeout(
            f"no answer within {self._seconds:g} s; allow more with a longer timeout"
        )

    def cancel(self) -> None:
        """Stop every search that polls this deadline, in any thread."""
        self._end = -math.inf

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the end as a time of day, which is the only clock that two machines share."""
        return _ending_at, (time() + self.left, self._outer)


def _checked_seconds(seconds: object) -> float:
    """Return a timeout as a number. Raise InputError unless it is 0 or more."""
    number = unboxed(seconds)
    if not (is_number(number) and number >= 0):  # NaN fails here too
        raise InputError(f"timeout must be a number of seconds, 0 or more, not {quote(seconds)}")
    return float(min(number, sys.float_info.max))  # a whole number may be too large for a float


def _ending_at(moment: float, outer: Deadline | None) -> Deadline:
    return Deadline(max(0.0, moment - time()), outer)


class PausedDeadline(Deadline):
    """A deadline whose clock runs only inside a `with` block on it.

    So the time that a caller takes between boards is not counted. If it is `renewed`, each block
    gets all the seconds; if not, the blocks share them.
    """

    def __init__(self, seconds: float, *, renewed: bool) -> None:
        super().__init__(seconds)
        self.seconds = self._left = seconds
        self._renewed = renewed

    def __enter__(self) -> None:
        self._end = monotonic() + self._left

    def __exit__(self, *_: object) -> None:
        if not self._renewed:
            self._left = self.left
