"""Players' words in plain lines, with titles and labels such as "Ann:" among them."""

import re
from collections.abc import Iterator

from ..document import UNDERLINE
from .names import LabelledText, columns_under_titles, lines_by_capitals
from .odd_labels import with_odd_labels
from .parts import COMMENT, POINTS, BoardWords, Heading, Part, items_of

NUMBERING = re.compile(
    r"""(?x) ^ (?: [-*+] [ ]* )?
    (?: \(? (?: [0-9]++ [.):] | [0-9]++ [ ]+-[ ] | [a-zA-Z] \) )    # 1.  (2)  3 -  d)
      | \[ [xX] ]                                                   # a ticked box
    )"""
)
OWNER = re.compile(r"(?i)\b(?P<name>\w++)['’]s (?:words|list)\b")  # Ann's words
TWO_WORDS = r"[^\W\d]{2}[^\w\n]++[^\W\d]{2}"  # on one line
FEWEST_WORDS_BELOW_TITLE = 3


def parts_of_lines(text: str, board: BoardWords, may_hold_several: bool) -> Iterator[Part]:
    """Yield each line's heading and the rest of it.

    A heading whose words all score is taken for entries, unless it is one word like a name.
    """
    lines = [line.strip(" ") if line.strip() else "" for line in text.rstrip().split("\n")]
    labelled = _find_headings(lines, board, may_hold_several)
    some_are_names = any(line.heading and not board.has_all(line.heading) for line in labelled)
    for heading, rest in labelled:
        is_like_name = len(items_of(heading)) == 1 and (some_are_names or heading.istitle())
        are_entries = not heading or (board.has_all(heading) and not is_like_name)
        yield heading if are_entries else Heading(heading)
        yield rest


def _find_headings(
    lines: list[str], board: BoardWords, may_hold_several: bool
) -> list[LabelledText]:
    """Return the lines with their headings.

    In a text that may hold several players, capitals alone may show their names.
    """
    marked = [_labelled(lines, number) for number in range(len(lines))]
    if not may_hold_several:
        return marked
    if columns := columns_under_titles(lines, board):
        return columns
    if any(line.heading for line in marked):
        return with_odd_labels(marked, board)
    return lines_by_capitals([NUMBERING.sub("", line) for line in lines], board)


def _labelled(lines: list[str], number: int) -> LabelledText:
    """Return a line's title or label, if it has one, and the rest without its numbering."""
    line = lines[number].strip()
    if _is_title(lines, number):
        return LabelledText(line, "")
    line = NUMBERING.sub("", line)
    label, colon, rest = line.partition(":")
    if colon and _is_label(label, rest):
        return LabelledText(label + colon, rest)
    return LabelledText("", line)


def _is_title(lines: list[str], number: int) -> bool:
    """Return whether a line is "# Ann" or "Ann's words", is underlined, or is a phrase on top."""
    line = lines[number].strip()
    if COMMENT.match(line) or OWNER.fullmatch(line):
        return True
    below = lines[number + 1] if number + 1 < len(lines) else ""
    starts_a_block = number == 0 or not lines[number - 1]
    if line and starts_a_block and re.fullmatch(UNDERLINE, below):
        return True
    return number == 0 and _has_phrase_above_single_words(lines)


def _has_phrase_above_single_words(lines: list[str]) -> bool:
    """Return whether the text is like "Round one", a blank line, and several lines of one word."""
    rest = lines[2:]
    if len(rest) < FEWEST_WORDS_BELOW_TITLE:
        return False
    first, second = lines[:2]
    second_is_blank = not second.strip("- ")
    is_phrase = ":" not in first and not first.islower() and bool(re.search(r"\w \w", first))
    return is_phrase and second_is_blank and not re.search(TWO_WORDS, "\n".join(rest))


def _is_label(label: str, rest: str) -> bool:
    """Return whether the text before a line's first colon is a label, as in "Ann: cat".

    Words after a label need a space before them and no second colon, so "cat:dog" and
    "cat: dog: hen" are only entries. So is "cat: 1", where the colon is before the points.
    """
    if not any(map(str.isalpha, label)) or POINTS.fullmatch(rest):
        return False
    if not any(map(str.isalpha, rest)):
        return True
    colon_separates_entries = ":" in rest or rest[0].isalnum() or re.search(r"[,;/|\t]", label)
    return not colon_separates_entries
