"""What a run finds, as data."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from boggle_trie import Solver

from .grading.failures import Failure
from .lookups import Lookups
from .machine import Machine
from .workload import SCORING_RULES, Boards, keys_of, unusual_rules

HASH_DIGITS = 16


class Loading(NamedTuple):
    """What it took to load the whole list and build the kernel's trie.

    The peak is the process's, until then.
    """

    seconds: float
    peak_megabytes: float


class Result(NamedTuple):
    """One method's median, its rate in each round, and the number of boards that it was timed on.

    For a rival, `like` is the name of our matching call. Only a user's solver has a verdict, and
    only a user's class has a time for set-up.
    """

    method: str
    boards_per_second: float
    rates: list[float]
    boards: int
    like: str | None = None
    about: str | None = None
    peak_megabytes: float | None = None
    setup_seconds: float | None = None
    verdict: str | None = None


class PathsWalked(NamedTuple):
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
    words_hash: str
    boards_hash: str
    size: tuple[int, int] | None  # of rolled boards

    @classmethod
    def of(cls, solver: Solver, boards: Boards) -> "Setting":
        """Return the setting of a race. The order of the words does not change their hash."""
        keys = sorted(keys_of(solver.dictionary))
        return cls(
            words=len(keys),
            rules=_rules_text(solver),
            boards=boards.described,
            words_hash=_hash_of(keys),
            boards_hash=_hash_of(boards.lines),
            size=boards.size,
        )


class Report(NamedTuple):
    """All that one race found.

    The results are fastest first. `failures` has the users' solvers that are not right, and
    `skipped` the reason of each other method that has no result.
    """

    machine: Machine
    setting: Setting
    loading: Loading
    results: list[Result]
    failures: dict[str, Failure]
    skipped: dict[str, str]
    lookups: list[Lookups]
    work: PathsWalked | None

    @property
    def has_user_solvers(self) -> bool:
        """Whether any solver of the user took part."""
        return bool(self.failures) or any(result.verdict for result in self.results)


def _rules_text(solver: Solver) -> str:
    """Return the game's name, and its rules that decide the words and differ from Boggle's."""
    rules = unusual_rules(solver.rules, but=SCORING_RULES)
    changes = (name if value is True else f"{name} {value}" for name, value in rules.items())
    return ", ".join([solver.rules.name, *changes])


def _hash_of(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:HASH_DIGITS]
