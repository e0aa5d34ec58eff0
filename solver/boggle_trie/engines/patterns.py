"""Words that a board cannot tell apart."""

from collections.abc import Callable, Iterable

from ..deadline import Deadline


class Patterns(dict[int, int]):
    """A table for `str.translate` that turns a word into its pattern. Words of one pattern share paths and points.

    Letters that only a wildcard can supply differ in nothing but value, so the first of each value stands for all.
    """

    def __init__(self, on_tiles: Callable[[str], int], value: Callable[[str], int]) -> None:
        self._on_tiles = on_tiles
        self._value = value
        self._first_of_value: dict[int, int] = {}

    def __missing__(self, code: int) -> int:
        letter = chr(code)
        self[code] = code if self._on_tiles(letter) else self._first_of_value.setdefault(self._value(letter), code)
        return self[code]

    def groups(self, keys: Iterable[str], deadline: Deadline) -> dict[str, list[str]]:
        """Return the keys under their patterns."""
        groups: dict[str, list[str]] = {}
        for key in keys:
            deadline.check()
            groups.setdefault(key.translate(self), []).append(key)
        return groups
