"""A second process, for work that would hold the GIL for too long. Unlike a thread, it can be stopped at any moment."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import TypeAlias

from ..children import follow_parent
from ..errors import BoggleError, SearchTimeout
from .question import Question
from .shelf import Shelf

Job: TypeAlias = Callable[[Question, Shelf, float], str]  # given so many seconds, returns JSON

POLL_SECONDS = 0.05


class Unavailable(BoggleError):
    """The server cannot do this work now, though it might later."""


class Worker:
    """Runs jobs for one thread at a time. Its process starts with the first job, and again after being stopped."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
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
            ours.send(self._shelf)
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
        shelf = pipe.recv()
        while True:
            job, question, seconds = pipe.recv()
            try:
                pipe.send(job(question, shelf, seconds))
            except BoggleError as error:
                pipe.send(error)
