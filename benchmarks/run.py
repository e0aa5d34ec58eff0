"""One run of `boggle bench`: loading, the race of the methods, lookups, and the count of work."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import NamedTuple

from boggle_trie import Solver
from boggle_trie.solver import searcher_of

from . import methods, textbook
from .lookups import Lookups, lookups
from .machine import Machine, peak_megabytes
from .timing import Contender, TooSlow, race, timed, within
from .workload import SCORING_RULES, Skipped, Workload, unusual_rules

DEFAULT_SECONDS = 15
WORDS_A_SECOND = 30_000  # of the run: a longer list would spend it all on building tries in Python
MOST_COUNTED_CELLS = 64  # on more, an estimate of the paths is not even of the right size


class Loading(NamedTuple):
    """What it took to load the whole list and build the kernel's trie.

    The peak is the process's, until then.
    """

    seconds: float
    peak_megabytes: float


class Result(NamedTuple):
    """One method's median, and its rate in each round.

    For someone else's solver, `like` is the name of our matching call.
    """

    method: str
    boards_per_second: float
    rates: list[float]
    boards: int
    like: str | None


class Work(NamedTuple):
    """The paths that a search of one board walks."""

    board: str
    unpruned_paths: int
    exact: bool
    pruned_paths: int


class Setting(NamedTuple):
    """What was raced. Two runs are comparable if these are equal."""

    words: int
    rules: str
    boards: str


class Report(NamedTuple):
    """All that a run found.

    The results are fastest first; `skipped` has the reason of each other method.
    """

    machine: Machine
    setting: Setting
    loading: Loading
    results: list[Result]
    skipped: dict[str, str]
    lookups: list[Lookups]
    work: Work | None


def load(make: Callable[[], Solver]) -> tuple[Solver, Loading]:
    """Return the solver that a function makes, with its whole list loaded, and what that took."""

    def ready() -> Solver:
        searcher_of(solver := make()).engine()
        return solver

    solver, seconds = timed(ready)
    return solver, Loading(seconds, peak_megabytes())


def run(
    solver: Solver,
    loading: Loading,
    boards: Sequence[str],
    described: str,
    seed: int,
    seconds: float,
    progress: Callable[[float, str], None] = lambda share, doing: None,
) -> Report:
    """Return the report of about so many seconds' racing on the boards.

    Raise WrongAnswer if two methods disagree.
    """
    start = monotonic()
    allowed = max(seconds, DEFAULT_SECONDS)  # a brief run has shorter turns, not fewer methods
    patience = allowed / 3
    too_slow = f"stopped after {patience:.0f} s; allow more --seconds"

    def announce(doing: str) -> None:
        progress(min((monotonic() - start) / seconds, 0.99), doing)

    announce("solving the boards")
    workload = Workload.of(solver, boards, allowed / 15, allowed * WORDS_A_SECOND)
    entered = methods.installed()
    contenders: dict[str, Contender] = {}
    skipped: dict[str, str] = {}
    for name, method in entered.items():
        announce(f"preparing {name}")
        try:
            with within(patience):
                contenders[name] = method.prepare(workload)
        except (Skipped, TooSlow) as reason:
            skipped[name] = str(reason) or too_slow
    announce("counting paths")
    work = _work(workload, patience) if methods.PREFIX_SET in contenders else None
    announce("lookups")
    looked_up = lookups(workload, seed, seconds / 15, patience)
    timings = race(contenders, max(start + seconds - monotonic(), seconds / 3), patience, announce)
    skipped |= {name: too_slow for name in contenders if name not in timings}
    results = [
        Result(name, each.rate, each.rates, each.cases, entered[name].like)
        for name, each in timings.items()
    ]
    results.sort(key=lambda result: -result.boards_per_second)
    setting = Setting(len(solver.dictionary), _rules_text(solver), described)
    return Report(Machine.this(solver.engine), setting, loading, results, skipped, looked_up, work)


def _rules_text(solver: Solver) -> str:
    """Return the game's name, and its rules that decide the words and differ from Boggle's."""
    rules = unusual_rules(solver.rules, but=SCORING_RULES)
    changes = (name if value is True else f"{name} {value}" for name, value in rules.items())
    return ", ".join([solver.rules.name, *changes])


def _work(workload: Workload, patience: float) -> Work | None:
    graph = workload.graphs[0]
    if len(graph.tiles) > MOST_COUNTED_CELLS:
        return None
    try:
        with within(patience):
            pruned = sum(1 for _ in textbook.pruned_paths(workload.prefixes, graph))
            return Work(workload.boards[0], *textbook.count_paths(graph), pruned)
    except TooSlow:
        return None
