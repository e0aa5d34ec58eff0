"""What stands around the data in any text: a title, comments, code fences and a size line."""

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
PLAIN_FIRST_LINE = r"\s*+(?P<title>[^\W\d_][\w '’]{0,80}+)\n(?P<blank_line>[ \t]*+\n)?"
NAMES_OF_A_LIST = frozenset(("word", "words", "wordlist", "list", "dictionary"))
COMPARED_CHARACTERS = 20_000  # of a list, to see whether its first line stands out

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


def colon_title(text: str, start: int = 0) -> Title | None:
    """Return the first line if it ends in a colon, as "Round 2:" does."""
    return _title(COLON_TITLE, text, start)


def marked_title(text: str, start: int = 0) -> Title | None:
    """Return the first line if it ends in a colon or is underlined."""
    return colon_title(text, start) or _title(UNDERLINED_TITLE, text, start)


def list_title(text: str, *, only_if_sure: bool = False) -> Title | None:
    """Return the title above a list of words: a marked one, or a first line that stands out.

    Such a line must name the list, as "My words" does, or be set apart from it. With
    `only_if_sure`, being set apart is not enough.
    """
    if title := marked_title(text):
        is_one_of_many = marked_title(text, title.end) is not None
        return None if is_one_of_many or not text[title.end :].strip() else title
    first = re.match(PLAIN_FIRST_LINE, text)
    if not first:
        return None
    title = Title(first["title"], first.end())
    below = text[title.end : title.end + COMPARED_CHARACTERS].strip()
    if not stands_out(title.text, below):
        return None
    is_above_one_line = "\n" not in below and len(re.findall(r"[^\W\d_]+", below)) > 2
    is_set_apart = bool(first["blank_line"]) or is_above_one_line
    return title if _names_a_list(title.text) or (is_set_apart and not only_if_sure) else None


def stands_out(first: str, rest: str) -> bool:
    """Return whether `first` starts with a capital, and has a letter case that `rest` lacks."""
    if not first[:1].isupper():
        return False
    return rest.islower() or (rest.isupper() and not first.isupper())


def is_smaller_than_the_rest(lengths: Sequence[int]) -> bool:
    """Return whether the first of some lines is clearly shorter, and the others are alike.

    Such a line may be a title above boards. Boards of one size differ by a Qu or two.
    """
    first, *rest = lengths
    return max(rest) - min(rest) <= 2 < min(rest) - first


def size_line(text: str) -> SizeLine | None:
    """Return the size that `text` starts with: "4x5", "4 5", or "4" on a line of its own."""
    match = re.match(SIZE_LINE, text)
    if not match or text[match.end() :].lstrip()[:1].isdigit():  # then it is a row of numbers
        return None
    size = int(match["rows"]), int(match["columns"] or match["rows"])
    return SizeLine(size, bool(match["space"]), match.end())


def _title(pattern: str, text: str, start: int) -> Title | None:
    match = re.compile(pattern).match(text, start)
    return Title(match["title"].strip(), match.end()) if match else None


def _names_a_list(line: str) -> bool:
    """Return whether a line is like "My word list". "Word 12" is a word and its count."""
    return not NAMES_OF_A_LIST.isdisjoint(line.lower().split()) and not line[-1].isdigit()
