"""Where the words are in the lines of a list: one on each, several on each, or in a column."""

import re

from ...notes import Wording
from ..tables import WORD_OR_WORDS, fields_of, possible_headers
from .columns import header_of, words_column
from .report import Report
from .samples import SAMPLE_LINES, sample_of, share_matching, without_matches

SEPARATORS = ("\t", ",", ";", "|", ":", "，", "、")
SPACES = " \t\xa0\u3000"
LONG_ROW = 8  # words; a table has fewer columns, and a definition this long repeats some words
END_COMMENT = re.compile(r"(?<=\S)[ \t]++(?:#|//).*")
FIRST_FIELD = re.compile(r"""[|,;\t]*+ *+(?:"[^"]*+"|[^\s,;|:，、]*+) *+(?P<next>.?)""")
ONE_WORD = re.compile(r"""["']?[^\W\d][^\s\d]*+$""")
NUMBER = re.compile(r"\W?\d")

SEVERAL_A_LINE = "several words a line"

ALL_BANNED = Wording(
    "all-banned", "banned every word of each line", "to ban one column, head it 'word'"
)


def entries_by_layout(text: str, report: Report, is_csv: bool) -> str:
    """Return what may be words, one on each line. `is_csv` is what the file's name says."""
    sample = sample_of(text)
    if not sample:
        return ""
    if is_csv and _is_only_a_header(sample):
        report.skipped.append("a header with no rows")
        return ""
    may_be_phrases = report.use == "planted" and len(sample) > 1
    separator = _separator_of(sample, is_csv, may_be_phrases)
    if report.use == "planted" and len(sample) == 1 and separator == " ":
        # The line may start with a phrase, as in "hot dog, bun, jam".
        separator = next((mark for mark in ",;" if mark in sample[0]), separator)
    if between_words := _separators_between_words(sample, separator, report):
        report.layout = SEVERAL_A_LINE
        return re.sub(f"[\r{SPACES if between_words == ' ' else between_words}]", "\n", text)
    if separator:
        return words_column(text, sample, separator, report)
    if "#" in text or "//" in text:
        text, comments = without_matches(END_COMMENT, text)
        report.skip(comments, "comment")
    return text.replace("\r", "\n")


def _is_only_a_header(sample: list[str]) -> bool:
    headers = possible_headers(sample, WORD_OR_WORDS)
    return len(sample) == 1 and any(header.is_certain() for header in headers)


def _separator_of(sample: list[str], is_csv: bool, may_be_phrases: bool) -> str | None:
    """Return what separates the fields of a line, or None if a line is one word or one phrase."""
    # A comma inside a definition does not count, so look only just after the first field.
    after_first = [match["next"] for line in sample if (match := FIRST_FIELD.match(line))]
    commonest = max(SEPARATORS, key=after_first.count)
    half_have_it = 2 * sum(commonest in line for line in sample) >= len(sample)
    if is_csv or (half_have_it and 4 * after_first.count(commonest) >= len(sample)):
        return commonest if commonest in after_first else ","
    return " " if _spaces_separate_fields(sample, may_be_phrases) else None


def _spaces_separate_fields(sample: list[str], may_be_phrases: bool) -> bool:
    """Return whether lines are like "cat 12" or "CAT a pet", and not phrases like "ice cream"."""
    pairs = [fields for line in sample if len(fields := line.split(None, 1)) == 2]
    if len(pairs) >= 0.9 * len(sample) and not may_be_phrases:
        return True
    with_data = sum(_is_data_after_word(first, rest) for first, rest in pairs)
    numbered = sum(first.isdecimal() for first, _ in pairs)
    if 2 * max(with_data, numbered) > len(sample):
        return True
    later_words = sum(len(rest.split()) for _, rest in pairs)
    return len(sample) > 1 and later_words >= len(sample) * LONG_ROW / 2


def _is_data_after_word(word: str, rest: str) -> bool:
    return not rest[0].isalpha() or (word.isupper() and not rest.isupper())


def _separators_between_words(sample: list[str], separator: str | None, report: Report) -> str:
    """Return the characters that separate words, if a line has several words; or else "".

    A ban list gets a second, looser test, so that no banned word is lost. If only that test finds
    several words, the report gets a note.
    """
    usual_separator = separator if separator and _are_all_words(sample, separator) else ""
    if report.use == "banned":
        ban_separators = _separators_in_ban_list(sample, separator or " ")
        if ban_separators and ban_separators != usual_separator:
            report.remarks.append(ALL_BANNED.note())
            return ban_separators
    return usual_separator


def _are_all_words(sample: list[str], separator: str) -> bool:
    """Return whether every field is a word of the list, and not a count, tag or definition."""
    rows = [list(filter(None, fields_of(line, separator))) for line in sample[:SAMPLE_LINES]]
    with_several = [row for row in rows if len(row) > 1]
    if not with_several:
        return False
    if len(rows) == 1 or (len(with_several) == 1 and len(with_several[0]) >= LONG_ROW):
        return True
    fields = [field for row in rows for field in row]
    are_words = sum(field.isalpha() for field in fields) >= 0.9 * len(fields)
    are_distinct = len(set(fields)) >= 0.95 * len(fields)
    if not are_words or not are_distinct or header_of(sample, separator):
        return False
    if separator == "," and len(set(map(len, rows))) > 1:
        return True  # the rows of a table are equally long
    is_one_case = "".join(fields).islower() or "".join(fields).isupper()
    is_wrapped_list = fields == sorted(fields)  # a table's fields are seldom in alphabetical order
    has_long_rows = len(fields) >= LONG_ROW * len(rows)
    return is_one_case and (is_wrapped_list or has_long_rows)


def _separators_in_ban_list(sample: list[str], separator: str) -> str:
    """Return the characters between banned words, or "" if the later fields are not words."""
    marks = "".join(mark for mark in SEPARATORS if any(mark in line for line in sample))
    if not marks and 2 * sum(" " in line for line in sample) < len(sample):
        return ""  # a few phrases among words
    between = re.compile(f" *[{re.escape(marks or ' ')}]+ *")
    rows = [between.split(line.strip(marks)) for line in sample]
    is_only_word_headings = all(field.lower() in WORD_OR_WORDS for field in rows[0])
    if header_of(sample, separator) and not is_only_word_headings:
        return ""
    # Between commas there may be phrases too. Between spaces, anything else shows a definition.
    least_share = 0.5 if marks else 1
    return (marks or " ") if _later_fields_are_words(rows, least_share) else ""


def _later_fields_are_words(rows: list[list[str]], least_share: float) -> bool:
    """Return whether the fields after the first are words, and not counts, tags or definitions."""
    firsts = [row[0] for row in rows]
    later = [field for row in rows for field in row[1:]]
    is_like_definitions = "".join(firsts).isupper() and not "".join(later).isupper()  # CAT pet
    is_like_tags = 3 * len(set(later)) <= 2 * len(later)  # tags such as "noun" repeat
    later_share = share_matching(ONE_WORD, later) - share_matching(NUMBER, later)
    share = min(share_matching(ONE_WORD, firsts), later_share)
    return share >= least_share and not is_like_definitions and not is_like_tags
