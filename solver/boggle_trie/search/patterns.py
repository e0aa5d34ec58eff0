"""Grouping the words that one search can answer for, on a board with wildcards.

On the board `c a ?`, CAB, CAP and CAT have the same paths, because only the wildcard can supply
their last letters. If those letters have the same value, the words also have the same points. Such
words have one *pattern*, which is spelled like the first of them.
"""

from collections.abc import Callable, Iterable

from ..runtime.deadline import Deadline
from .pathfinder.letter_index import LetterIndex


def group_by_pattern(
    keys: Iterable[str], letters: LetterIndex, value: Callable[[str], int], deadline: Deadline
) -> dict[str, list[str]]:
    """Return the keys under their patterns. `value` gives the value of a letter."""
    table = _PatternLetters(letters, value)
    groups: dict[str, list[str]] = {}
    for key in keys:
        deadline.check()
        groups.setdefault(key.translate(table), []).append(key)
    return groups


class _PatternLetters(dict[int, str]):
    """A table for `str.translate` that turns a word into its pattern.

    A letter that is on a tile stays. Any other becomes the first such letter with the same value.
    """

    def __init__(self, letters: LetterIndex, value: Callable[[str], int]) -> None:
        self._letters = letters
        self._value = value
        self._first_with_value: dict[int, str] = {}

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        if not self._letters.count(letter):
            letter = self._first_with_value.setdefault(self._value(letter), letter)
        self[code] = letter
        return letter
