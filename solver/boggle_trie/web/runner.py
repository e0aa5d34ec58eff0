"""What the routes need from whatever runs their searches.

The server's runner is `Scheduler`, and the static site's is `InlineRunner`.
"""

import math
from collections import Counter
from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

from ..errors import BoggleError, SearchTimeout
from ..notation.tiles import WILDCARD, Tile
from .dictionaries import OfferedDictionaries
from .questions import Question, RollOrder, Upload

Asked = TypeVar("Asked", Question, RollOrder, Upload)
# A job is given so many seconds, and returns JSON.
Job: TypeAlias = Callable[[Asked, OfferedDictionaries, float], str]

LIGHT_CELLS = 100
LIGHT_READINGS = 100  # one wildcard is light, and two are not
WILDCARD_READINGS = 26
LIGHT_SWAPS = 1
SEARCH_REMEDY = "use fewer wildcards or a smaller board, or the command line"
OTHER_REMEDIES: dict[type, str] = {
    RollOrder: "ask for less of the board, or use the command line",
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
    def dictionaries(self) -> OfferedDictionaries:
        """The dictionaries that a request may choose from."""

    def light(self, job: Job[Asked], question: Asked, abandoned: Callable[[], bool]) -> str:
        """Run a job that is expected to be quick."""

    def heavy(self, job: Job[Asked], question: Asked, abandoned: Callable[[], bool]) -> str:
        """Run a job that may take seconds."""

    def picture(self, job: Job[Upload], upload: Upload, abandoned: Callable[[], bool]) -> str:
        """Run a job that reads a picture."""


def has_many_words(question: Question) -> bool:
    """Return whether a board may well have so many words that merely listing them is heavy."""
    board = question.board
    if len(board.tiles) > LIGHT_CELLS or question.rules.swaps > LIGHT_SWAPS:
        return True
    choices = ((Tile.parse(text).options, count) for text, count in Counter(board.tiles).items())
    readings = (
        (WILDCARD_READINGS if WILDCARD in options else len(options) or 1) ** n
        for options, n in choices
    )
    return math.prod(readings) > LIGHT_READINGS


def remedy_for(question: Asked) -> str:
    """Return what a user can do about a job that needs too much time or memory."""
    return OTHER_REMEDIES.get(type(question), SEARCH_REMEDY)


def out_of_time(question: Asked, seconds: float) -> SearchTimeout:
    """Return the error for a job that has used up its seconds."""
    return SearchTimeout(f"no answer within the limit of {seconds:g} s; {remedy_for(question)}")
