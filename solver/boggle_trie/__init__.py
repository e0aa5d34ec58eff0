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
    from .lookup.answer import explain
    from .lookup.paths import exists, find_path, find_paths
    from .lookup.tracing import trace
    from .making.best import best_boards
    from .making.rolling import roll
    from .making.surveying import survey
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
    "exists": "lookup",
    "explain": "lookup",
    "find_path": "lookup",
    "find_paths": "lookup",
    "trace": "lookup",
    "best_boards": "making.best",
    "roll": "making.rolling",
    "survey": "making.surveying",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f".{_LAZY[name]}", __name__), name)
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
