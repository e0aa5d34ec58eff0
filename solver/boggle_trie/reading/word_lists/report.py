"""What reading one word list gives: its words, and what the user has to be told."""

from typing import Literal, NamedTuple

from ...errors import InputError, counted
from ...notes import Note, Wording, at, in_a_row

# What a list is for:
# - "played": the words to find. This is the usual case.
# - "banned": words to leave out. Where the layout is in doubt, it is read so that none is lost.
# - "planted": words to hide in a new board. They may be phrases.
Use = Literal["played", "banned", "planted"]

LONGEST_EXAMPLE = 24  # characters of a skipped entry or title that a note quotes

SKIPPED = Wording("skipped-in-list", "skipped {things}")

EMPTY_LIST = Wording("empty-list", "the word list {subject} is empty", "put one word on each line")
NO_WORDS = Wording(
    "no-words", "the word list {subject} has no words ({cause})", "put one word on each line"
)


class WordList(NamedTuple):
    """The words of one source, not yet folded, and how they were read."""

    spellings: str  # in Unicode's composed form, each with a line feed after it
    subject: str = ""  # what notes call the source
    remarks: tuple[str, ...] = ()  # the notes on it
    encoding: str = ""
    layout: str = ""

    def notes(self) -> list[Note]:
        """Return one note with all the remarks, after the name of the source; or none."""
        return [at(self.subject, in_a_row(self.remarks, "; "))] if self.remarks else []

    def error_for_no_words(self) -> InputError:
        """Return the error that says why a list that needs words has none."""
        if self.remarks:
            return NO_WORDS.error(subject=self.subject, cause=in_a_row(self.remarks, "; "))
        return EMPTY_LIST.error(subject=self.subject)


class ListReport:
    """Gathers the notes on one source while it is read."""

    def __init__(self, subject: str, use: Use = "played") -> None:
        self.subject = subject
        self.use = use
        self.encoding = ""
        self.layout = "one word a line"
        self.skipped: list[str] = []
        self.remarks: list[str] = []

    def skip(self, number: int, noun: str, plural: str = "", detail: str = "") -> None:
        """Record that `number` things were skipped, unless it is 0."""
        if number:
            self.skipped.append(counted(number, noun, plural) + detail)

    def word_list(self, words: str) -> WordList:
        """Return the words that were read, with this report on them."""
        skipped = [SKIPPED.note(things=in_a_row(self.skipped, ", "))] if self.skipped else []
        return WordList(words, self.subject, (*skipped, *self.remarks), self.encoding, self.layout)
