"""Finding several players in a text where only capitals show which words are their names."""

import re
from itertools import takewhile, zip_longest
from typing import NamedTuple

from ..document import EXCEL_SEPARATOR_LINE
from ..shares import true_for_most
from ..tables import HEADER_LINES, SEPARATORS, fields_of
from .parts import COMMENT, BoardWords, items_of

MOST_COLUMNS = 100


class LabelledText(NamedTuple):
    """Some text, and the heading before it, which may be empty."""

    heading: str
    rest: str


class SplitLine(NamedTuple):
    """A line split after its capitalised items: "Ann - cat" has ["Ann"] and ["cat"]."""

    text: str
    name: list[str]  # the capitalised items that it starts with, which may be a name
    others: list[str]

    @property
    def is_blank(self) -> bool:
        return not self.name and not self.others

    @property
    def is_only_a_name(self) -> bool:
        return bool(self.name) and not self.others


def lines_by_capitals(lines: list[str], board: BoardWords) -> list[LabelledText]:
    """Return the lines with the players' names as headings.

    If the capitals show no names, the lines are returned with no headings.
    """
    rows = _split_lines(lines)
    return (
        _names_above_paragraphs(rows, board)
        or _names_between_words(rows, board)
        or _names_above_columns(rows, board)
        or _names_before_words(rows, board)
        or [LabelledText("", line) for line in lines]
    )


def columns_under_titles(lines: list[str], board: BoardWords) -> list[LabelledText] | None:
    """Return the titles on top, and then each column under its name; or None for other text."""
    above = list(takewhile(lambda line: _is_above_table(line, board), lines[:HEADER_LINES]))
    table = lines[len(above) :]
    if not above or len(table) < 2:
        return None
    separator = _separator_of(table[0])
    names, first_row = (fields_of(line, separator) for line in table[:2])
    if len(names) != len(first_row):
        return None
    columns = _names_above_columns(_split_lines(table), board)
    titles = [LabelledText(line, "") for line in above if items_of(line)]
    return titles + columns if columns else None


def _is_above_table(line: str, board: BoardWords) -> bool:
    """Return whether a line is empty, a comment, Excel's "sep=;", or a title alone in its row."""
    if not items_of(line) or COMMENT.match(line) or re.match(EXCEL_SEPARATOR_LINE, line + "\n"):
        return True
    title, *others = filter(None, fields_of(line, _separator_of(line)))
    _, _, after_label = title.partition(":")
    has_entries = board.has_all(title) or board.has_any(after_label)
    return not others and not title.islower() and not has_entries


def _separator_of(line: str) -> str:
    return max(SEPARATORS, key=line.count)


def _split_lines(lines: list[str]) -> list[SplitLine]:
    names_are_in_capitals = "".join(items_of(lines[0])).isupper()
    return [_split_line(line, names_are_in_capitals) for line in lines]


def _split_line(line: str, names_are_in_capitals: bool) -> SplitLine:
    items = items_of(line)
    is_like_name = str.isupper if names_are_in_capitals else str.istitle
    name = list(takewhile(is_like_name, items))
    return SplitLine(line, name, items[len(name) :])


def _names_above_paragraphs(rows: list[SplitLine], board: BoardWords) -> list[LabelledText] | None:
    """Read paragraphs that each have a name alone on their first line."""
    name_lines = [number for number in range(len(rows)) if _starts_paragraph(rows, number)]
    scoring = [board.has(word) for number in name_lines for word in rows[number].name]
    no_other_capitals = len([row for row in rows if row.name]) == len(name_lines)
    # If no other line has a capital, a name may be a word of the board, but not every name.
    are_entries = all(scoring) if no_other_capitals else any(scoring)
    return None if are_entries else _with_names_at(rows, name_lines)


def _starts_paragraph(rows: list[SplitLine], number: int) -> bool:
    follows_blank = number == 0 or rows[number - 1].is_blank
    return follows_blank and not rows[number].is_blank


def _names_between_words(rows: list[SplitLine], board: BoardWords) -> list[LabelledText] | None:
    """Read lines of words with a capitalised line now and then. No name may be on the board."""
    name_lines = [number for number, row in enumerate(rows) if row.name]
    are_entries = any(board.has(word) for number in name_lines for word in rows[number].name)
    return None if are_entries else _with_names_at(rows, name_lines)


def _with_names_at(rows: list[SplitLine], name_lines: list[int]) -> list[LabelledText] | None:
    """Return the rows with headings at `name_lines`, if each is a name alone above some words."""
    if len(name_lines) < 2 or name_lines[0] != 0:
        return None
    for number in name_lines:
        next_two = rows[number + 1 : number + 3]
        has_words_below = not all(row.is_blank for row in next_two)
        if not rows[number].is_only_a_name or not has_words_below:
            return None
    headings = set(name_lines)
    return [
        LabelledText(row.text, "") if number in headings else LabelledText("", row.text)
        for number, row in enumerate(rows)
    ]


def _names_above_columns(rows: list[SplitLine], board: BoardWords) -> list[LabelledText] | None:
    """Read a table whose first line is the names, as in "Ann,Bob"."""
    first, *rest = rows
    if not rest or not _is_row_of_names(first, board) or _are_capitals_usual(rest):
        return None
    separator = _separator_of(first.text)
    table = [fields_of(row.text, separator) for row in rows]
    if any(board.has_any(" ".join(fields[MOST_COLUMNS:])) for fields in table):
        return None
    by_column = zip_longest(*(fields[:MOST_COLUMNS] for fields in table), fillvalue="")
    columns = [LabelledText(name, " ".join(words)) for name, *words in by_column]
    has_words_under_no_name = any(not name and board.has_any(words) for name, words in columns)
    return columns if len(columns) > 1 and not has_words_under_no_name else None


def _are_capitals_usual(rows: list[SplitLine]) -> bool:
    """Return whether so many entries are capitalised that capitals show no names."""
    capitalised = sum(len(row.name) for row in rows)
    return capitalised > 0 and capitalised >= sum(len(row.others) for row in rows)


def _is_row_of_names(row: SplitLine, board: BoardWords) -> bool:
    """Return whether a line is like "Ann,Pat", and not like the entries "Cat, Sat, Dog"."""
    if not row.is_only_a_name or not 1 < len(row.name) < MOST_COLUMNS:
        return False
    most_are_on_board = true_for_most(row.name, board.has)
    return not most_are_on_board and not board.is_typed_list(row.text)


def _names_before_words(rows: list[SplitLine], board: BoardWords) -> list[LabelledText] | None:
    """Read lines that each start with a name, as in "Ann - cat, sat". None may be on the board."""
    filled = [row for row in rows if not row.is_blank]
    if len(filled) < 2 or not all(row.name and row.others for row in filled):
        return None
    if any(board.has(word) for row in filled for word in row.name):
        return None
    return [LabelledText(" ".join(row.name), " ".join(row.others)) for row in filled]
