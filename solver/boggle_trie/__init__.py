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
    from .dictionary.definitions import Sense, define
    from .generate import ScoredBoard
    from .generate.best import BestBoards, best_boards
    from .generate.roll import Rolls, roll
    from .generate.survey import Distribution, Survey, survey
    from .picture import PictureReading, read_picture
    from .play.judge import Judgement
    from .play.round import Entry, Round, Scorecard
    from .search.exists import exists, explain, find_path, find_paths, trace
    from .search.reasons import Answer, Step

__version__ = "1.0.0"

__all__ = [
    "Answer",
    "BestBoards",
    "Board",
    "BoggleError",
    "Dictionary",
    "Distribution",
    "Entry",
    "InputError",
    "Judgement",
    "PictureReading",
    "Rolls",
    "Round",
    "Rules",
    "Scorecard",
    "ScoredBoard",
    "SearchTimeout",
    "Sense",
    "Solution",
    "Solver",
    "Step",
    "Survey",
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
    # What the functions return.
    "Sense": "dictionary.definitions",
    "ScoredBoard": "generate",
    "BestBoards": "generate.best",
    "Rolls": "generate.roll",
    "Distribution": "generate.survey",
    "Survey": "generate.survey",
    "PictureReading": "picture",
    "Judgement": "play.judge",
    "Entry": "play.round",
    "Round": "play.round",
    "Scorecard": "play.round",
    "Answer": "search.reasons",
    "Step": "search.reasons",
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
