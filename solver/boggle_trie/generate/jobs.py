"""Splitting work into jobs, for our own threads or for a caller's executor."""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import lru_cache, partial

from ..errors import InputError, quote
from ..solver import Solver


def split_range(numbers: range, length: int) -> Iterator[range]:
    """Yield consecutive numbers in ranges of `length`; the last may be shorter."""
    for start in range(numbers.start, numbers.stop, length):
        yield range(start, min(start + length, numbers.stop))


def useful_workers(solver: Solver, workers: int, executor: Executor | None = None) -> int:
    """Return how many jobs to run at once. Threads only slow the python engine, so it gets one.

    Raise InputError if `executor` is not an executor.
    """
    if executor is None:
        return workers if solver.engine == "native" else 1
    if not isinstance(executor, Executor):
        hint = "; for Dask, pass client.get_executor()" if hasattr(executor, "get_executor") else ""
        raise InputError(
            f"executor must be a concurrent.futures.Executor, not {quote(executor)}{hint}"
        )
    return workers


def check_progress(progress: object) -> None:
    """Raise InputError unless `progress` is a function or None."""
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {quote(progress)}")


def solver_for_jobs(solver: Solver, executor: Executor | None) -> Callable[[], Solver]:
    """Return a function that a job calls to get the solver.

    For an executor, the solver is pickled once, and rebuilt once in each process.
    """
    if executor is None:
        return lambda: solver
    return partial(_unpickled, pickle.dumps(solver))


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> Solver:
    solver: Solver = pickle.loads(pickled)
    return solver
