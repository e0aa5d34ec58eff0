"""Reading the directions in which words may be planted, such as "across" and "down"."""

from collections.abc import Iterable

from ..errors import InputError, quote
from ..notes import Wording
from ..rules.games import suggestion
from ..rules.rules import Rules
from ..search.straight import DIRECTIONS

DIRECTIONS_NEED_STRAIGHT = Wording(
    "directions-need-straight",
    "directions are for words in straight lines",
    "add straight=True, or play word-find",
)
DIAGONAL = Wording(
    "diagonal-direction", "{direction} is a diagonal", "leave it out, or set adjacency=8"
)


def chosen_directions(
    given: Iterable[str] | None, rules: Rules, *, right_to_left: bool
) -> list[str]:
    """Return the names of the directions in which words are planted; none if paths may bend.

    In the result, "across" always means to the right. From a user whose words are read from right
    to left, it means to the left, unless "left" is given too.

    Raise InputError for a name that is unknown, or that the rules do not allow.
    """
    if not rules.straight:
        if given is not None:
            raise DIRECTIONS_NEED_STRAIGHT.error()
        return []
    allowed = list(DIRECTIONS)[: rules.adjacency]  # the diagonals come last
    if given is None:
        return allowed

    names = _names_in(given)
    meanings = {"right": "across"}
    if right_to_left and "left" not in names:
        meanings["across"] = "left"
    names = [meanings.get(name, name) for name in names]
    for name in names:
        if name not in DIRECTIONS:
            raise InputError(f"unknown direction {quote(name)}; {suggestion(name, DIRECTIONS)}")
        if name not in allowed:
            raise DIAGONAL.error(direction=name)
    return [name for name in allowed if name in names]


def _names_in(given: object) -> list[str]:
    """Return the names in a list, or in text such as "Across, down", in lower case."""
    if isinstance(given, str):
        names = given.replace(",", " ").split()
    elif isinstance(given, Iterable):
        names = list(given)
    else:
        names = []
    if not names or not all(isinstance(name, str) for name in names):
        raise InputError(f"directions= takes names such as across and down, not {quote(given)}")
    return [name.lower() for name in names]
