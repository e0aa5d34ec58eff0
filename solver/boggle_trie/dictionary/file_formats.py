"""Finding where the words are in a file's text: in lines, a table or JSON. That is decided once, for the whole file."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ..errors import InputError, counted, quote
from ..text.buffers import PADDING, chunks, join_lines, lines
from ..text.tables import (
    HEADER_LINES,
    OTHER_HEADINGS,
    WORD_HEADINGS,
    WORD_KEYS,
    Header,
    fields_of,
    json_leaves,
    title_end,
    too_deep,
)

SAMPLE_LINES = 400
SAMPLE_WIDTH = 2000
LONG_ROW = 8  # words; a table has fewer columns of nothing but words, and a definition this long repeats some
COMMENT = re.compile(r"(?m)^[ \t]*+(?:#(?![,;\t]\w)|//|; |;;+ ).*\n")
LINE_COMMENT = re.compile(r"(?<=\S)[ \t]++(?:#|//).*")
COUNT_LINE = re.compile(r"\s*+\d++[ \t]*+\n(?=\s*+\S)")
CODE_FENCE = re.compile(r"(?m)^```.*\n")
BULLET = re.compile(r"(?m)^[ \t]*+(?:[-*+•]|\d++[.)])[ \t]++")
QUOTED = re.compile(r"""(?m)^[ \t]*+["'“‘](.*)["'”’][ \t]*+$""")
FLAGGED = re.compile(r"[^\s/]++/[^\s/]++(?:\s++\w\w:|$)")
FLAGS = re.compile(r"[/\t].*| ++\w\w:.*")  # affix flags, or a note such as po:noun
SEPARATORS = ("\t", ",", ";", "|", ":", "，", "、")

NO_NUMBER = ("nan", "inf", "infinity", "n/a", "na", "null", "none", "-", "?")  # what programs write for a missing one

JSON_START = re.compile(r"""\s*+(?:\{\s*+["}]|\[\s*+["'\[\]{\d])""")
TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")
STRING = r"""(?:"[^"\\\n]*+"|'[^'\\\n]*+')"""
# Strings in brackets of any kind, perhaps after a name: WORDS = ('cat', 'dog')
LITERAL = rf"\s*+(?:[\w :<>\[\]]{{1,80}}+=\s*+)?[\[({{](?:\s*+{STRING}\s*+(?:,|(?=[\])}}])))++\s*+[\])}}];?\s*+"
MAX_REMARKS = 3
LIST_NAMES = (*WORD_KEYS, "wordlist", "word_list", "dictionary", "entries", "data", "list", "items")


class Entries(NamedTuple):
    """What may be words, one on each line, and an account of the rest of the file."""

    buffer: str
    layout: str = ""  # empty for one word a line
    skipped: Sequence[str] = ()
    remarks: Sequence[str] = ()


def find_entries(text: str, subject: str, *, table: bool, stems: bool, phrases: bool = False) -> Entries:
    """Return the entries of a file's text. `table` and `stems` say that its name promises CSV or hunspell stems."""
    comments = 0
    if any(mark in text for mark in ("#", "//", "; ", "```")):
        text, comments = _without(COMMENT, text)
        text = _without(CODE_FENCE, text)[0]
    skipped = [counted(comments, "comment line")] if comments else []
    if (found := _json_entries(text, subject)) is not None:
        return found._replace(skipped=[*skipped, *found.skipped])
    if end := title_end(text):
        title = text[:end].strip().partition("\n")[0]
        text, skipped = text[end:], [*skipped, f"a title ({quote(title, 24)})"]
    count = COUNT_LINE.match(text)
    if count:
        text, skipped = text[count.end() :], [*skipped, "a count line"]
    entries = _lay_out(text, table, stems, phrases, has_count=count is not None)
    if _share(QUOTED, _sample(entries.buffer)) > 0.5:
        entries = entries._replace(buffer=_without(QUOTED, entries.buffer, r"\1")[0])
    return entries._replace(skipped=[*skipped, *entries.skipped])


def _lay_out(text: str, table: bool, stems: bool, phrases: bool, has_count: bool) -> Entries:
    rows = _sample(text)
    if not rows:
        return Entries("")
    if (stems and has_count) or _share(FLAGGED, rows) > (0.1 if has_count else 0.5):
        remark = "a hunspell .dic file holds stems only, so plurals and other forms are missing"
        return Entries(_without(FLAGS, text)[0], "hunspell stems", remarks=[remark])
    if _share(BULLET, rows) > 0.5:
        text = _without(BULLET, text)[0]
        rows = _sample(text) or rows
    if separator := _separator(rows, table, phrases):
        if _is_run_of_words(rows, separator):
            return _run_of_words(text, separator)
        return Table.find(rows, separator).read(text)
    comments = 0
    if " #" in text or "\t#" in text or " //" in text:
        text, comments = _without(LINE_COMMENT, text)
    return Entries(text, skipped=[counted(comments, "comment")] if comments else [])


def _sample(text: str) -> list[str]:
    """Return the first lines that are not blank, cut to a width, and as many again from all through a long file."""
    trimmed = (line.strip(PADDING)[:SAMPLE_WIDTH] for line in filter(None, lines(text)))
    head = list(islice(filter(None, trimmed), SAMPLE_LINES))
    if len(head) < SAMPLE_LINES:
        return head
    step = len(text) // SAMPLE_LINES
    windows = (text[start : start + SAMPLE_WIDTH].split("\n", 2) for start in range(step, len(text), step))
    return head + [row for window in windows if len(window) == 3 and (row := window[1].strip(PADDING))]


def _share(pattern: re.Pattern[str], rows: list[str]) -> float:
    return sum(pattern.match(row) is not None for row in rows) / max(len(rows), 1)


def _without(pattern: re.Pattern[str], text: str, replacement: str = "") -> tuple[str, int]:
    results = [pattern.subn(replacement, chunk) for chunk in chunks(text)]
    return "".join(chunk for chunk, _ in results), sum(count for _, count in results)


def _separator(rows: list[str], table: bool, phrases: bool) -> str | None:
    """Return what divides the file's lines into fields, or None if a line is one entry, be it a word or a phrase."""
    # A separator in a definition does not count, so it must follow the first word, a number or a quoted field.
    first_field = re.compile(r"""[|,;]*+ *+(?:"[^"]*+"|[^\s,;|:，、]*+) *+(.?)""")
    followers = [match[1] for row in rows if (match := first_field.match(row))]
    best = max(SEPARATORS, key=followers.count)
    most_have_it = 2 * sum(best in row for row in rows) >= len(rows)
    if followers.count(best) and (table or (most_have_it and 4 * followers.count(best) >= len(rows))):
        return best
    if table:
        return ","
    split = [fields for row in rows if len(fields := row.split(None, 1)) == 2]
    # "ice cream" is a phrase, unless nearly every line is like it; "cat 12" and "CAT a pet" are not.
    unlike_phrases = sum(not rest[0].isalpha() or (word.isupper() and not rest.isupper()) for word, rest in split)
    numbered = sum(word.isdecimal() for word, _ in split)
    if (len(split) >= 0.9 * len(rows) and not (phrases and len(rows) > 1)) or 2 * max(unlike_phrases, numbered) > len(
        rows
    ):
        return " "
    return " " if len(rows) > 1 and sum(len(rest.split()) for _, rest in split) >= LONG_ROW * len(rows) / 2 else None


def _is_run_of_words(rows: list[str], separator: str) -> bool:
    """Return whether every field is a word in its own right, as opposed to a count, a tag or a definition."""
    fields = [[field for field in fields_of(row, separator) if field] for row in rows[:SAMPLE_LINES]]
    divided = [row for row in fields if len(row) > 1]
    if len(rows) == 1 or (len(divided) == 1 and len(divided[0]) >= LONG_ROW):
        return bool(divided)
    words = [field for row in fields for field in row]
    if len(words) == len(fields) or sum(word.isalpha() for word in words) < 0.9 * len(words):
        return False
    if len(set(words)) < 0.95 * len(words) or Table.find(rows, separator).has_header:
        return False
    ragged = separator == "," and len({len(row) for row in fields}) > 1
    one_case = "".join(words).islower() or "".join(words).isupper()
    return ragged or (one_case and (words == sorted(words) or len(words) >= LONG_ROW * len(fields)))


def _run_of_words(text: str, separator: str) -> Entries:
    for divider in (" ", "\t", "\xa0", "\u3000") if separator == " " else (separator,):
        text = text.replace(divider, "\n")
    return Entries(text, "several words a line")


# Tables: CSV, counts, definitions.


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
        rows = [fields_of(line, separator) for line in sample]
        width = max(sum(map(bool, row)) for row in rows)
        top = rows[: min(HEADER_LINES, len(rows) - 1)]
        for number, row in enumerate(top):
            header = Header.find(sample[number], WORD_HEADINGS, separator)
            if header and _is_header(header, rows[number + 1]):
                return cls(separator, header.column, number + 1, True, width)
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
        skipped = [counted(self.title_rows, "title or header line")] if self.title_rows else []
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


def _is_header(header: Header, below: list[str]) -> bool:
    """Return whether a line that names the words' column is a header, as opposed to, say, `word,12`.

    A list seldom has several words on a line, so this takes more for a header than what is certainly one.
    """
    first, usual = header.names[0], [name in OTHER_HEADINGS for name in header.others]
    if any(map(_is_number, header.names)):
        return False
    if header.separator == " ":
        return bool(usual) and all(usual)
    if first and not header.others and sum(map(bool, below)) > 1:
        return False  # a title
    return header.is_certain(below) or any(usual) or not header.column or _is_number(below[0]) or first.istitle()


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
    while count < min(HEADER_LINES, len(rows) - 1):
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


# JSON, JSON Lines, and lists copied from a program.


def _json_entries(text: str, subject: str) -> Entries | None:
    """Return the entries of JSON text, or None for other text. Raise InputError if it is broken or too deep."""
    if re.fullmatch(LITERAL, text):
        return Entries(join_lines(match[0][1:-1].strip() for match in re.finditer(STRING, text)), "JSON")
    if not JSON_START.match(text):
        return None
    remarks: dict[str, None] = {}

    def parts(value: list[Any] | dict[str, Any]) -> list[Any]:
        return _parts_of_array(value, remarks) if isinstance(value, list) else _parts_of_object(value, remarks)

    values = list(json_leaves(_parse_json(text, subject), parts, subject))
    strings = [value.strip().replace("\n", " ") for value in values if isinstance(value, str)]
    others = len(values) - len(strings)
    skipped = [counted(others, "value that is not text", "values that are not text")] if others else []
    return Entries(join_lines(strings), "JSON", skipped, list(remarks)[:MAX_REMARKS])


def _parse_json(text: str, subject: str) -> Any:
    import json

    try:
        try:
            return json.loads(TRAILING_COMMA.sub("", text))
        except json.JSONDecodeError as error:
            if error.msg == "Extra data" and text[0] in "[{":
                return [json.loads(line) for line in lines(text) if line.strip()]
            where = f" at line {error.lineno:,}, column {error.colno:,}"
    except RecursionError:
        raise too_deep(subject) from None
    except ValueError:
        where = ""
    raise InputError(f"{subject} is not valid JSON{where}; mend it, or save the list as one word a line")


def _parts_of_array(array: list[Any], remarks: dict[str, None]) -> list[Any]:
    """Return an array's items, or one field of each if they are records, or rows such as ["cat", 12]."""
    if array and all(isinstance(item, dict) for item in array) and (field := _word_field(array)):
        if any(len(record) > 1 for record in array):
            remarks[f"took the words from the field {quote(field)}"] = None
        return [record.get(field) for record in array]
    if len(array) < 2 or not all(isinstance(row, list) and len(row) == len(array[0]) > 1 for row in array):
        return array
    if len(array[0]) > 2 and all(isinstance(field, str) and field.isalpha() for row in array for field in row):
        return array
    column = next((number for number, field in enumerate(array[-1]) if isinstance(field, str)), 0)
    remarks[f"took the words from item {column + 1} of each row"] = None
    header = str(array[0][column]).lower() == "word" and all(isinstance(field, str) for field in array[0])
    return [row[column] for row in array[header:]]


def _word_field(records: list[dict[str, Any]]) -> str | None:
    """Return the field that is named for words, or else the first text that all the records have."""
    texts = [name for name, field in records[0].items() if isinstance(field, str)]
    named = [name for heading in WORD_KEYS for name in texts if name.lower() == heading]
    shared = (name for name in texts if len(records) > 1 and all(name in record for record in records))
    return named[0] if named else next(shared, None)


def _parts_of_object(members: dict[str, Any], remarks: dict[str, None]) -> list[Any]:
    """Return the words inside a wrapper, the groups of an index, or else the keys, as in {"cat": 12}."""
    names = {name.lower(): name for name in members} if len(members) < 50 else {}
    for name in (names[name] for name in LIST_NAMES if name in names):
        part = members[name]
        # In {"word": ["a unit of speech"], "cat": ["a pet"]}, "word" is just one of the words.
        alike = len(members) > 1 and all(type(other) is type(part) for other in members.values())
        if isinstance(part, list | dict) and not alike:
            if len(members) > 1:
                remarks[f"took the words from the field {quote(name)}"] = None
            return [part]
    if all(isinstance(part, list) for part in members.values()) and _are_groups(members):
        remarks["took the words from the object's arrays, not its keys"] = None
        return list(members.values())
    if any(isinstance(part, list | dict | str) for part in members.values()):
        remarks["took the words from the object's keys"] = None
    return list(members)


def _are_groups(members: dict[str, list[Any]]) -> bool:
    """Return whether arrays hold the words, as under a length or a category, rather than definitions of their keys."""
    items = [item for group in members.values() for item in group]
    words = sum(isinstance(item, dict) or (isinstance(item, str) and item.isalpha()) for item in items)
    labels = all(len(name) == 1 or not name.isalpha() for name in members)
    return labels or (words >= 0.9 * len(items) and (len(members) == 1 or len(items) > 5 * len(members)))
