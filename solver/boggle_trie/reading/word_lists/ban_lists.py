"""Telling whether a list of banned words has several on each line.

A word that is lost from such a list could appear on a child's board. So this test is quicker to
say yes than the one for other lists.
"""

import re

from ..shares import share_of
from ..tables import WORD_OR_WORDS
from .columns import header_of
from .separators import SEPARATORS

ONE_WORD = re.compile(r"""["']?[^\W\d][^\s\d]*+$""")
NUMBER = re.compile(r"\W?\d")


def separators_between_banned_words(sample: list[str], separator: str | None) -> str:
    """Return all the characters between banned words, or "" if a line has only one such word.

    `separator` is the one that the list would have as a table.
    """
    marks = "".join(mark for mark in SEPARATORS if any(mark in line for line in sample))
    if not marks and share_of(sample, lambda line: " " in line) < 1 / 2:
        return ""  # these are words, with a few phrases among them
    separators = marks or " "
    between_fields = re.compile(f" *[{re.escape(separators)}]+ *")
    rows = [between_fields.split(line.strip(marks)) for line in sample]
    every_heading_is_word = all(field.lower() in WORD_OR_WORDS for field in rows[0])
    if header_of(sample, separator or " ") and not every_heading_is_word:
        return ""  # the header says which column to ban
    # Between commas there may be phrases too. Between spaces, any other field shows a definition.
    least_share_of_words = 0.5 if marks else 1
    return separators if _are_rows_of_words(rows, least_share_of_words) else ""


def _are_rows_of_words(rows: list[list[str]], least_share: float) -> bool:
    """Return whether the fields after the first are words, and not counts, tags or definitions."""
    firsts = [row[0] for row in rows]
    later = [field for row in rows for field in row[1:]]
    are_definitions = "".join(firsts).isupper() and not "".join(later).isupper()  # CAT pet
    are_tags = len(set(later)) <= 2 * len(later) / 3  # tags such as "noun" repeat
    if are_definitions or are_tags:
        return False
    firsts_are_words = share_of(firsts, ONE_WORD.match) >= least_share
    # A number counts against the words, because it is a sign of a table.
    later_are_words = share_of(later, ONE_WORD.match) - share_of(later, NUMBER.match) >= least_share
    return firsts_are_words and later_are_words
