"""The limit on a search of the python engine, in steps and in time."""

from ..runtime.deadline import Deadline

STEPS_BETWEEN_CHECKS = 500


class Stalled(Exception):
    """The search has used up its steps."""


class Budget:
    """Hands out steps in small batches, and looks at the clock between batches."""

    def __init__(self, steps: int, deadline: Deadline) -> None:
        self.batch = 0  # the steps that may be taken before the next `refill`
        self._reserve = steps
        self._deadline = deadline

    def spend(self, steps: int) -> None:
        """Count steps. Raise as `refill` does."""
        self.batch -= steps
        if self.batch < 0:
            self.refill()

    def refill(self) -> None:
        """Start a new batch. Raise SearchTimeout if the time is up, or Stalled if the steps are."""
        self._deadline.check()
        left = self._reserve + self.batch
        if left < 0:
            raise Stalled
        self.batch = min(left, STEPS_BETWEEN_CHECKS)
        self._reserve = left - self.batch
