"""What one cell holds. A board keeps each tile as text, such as `qu`, `a|b`, `re-` or `e:dw`."""

from typing import NamedTuple

from .errors import InputError, quote

HOLE = "."
WILDCARD = "?"
BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}


class Tile(NamedTuple):
    """The meaning of a tile's text."""

    options: tuple[str, ...]  # what it can spell: nothing for a hole, (WILDCARD,) for any one letter
    only_first: bool = False
    only_last: bool = False
    letter_bonus: int = 1
    word_bonus: int = 1

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """Return the tile that `text` describes, or raise InputError."""
        if text in (HOLE, WILDCARD):
            return cls((text,) if text == WILDCARD else ())
        letters, _, bonus = text.partition(":")
        options = tuple(letters.strip("-").split("|"))
        if letters != WILDCARD and not all(map(str.isalnum, options)):
            raise InputError(f"{quote(text)} is not a tile")
        return cls(options, letters.endswith("-"), letters.startswith("-"), *BONUSES.get(bonus.lower(), (1, 1)))
