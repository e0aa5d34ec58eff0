"""One attempt to read a board: the user's settings, the notes so far, and the result."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...errors import quote
from ...notation.tiles import Reading, Size
from ...notes import Note, Wording

SHORTEST_USUAL_SIDE = 3  # any four letters make a 2x2 board, so that size often comes by chance
MOST_NOTES = 10
MOST_NAMED_PIECES = 10  # in the note on what was skipped

SKIPPED = Wording("skipped-around-board", "skipped {pieces} around the board")
SEVERAL_BOARDS = Wording(
    "several-boards",
    "this looks like several boards{reason}",
    "give one, or pass them all to Solver.score_many",
)


@dataclass
class Attempt:
    """The user's settings, and the notes that reading a text has given so far."""

    size: Size | None
    case_sensitive: bool
    notes: list[Note] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # pieces of text that are not in the board

    def fresh(self) -> "Attempt":
        """Return an attempt with the same settings and no notes."""
        return Attempt(self.size, self.case_sensitive)

    def with_size(self, size: Size) -> "Attempt":
        """Return an attempt for a size that the text states. It adds to the same notes."""
        return Attempt(size, self.case_sensitive, self.notes, self.skipped)

    def adopt(self, board: "ParsedBoard") -> "ParsedBoard":
        """Add the notes of a board from a fresh attempt to this one, and return that board."""
        self.notes += board.attempt.notes
        self.skipped += board.attempt.skipped
        return board._replace(attempt=self)

    def all_notes(self) -> tuple[str, ...]:
        """Return each note once, after one note on all that was skipped."""
        pieces = list(dict.fromkeys(filter(None, map(str.strip, self.skipped))))
        named = ", ".join(map(quote, pieces[:MOST_NAMED_PIECES]))
        if len(pieces) > MOST_NAMED_PIECES:
            named += f" and {len(pieces) - MOST_NAMED_PIECES:,} more"
        first = [SKIPPED.note(pieces=named)] if pieces else []
        return tuple(dict.fromkeys(first + self.notes))[:MOST_NOTES]


class ParsedBoard(NamedTuple):
    """The size and tiles that were read from a text, and the attempt that read them."""

    size: Size
    tiles: tuple[str, ...]
    attempt: Attempt

    @property
    def height(self) -> int:
        """The number of rows."""
        return self.size[0]

    @property
    def width(self) -> int:
        """The number of columns."""
        return self.size[1]

    @property
    def is_oblong(self) -> bool:
        """Whether the height and the width differ."""
        return self.height != self.width

    @property
    def is_large_square(self) -> bool:
        """Whether it is a square of 3x3 or more, which other text seldom makes by chance."""
        return self.height == self.width >= SHORTEST_USUAL_SIDE

    def reading(self) -> Reading:
        """Return what a Board is made of."""
        return self.size, self.tiles, self.attempt.all_notes()
