"""A fast, exact Boggle solver. The names in `__all__` are the whole public library."""

from importlib import import_module
from typing import TYPE_CHECKING

from .board import Board
from .dictionary import Dictionary
from .errors import BoggleError, InputError, SearchTimeout
from .rules import Rules
from .solution import Solution
from .solver import Solver, solve

if TYPE_CHECKING:
    from .lookup.exists import exists, explain, find_path, find_paths, trace
    from .making.best import best_boards
    from .making.roll import roll
    from .making.survey import survey
    from .scorecard import score_round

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
    "exists",
    "explain",
    "find_path",
    "find_paths",
    "roll",
    "score_round",
    "solve",
    "survey",
    "trace",
]

# A one-off solve is mostly imports, so what it does not need is imported on first use.
_LAZY = {
    "score_round": "scorecard",
    "exists": "lookup.exists",
    "explain": "lookup.exists",
    "find_path": "lookup.exists",
    "find_paths": "lookup.exists",
    "trace": "lookup.exists",
    "best_boards": "making.best",
    "roll": "making.roll",
    "survey": "making.survey",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f".{_LAZY[name]}", __name__), name)
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
