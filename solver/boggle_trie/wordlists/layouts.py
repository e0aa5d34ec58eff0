"""Finding where the words are in a file's text. The layout is decided once, for the whole file."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..buffers import chunks, join_lines, lines
from .json_lists import json_entries
from .sifting import PADDING
from .tables import Table, split_row
from .wordlist import tally

SAMPLE_LINES = 400
SAMPLE_WIDTH = 2000
LONG_ROW = 8  # words; a table has fewer columns of nothing but words, and a definition this long repeats some
COMMENT = re.compile(r"(?m)^[ \t]*+(?:#(?![,;\t]\w)|//|; |;;+ ).*\n")
LINE_COMMENT = re.compile(r"(?<=\S)[ \t]++(?:#|//).*")
CODE_FENCE = re.compile(r"(?m)^```.*\n")
BULLET = re.compile(r"(?m)^[ \t]*+(?:[-*+•]|\d++[.)])[ \t]++")
QUOTED = re.compile(r"""(?m)^[ \t]*+["'“‘](.*)["'”’][ \t]*+$""")
FLAGS = re.compile(r"[/\t].*| ++\w\w:.*")  # affix flags, or a note such as po:noun
SEPARATORS = ("\t", ",", ";", "|", ":", "，", "、")


class Entries(NamedTuple):
    """What may be words, one on each line, and an account of the rest of the file."""

    buffer: str
    layout: str = ""  # empty for one word a line
    skipped: Sequence[str] = ()
    remarks: Sequence[str] = ()


def find_entries(text: str, subject: str, *, table: bool, stems: bool) -> Entries:
    """Return the entries of a file's text. `table` and `stems` say that its name promises CSV or hunspell stems."""
    if (found := json_entries(text, subject)) is not None:
        return Entries(*found)
    comments = 0
    if any(mark in text for mark in ("#", "//", "; ", "```")):
        text, comments = _without(COMMENT, text)
        text = _without(CODE_FENCE, text)[0]
    entries = _lay_out(text, table, stems)
    return entries._replace(skipped=[*tally(comments, "comment line", "comment lines"), *entries.skipped])


def _lay_out(text: str, table: bool, stems: bool) -> Entries:
    rows = _sample(text)
    if not rows:
        return Entries("")
    counted = rows[0].isdecimal() and len(rows) > 1 and not rows[1].isdecimal()
    if (stems and counted) or _share(re.compile(r"\w++/[^\s/]++(?:\s++\w\w:|$)"), rows) > (0 if counted else 0.5):
        return _stems(text, counted)
    if counted:
        entries = _lay_out(text.lstrip(PADDING).partition("\n")[2], table, stems)
        return entries._replace(skipped=["a count line", *entries.skipped])
    if _share(BULLET, rows) > 0.5:
        text = _without(BULLET, text)[0]
        rows = _sample(text) or rows
    if separator := _separator(rows, table):
        if _is_run_of_words(rows, separator):
            return _run_of_words(text, separator)
        return Entries(*Table.find(rows, separator).read(text))
    comments = 0
    if " #" in text or "\t#" in text or " //" in text:
        text, comments = _without(LINE_COMMENT, text)
    if _share(QUOTED, rows) > 0.5:
        text = _without(QUOTED, text, r"\1")[0]
    return Entries(text, skipped=tally(comments, "comment", "comments"))


def _sample(text: str) -> list[str]:
    """Return the first lines that are not blank, cut to a width, and as many again from all through a long file."""
    head = list(islice(filter(None, (line[:SAMPLE_WIDTH].strip(PADDING) for line in lines(text))), SAMPLE_LINES))
    if len(head) < SAMPLE_LINES:
        return head
    step = len(text) // SAMPLE_LINES
    windows = (text[start : start + SAMPLE_WIDTH].split("\n", 2) for start in range(step, len(text), step))
    return head + [row for window in windows if len(window) == 3 and (row := window[1].strip(PADDING))]


def _share(pattern: re.Pattern[str], rows: list[str]) -> float:
    return sum(pattern.match(row) is not None for row in rows) / len(rows)


def _without(pattern: re.Pattern[str], text: str, replacement: str = "") -> tuple[str, int]:
    results = [pattern.subn(replacement, chunk) for chunk in chunks(text)]
    return "".join(chunk for chunk, _ in results), sum(count for _, count in results)


def _stems(text: str, counted: bool) -> Entries:
    body = text.lstrip(PADDING).partition("\n")[2] if counted else text
    remark = "a hunspell .dic file holds stems only, so plurals and other forms are missing"
    return Entries(_without(FLAGS, body)[0], "hunspell stems", ["a count line"] if counted else [], [remark])


def _separator(rows: list[str], table: bool) -> str | None:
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
    if len(split) >= 0.9 * len(rows) or 2 * max(unlike_phrases, numbered) > len(rows):
        return " "
    return " " if len(rows) > 1 and sum(len(rest.split()) for _, rest in split) >= LONG_ROW * len(rows) / 2 else None


def _is_run_of_words(rows: list[str], separator: str) -> bool:
    """Return whether every field is a word in its own right, as opposed to a count, a tag or a definition."""
    fields = [[field for field in split_row(row, separator) if field] for row in rows[:SAMPLE_LINES]]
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
    if any(mark in text for mark in "\"'“‘"):
        text = join_lines(match[1] if (match := QUOTED.match(line)) else line for line in lines(text))
    return Entries(text, "several words a line")
