"""What a run finds, as data. The names of the fields are the keys of `--format json`."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from boggle_trie import Solver

from .grading.failures import Failure
from .lookups import LookupTimes
from .machine import Machine
from .workload import SCORING_RULES, BoardSet, keys_of, unusual_rules

HASH_DIGITS = 16


class Loading(NamedTuple):
    """What it took to load the whole list and build the kernel's trie."""

    seconds: float
    peak_megabytes: float  # of the whole process, until then


class MethodResult(NamedTuple):
    """The figures of one method, or of one user's solver that is right."""

    method: str
    boards_per_second: float  # the median of `rates`
    rates: list[float]  # one for each round
    boards: int  # how many different ones it was timed on
    like: str | None = None  # for a rival: our method that gives the same results
    about: str | None = None
    peak_megabytes: float | None = None
    setup_seconds: float | None = None  # only for a user's class
    verdict: str | None = None  # only for a user's solver


class PathsWalked(NamedTuple):
    """The paths that a search of one board walks."""

    board: str
    unpruned_paths: int
    exact: bool  # False if `unpruned_paths` is an estimate
    pruned_paths: int  # those that a search with pruning still walks


class RaceInputs(NamedTuple):
    """The words, rules and boards of a race. Two runs are comparable if these are equal."""

    words: int
    rules: str
    boards: str
    words_hash: str
    boards_hash: str
    size: tuple[int, int] | None  # of rolled boards

    @classmethod
    def of(cls, solver: Solver, boards: BoardSet) -> "RaceInputs":
        """Return the inputs of a race. The order of the words does not change their hash."""
        keys = sorted(keys_of(solver.dictionary))
        return cls(
            words=len(keys),
            rules=_rules_text(solver),
            boards=boards.described,
            words_hash=_hash_of(keys),
            boards_hash=_hash_of(boards.lines),
            size=boards.size,
        )


class RunReport(NamedTuple):
    """All that one race found.

    The results are fastest first. `failures` has the users' solvers that are not right, and
    `skipped` the reason of each other method that has no result.
    """

    machine: Machine
    inputs: RaceInputs  # "setting" in JSON
    loading: Loading
    results: list[MethodResult]
    failures: dict[str, Failure]
    skipped: dict[str, str]
    lookups: list[LookupTimes]
    paths_walked: PathsWalked | None  # "work" in JSON

    @property
    def has_user_solvers(self) -> bool:
        """Whether any solver of the user took part."""
        return bool(self.failures) or any(result.verdict for result in self.results)

    def result_of(self, method: str) -> MethodResult | None:
        """Return a method's result, or None if it was not timed."""
        return next((result for result in self.results if result.method == method), None)


def _rules_text(solver: Solver) -> str:
    """Return the game's name, and its rules that decide the words and differ from Boggle's."""
    rules = unusual_rules(solver.rules, ignoring=SCORING_RULES)
    changes = (name if value is True else f"{name} {value}" for name, value in rules.items())
    return ", ".join([solver.rules.name, *changes])


def _hash_of(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:HASH_DIGITS]
