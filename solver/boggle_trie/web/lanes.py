"""Light requests are answered at once, in their own threads. Heavy ones take turns in another process."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from threading import BoundedSemaphore, Lock

from ..board import Board
from ..errors import SearchTimeout
from ..limits import MAX_REQUEST_SECONDS
from ..tile import WILDCARD, Tile
from .question import Question
from .shelf import Shelf
from .worker import Job, Unavailable, Worker

LIGHT_SECONDS = 0.25
LIGHT_CELLS = 100
LIGHT_READINGS = 100  # one wildcard is light, and two are not
WILDCARD_READINGS = 26
HEAVY_PLACES = 16  # running or waiting; each holds one of the server's threads
WAIT_SECONDS = 30


class Lanes:
    """Keeps heavy requests, however many, from holding up light ones."""

    def __init__(self, shelf: Shelf, *, seconds: float = MAX_REQUEST_SECONDS, places: int = HEAVY_PLACES) -> None:
        self.shelf = shelf
        self._seconds = seconds
        self._places = BoundedSemaphore(places)
        self._turn = Lock()
        self._worker = Worker(shelf)
        self._closed = False

    def light(self, job: Job, question: Question, abandoned: Callable[[], bool]) -> str:
        """Return the job's answer as JSON. If it turns out slow after all, it starts again as `heavy`."""
        with suppress(SearchTimeout):
            return job(question, self.shelf, LIGHT_SECONDS)
        return self.heavy(job, question, abandoned)

    def heavy(self, job: Job, question: Question, abandoned: Callable[[], bool]) -> str:
        """Return the job's answer as JSON. Raise Unavailable if too many are waiting, or SearchTimeout."""
        busy = Unavailable("the server is busy with other large searches; try again in a few seconds")
        if not self._places.acquire(blocking=False):
            raise busy
        try:
            if not self._turn.acquire(timeout=WAIT_SECONDS):
                raise busy
            try:
                return self._run(job, question, lambda: self._closed or abandoned())
            finally:
                self._turn.release()
        finally:
            self._places.release()

    def close(self) -> None:
        """Call off all heavy work, and end its process."""
        self._closed = True
        with self._turn:
            self._worker.stop()

    def _run(self, job: Job, question: Question, unwanted: Callable[[], bool]) -> str:
        if unwanted():
            raise Unavailable("the search was called off before it began; send the request again")
        try:
            return self._worker.run(job, question, self._seconds, unwanted)
        except SearchTimeout:
            raise SearchTimeout(
                f"no answer within this server's limit of {self._seconds:g} s; "
                "use fewer wildcards or a smaller board, or the command line"
            ) from None


def has_many_words(board: Board) -> bool:
    """Return whether a board may well have so many words that merely listing them is heavy."""
    if len(board.tiles) > LIGHT_CELLS:
        return True
    choices = ((Tile.parse(text).options, count) for text, count in Counter(board.tiles).items())
    readings = ((WILDCARD_READINGS if WILDCARD in options else len(options) or 1) ** n for options, n in choices)
    return math.prod(readings) > LIGHT_READINGS
