"""Child processes, for work that holds the GIL or must be stopped at any moment.

They leave Ctrl-C to their parent, and never outlive it.

The standard `ProcessPoolExecutor` cannot stop one running job. Pebble 5.2 can, but it waits for
ever on a job that exits with status 0, its pool breaks when an idle worker dies, and a worker that
is still starting prints a traceback on Ctrl-C.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, NamedTuple

from ..errors import BoggleError
from .deadline import Deadline
from .threads import Result, thread_pool

POLL_SECONDS = 0.05


class _Running(NamedTuple):
    process: BaseProcess
    pipe: Connection

    def receive(self, poll: Callable[[], None]) -> Any:
        """Return the child's next message. Raise EOFError or OSError if the child dies first.

        The process is watched as well as the pipe: on Windows, the pipe of a child that dies while
        it is starting stays open.
        """
        while not wait([self.pipe, self.process.sentinel], POLL_SECONDS):
            poll()
        if not self.pipe.poll():
            raise EOFError
        return self.pipe.recv()


class ChildProcess:
    """A process that runs jobs, for one thread at a time.

    It starts with the first job, and starts again if it has been stopped or has died. The values
    in `shared` are sent to it once, and every job is called with them as its arguments.
    """

    def __init__(self, *shared: object) -> None:
        self._shared = shared
        self._running: _Running | None = None
        self._has_sent_shared = False
        self.exit_code: int | None = None  # of the last process; below zero for a signal

    def run(self, job: Callable[..., Result], poll: Callable[[], None]) -> Result:
        """Return the job's result, or raise the BoggleError that the job raised.

        `poll` is called many times a second during the wait. If it raises a BoggleError, the
        process is stopped and that error is raised. Raise ChildProcessError if the process dies.
        """
        try:
            running = self.start()
            if not self._has_sent_shared:
                # Wait for "started", as sending much to a dead child would never end on Windows.
                running.receive(poll)
                running.pipe.send(self._shared)
                self._has_sent_shared = True
            running.pipe.send(job)
            outcome: Result | BoggleError = running.receive(poll)
        except BoggleError:
            self.stop()
            raise
        except (EOFError, OSError):
            self.stop()
            raise ChildProcessError("a worker process ended early, perhaps out of memory") from None
        if isinstance(outcome, BoggleError):
            raise outcome
        return outcome

    def start(self, *, may_fork: bool = False) -> _Running:
        """Start the process unless it is running, and return it with its pipe.

        Forking is quicker than starting a new Python, but is safe only before there are threads.
        """
        if self._running and not self._running.process.is_alive():
            self.stop()
        if not self._running:
            self._running = _new_process(may_fork)
            self._has_sent_shared = False
        return self._running

    def stop(self) -> None:
        """End the process, if there is one."""
        if not self._running:
            return
        process, pipe = self._running
        self._running = None
        process.kill()
        process.join()
        self.exit_code = process.exitcode
        pipe.close()


def _new_process(may_fork: bool) -> _Running:
    context = multiprocessing.get_context(None if may_fork else "spawn")  # None: the system's way
    parent_end, child_end = context.Pipe()
    process = context.Process(target=_run_jobs, args=(child_end,), daemon=True)
    with child_end, _ctrl_c_blocked():
        process.start()
    return _Running(process, parent_end)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block Ctrl-C in this thread. On Windows, ignore it in the whole process.

    A new process inherits that. Without it, a Ctrl-C during its imports prints a traceback.
    """
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)  # True means "ignore Ctrl-C"
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # `Process.start` would do this, which removes the block
        blocked_before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked_before)


def _run_jobs(pipe: Connection) -> None:
    """In the child, answer jobs until the parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after, args=(multiprocessing.parent_process(),), daemon=True).start()
    with suppress(EOFError, ConnectionError, MemoryError):
        pipe.send("started")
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


class _ChildExecutor(Executor):
    """Runs each job in a child, while one of `threads` waits. Each thread needs a child."""

    def __init__(
        self, children: list[ChildProcess], threads: Executor, cancelled: Deadline
    ) -> None:
        self._idle = list(children)
        self._threads = threads
        self._cancelled = cancelled

    def submit(self, work: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        return self._threads.submit(self._run_in_child, partial(work, *args, **kwargs))

    def _run_in_child(self, job: Callable[[], Result]) -> Result:
        child = self._idle.pop()
        try:
            return child.run(job, self._cancelled.check)
        finally:
            self._idle.append(child)


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Give an executor that runs jobs in child processes.

    When the `with` block ends, the children are stopped, even those that are busy.
    """
    children = [ChildProcess() for _ in range(workers)]
    cancelled = Deadline()
    try:
        for child in children:
            child.start(may_fork=True)
        with thread_pool(workers, cancelled) as threads:
            yield _ChildExecutor(children, threads, cancelled)
    finally:
        for child in children:
            child.stop()
