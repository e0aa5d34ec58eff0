"""A typed board while it is being split and repaired."""

from dataclasses import dataclass
from math import isqrt, prod

from ...notation.stand_ins import StandIns
from ...notes import Wording
from .attempt import Attempt

DIE_FACES = frozenset(("An", "Er", "He", "In", "Qu", "Th"))  # the two-letter faces of real dice


@dataclass
class Draft:
    """Rows in which each tile is one character, which may be a stand-in. Repairs change them.

    `rows` goes through three stages: all the text, ["c a\\nt s"]; rows with their separators,
    ["c a", "t s"]; and rows of tiles, ["ca", "ts"].
    """

    rows: list[str]
    stand_ins: StandIns
    attempt: Attempt
    q_is_qu: bool = False
    is_packed: bool = True  # nothing separates the cells, so two letters may still be one tile
    is_run: bool = False  # nothing separates the rows, so `rows` has one item with all the tiles

    def note(self, wording: Wording, **values: object) -> None:
        """Tell the user of a guess."""
        self.attempt.notes.append(wording.note(**values))

    def wanted_length(self) -> int:
        """Return the length that each item of `rows` should have.

        Without a stated size, it is the length that needs the fewest letters to be joined.
        """
        size = self.attempt.size
        if self.is_run:
            return prod(size) if size else isqrt(len(self.rows[0])) ** 2
        if size:
            _, width = size
            return width
        return min(map(len, self.rows))

    def is_regular(self) -> bool:
        """Return whether the rows make a board as they are."""
        return set(map(len, self.rows)) == {self.wanted_length()}
