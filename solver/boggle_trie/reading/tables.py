"""Tables: their rows, their fields and their header. Each reader says which column it wants."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, tee
from typing import NamedTuple

from ..text.buffers import PADDING, join_lines, lines
from .shares import share_of

SEPARATORS = ",;\t|"
HEADER_LINES = 10  # how far down a table may start
COMPARED_ROWS = 100  # how many rows a possible title is compared with
COLUMNS_WITH_NUMBERS = 3  # a rank or a count is in one of the first columns

WORD_OR_WORDS = ("word", "words")
WORD_KEYS = (*WORD_OR_WORDS, "headword", "spelling", "lemma", "term", "entry", "token")
WORD_HEADINGS = (*WORD_KEYS, "wort", "mot", "palabra", "palavra", "woord", "słowo", "ord", "слово")
BOARD_HEADINGS = ("board", "boards", "grid", "grids", "letters", "puzzle")
PLAYER_HEADINGS = ("player", "name")
TEXT_HEADINGS = (
    *("definition", "letters", "meaning", "notes", "path", "pos", "tag", "type"),
    *PLAYER_HEADINGS,
)
NUMBER_HEADINGS = (
    *("#", "id", "index", "no", "number", "rank"),
    *("count", "freq", "frequency", "length", "points", "pts", "score"),
)
USUAL_HEADINGS = (*TEXT_HEADINGS, *NUMBER_HEADINGS)  # of the columns beside the wanted one

# What a column of numbers may hold in place of one.
IN_PLACE_OF_NUMBER = r"""(?x)
    (?i: nan | inf | n/?a | null | none | [-?] )       # a number that is missing
  | \# [A-Z] [^a-z]*                                   # a spreadsheet's error: #DIV/0!
  | (?: .* [ ])? \W? \d [^a-zA-Z ]*+ (?: [ ] .*)?      # a number among words: about 12
