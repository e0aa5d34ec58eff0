"""Taking the words from one column of a table."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ...errors import quote
from ...notes import Wording
from ...text.buffers import PADDING, join_lines, lines
from ..tables import (
    USUAL_HEADINGS,
    WORD_HEADINGS,
    Header,
    count_title_rows,
    field_at,
    fields_of,
    is_number,
    possible_headers,
)
from .report import ListReport
from .samples import non_blank
from .totals import skips_last_row

COMPARED_LINES = 50  # enough to show what the rows below a header look like

FROM_COLUMN = Wording("from-column", "took the words from {layout}")


class WordTable(NamedTuple):
    """The text of a table, and where its words are."""

    text: str
    separator: str
    title_rows: int  # how many lines are above the rows, not counting blank ones
    column: int
    has_other_columns: bool

    def body(self) -> Iterator[str]:
        """Yield the lines below the titles and the header."""
        return islice(non_blank(lines(self.text)), self.title_rows, None)

    def rows(self) -> Iterator[list[str]]:
        """Yield the fields of each row. `entries` has a faster way, as it needs every row."""
        return (fields_of(line, self.separator) for line in self.body())

    def last_row(self) -> list[str]:
        """Return the fields of the last row that is not empty."""
        line, _, _ = self.text[self._start_of_last_row() :].partition("\n")
        return fields_of(line, self.separator)

    def without_last_row(self) -> "WordTable":
        """Return the table above its last row that is not empty."""
        return self._replace(text=self.text[: self._start_of_last_row()])

    def _start_of_last_row(self) -> int:
        return self.text.rstrip(PADDING + self.separator).rfind("\n") + 1

    def entries(self) -> str:
        """Return the entry of each row, one on each line."""
        if '"' in self.text and self.separator != " ":
            with suppress(csv.Error):  # then the quotation marks are just part of the text
                return self._entries_of(self._csv_rows())
        return self._entries_of(self._plain_rows())

    def _csv_rows(self) -> Iterator[list[str]]:
        body = (line + "\n" for line in self.body())
        return csv.reader(body, delimiter=self.separator, skipinitialspace=True, strict=True)

    def _plain_rows(self) -> Iterator[list[str]]:
        """Yield rows in which quotes mean nothing. Lines that `one_row_a_line` joined are split."""
        separator = self.separator
        body = (line for row in self.body() for line in row.split("\r"))
        if separator == " ":
            return (fields_of(line, " ") for line in body)
        return (line.split(separator) for line in body)

    def _entries_of(self, rows: Iterable[list[str]]) -> str:
        return join_lines(map(self._entry_of, rows))

    def _entry_of(self, row: list[str]) -> str:
        """Return a row's word. Raise csv.Error if it has several lines, which no word has.

        A row with no word, or with a second field in a table of one column, is returned whole and
        with a question mark. That makes it an entry with non-letters, which is counted as skipped.
        """
        entry = row[self.column].strip() if self.column < len(row) else ""
        if "\r" in entry or "\n" in entry:
            raise csv.Error("a word does not span lines")
        if entry and self.has_other_columns:
            return entry
        all_fields = "".join(row)
        if entry and all_fields.strip(PADDING + self.separator) == entry:
            return entry
        if not all_fields.strip(PADDING):
            return ""
        return f"{self.separator.join(row)}?".replace("\n", " ")


def words_column(text: str, sample: list[str], separator: str, report: ListReport) -> str:
    """Return the entries of the column that the header names, or else of the first with text."""
    rows = [fields_of(line, separator) for line in sample]
    if header := header_of(sample, separator):
        title_rows, column = header.line + 1, header.column
    else:
        [(column, _)] = Counter(map(_first_text_column, rows)).most_common(1)
        title_rows = count_title_rows(rows, column, separator)
    report.skip(title_rows, "title or header line")
    has_other_columns = any(_has_several_fields(row) for row in rows)
    if has_other_columns:
        name = {" ": "spaces", "\t": "tabs"}.get(separator, quote(separator))
        report.layout = f"column {column + 1} of a table divided by {name}"
        report.remarks.append(FROM_COLUMN.note(layout=report.layout))
    table = WordTable(text, separator, title_rows, column, has_other_columns)
    if has_other_columns and skips_last_row(table.last_row(), column, table.rows, report):
        table = table.without_last_row()
    return table.entries()


def header_of(sample: list[str], separator: str) -> Header | None:
    """Return the header that names the column of words, or None if the table has none."""
    rows = [fields_of(line, separator) for line in sample[:COMPARED_LINES]]
    for header in possible_headers(sample, WORD_HEADINGS, separator):
        above, below = rows[: header.line], rows[header.line + 1 :]
        if below and not _has_rows_above(header, above, below) and _is_header(header):
            return header
    return None


def _has_several_fields(row: list[str]) -> bool:
    return len([field for field in row if field]) > 1


def _has_rows_above(header: Header, above: list[list[str]], below: list[list[str]]) -> bool:
    """Return whether a line above the header looks like the rows below it. Titles do not.

    If the header has a usual name in it, a difference in any field is enough to tell them apart.
    Otherwise only the first field with text is compared.
    """
    has_usual_name = any(name in USUAL_HEADINGS for name in header.others)

    def look_of(row: list[str]) -> tuple[object, ...]:
        fields = row if has_usual_name else [row[_first_text_column(row)]]
        return tuple(map(_kind_of_field, fields))

    looks_below = {look_of(row) for row in below if any(row)}
    return any(look_of(row) in looks_below for row in above if any(row))


def _kind_of_field(field: str) -> tuple[bool, ...]:
    """Return a key that is equal for fields of one kind, such as "cat" and "dog", or 1 and 25."""
    return is_number(field), field.isalpha(), field.islower(), field.isupper()


def _is_header(header: Header) -> bool:
    """Return whether a line with "word" in it is a header, and not a row or a title."""
    are_usual = [name in USUAL_HEADINGS for name in header.others]
    if header.separator == " ":
        return bool(are_usual) and all(are_usual)
    first_name, first_row = header.names[0], header.first_row
    is_title = first_name and not header.others and _has_several_fields(first_row)
    if is_title:
        return False
    if header.is_certain() or any(are_usual) or header.column == 0:
        return True
    # Nothing in "Animal,Word" or "n,word" is a usual name, but the first column shows a header.
    return first_name.istitle() or is_number(field_at(first_row, 0))


def _first_text_column(row: list[str]) -> int:
    return next((column for column, field in enumerate(row) if field and not is_number(field)), 0)
