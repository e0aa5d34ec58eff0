"""A pool of processes that never outlives the command."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from threading import Thread


@contextmanager
def processes(workers: int) -> Iterator[Executor | None]:
    """Yield the pool, or None where the system has none. On leaving, end its processes, however busy."""
    others = set(multiprocessing.active_children())
    try:
        pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    except (OSError, NotImplementedError, ValueError):  # no semaphores, or more workers than Windows allows
        yield None
        return
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and is the parent's to handle
    Thread(target=_follow, args=(multiprocessing.parent_process(),), daemon=True).start()


def _follow(parent: BaseProcess) -> None:
    """End this worker if its parent is killed; the pool would leave it waiting for ever."""
    parent.join()
    os._exit(1)
