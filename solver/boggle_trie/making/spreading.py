"""Running jobs on our own threads, or on a caller's executor, which may be on other machines."""

import pickle
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property, lru_cache

from ..deadline import Deadline
from ..dictionary import DictionaryLike
from ..errors import InputError, quote
from ..solver import Solver
from ..wordlists.bundled import bundled


class Parcel:
    """A solver that is pickled once, however many jobs carry it, and rebuilt once in each worker process."""

    def __init__(self, solver: Solver, source: DictionaryLike) -> None:
        self.solver = solver
        self._name = source if isinstance(source, str) and source in bundled() else None

    @cached_property
    def solver(self) -> Solver:
        """The solver. After a journey it is rebuilt on first use, as a scheduler that passes it on has no need."""
        return _unpacked(self._packed)

    @cached_property
    def _packed(self) -> bytes:
        solver = self.solver  # a bundled list travels as its name; a worker without the kernel gives the same answers
        return pickle.dumps((self._name or solver.dictionary, solver.rules, solver.engine == "python"))

    def __getstate__(self) -> dict[str, bytes]:
        return {"_packed": self._packed}


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Solver:
    dictionary, rules, python = pickle.loads(packed)
    return Solver(dictionary, rules, engine="python" if python else "auto")


def useful_workers(solver: Solver, workers: int, executor: Executor | None = None) -> int:
    """Return how many jobs to run at once: threads only slow the python engine. Raise InputError for a non-executor."""
    if executor is None:
        return workers if solver.engine == "native" else 1
    if not isinstance(executor, Executor):
        hint = "; for Dask, pass client.get_executor()" if hasattr(executor, "get_executor") else ""
        raise InputError(f"executor must be a concurrent.futures.Executor, not {quote(executor)}{hint}")
    return workers


@contextmanager
def crew(executor: Executor | None, workers: int, deadline: Deadline) -> Iterator[Executor]:
    """Yield the caller's executor, or threads of our own. On leaving, stop the jobs that run in this process."""
    pool = ThreadPoolExecutor(workers) if executor is None else executor
    try:
        yield pool
    finally:
        deadline.cancel()
        if executor is None:
            pool.shutdown(cancel_futures=True)
