"""Making boards: rolling them, surveying what dice give, and searching for the best.

This file has what the three share.
"""

import pickle
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import lru_cache, partial

from ..board.board import Board
from ..errors import InputError, quote
from ..solver import Solver


@dataclass(frozen=True)
class ScoredBoard:
    """A board, its points and its number of words."""

    board: Board
    score: int
    count: int


def useful_workers(solver: Solver, workers: int, executor: Executor | None = None) -> int:
    """Return how many jobs to run at once: threads only slow the python engine.

    Raise InputError for a non-executor.
    """
    if executor is None:
        return workers if solver.engine == "native" else 1
    if not isinstance(executor, Executor):
        hint = "; for Dask, pass client.get_executor()" if hasattr(executor, "get_executor") else ""
        raise InputError(
            f"executor must be a concurrent.futures.Executor, not {quote(executor)}{hint}"
        )
    return workers


def solver_for_jobs(solver: Solver, executor: Executor | None) -> Callable[[], Solver]:
    """Return how a job gets the solver.

    For an executor it is pickled once, and rebuilt once in each process.
    """
    return (lambda: solver) if executor is None else partial(_unpickled, pickle.dumps(solver))


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> Solver:
    solver: Solver = pickle.loads(pickled)
    return solver
