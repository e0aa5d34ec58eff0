"""Child processes, for work that holds the GIL.

They leave Ctrl-C to their parent, and never outlive it.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any

from ..errors import BoggleError
from .deadline import Deadline
from .threads import Result, thread_pool

POLL_SECONDS = 0.05


class Child:
    """A process that runs jobs for one thread at a time.

    It starts with the first job, and again after being stopped.

    `shared` travels once, and every job is called with it.
    """

    def __init__(self, *shared: object) -> None:
        self._shared = shared
        self._running: tuple[BaseProcess, Connection] | None = None
        self.exit_code: int | None = None  # of the last process; below zero for a signal

    def run(self, job: Callable[..., Result], poll: Callable[[], None]) -> Result:
        """Return the job's result, or raise its BoggleError.

        `poll` is called meanwhile, and a BoggleError from it stops the process.

        Raise ChildProcessError if the process dies.
        """
        try:
            pipe = self.start()  # by spawning, as forking is not safe among threads
            pipe.send(job)
            while not pipe.poll(POLL_SECONDS):
                poll()
            outcome: Result | BoggleError = pipe.recv()
        except BoggleError:
            self.stop()
            raise
        except (EOFError, OSError):
            self.stop()
            raise ChildProcessError("a worker process ended early, perhaps out of memory") from None
        if isinstance(outcome, BoggleError):
            raise outcome
        return outcome

    def stop(self) -> None:
        """End the process, if there is one."""
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            self.exit_code = process.exitcode
            pipe.close()

    def start(self, method: str | None = "spawn") -> Connection:
        """Return the pipe to the process, started if need be.

        A method of None is the system's method, which may be to fork.
        """
        if self._running and not self._running[0].is_alive():
            self.stop()
        if not self._running:
            context = multiprocessing.get_context(method)
            ours, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=_serve, args=(theirs,), daemon=True)  # type: ignore[attr-defined]
                _start(process)
            self._running = process, ours
            ours.send(self._shared)
        return self._running[1]


def _start(process: BaseProcess) -> None:
    """Start a process with Ctrl-C held back.

    Otherwise a Ctrl-C that came while it was still importing would print a traceback.
    """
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
    """Answer jobs until the parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after, args=(multiprocessing.parent_process(),), daemon=True).start()
    with suppress(EOFError, ConnectionError, MemoryError):
        shared = pipe.recv()
        while True:
            job = pipe.recv()
            try:
                pipe.send(job(*shared))
            except BoggleError as error:
                pipe.send(error)


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Give an executor in which each thread hands its job to a child.

    On the way out, end the children, however busy they are.
    """
    idle, deadline = [Child() for _ in range(workers)], Deadline()

    def in_child(job: Callable[[], Result]) -> Result:
        child = idle.pop()
        try:
            return child.run(job, deadline.check)
        finally:
            idle.append(child)

    class Pool(Executor):
        def submit(
            self, work: Callable[..., Result], /, *args: Any, **kwargs: Any
        ) -> Future[Result]:
            return threads.submit(in_child, partial(work, *args, **kwargs))

    try:
        for child in idle:
            child.start(None)  # there are no threads yet, and forking is quicker
        with thread_pool(workers, deadline) as threads:
            yield Pool()
    finally:
        for child in idle:
            child.stop()
