"""Decides where the server runs each job.

A light job runs at once, in the thread of its request. Heavy jobs take turns in a second process.
There they do not hold the server's GIL, and unlike a thread, a process can be stopped at any
moment.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import BoundedSemaphore, Lock

from ..errors import SearchTimeout
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_REQUEST_SECONDS
from ..runtime.processes import ChildProcess
from .dictionaries import ServerDictionaries
from .questions import Upload
from .runner import Asked, Job, Unavailable, out_of_time, remedy_for

LIGHT_SECONDS = 0.25  # a light job that takes longer starts again as a heavy one
HEAVY_PLACES = 16  # heavy jobs that may be running or waiting; each holds a thread of the server
PICTURE_SHARE = 4  # pictures may take a quarter of those places
WAIT_SECONDS = 30  # for a job's turn
BUSY = "the server is busy with other large searches or pictures; try again in a few seconds"


class Scheduler:
    """The server's `Runner`. Light jobs never wait for heavy ones, however many there are."""

    reads_pictures = True

    def __init__(
        self,
        dictionaries: ServerDictionaries,
        *,
        seconds: float = MAX_REQUEST_SECONDS,
        places: int = HEAVY_PLACES,
    ) -> None:
        self.dictionaries = dictionaries
        self.seconds = seconds
        self._places = BoundedSemaphore(places)
        self._picture_places = BoundedSemaphore(max(1, places // PICTURE_SHARE))
        self._turn = Lock()
        self._picture_turn = Lock()
        self._child = ChildProcess(dictionaries)
        self._closed = False

    def light(self, job: Job[Asked], question: Asked, abandoned: Callable[[], bool]) -> str:
        """Return the job's answer as JSON.

        If it turns out slow after all, it starts again as `heavy`.
        """
        with suppress(SearchTimeout):
            return job(question, self.dictionaries, LIGHT_SECONDS)
        return self.heavy(job, question, abandoned)

    def heavy(self, job: Job[Asked], question: Asked, abandoned: Callable[[], bool]) -> str:
        """Return the job's answer as JSON.

        Raise Unavailable if too many are waiting, or SearchTimeout.
        """
        with _holding(self._places, 0), _holding(self._turn, WAIT_SECONDS):
            return self._run(job, question, lambda: self._closed or abandoned())

    def picture(self, job: Job[Upload], upload: Upload, abandoned: Callable[[], bool]) -> str:
        """Do as `heavy` does, in one of the few places for pictures.

        Pictures first wait in a queue of their own, so at most one is ahead of any other heavy job.
        """
        with _holding(self._picture_places, 0), _holding(self._picture_turn, WAIT_SECONDS):
            return self.heavy(job, upload, abandoned)

    def close(self) -> None:
        """Cancel all heavy work, and end its process."""
        self._closed = True
        with self._turn:
            self._child.stop()

    def _run(self, job: Job[Asked], question: Asked, unwanted: Callable[[], bool]) -> str:
        deadline = Deadline(self.seconds)

        def poll() -> None:
            deadline.check()
            if unwanted():
                raise Unavailable("the search was called off; send the request again")

        if unwanted():
            raise Unavailable("the search was called off before it began; send the request again")
        try:
            return self._child.run(partial(_answer, job, question, self.seconds), poll)
        except ChildProcessError:
            remedy = remedy_for(question)
            raise Unavailable(f"the search ended early, perhaps out of memory; {remedy}") from None
        except SearchTimeout:
            raise out_of_time(question, self.seconds) from None


@contextmanager
def _holding(lock: "Lock | BoundedSemaphore", seconds: float) -> Iterator[None]:
    """Hold a lock during the block. Raise Unavailable if it is not free within `seconds`."""
    if not lock.acquire(timeout=seconds):
        raise Unavailable(BUSY)
    try:
        yield
    finally:
        lock.release()


def _answer(
    job: Job[Asked], question: Asked, seconds: float, dictionaries: ServerDictionaries
) -> str:
    return job(question, dictionaries, seconds)
