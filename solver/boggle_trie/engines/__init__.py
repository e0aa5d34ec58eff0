"""The two engines, which give the same answers, and the choice between them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple, Protocol

from ..deadline import Deadline
from ..errors import InputError, quote
from ..finds import Find
from ..grid import Grid, Route
from ..lexicon import Lexicon
from ..scoring import Scoring

ENGINES = ("auto", "native", "python")
NO_KERNEL = "the compiled kernel is not installed; install a C compiler, then boggle-trie again"


class Totals(NamedTuple):
    """What the sweep made of a batch of boards."""

    scores: list[int]
    counts: list[int]
    left: list[int]  # the indexes of the boards that it did not take, whose totals are 0
    examples: list[int]  # of those that it took, the first to have each letter, bonus or guessed Qu


class Engine(Protocol):
    """A search for the words of one lexicon under one scoring."""

    name: str
    steps_per_lookup: int

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None: ...

    def search(self, grid: Grid, steps: int, deadline: Deadline) -> tuple[dict[str, Find], bool]:
        """Return the words found within so many steps, and whether the search ended."""

    def tally(self, boards: Sequence[object], deadline: Deadline) -> tuple[list[int], list[int], list[int]]:
        """Return the scores and the word counts of boards in plain text, and the indexes of all other boards."""

    @property
    def score(self) -> Callable[[object], int | None]:
        """A function that returns the score of a board in plain text, and None for any other board."""

    @staticmethod
    def first_route(grid: Grid, word: str, steps: int, deadline: Deadline) -> tuple[Route | None, bool]:
        """Search for a dictionary of one word. Return its route or None, and whether that answer is final."""


def engine_named(name: str) -> type[Engine]:
    """Return an engine's class. Raise InputError if the name is unknown or the kernel is wanted and absent."""
    if name not in ENGINES:
        raise InputError(f"unknown engine {quote(name)}; choose auto, native or python")
    engine = _load(name)
    if name == "native" and engine.name != name:
        raise InputError(f"{NO_KERNEL}, or choose the python engine")
    return engine


@cache  # an import statement costs as much as a tenth of a lookup
def _load(name: str) -> type[Engine]:
    if name != "python":
        with suppress(ImportError):
            from .native import NativeEngine

            return NativeEngine
    from .python import PythonEngine

    return PythonEngine