"""


class Header(NamedTuple):
    """A line that may name the columns of a table."""

    line: int  # counted from 0
    separator: str
    names: list[str]
    column: int  # the one that is wanted
    first_row: list[str]  # the fields of the next line; none if there is no such line

    @property
    def heading(self) -> str:
        """The name of the wanted column, as it was written."""
        return self.names[self.column]

    @property
    def others(self) -> list[str]:
        """The names of the other columns, in small letters."""
        names = self.names[: self.column] + self.names[self.column + 1 :]
        return [name.lower() for name in names if name]

    @property
    def fits_first_row(self) -> bool:
        """Whether the next line has a field for each name."""
        return len(self.first_row) == len(self.names)

    def column_of(self, headings: Sequence[str]) -> int | None:
        """Return the column of the first of `headings` that the header has, or None."""
        return _column_of(self.names, headings)

    def is_certain(self) -> bool:
        """Return whether the other columns prove that this line is a header.

        They do if there is a number below one of them, or if they all have usual names, as in
        "word,count". The line "word,sword" may just be two words.
        """
        if not self.others or any(name in WORD_OR_WORDS for name in self.others):
            return False
        pairs = zip(self.names, self.first_row, strict=False)
        field_below = {name.lower(): field for name, field in pairs if name != self.heading}
        has_number = any(field.lstrip("+-")[:1].isdecimal() for field in field_below.values())
        if has_number and self.fits_first_row:
            return True
        if not all(name in USUAL_HEADINGS for name in self.others):
            return False
        # With a word below it, "count" is more likely an entry than a heading.
        names_above_words = [name for name, field in field_below.items() if _is_word(field)]
        return all(name in TEXT_HEADINGS for name in names_above_words)


def possible_headers(
    top: Sequence[str], headings: Sequence[str], separators: str = SEPARATORS
) -> Iterator[Header]:
    """Yield each of the first lines in which a field is one of `headings`, and none is a number."""
    for number, line in enumerate(top[:HEADER_LINES]):
        splits = {separator: fields_of(line, separator) for separator in separators}
        separator = max(splits, key=lambda separator: len(splits[separator]))
        names = splits[separator]
        column = _column_of(names, headings)
        if column is not None and not any(map(is_number, names)):
            first_row = fields_of(top[number + 1], separator) if number + 1 < len(top) else []
            yield Header(number, separator, names, column, first_row)


def count_title_rows(rows: list[list[str]], column: int, separator: str) -> int:
    """Return how many rows at the top of a table with no known header are titles or headings.

    Empty rows among them are counted too. `column` has the table's main entries.
    """
    count = 0
    for row in rows[:HEADER_LINES]:
        below = [other for other in rows[count + 1 :] if any(other)][-COMPARED_ROWS:]
        if not below:
            break
        if any(row) and not _is_title_row(row, below, column, separator):
            break
        count += 1
    has_title = any(map(any, rows[:count]))
    return count if has_title else 0


def fields_of(line: str, separator: str) -> list[str]:
    """Return the fields of one line without padding or quotes. Invalid CSV is one field."""
    if separator == " ":
        return [field.strip('"') for field in line.split()] or [""]
    try:
        fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return [line]
    return [field.strip(PADDING) for field in fields]


def field_at(row: Sequence[str], column: int) -> str:
    """Return one field of a row, or "" if the row is too short to have it."""
    return row[column] if column < len(row) else ""


def has_open_quote(line: str) -> bool:
    """Return whether a quoted field may continue in the next line."""
    return line.count('"') % 2 == 1


def one_row_a_line(text: str, is_comment: Callable[[str], object]) -> str:
    """Return text in which each row of CSV is one line.

    A line end inside a quoted field becomes a carriage return. If the quotation marks do not pair
    up as CSV needs, they are just part of the text, and it is returned as it is.
    """
    remaining = lines(text)
    as_commas = str.maketrans(dict.fromkeys(SEPARATORS, ","))  # the separator is not known yet

    def whole_row(first: str) -> str:
        """Return the row that starts with the line `first`. The CSV parser counts its lines."""
        to_measure, to_join = tee(chain([first], remaining))
        with_commas = (line.translate(as_commas) for line in to_measure)
        reader = csv.reader(with_commas, skipinitialspace=True, strict=True)
        next(reader)
        return "\r".join(next(to_join) for _ in range(reader.line_num))

    try:
        return join_lines(
            whole_row(line) if has_open_quote(line) and not is_comment(line) else line
            for line in remaining
        )
    except csv.Error:
        return text


def is_number(field: str) -> bool:
    """Return whether a field is a number in any style, such as 12, 1,5 or 3e-05."""
    without_exponent = field.lower().replace("e", "", 1)
    return any(map(str.isdecimal, field)) and not any(map(str.isalpha, without_exponent))


def _column_of(names: Sequence[str], headings: Sequence[str]) -> int | None:
    small = [name.lower() for name in names]
    return next((small.index(heading) for heading in headings if heading in small), None)


def _is_word(field: str) -> bool:
    return field.isalpha() and not re.fullmatch(IN_PLACE_OF_NUMBER, field)


def _is_title_row(row: list[str], below: list[list[str]], column: int, separator: str) -> bool:
    """Return whether a row is unlike the rows `below` it, in the way that a title is."""
    filled = [field for field in row if field]
    is_lone_word = len(filled) == 1 and filled[0].isalpha()
    if is_lone_word and (len(row) == 1 or not filled[0].istitle()):
        return False  # an entry whose other fields are missing
    if share_of(below, _has_number) >= 2 / 3:
        return _is_title_above_numbers(row, below, column, separator)
    is_capitalised = partial(_is_capitalised, column=column, separator=separator)
    return len(row) > 1 and is_capitalised(row) and share_of(below, is_capitalised) <= 1 / 3


def _is_title_above_numbers(
    row: list[str], below: list[list[str]], column: int, separator: str
) -> bool:
    """Return whether a row is a sentence, or has text where the rows below have a number."""
    is_sentence = separator == " " and all(len(row) > len(other) for other in below)
    if is_sentence:
        return not row[0].islower() or not _has_number(row)
    beside_entry = field_at(row, column + 1)
    return not _has_number(row) and not re.fullmatch(IN_PLACE_OF_NUMBER, beside_entry)


def _has_number(row: list[str]) -> bool:
    return any(map(is_number, row[:COLUMNS_WITH_NUMBERS]))


def _is_capitalised(row: list[str], column: int, separator: str) -> bool:
    """Return whether a row is like "English,French", or like the sentence "My pets"."""
    if not field_at(row, column).istitle():
        return False
    return separator == " " or all(field[:1].isupper() for field in row)
