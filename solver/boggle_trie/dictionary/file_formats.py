"""Finding where the words are in a file's text: in lines, runs or a table. That is decided once, for the whole file."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from ..errors import quote
from ..text import tables
from ..text.buffers import PADDING, chunks, join_lines, lines
from ..text.tables import HEADER_LINES, Header, fields_of, is_number
from .hunspell import Affixes
from .json_lists import json_entries
from .wordlist import Account

SAMPLE_LINES = 400
SAMPLE_WIDTH = 2000
LONG_ROW = 8  # words; a table has fewer columns of nothing but words, and a definition this long repeats some
COMMENT = re.compile(r"(?m)^[ \t]*+(?:#(?![,;\t]\w|\d++[,;\t])|//|; |;;+ ).*\n?")
LINE_COMMENT = re.compile(r"(?<=\S)[ \t]++(?:#|//).*")
COUNT_LINE = re.compile(r"\s*+\d++[ \t]*+(?:#.*)?\n(?=\s*+\S)")
CODE_FENCE = re.compile(r"(?m)^```\w*+[ \t]*+\n")
BULLET = re.compile(r"(?m)^[ \t]*+(?:[-*+•]|\d++[.)])[ \t]++")
QUOTED = re.compile(r"""(?m)^[ \t]*+["'“‘](.*)["'”’][ \t]*+$""")
WORD = re.compile(r"""["']?[^\W\d][^\s\d]*+$""")
FLAGGED = re.compile(r"[^\s/]++/[^\s/]++(?:\s++\w\w:|$)")
SEPARATORS = ("\t", ",", ";", "|", ":", "，", "、")
INDENT = PADDING.replace("\t", "")  # a tab at the start of a row follows an empty field


def find_entries(text: str, account: Account, affixes: Affixes | None, *, table: bool) -> str:
    """Return what may be words, one on each line. `table` says that the file's name promises CSV."""
    text = tables.one_row_a_line(text, COMMENT) if '"' in text else text
    if any(mark in text for mark in ("#", "//", "; ", "```")):
        text, comments = _without(COMMENT, text)
        text = _without(CODE_FENCE, text)[0]
        account.skip(comments, "comment line")
    if (entries := json_entries(text.replace("\r", "\n"), account)) is not None:
        return entries
    if end := tables.title_end(text, wary=account.use == "banned"):
        account.skipped.append(f"a title ({quote(text[:end].strip().splitlines()[0], 24)})")
    if count := COUNT_LINE.match(text, end):
        account.skipped.append("a count line")
    text = text[count.end() if count else end :]
    flagged = _share(FLAGGED, rows := _sample(text))
    if (affixes and (count or flagged)) or flagged > (0.1 if count else 0.5):
        return (affixes or Affixes(b"")).stems(text.replace("\r", "\n"), account)
    if _share(BULLET, rows) > 0.5:
        rows = _sample(text := _without(BULLET, text)[0])
    entries = _lay_out(text, rows, account, table) if rows else ""
    return (
        _without(QUOTED, entries, r"\1")[0] if _share(QUOTED, _sample(entries)) > 0.5 else entries
    )


def _lay_out(text: str, rows: list[str], account: Account, table: bool) -> str:
    if (
        table
        and not rows[1:]
        and (header := Header.find(rows[0], tables.PLAIN_HEADINGS))
        and header.is_certain([])
    ):
        account.skipped.append("a header with no rows")
        return ""
    separator = _separator(rows, table, phrases=account.use == "planted" and len(rows) > 1)
    dividers = separator if separator and _is_run_of_words(rows, separator) else ""
    if (
        account.use == "banned"
        and (marks := _ban_dividers(rows, separator or " "))
        and marks != dividers
    ):
        dividers = marks
        account.remarks.append("banned every word of each line; to ban one column, head it 'word'")
    if dividers:
        account.layout = "several words a line"
        return re.sub("[\r \t\xa0\u3000]" if dividers == " " else f"[\r{dividers}]", "\n", text)
    if separator:
        return _column(text, rows, separator, account)
    text, comments = _without(LINE_COMMENT, text) if "#" in text or "//" in text else (text, 0)
    account.skip(comments, "comment")
    return text.replace("\r", "\n")


def _sample(text: str) -> list[str]:
    """Return the first lines that are not blank, cut to a width, and as many again from all through a long file."""
    head = [row[:SAMPLE_WIDTH] for row in islice(_filled(lines(text)), SAMPLE_LINES)]
    starts = range(0, len(text), len(text) // SAMPLE_LINES)[1:] if len(head) == SAMPLE_LINES else ()
    windows = (text[start : start + SAMPLE_WIDTH].split("\n", 2) for start in starts)
    return [*head, *_filled(window[1] for window in windows if len(window) == 3)]


def _filled(rows: Iterable[str]) -> Iterator[str]:
    return filter(None, (row.rstrip(PADDING).lstrip(INDENT) for row in rows))


def _share(pattern: re.Pattern[str], rows: list[str]) -> float:
    return sum(pattern.match(row) is not None for row in rows) / max(len(rows), 1)


def _without(pattern: re.Pattern[str], text: str, replacement: str = "") -> tuple[str, int]:
    results = [pattern.subn(replacement, chunk) for chunk in chunks(text)]
    return "".join(chunk for chunk, _ in results), sum(count for _, count in results)


def _separator(rows: list[str], table: bool, phrases: bool) -> str | None:
    """Return what divides the file's lines into fields, or None if a line is one entry, be it a word or a phrase."""
    # A separator in a definition does not count, so it must follow the first word, a number or a quoted field.
    first_field = re.compile(r"""[|,;\t]*+ *+(?:"[^"]*+"|[^\s,;|:，、]*+) *+(.?)""")
    followers = [match[1] for row in rows if (match := first_field.match(row))]
    best = max(SEPARATORS, key=followers.count)
    most_have_it = 2 * sum(best in row for row in rows) >= len(rows)
    if table or (most_have_it and 4 * followers.count(best) >= len(rows)):
        return best if best in followers else ","
    split = [fields for row in rows if len(fields := row.split(None, 1)) == 2]
    # "ice cream" is a phrase, unless nearly every line is like it; "cat 12" and "CAT a pet" are not.
    unlike_phrases = sum(
        not rest[0].isalpha() or (word.isupper() and not rest.isupper()) for word, rest in split
    )
    numbered = sum(word.isdecimal() for word, _ in split)
    if (len(split) >= 0.9 * len(rows) and not phrases) or 2 * max(unlike_phrases, numbered) > len(
        rows
    ):
        return " "
    return (
        " "
        if len(rows) > 1 and sum(len(rest.split()) for _, rest in split) >= LONG_ROW * len(rows) / 2
        else None
    )


def _is_run_of_words(rows: list[str], separator: str) -> bool:
    """Return whether every field is a word in its own right, as opposed to a count, a tag or a definition."""
    fields = [
        [field for field in fields_of(row, separator) if field] for row in rows[:SAMPLE_LINES]
    ]
    divided = [row for row in fields if len(row) > 1]
    if len(rows) == 1 or (len(divided) == 1 and len(divided[0]) >= LONG_ROW):
        return bool(divided)
    words = [field for row in fields for field in row]
    if len(words) == len(fields) or sum(word.isalpha() for word in words) < 0.9 * len(words):
        return False
    if len(set(words)) < 0.95 * len(words) or _header(rows, separator):
        return False
    ragged = separator == "," and len({len(row) for row in fields}) > 1
    one_case = "".join(words).islower() or "".join(words).isupper()
    return ragged or (one_case and (words == sorted(words) or len(words) >= LONG_ROW * len(fields)))


def _ban_dividers(rows: list[str], separator: str) -> str:
    """Return what divides a ban list's words, or "" if its other fields are counts, tags or definitions."""
    marks = "".join(mark for mark in SEPARATORS if any(mark in row for row in rows))
    if not marks and 2 * sum(" " in row for row in rows) < len(rows):
        return ""  # a few phrases among words
    fields = [re.split(f" *[{re.escape(marks or ' ')}]+ *", row.strip(marks)) for row in rows]
    firsts, others = [row[0] for row in fields], [field for row in fields for field in row[1:]]
    one_case = "".join(others).isupper() or not "".join(firsts).isupper()
    share = min(_share(WORD, firsts), _share(WORD, others) - _share(re.compile(r"\W?\d"), others))
    # Between commas there may be phrases too. Between spaces, anything else is the mark of a definition.
    are_words = (
        one_case and share >= (0.5 if marks else 1) and 3 * len(set(others)) > 2 * len(others)
    )
    is_headed = _header(rows, separator) and not {*map(str.lower, fields[0])} <= {
        *tables.PLAIN_HEADINGS
    }
    return marks or " " if are_words and not is_headed else ""


def _column(text: str, sample: list[str], separator: str, account: Account) -> str:
    """Return the entries in the words' column of a table, whose first lines, and perhaps more, are `sample`."""
    rows = [fields_of(line, separator) for line in sample]
    usual = Counter(map(_first_text_column, rows)).most_common(1)[0][0]
    titles, column = _header(sample, separator) or (
        _count_title_rows(rows, usual, separator),
        usual,
    )
    account.skip(titles, "title or header line")
    if is_wide := any(sum(map(bool, row)) > 1 for row in rows):
        divider = {" ": "spaces", "\t": "tabs"}.get(separator, quote(separator))
        account.layout = f"column {column + 1} of a table divided by {divider}"
        account.remarks.append(f"took the words from {account.layout}")

    def entries(rows: Iterable[list[str]]) -> Iterator[str]:
        for row in rows:
            entry = row[column].strip() if len(row) > column else ""
            if "\r" in entry or "\n" in entry:
                raise csv.Error("a word does not span lines")
            # A row with no word, or with more than is expected, is passed on whole, to be counted among the skipped.
            fits = entry and (is_wide or "".join(row).strip(PADDING + separator) == entry)
            yield (
                entry
                if fits
                else "".join(row).strip(PADDING) and f"{separator.join(row)}?".replace("\n", " ")
            )

    if '"' in text and separator != " ":
        ended = (line + "\n" for line in islice(_filled(lines(text)), titles, None))
        with suppress(
            csv.Error
        ):  # the quotation marks may be part of the text, as in the counts of all tokens
            return join_lines(
                entries(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
            )
    plain = (line for row in islice(_filled(lines(text)), titles, None) for line in row.split("\r"))
    return join_lines(
        entries(
            fields_of(line, " ") if separator == " " else line.split(separator) for line in plain
        )
    )


def _header(sample: list[str], separator: str) -> tuple[int, int] | None:
    """Return the number of a table's header line, from 1, and its column of words; or None if it has no header."""
    rows = [fields_of(line, separator) for line in sample[: 5 * HEADER_LINES]]
    for number in range(min(HEADER_LINES, len(rows) - 1)):
        header = Header.find(sample[number], tables.WORD_HEADINGS, separator)
        if header and _is_header(header, rows[:number], rows[number + 1 :]):
            return number + 1, header.column
    return None


def _is_header(header: Header, above: list[list[str]], below: list[list[str]]) -> bool:
    """Return whether a line that names the words' column is a header, as opposed to a row such as `word,12`."""
    first, usual = header.names[0], [name in tables.OTHER_HEADINGS for name in header.others]
    # Only titles stand above a header, and they are unlike the rows. Beside a usual heading, any difference will do.
    above_looks, below_looks = (
        {_look(row, any(usual)) for row in rows if any(row)} for rows in (above, below)
    )
    if any(map(is_number, header.names)) or above_looks & below_looks:
        return False
    if header.separator == " ":
        return bool(usual) and all(usual)
    if first and not header.others and sum(map(bool, below[0])) > 1:
        return False  # a title
    return (
        header.is_certain(below[0])
        or any(usual)
        or not header.column
        or is_number(below[0][0])
        or first.istitle()
    )


def _look(row: list[str], whole: bool) -> tuple[tuple[bool, ...], ...]:
    fields = row if whole else [row[_first_text_column(row)]]
    return tuple(
        (is_number(field), field.isalpha(), field.islower(), field.isupper()) for field in fields
    )


def _first_text_column(row: list[str]) -> int:
    return next((column for column, field in enumerate(row) if field and not is_number(field)), 0)


def _count_title_rows(rows: list[list[str]], column: int, separator: str) -> int:
    """Return how many rows at the top are a title or a header, empty rows among them included."""
    for count in range(min(HEADER_LINES, len(rows) - 1) + 1):
        below = [row for row in rows[count + 1 :] if any(row)][-100:]
        if not below or (any(rows[count]) and not _is_title(rows[count], below, column, separator)):
            break
    return count if any(map(any, rows[:count])) else 0


def _is_title(row: list[str], below: list[list[str]], column: int, separator: str) -> bool:
    """Return whether a row is unlike those below it: text where they have numbers, or capitals where they have none."""
    filled = [field for field in row if field]
    if len(filled) == 1 and filled[0].isalpha() and (len(row) == 1 or not filled[0].istitle()):
        return False  # a word whose other fields are missing
    if 3 * sum(any(map(is_number, other[:3])) for other in below) >= 2 * len(below):
        has_numbers = any(map(is_number, row[:3]))
        if separator == " " and all(len(row) > len(other) for other in below):
            return not filled[0].islower() or not has_numbers
        return not has_numbers and not any(
            map(tables.SPOILT_NUMBER.fullmatch, row[column + 1 : column + 2])
        )
    headed = [
        "".join(each[column : column + 1]).istitle()
        and (separator == " " or all(x[:1].isupper() for x in each))
        for each in (row, *below)
    ]
    return len(row) > 1 and headed[0] and 3 * sum(headed[1:]) <= len(below)
