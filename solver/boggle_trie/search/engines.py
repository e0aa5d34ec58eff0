"""The two engines, which give the same answers, and the choice between them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias, get_args

from ..board.grid import Grid, NumberedPath
from ..dictionary.lexicon import Lexicon
from ..errors import InputError, quote
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from .finds import Find

if TYPE_CHECKING:
    from ..kernel.compiled import Found, Sweeper
    from .pathfinder.pathfinder import CoverSearch

EngineName: TypeAlias = Literal["auto", "native", "python"]
ENGINES = get_args(EngineName)


class Engine(Protocol):
    """A search for the words of one lexicon under one scoring."""

    name: str
    steps_per_lookup: int  # so many of its steps take as long as an easy lookup by the pathfinder

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None: ...

    def search(
        self, grid: Grid, steps: int, deadline: Deadline
    ) -> "tuple[dict[str, Find] | Found, bool]":
        """Return the words found within so many steps, and whether the search ended.

        On a grid with swaps, a step is one path, here and in the other searches.
        """

    @property
    def sweeper(self) -> "Sweeper | None":
        """The faster search for small boards of simple tiles, if the engine has one."""

    @staticmethod
    def first_path(
        grid: Grid, word: str, steps: int, deadline: Deadline
    ) -> tuple[NumberedPath | None, bool]:
        """Return a path of one word or None, and whether that is final. A stall is not."""

    @staticmethod
    def paths_through(
        grid: Grid, words: Lexicon, cell: int, steps: int, deadline: Deadline
    ) -> tuple[dict[str, NumberedPath], bool]:
        """Return the words found through a cell, with such paths, and whether the search ended."""

    @staticmethod
    def cell_counts(
        grid: Grid, words: Lexicon, steps: int, deadline: Deadline, starts: bool
    ) -> Sequence[int] | None:
        """Return how many words pass through each cell, or start there. None means a stall."""

    @staticmethod
    def cover_search(grid: Grid) -> "CoverSearch | None":
        """Return what can speed up the pathfinder on this grid, if the engine has anything."""


def engine_named(name: str) -> type[Engine]:
    """Return an engine's class. Raise InputError for an unknown name or a missing kernel."""
    if name not in ENGINES:
        raise InputError(f"unknown engine {quote(name)}; choose auto, native or python")
    engine = _load(name)
    if name == "native" and engine.name != name:
        raise InputError(f"{why_no_kernel()}, or choose the python engine")
    return engine


def why_no_kernel() -> str:
    """Return why there is no native engine, and the remedy."""
    from importlib import import_module, resources

    try:
        import_module("..kernel.compiled", __package__)
    except ModuleNotFoundError:
        note = resources.files("boggle_trie.kernel") / "unbuilt.txt"  # which setup.py leaves
        if note.is_file():
            return f"the kernel was not built, because {note.read_text('utf-8')}"
    except ImportError as error:
        return f"the kernel does not load ({error}); install boggle-trie again"
    return (
        "the kernel is not built for this Python; "
        "install boggle-trie again, with a C compiler at hand"
    )


@cache  # an import statement costs as much as a tenth of a lookup
def _load(name: str) -> type[Engine]:
    """Return the native engine, unless the python one is asked for or the kernel is missing."""
    if name != "python":
        with suppress(ImportError):
            from .native import NativeEngine

            return NativeEngine
    from .python_engine import PythonEngine

    return PythonEngine
