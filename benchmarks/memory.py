"""The peak memory of each method, measured in a process that does nothing else."""

from collections.abc import Mapping, Sequence
from functools import partial

from boggle_trie import Solver
from boggle_trie.errors import BoggleError
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.runtime.processes import ChildProcess
from boggle_trie.runtime.threads import in_order, thread_pool, worker_count

from .machine import peak_megabytes
from .methods import Method
from .workload import Workload

MOST_PROCESSES = 4  # at one time; each may hold a trie of the whole list
MOST_BOARDS = 20
SOLVING_SECONDS = 0.05  # after which a slow method is given no more boards


def peaks(methods: Mapping[str, Method], workload: Workload, time_limit: float) -> dict[str, float]:
    """Return the megabytes that each method needs to get ready and to solve a few boards.

    A method is left out if its process fails, or takes over `time_limit` seconds.
    """
    cancelled = Deadline()

    def measure(method: Method) -> float | None:
        child = ChildProcess(workload.solver, workload.boards[:MOST_BOARDS])
        try:
            return child.run(partial(_peak, method), cancelled.within(time_limit).check)
        except (BoggleError, ChildProcessError):
            return None
        finally:
            child.stop()

    with thread_pool(min(worker_count(None), MOST_PROCESSES), cancelled) as pool:
        measured = list(in_order(pool, measure, methods.values(), ahead=len(methods)))
    return {name: peak for name, peak in zip(methods, measured, strict=True) if peak is not None}


def _peak(method: Method, solver: Solver, boards: Sequence[str]) -> float:
    contender = method.prepare(Workload(solver, boards, solutions=()))
    deadline = Deadline(SOLVING_SECONDS)
    for case in contender.cases:
        contender.run([case])
        if deadline.left <= 0:
            break
    return peak_megabytes()
