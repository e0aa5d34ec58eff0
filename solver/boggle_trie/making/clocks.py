"""The time limits of searches for boards."""

from time import monotonic, time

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
            self._left = self.left


class Closing(Deadline):
    """A deadline that can be sent to another machine, where it keeps to the time of day."""

    def __reduce__(self) -> tuple[object, ...]:
        return _closing_at, (time() + self.left,)


def _closing_at(moment: float) -> Closing:
    return Closing(max(0.0, moment - time()))
