"""What is adjacent, what counts and what it scores."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The settings of a game. The defaults are Boggle's."""

    adjacency: int = 8
    min_length: int = 3
    wrap: bool = False
    qu: bool = False
    points: tuple[tuple[int, int], ...] = ((3, 1), (5, 2), (6, 3), (7, 5), (8, 11))
    extra_letter_points: int = 0
    letter_values: tuple[tuple[str, int], ...] = ()
    size: tuple[int, int] = (4, 4)
    dice: tuple[tuple[str, ...], ...] = ()
    name: str = "boggle"

    @classmethod
    def game(cls, name: str, **overrides: Any) -> "Rules":
        """Return the rules of a game."""
        return replace(cls(), **overrides)
