"""A second process, for work that would hold the GIL for too long. Unlike a thread, it can be stopped at any moment."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TypeAlias

from ..errors import BoggleError, SearchTimeout
from ..processes import Child
from .question import Question
from .shelf import Shelf

Job: TypeAlias = Callable[[Question, Shelf, float], str]  # given so many seconds, returns JSON


class Unavailable(BoggleError):
    """The server cannot do this work now, though it might later."""


class Worker:
    """Runs jobs for one thread at a time. Its process starts with the first job, and again after being stopped."""

    def __init__(self, shelf: Shelf) -> None:
        self._child = Child(shelf)
        self.stop = self._child.stop

    def run(self, job: Job, question: Question, seconds: float, unwanted: Callable[[], bool]) -> str:
        """Return the job's answer, or raise its error.

        Raise SearchTimeout after `seconds`, and Unavailable if the process dies or `unwanted()` comes true.
        """
        end = monotonic() + seconds

        def poll() -> None:
            if monotonic() > end:
                raise SearchTimeout
            if unwanted():
                raise Unavailable("the search was called off; send the request again")

        try:
            return self._child.run(partial(_answer, job, question, seconds), poll)
        except ChildProcessError:
            raise Unavailable("the search ended early, perhaps out of memory; use fewer wildcards") from None


def _answer(job: Job, question: Question, seconds: float, shelf: Shelf) -> str:
    return job(question, shelf, seconds)
