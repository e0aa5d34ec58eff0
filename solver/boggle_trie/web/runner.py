"""What the routes need from whatever runs their searches.

The server's runner is `Scheduler`, and the static site's is `InlineRunner`.
"""

import math
from collections import Counter
from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

from ..board.board import Board
from ..errors import BoggleError, SearchTimeout
from ..notation.tiles import WILDCARD, Tile
from .dictionaries import DictionaryProvider
from .questions import Question, RollQuestion, Upload

Asked = TypeVar("Asked", Question, RollQuestion, Upload)  # any checked request
# A job takes a checked request, the dictionaries and a limit in seconds, and returns JSON.
Job: TypeAlias = Callable[[Asked, DictionaryProvider, float], str]

# A search is heavy if it is over any of these.
MAX_LIGHT_CELLS = 100
MAX_LIGHT_SWAPS = 1
MAX_LIGHT_VARIANTS = 100  # a board with one wildcard has 26 variants, and one with two has 676
WILDCARD_LETTERS = 26

SEARCH_REMEDY = "use fewer wildcards or a smaller board, or the command line"
OTHER_REMEDIES: dict[type, str] = {
    RollQuestion: "ask for less of the board, or use the command line",
    Upload: "crop the picture",
}


class Unavailable(BoggleError):
    """This work cannot be done now, though it might be later."""


class Runner(Protocol):
    """Runs jobs. Each method returns the job's JSON, or raises SearchTimeout or Unavailable.

    `abandoned` tells whether the client has stopped waiting.
    """

    seconds: float  # that one job may take
    reads_pictures: bool

    @property
    def dictionaries(self) -> DictionaryProvider:
        """The dictionaries that a request may choose from."""

    def light(self, job: Job[Asked], question: Asked, abandoned: Callable[[], bool]) -> str:
        """Run a job that is expected to be quick."""

    def heavy(self, job: Job[Asked], question: Asked, abandoned: Callable[[], bool]) -> str:
        """Run a job that may take seconds."""

    def picture(self, job: Job[Upload], upload: Upload, abandoned: Callable[[], bool]) -> str:
        """Run a job that reads a picture."""


def has_many_words(question: Question) -> bool:
    """Return whether a board is likely to have so many words that even listing them is heavy."""
    board = question.board
    return (
        len(board.tiles) > MAX_LIGHT_CELLS
        or question.rules.swaps > MAX_LIGHT_SWAPS
        or _count_variants(board) > MAX_LIGHT_VARIANTS
    )


def _count_variants(board: Board) -> int:
    """Return the number of ways to choose the letters of all wildcards and either/or tiles."""
    counts = Counter(board.tiles)
    return math.prod(_count_options(Tile.parse(text)) ** count for text, count in counts.items())


def _count_options(tile: Tile) -> int:
    if WILDCARD in tile.options:
        return WILDCARD_LETTERS
    return max(1, len(tile.options))  # a hole has none


def remedy_for(question: Asked) -> str:
    """Return what a user can do about a job that needs too much time or memory."""
    return OTHER_REMEDIES.get(type(question), SEARCH_REMEDY)


def out_of_time(question: Asked, seconds: float) -> SearchTimeout:
    """Return the error for a job that has used up its seconds."""
    return SearchTimeout(f"no answer within the limit of {seconds:g} s; {remedy_for(question)}")
