"""A name that is typed differently from the other names: "Bob:cat" below "Ann: cat, sat".

If it were read as an entry, that player's words would go to the player above.
"""

import re

from .names import LabelledText
from .parts import BoardWords

MARK = r"[:：;=–—]| - "  # what people put between a name and its words
NAME_AND_WORDS = re.compile(rf"(?P<name>\w++(?: \w++)?+) ?(?P<mark>{MARK})(?P<words>.*)")


def with_odd_labels(lines: list[LabelledText], board: BoardWords) -> list[LabelledText]:
    """Return the lines, with a heading also for each odd label.

    Nothing changes unless some line has a usual label and words after it.
    """
    words_after_labels = [line.rest for line in lines if line.heading and line.rest.strip()]
    if not words_after_labels:
        return lines
    separators = set(re.findall(MARK, "\n".join(words_after_labels)))
    return [line if line.heading else _split_at_name(line, separators, board) for line in lines]


def _split_at_name(line: LabelledText, separators: set[str], board: BoardWords) -> LabelledText:
    """Return a line with its name as the heading, or unchanged if it starts with an entry.

    `separators` are the marks that other players put between their entries.
    """
    found = NAME_AND_WORDS.fullmatch(line.rest.strip())
    if not found:
        return line
    name, mark, words = found.group("name", "mark", "words")
    mark_separates_entries = mark in separators or mark in words
    if mark_separates_entries or not board.has_any(words):
        return line
    may_be_entry = board.has_any(name) or (" " in name and name.islower())
    is_clearly_a_name = mark == ":" and name.istitle()  # "Pat:cat", even if PAT scores
    return line if may_be_entry and not is_clearly_a_name else LabelledText(f"{name}:", words)
