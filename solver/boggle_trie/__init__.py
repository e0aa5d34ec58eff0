"""A fast, exact Boggle solver. The names in `__all__` are the whole public library."""

from importlib import import_module
from typing import TYPE_CHECKING

from .runtime.pickles import register_old_names

if TYPE_CHECKING:
    from .board.board import Board
    from .dictionary.definitions import Sense, define
    from .dictionary.dictionary import Dictionary
    from .errors import BoggleError, InputError, SearchTimeout
    from .generate import ScoredBoard
    from .generate.best import BestBoards, best_boards
    from .generate.roll import Rolls, roll
    from .generate.survey import Distribution, Survey, survey
    from .picture import PictureReading, read_picture
    from .play.judge import Judgement
    from .play.round import Entry, Round, Scorecard
    from .rules.rules import Rules
    from .search.exists import exists, explain, find_path, find_paths, trace
    from .search.reasons import Answer, Step
    from .solution import Solution
    from .solver import Solver, score_round, solve

__version__ = "1.2.0"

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

# The public names of each module. Most of a single solve's time goes on imports, so a name is
# imported on its first use.
_HOMES = {
    "board.board": "Board",
    "dictionary.dictionary": "Dictionary",
    "dictionary.definitions": "Sense define",
    "errors": "BoggleError InputError SearchTimeout",
    "generate": "ScoredBoard",
    "generate.best": "BestBoards best_boards",
    "generate.roll": "Rolls roll",
    "generate.survey": "Distribution Survey survey",
    "picture": "PictureReading read_picture",
    "play.judge": "Judgement",
    "play.round": "Entry Round Scorecard",
    "rules.rules": "Rules",
    "search.exists": "exists explain find_path find_paths trace",
    "search.reasons": "Answer Step",
    "solution": "Solution",
    "solver": "Solver score_round solve",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                value = getattr(import_module(f".{home}", __name__), name)
                globals()[name] = value  # so that this function is not called for it again
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


register_old_names()
