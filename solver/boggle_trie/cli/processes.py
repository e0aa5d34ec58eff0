"""A pool of processes that never outlives the command."""

import multiprocessing
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from ..children import follow_parent


@contextmanager
def processes(workers: int) -> Iterator[Executor | None]:
    """Yield the pool, or None where the system has none. On leaving, end its processes, however busy."""
    others = set(multiprocessing.active_children())
    try:
        pool = ProcessPoolExecutor(workers, initializer=follow_parent)
    except (OSError, NotImplementedError, ValueError):  # no semaphores, or more workers than Windows allows
        yield None
        return
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)
