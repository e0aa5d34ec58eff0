"""When a search must give up."""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic, time

from ..errors import InputError, SearchTimeout, quote, unboxed


class Deadline:
    """A time limit that searches poll. `seconds=None` never runs out."""

    __slots__ = ("_end", "_outer", "_seconds")

    def __init__(self, seconds: float | None = None, outer: "Deadline | None" = None) -> None:
        self._outer = outer
        if seconds is None:
            self._seconds = self._end = math.inf
            return
        if (
            isinstance(number := unboxed(seconds), bool)
            or not isinstance(number, int | float)
            or not number >= 0
        ):
            raise InputError(
                f"timeout must be a number of seconds, 0 or more, not {quote(seconds)}"
            )
        # A whole number may be too large for a float.
        self._seconds = min(number, sys.float_info.max)
        self._end = monotonic() + self._seconds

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
        return _ending_at, (time() + self.left, self._outer)  # machines share only the time of day


def _ending_at(moment: float, outer: Deadline | None) -> Deadline:
    return Deadline(max(0.0, moment - time()), outer)


class PausedDeadline(Deadline):
    """Seconds that run down only inside `with`.

    So the time that a caller takes between boards is not counted.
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
