"""Running jobs on several threads, with their results in order."""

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
JOBS_AHEAD_PER_THREAD = 4


def worker_count(workers: int | None) -> int:
    """Return `workers`, or the number of usable cores for None.

    Raise InputError unless it is a whole number from 1 to MAX_WORKERS.
    """
    if workers is not None:
        return whole_number("workers", workers, 1, MAX_WORKERS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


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
                yield _wait_for(pending.popleft())
        while pending:
            yield _wait_for(pending.popleft())
    finally:
        for future in pending:
            future.cancel()


def _wait_for(future: "Future[Result]") -> Result:
    from concurrent.futures import wait

    while not future.done():  # on Windows, Ctrl-C does not end a wait
        wait([future], timeout=0.2)
    return future.result()


class MapFunction(Protocol):
    """The type of `map`, and of a function that does the same on threads."""

    def __call__(
        self, work: Callable[[Job], Result], jobs: Iterable[Job], /
    ) -> Iterator[Result]: ...


@contextmanager
def threads(workers: int | None, deadline: Deadline) -> Iterator[MapFunction]:
    """Give a `map` that runs on threads.

    When the `with` block ends, by Ctrl-C too, `deadline` is cancelled to stop their searches.
    """
    count = worker_count(workers)
    if count == 1:
        yield map
        return

    def parallel_map(work: Callable[[Job], Result], jobs: Iterable[Job], /) -> Iterator[Result]:
        """As `map` does, yield all the earlier results before an error in reading `jobs`."""
        errors: list[Exception] = []
        jobs = _until_error(jobs, errors)
        first_two = list(islice(jobs, 2))
        if len(first_two) < 2:  # a single job is not worth starting a thread
            yield from map(work, first_two)
        else:
            yield from in_order(pool, work, chain(first_two, jobs), JOBS_AHEAD_PER_THREAD * count)
        if errors:
            raise errors[0]

    with thread_pool(count, deadline) as pool:
        yield parallel_map


def _until_error(jobs: Iterable[Job], errors: list[Exception]) -> Iterator[Job]:
    """Yield the jobs. If getting one raises an error, add that to `errors` and stop."""
    try:
        yield from jobs
    except Exception as error:
        errors.append(error)


@contextmanager
def thread_pool(
    workers: int, deadline: Deadline, executor: "Executor | None" = None
) -> Iterator["Executor"]:
    """Give the caller's own `executor`, or a new pool of threads if that is None.

    When the `with` block ends, `deadline` is cancelled to stop the jobs.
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
