"""The time limits of searches for boards."""

from time import monotonic

from ..deadline import Deadline


class Allowance(Deadline):
    """Seconds that run down only inside `with`, so that the time a caller takes between boards is not counted."""

    def __init__(self, seconds: float, *, renewed: bool) -> None:
        super().__init__(seconds)
        self.seconds = self._left = seconds
        self._renewed = renewed

    def __enter__(self) -> None:
        self._end = monotonic() + self._left

    def __exit__(self, *_: object) -> None:
        if not self._renewed:
            self._left = self._end - monotonic()
