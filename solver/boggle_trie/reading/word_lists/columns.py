"""Taking the words from one column of a table."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from ...errors import quote
from ...notes import Wording
from ...text.buffers import PADDING, join_lines, lines
from ..tables import (
    USUAL_HEADINGS,
    WORD_HEADINGS,
    Header,
    count_title_rows,
    fields_of,
    is_number,
    possible_headers,
)
from .report import Report
from .samples import filled

COMPARED_LINES = 50  # enough to show what the rows below a header look like

FROM_COLUMN = Wording("from-column", "took the words from {layout}")


def words_column(text: str, sample: list[str], separator: str, report: Report) -> str:
    """Return the entries of the column that the header names, or else of the first with text."""
    rows = [fields_of(line, separator) for line in sample]
    if header := header_of(sample, separator):
        title_rows, column = header.line + 1, header.column
    else:
        [(column, _)] = Counter(map(_first_text_column, rows)).most_common(1)
        title_rows = count_title_rows(rows, column, separator)
    report.skip(title_rows, "title or header line")
    has_other_columns = any(sum(map(bool, row)) > 1 for row in rows)
    if has_other_columns:
        name = {" ": "spaces", "\t": "tabs"}.get(separator, quote(separator))
        report.layout = f"column {column + 1} of a table divided by {name}"
        report.remarks.append(FROM_COLUMN.note(layout=report.layout))

    def body() -> Iterator[str]:
        return islice(filled(lines(text)), title_rows, None)

    def entries(table: Iterable[list[str]]) -> str:
        return join_lines(_entry(row, column, separator, has_other_columns) for row in table)

    if '"' in text and separator != " ":
        with suppress(csv.Error):  # the quotation marks may be part of the text
            ended = (line + "\n" for line in body())
            return entries(
                csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
            )
    plain = (line for row in body() for line in row.split("\r"))
    if separator == " ":
        return entries(fields_of(line, " ") for line in plain)
    return entries(line.split(separator) for line in plain)


def header_of(sample: list[str], separator: str) -> Header | None:
    """Return the header that names the column of words, or None if the table has none."""
    rows = [fields_of(line, separator) for line in sample[:COMPARED_LINES]]
    for header in possible_headers(sample, WORD_HEADINGS, separator):
        above, below = rows[: header.line], rows[header.line + 1 :]
        if below and not _has_rows_above(header, above, below) and _is_header(header):
            return header
    return None


def _entry(row: list[str], column: int, separator: str, has_other_columns: bool) -> str:
    """Return a row's word. Raise csv.Error if it spans lines: then the quotes were not CSV's.

    A row with no word, or with a second field in a table of one column, is returned whole and
    with a question mark. That makes it an entry with non-letters, which is counted as skipped.
    """
    entry = row[column].strip() if column < len(row) else ""
    if "\r" in entry or "\n" in entry:
        raise csv.Error("a word does not span lines")
    is_only_field = "".join(row).strip(PADDING + separator) == entry
    if entry and (has_other_columns or is_only_field):
        return entry
    is_empty = not "".join(row).strip(PADDING)
    return "" if is_empty else f"{separator.join(row)}?".replace("\n", " ")


def _has_rows_above(header: Header, above: list[list[str]], below: list[list[str]]) -> bool:
    """Return whether a line above the header looks like the rows below. Titles do not.

    If the header has a usual name in it, a difference in any field is enough to tell them apart.
    """
    has_usual_name = any(name in USUAL_HEADINGS for name in header.others)

    def form_of(row: list[str]) -> tuple[tuple[bool, ...], ...]:
        """Return for each field whether it is a number, a word, in small letters, in capitals."""
        fields = row if has_usual_name else [row[_first_text_column(row)]]
        return tuple((is_number(x), x.isalpha(), x.islower(), x.isupper()) for x in fields)

    forms_below = {form_of(row) for row in below if any(row)}
    return any(form_of(row) in forms_below for row in above if any(row))


def _is_header(header: Header) -> bool:
    """Return whether a line with "word" in it is a header, and not a row or a title."""
    are_usual = [name in USUAL_HEADINGS for name in header.others]
    if header.separator == " ":
        return bool(are_usual) and all(are_usual)
    first_name, first_row = header.names[0], header.first_row
    is_title = first_name and not header.others and sum(map(bool, first_row)) > 1
    if is_title:
        return False
    if header.is_certain() or any(are_usual) or header.column == 0:
        return True
    # Nothing in "Animal,Word" or "n,word" is a usual name, but the first column shows a header.
    return first_name.istitle() or is_number("".join(first_row[:1]))


def _first_text_column(row: list[str]) -> int:
    return next((column for column, field in enumerate(row) if field and not is_number(field)), 0)
