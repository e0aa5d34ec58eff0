"""Spreading work over threads."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING, Protocol, TypeVar

from ..errors import whole_number
from .deadline import Deadline
from .limits import MAX_WORKERS

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Job = TypeVar("Job")
Result = TypeVar("Result")

HAS_THREADS = sys.platform != "emscripten"  # which is Python in a browser


def worker_count(workers: int | None) -> int:
    """Return `workers`, or the number of usable cores for None.

    Raise InputError if it is no count.
    """
    if workers is not None:
        return whole_number("workers", workers, 1, MAX_WORKERS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(items: Iterable[Job], size: int) -> Iterator[list[Job]]:
    """Yield the items in lists of `size`; the last may be shorter."""
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch


def in_order(
    executor: "Executor", work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int
) -> Iterator[Result]:
    """Yield each job's result, in order.

    Unlike `Executor.map`, take only `ahead` jobs in advance.
    """
    pending: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            pending.append(executor.submit(work, job))
            if len(pending) >= ahead:
                yield _result(pending.popleft())
        while pending:
            yield _result(pending.popleft())
    finally:
        for future in pending:
            future.cancel()


def _result(future: "Future[Result]") -> Result:
    from concurrent.futures import wait

    while not future.done():  # on Windows, Ctrl-C does not end a wait
        wait([future], timeout=0.2)
    return future.result()


class MapFunction(Protocol):
    """Like `map`."""

    def __call__(
        self, work: Callable[[Job], Result], jobs: Iterable[Job], /
    ) -> Iterator[Result]: ...


@contextmanager
def threads(workers: int | None, deadline: Deadline) -> Iterator[MapFunction]:
    """Give a `map` that runs on threads.

    On the way out, by Ctrl-C too, `deadline` stops what they still search.
    """
    count = worker_count(workers)
    if count == 1:
        yield map
        return

    def parallel_map(work: Callable[[Job], Result], jobs: Iterable[Job], /) -> Iterator[Result]:
        jobs = iter(jobs)
        first = list(islice(jobs, 2))  # starting a thread costs more than a few boards do
        return (
            map(work, first)
            if len(first) < 2
            else in_order(pool, work, chain(first, jobs), 4 * count)
        )

    with thread_pool(count, deadline) as pool:
        yield parallel_map


@contextmanager
def thread_pool(
    workers: int, deadline: Deadline, executor: "Executor | None" = None
) -> Iterator["Executor"]:
    """Give threads, or else the caller's own `executor`.

    On the way out, cancel `deadline` to stop the jobs.
    """
    from concurrent.futures import ThreadPoolExecutor

    from .inline import InlineExecutor

    pool = executor
    if pool is None:
        pool = ThreadPoolExecutor(workers) if HAS_THREADS else InlineExecutor()
    try:
        yield pool
    finally:
        deadline.cancel()
        if executor is None:
            pool.shutdown(cancel_futures=True)
