"""Word lists with more than one column: CSV, counts, definitions."""

import csv
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..buffers import join_lines, lines
from ..errors import quote
from .entries import Entries
from .sifting import PADDING
from .wordlist import tally

WORD_HEADINGS = ("word", "words", "headword", "spelling", "lemma", "term", "entry", "token")
FOREIGN_WORD_HEADINGS = ("wort", "mot", "palabra", "palavra", "woord", "słowo", "ord", "слово")
OTHER_HEADINGS = frozenset(
    "count definition freq frequency id index length meaning points pos rank score tag type".split()  # noqa: SIM905
)
NO_NUMBER = ("nan", "inf", "infinity", "n/a", "na", "null", "none", "-", "?")  # what programs write for a missing one
MAX_TITLE_ROWS = 10


class Table(NamedTuple):
    """Where the words of a table are."""

    separator: str
    column: int
    title_rows: int  # the rows above the words, a header included; blank lines do not count
    has_header: bool
    width: int  # the most fields that a row fills

    @classmethod
    def find(cls, sample: list[str], separator: str) -> "Table":
        """Return the shape of the table whose first lines, and perhaps more, are `sample`."""
        rows = [split_row(line, separator) for line in sample]
        width = max(sum(map(bool, row)) for row in rows)
        top = rows[: min(MAX_TITLE_ROWS, len(rows) - 1)]
        for number, row in enumerate(top):
            if (column := _heading_column(row, rows[number + 1 :], separator)) is not None:
                return cls(separator, column, number + 1, True, width)
            if width == 1 and row[0].isalpha():
                break
        column = Counter(map(_first_text_column, rows)).most_common(1)[0][0]
        return cls(separator, column, _count_title_rows(rows, column, separator), False, width)

    def read(self, text: str) -> Entries:
        """Return the entries in the words' column of a file's text."""
        try:
            entries = join_lines(self._entries(self._quoted_rows(text) if '"' in text else self._plain_rows(text)))
        except csv.Error:  # the quotation marks are part of the text, as in a list of the counts of all tokens
            entries = join_lines(self._entries(self._plain_rows(text)))
        skipped = tally(self.title_rows, "title or header line", "title or header lines")
        if self.width == 1:
            return Entries(entries, skipped=skipped)
        divider = {" ": "spaces", "\t": "tabs"}.get(self.separator, quote(self.separator))
        layout = f"column {self.column + 1} of a table divided by {divider}"
        return Entries(entries, layout, skipped, [f"took the words from {layout}"])

    def _body(self, text: str) -> Iterator[str]:
        return islice((row for line in lines(text) if (row := line.strip(PADDING))), self.title_rows, None)

    def _plain_rows(self, text: str) -> Iterator[list[str]]:
        separator = None if self.separator == " " else self.separator
        return (line.split(separator, self.column + 1) for line in self._body(text))

    def _quoted_rows(self, text: str) -> Iterator[list[str]]:
        if self.separator == " ":
            return ([field.strip('"') for field in row] for row in self._plain_rows(text))
        ended = (line + "\n" for line in self._body(text))
        return csv.reader(ended, delimiter=self.separator, skipinitialspace=True, strict=True)

    def _entries(self, rows: Iterable[list[str]]) -> Iterator[str]:
        for row in rows:
            entry = row[self.column].strip() if len(row) > self.column else ""
            if "\n" in entry:
                raise csv.Error("a word does not span lines")
            # A row without a word is passed on whole, to be counted among the skipped entries.
            yield entry or ("".join(row).strip() and f"{self.separator.join(row)}?".replace("\n", " "))


def split_row(line: str, separator: str) -> list[str]:
    """Return the fields of one line, without padding or quotation marks."""
    if separator == " ":
        return [field.strip('"') for field in line.split()] or [""]
    return [field.strip(PADDING) for field in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _heading_column(row: list[str], below: list[list[str]], separator: str) -> int | None:
    """Return the column that a header names as the words', or None if the row is no header but, say, `word,12`."""
    names = [field.lower() for field in row if field]
    heading = next((name for name in (*WORD_HEADINGS, *FOREIGN_WORD_HEADINGS) if name in names), None)
    if heading is None or any(map(_is_number, names)):
        return None
    others = OTHER_HEADINGS.intersection(names)
    if separator == " " and (len(others) + 1 < len(names) or not others):
        return None
    if len(names) == 1 and sum(map(bool, below[0])) > 1 and row[0]:
        return None  # a title
    column = [field.lower() for field in row].index(heading)
    return column if others or not column or _is_number(below[0][0]) or row[0].istitle() else None


def _is_number(field: str) -> bool:
    return any(map(str.isdecimal, field)) and not any(map(str.isalpha, field.lower().replace("e", "", 1)))


def _stands_for_number(field: str) -> bool:
    """Return whether a field is a spoilt number, such as `NaN`, `#DIV/0!` or `about 12`, rather than a heading."""
    return (
        field.lower() in NO_NUMBER or (field.startswith("#") and field.isupper()) or any(map(_is_number, field.split()))
    )


def _first_text_column(row: list[str]) -> int:
    return next((column for column, field in enumerate(row) if field and not _is_number(field)), 0)


def _count_title_rows(rows: list[list[str]], column: int, separator: str) -> int:
    """Return how many rows at the top are a title or a header, empty rows among them included."""
    count = 0
    while count < min(MAX_TITLE_ROWS, len(rows) - 1):
        below = [row for row in rows[count + 1 :] if any(row)][-100:]
        if not below or (any(rows[count]) and not _is_title(rows[count], below, column, separator)):
            break
        count += 1
    return count if any(map(any, rows[:count])) else 0


def _is_title(row: list[str], below: list[list[str]], column: int, separator: str) -> bool:
    """Return whether a row is unlike those below it: text where they have numbers, or capitals where they have none."""

    def usual(trait: Callable[[list[str]], bool]) -> bool:
        return 3 * sum(map(trait, below)) >= 2 * len(below)

    def numbers(fields: list[str]) -> list[bool]:
        return [_is_number(field) for field in fields[:3]]

    def headed(fields: list[str]) -> bool:
        capitals = separator == " " or all(field[:1].isupper() for field in fields)
        return capitals and "".join(fields[column : column + 1]).istitle()

    filled = [field for field in row if field]
    if len(filled) == 1 and filled[0].isalpha() and (len(row) == 1 or not filled[0].istitle()):
        return False  # a word whose other fields are missing
    if usual(lambda other: any(numbers(other))):
        if separator == " " and all(len(row) > len(other) for other in below):
            return not filled[0].islower() or not any(numbers(row))
        return not any(numbers(row)) and not any(map(_stands_for_number, row[column + 1 : column + 2]))
    return len(row) > 1 and headed(row) and usual(lambda other: not headed(other))
