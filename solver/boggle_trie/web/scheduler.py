"""Light requests are answered at once, in their own threads. Heavy ones take turns in a second process.

There they do not hold the server's GIL, and unlike a thread, a process can be stopped at any moment.
"""

import math
import multiprocessing
import signal
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import BoundedSemaphore, Lock
from time import monotonic
from typing import TypeAlias

from ..board import Board
from ..children import follow_parent
from ..errors import BoggleError, SearchTimeout
from ..limits import MAX_REQUEST_SECONDS
from ..tile import WILDCARD, Tile
from .api import Question
from .dictionaries import Dictionaries

Job: TypeAlias = Callable[[Question, Dictionaries, float], str]  # given so many seconds, returns JSON

LIGHT_SECONDS = 0.25
LIGHT_CELLS = 100
LIGHT_READINGS = 100  # one wildcard is light, and two are not
WILDCARD_READINGS = 26
HEAVY_PLACES = 16  # running or waiting; each holds one of the server's threads
WAIT_SECONDS = 30
POLL_SECONDS = 0.05


class Unavailable(BoggleError):
    """The server cannot do this work now, though it might later."""


class Scheduler:
    """Keeps heavy requests, however many, from holding up light ones."""

    def __init__(
        self, dictionaries: Dictionaries, *, seconds: float = MAX_REQUEST_SECONDS, places: int = HEAVY_PLACES
    ) -> None:
        self.dictionaries = dictionaries
        self._seconds = seconds
        self._places = BoundedSemaphore(places)
        self._turn = Lock()
        self._worker = Worker(dictionaries)
        self._closed = False

    def light(self, job: Job, question: Question, abandoned: Callable[[], bool]) -> str:
        """Return the job's answer as JSON. If it turns out slow after all, it starts again as `heavy`."""
        with suppress(SearchTimeout):
            return job(question, self.dictionaries, LIGHT_SECONDS)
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


class Worker:
    """Runs jobs for one thread at a time. Its process starts with the first job, and again after being stopped."""

    def __init__(self, dictionaries: Dictionaries) -> None:
        self._dictionaries = dictionaries
        self._running: tuple[BaseProcess, Connection] | None = None

    def run(self, job: Job, question: Question, seconds: float, unwanted: Callable[[], bool]) -> str:
        """Return the job's answer, or raise its error.

        Raise SearchTimeout after `seconds`, and Unavailable if the process dies or `unwanted()` comes true.
        """
        end = monotonic() + seconds
        try:
            pipe = self._pipe()
            pipe.send((job, question, seconds))
            while not pipe.poll(POLL_SECONDS):
                if monotonic() > end:
                    raise SearchTimeout
                if unwanted():
                    raise Unavailable("the search was called off; send the request again")
            outcome: str | BoggleError = pipe.recv()
        except BoggleError:
            self.stop()
            raise
        except (EOFError, OSError):
            self.stop()
            raise Unavailable("the search ended early, perhaps out of memory; use fewer wildcards") from None
        if isinstance(outcome, BoggleError):
            raise outcome
        return outcome

    def stop(self) -> None:
        """End the process, if there is one."""
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()

    def _pipe(self) -> Connection:
        if self._running and not self._running[0].is_alive():
            self.stop()
        if not self._running:
            context = multiprocessing.get_context("spawn")  # forking is not safe among threads
            ours, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                _start(process)
            self._running = process, ours
            ours.send(self._dictionaries)
        return self._running[1]


def _start(process: BaseProcess) -> None:
    """Start a process with Ctrl-C held back, or one that came while it was still importing would print a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        process.start()
        return
    resource_tracker.ensure_running()  # `start` would do this, and lift the mask in doing so
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _serve(pipe: Connection) -> None:
    """Answer jobs until the server has gone."""
    follow_parent()
    with suppress(EOFError, ConnectionError, MemoryError):
        dictionaries = pipe.recv()
        while True:
            job, question, seconds = pipe.recv()
            try:
                pipe.send(job(question, dictionaries, seconds))
            except BoggleError as error:
                pipe.send(error)
