"""A fast, exact Boggle solver. The names in `__all__` are the whole public library."""

from importlib import import_module
from typing import TYPE_CHECKING

from .board import Board
from .dictionary import Dictionary
from .errors import BoggleError, InputError, SearchTimeout
from .rules import Rules
from .runtime.pickles import register_old_names
from .solution import Solution
from .solver import Solver, score_round, solve

if TYPE_CHECKING:
    from .dictionary.definitions import define
    from .generate.best import best_boards
    from .generate.roll import roll
    from .generate.survey import survey
    from .picture import read_picture
    from .search.exists import exists, explain, find_path, find_paths, trace

__version__ = "1.0.0"

__all__ = [
    "Board",
    "BoggleError",
    "Dictionary",
    "InputError",
    "Rules",
    "SearchTimeout",
    "Solution",
    "Solver",
    "best_boards",
    "define",
    "exists",
    "explain",
    "find_path",
    "find_paths",
    "read_picture",
    "roll",
    "score_round",
    "solve",
    "survey",
    "trace",
]

# A one-off solve is mostly imports, so what it does not need is imported on first use.
_LAZY = {
    "define": "dictionary.definitions",
    "exists": "search.exists",
    "explain": "search.exists",
    "find_path": "search.exists",
    "find_paths": "search.exists",
    "trace": "search.exists",
    "best_boards": "generate.best",
    "read_picture": "picture",
    "roll": "generate.roll",
    "survey": "generate.survey",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f".{_LAZY[name]}", __name__), name)
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


register_old_names()
