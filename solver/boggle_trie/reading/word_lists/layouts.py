"""Where the words are in the lines of a list: one on each, several on each, or in a column."""

import re

from ...notes import Wording
from ..shares import share_of
from ..tables import WORD_OR_WORDS, fields_of, possible_headers
from .ban_lists import separators_between_banned_words
from .columns import header_of, words_column
from .report import ListReport
from .samples import SAMPLE_LINES, sample_of, without_matches
from .separators import field_separator

SPACES = " \t\xa0\u3000"
LONG_ROW = 8  # words; a table usually has fewer columns
LEAST_SHARE_OF_WORDS = 0.9  # of the fields; a list may have a few entries such as "x-ray"
LEAST_SHARE_OF_DISTINCT = 0.95  # of the fields; tags and definitions repeat their words
END_COMMENT = re.compile(r"(?<=\S)[ \t]++(?:#|//).*")  # as in "dog # a pet"

SEVERAL_A_LINE = "several words a line"

ALL_BANNED = Wording(
    "all-banned", "banned every word of each line", "to ban one column, head it 'word'"
)


def entries_by_layout(text: str, report: ListReport, is_csv: bool) -> str:
    """Return the entries, one on each line. `is_csv` is what the file's name says."""
    sample = sample_of(text)
    if not sample:
        return ""
    if is_csv and _is_only_a_header(sample):
        report.skipped.append("a header with no rows")
        return ""
    separator = field_separator(sample, is_csv, report.use)
    if between_words := _separators_between_words(sample, separator, report):
        report.layout = SEVERAL_A_LINE
        return _split_at(between_words, text)
    if separator:
        return words_column(text, sample, separator, report)
    return _whole_lines(text, report)


def _split_at(separators: str, text: str) -> str:
    """Return `text` with a line feed for each of `separators`. A space means any kind of space."""
    characters = SPACES if separators == " " else separators
    return re.sub(f"[\r{characters}]", "\n", text)


def _whole_lines(text: str, report: ListReport) -> str:
    """Return each line as one entry, without a comment at its end."""
    if "#" in text or "//" in text:
        text, comments = without_matches(END_COMMENT, text)
        report.skip(comments, "comment")
    return text.replace("\r", "\n")


def _is_only_a_header(sample: list[str]) -> bool:
    headers = possible_headers(sample, WORD_OR_WORDS)
    return len(sample) == 1 and any(header.is_certain() for header in headers)


def _separators_between_words(sample: list[str], separator: str | None, report: ListReport) -> str:
    """Return the characters that separate words, if a line has several words; or else "".

    A ban list gets a second, looser test. If that changes the result, the report gets a note.
    """
    usual_result = separator if separator and _are_all_fields_words(sample, separator) else ""
    if report.use == "banned":
        looser_result = separators_between_banned_words(sample, separator)
        if looser_result and looser_result != usual_result:
            report.remarks.append(ALL_BANNED.note())
            return looser_result
    return usual_result


def _are_all_fields_words(sample: list[str], separator: str) -> bool:
    """Return whether every field is a word of the list, and not a count, tag or definition."""
    rows = [list(filter(None, fields_of(line, separator))) for line in sample[:SAMPLE_LINES]]
    with_several = [row for row in rows if len(row) > 1]
    if not with_several:
        return False
    is_one_long_line = len(with_several) == 1 and len(with_several[0]) >= LONG_ROW
    if len(rows) == 1 or is_one_long_line:
        return True
    fields = [field for row in rows for field in row]
    if not _are_distinct_words(fields) or header_of(sample, separator):
        return False
    return _is_wrapped_list(rows, fields, separator)


def _are_distinct_words(fields: list[str]) -> bool:
    are_words = share_of(fields, str.isalpha) >= LEAST_SHARE_OF_WORDS
    return are_words and len(set(fields)) >= LEAST_SHARE_OF_DISTINCT * len(fields)


def _is_wrapped_list(rows: list[list[str]], fields: list[str], separator: str) -> bool:
    """Return whether rows of words are one list that continues from line to line.

    The alternative is a table of words, such as "dog,chien" above "cat,chat". Its rows are short
    and equally long, and its fields are seldom in alphabetical order.
    """
    rows_differ_in_length = len(set(map(len, rows))) > 1
    if separator == "," and rows_differ_in_length:
        return True
    letters = "".join(fields)
    is_in_one_case = letters.islower() or letters.isupper()
    is_alphabetical = fields == sorted(fields)
    has_long_rows = len(fields) >= LONG_ROW * len(rows)
    return is_in_one_case and (is_alphabetical or has_long_rows)
