"""What may be around the data in any text: a title, code fences and a size line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..notation.tiles import Size

EMPTY_CELLS = ",;\t "  # what a spreadsheet writes for empty cells
FENCE = r" *+(?:```++|~~~++)[\w+#. -]*+"  # a whole line, such as ```python
UNDERLINE = r"[ \t]*+[=-]{3,}+[ \t]*+"  # a whole line
EXCEL_SEPARATOR_LINE = r"""(?i)\s*+"?sep=.[",;]*+\n"""  # sep=;
TERMINAL_COLOUR = r"\x1b\[[0-9;]*+m"

COLON_TITLE = r"""(?x)
    [\s,;]*+ "?           # a spreadsheet adds empty rows above it, and quotes
    (?P<title> .*) :
    ["']? [ \t,;]*+ \n    # and empty cells after it
"""
UNDERLINED_TITLE = rf"\s*+(?P<title>.{{1,200}}+)\n{UNDERLINE}\n"
PLAIN_FIRST_LINE = r"""(?x) \s*+
    (?P<title> [^\W\d_] [\w '’]{0,80}+ ) \n    # a few words, with no punctuation
    (?P<blank_line> [ \t]*+ \n )?
"""
NAMES_OF_A_LIST = frozenset(("word", "words", "wordlist", "list", "dictionary"))
COMPARED_CHARACTERS = 20_000  # how much of a list its first line is compared with
USUAL_LENGTH_DIFFERENCE = 2  # letters; boards of one size differ by a Qu or two

SIZE_LINE = r"""(?x) \s*+
    (?P<rows> [0-9]{1,9})
    (?:
        (?: [ ]*+[xX×,;][ ]*+ | (?P<space> \s++) )    # 4x5, 4,5 or 4 5
        (?P<columns> [0-9]{1,9}) (?= [\s,;/] | $)
      | (?= [ \t,;]*+ \n)                            # one number, for a square
    )
    [ ,;/]*+ (?: [\t ]*+ \n)?
"""


class Title(NamedTuple):
    """The title at the top of a text."""

    text: str
    end: int  # where the rest starts


class SizeLine(NamedTuple):
    """The size of a board, stated at the top of its text."""

    size: Size
    is_princeton: bool  # "4 4", with a space: in such files, Q means Qu
    end: int  # where the rest starts

    @property
    def height(self) -> int:
        """The number of rows."""
        return self.size[0]


def colon_title(text: str, start: int = 0) -> Title | None:
    """Return the first line if it ends in a colon, as "Round 2:" does."""
    return _title(COLON_TITLE, text, start)


def marked_title(text: str, start: int = 0) -> Title | None:
    """Return the first line if it ends in a colon or is underlined."""
    return colon_title(text, start) or _title(UNDERLINED_TITLE, text, start)


def list_title(text: str, *, only_if_sure: bool = False) -> Title | None:
    """Return the title above a list of words, or None.

    A title is marked by a colon or an underline, or else it stands out by its letter case. In the
    second case it must also name the list, as "My words" does, or be set apart from the list.
    With `only_if_sure`, being set apart is not enough.
    """
    title = marked_title(text)
    if not title:
        return _unmarked_title(text, only_if_sure)
    next_line_is_marked_too = marked_title(text, title.end) is not None
    is_last_line = not text[title.end :].strip()
    return None if next_line_is_marked_too or is_last_line else title


def _unmarked_title(text: str, only_if_sure: bool) -> Title | None:
    first = re.match(PLAIN_FIRST_LINE, text)
    if not first:
        return None
    title = Title(first["title"], first.end())
    below = text[title.end : title.end + COMPARED_CHARACTERS].strip()
    if not stands_out(title.text, below):
        return None
    if _names_a_list(title.text):
        return title
    is_above_one_line_of_words = "\n" not in below and len(re.findall(r"[^\W\d_]+", below)) > 2
    is_set_apart = bool(first["blank_line"]) or is_above_one_line_of_words
    return title if is_set_apart and not only_if_sure else None


def stands_out(first: str, rest: str) -> bool:
    """Return whether `first` stands out by its capitals, as "Pets" does above "cat" or "CAT"."""
    if not first[:1].isupper():
        return False
    return rest.islower() or (rest.isupper() and not first.isupper())


def first_is_shorter(lengths: Sequence[int]) -> bool:
    """Return whether the first of some lines is clearly shorter, and the others are alike.

    Such a line may be a title above boards.
    """
    first, *rest = lengths
    rest_are_alike = max(rest) - min(rest) <= USUAL_LENGTH_DIFFERENCE
    return rest_are_alike and min(rest) - first > USUAL_LENGTH_DIFFERENCE


def size_line(text: str) -> SizeLine | None:
    """Return the size that `text` starts with: "4x5", "4 5", or "4" on a line of its own."""
    match = re.match(SIZE_LINE, text)
    if not match:
        return None
    is_row_of_numbers = text[match.end() :].lstrip()[:1].isdigit()
    if is_row_of_numbers:
        return None
    size = int(match["rows"]), int(match["columns"] or match["rows"])
    return SizeLine(size, bool(match["space"]), match.end())


def _title(pattern: str, text: str, start: int) -> Title | None:
    match = re.compile(pattern).match(text, start)
    return Title(match["title"].strip(), match.end()) if match else None


def _names_a_list(line: str) -> bool:
    """Return whether a line is like "My word list". "Word 12" is a word and its count."""
    return not NAMES_OF_A_LIST.isdisjoint(line.lower().split()) and not line[-1].isdigit()
