"""A board on its way from typed text to equal rows."""

from dataclasses import dataclass
from math import isqrt

from ...notation.stand_ins import StandIns
from ...notes import Wording
from .attempt import Attempt

DIE_FACES = frozenset(("An", "Er", "He", "In", "Qu", "Th"))  # the two-letter faces of real dice


@dataclass
class Draft:
    """Rows in which each tile is one character, which may be a stand-in. Repairs change them.

    At first there is one row, with all the text. Then there is one for each row of the board,
    still with its separators. At last each row holds only tiles.
    """

    rows: list[str]
    stand_ins: StandIns
    attempt: Attempt
    q_is_qu: bool = False
    is_packed: bool = True  # nothing separates the cells, so two letters may yet be one tile
    is_run: bool = False  # nothing separates the rows, so the one row is yet to be folded

    def note(self, wording: Wording, **values: object) -> None:
        """Tell the user of a guess."""
        self.attempt.notes.append(wording.note(**values))

    def wanted_length(self) -> int:
        """Return the length that each row should have, if the fewest letters are joined."""
        size = self.attempt.size
        if self.is_run:
            return size[0] * size[1] if size else isqrt(len(self.rows[0])) ** 2
        return size[1] if size else min(map(len, self.rows))

    def is_regular(self) -> bool:
        """Return whether the rows make a board as they are."""
        return set(map(len, self.rows)) == {self.wanted_length()}
