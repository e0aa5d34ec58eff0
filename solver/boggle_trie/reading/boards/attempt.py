"""What one attempt to read a board is told, and what it has to tell."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...errors import quote
from ...notation.tiles import Reading, Size
from ...notes import Note, Wording

MOST_NOTES = 10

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

    def adopt(self, found: "Found") -> "Found":
        """Take over the notes of a board that a fresh attempt found, and return that board."""
        self.notes += found.attempt.notes
        self.skipped += found.attempt.skipped
        return found._replace(attempt=self)

    def all_notes(self) -> tuple[str, ...]:
        """Return each note once, after one note on all that was skipped."""
        pieces = list(dict.fromkeys(filter(None, map(str.strip, self.skipped))))
        named = ", ".join(map(quote, pieces[:MOST_NOTES]))
        if len(pieces) > MOST_NOTES:
            named += f" and {len(pieces) - MOST_NOTES:,} more"
        first = [SKIPPED.note(pieces=named)] if pieces else []
        return tuple(dict.fromkeys(first + self.notes))[:MOST_NOTES]


class Found(NamedTuple):
    """A board, and the attempt that found it."""

    size: Size
    tiles: tuple[str, ...]
    attempt: Attempt

    @property
    def is_square(self) -> bool:
        """Whether it is a square of 3x3 or more, which other text seldom makes by chance."""
        return self.size[0] == self.size[1] > 2

    def reading(self) -> Reading:
        """Return what a Board is made of."""
        return self.size, self.tiles, self.attempt.all_notes()
