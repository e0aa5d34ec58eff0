"""What a players' text is made of: headings, text with entries, and items that are skipped."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ..shares import true_for_most

BETWEEN_ENTRIES = re.compile(
    r"""(?x)
    [\s,;:./\\|+&=()\[\]{}<>"“”„«»•◦▪‣–—…、，。；：\u200b\ufeff]++
  | --++                     # one hyphen is part of an entry
  | (?<![lL])· | ·(?![lL])   # the dot of Catalan's l·l is too
    """
)
BEFORE_ENTRY = "-*_#¡¿✓✔☐☑→●○■□"  # bullets and emphasis
AFTER_ENTRY = "*_!?✓✔"
QUOTES = "'‘’`"
COMMENT = re.compile(r"(?m)^(?:#+|//) +[^\n]*")
POINTS = re.compile(r"\W*+\d[\W\d]*+(?:(?:pts?|points?)\W*)?")  # as in "cat: 1 point"


class Heading(NamedTuple):
    """Text above or before some entries. It may be a player's name."""

    text: str
    is_player: bool = False  # it is in a column or a field that is called "player" or "name"


class SkippedItem(NamedTuple):
    """Something that is neither an entry nor a heading."""

    kind: str  # "column", "field", "key" or "number"
    text: str


Part: TypeAlias = Heading | SkippedItem | str  # a string holds entries


class BoardWords(NamedTuple):
    """Tells which words score on the board. Those are never dropped as a title or a header."""

    has: Callable[[str], bool]  # whether a word scores on this board
    in_dictionary: Callable[[str], bool]  # whether a word exists, on this board or not

    def has_all(self, text: str) -> bool:
        """Return whether `text` has entries, and every one of them scores."""
        items = items_of(text)
        return bool(items) and all(map(self.has, items))

    def has_any(self, text: str) -> bool:
        """Return whether any entry of `text` scores."""
        return any(map(self.has, items_of(text)))

    def is_typed_list(self, line: str) -> bool:
        """Return whether a line is like "Dog, Hen". A spreadsheet puts no spaces after commas."""
        most_are_words = true_for_most(items_of(line), self.in_dictionary)
        return most_are_words and (", " in line or "; " in line)


def items_of(text: str) -> list[str]:
    """Return the entries and numbers in some text, without bullets, emphasis or quotes."""
    items = map(_bare, BETWEEN_ENTRIES.split(text))
    return [item for item in items if any(map(str.isalnum, item))]


def _bare(item: str) -> str:
    """Return an item without the marks around it. A lone apostrophe is part of it: 'tis."""
    item = item.lstrip(BEFORE_ENTRY).rstrip(AFTER_ENTRY)
    is_quoted = len(item) > 1 and item[0] in QUOTES and item[-1] in QUOTES
    return item[1:-1] if is_quoted else item
