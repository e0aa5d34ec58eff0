"""Finding where the words are in a file's text. The layout is decided once, for the whole file."""

import re
from itertools import islice

from ..buffers import chunks, lines
from ..errors import quote
from .entries import Entries
from .json_lists import json_entries
from .sifting import PADDING
from .tables import Table, split_row
from .titles import title_end
from .wordlist import tally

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


def find_entries(text: str, subject: str, *, table: bool, stems: bool) -> Entries:
    """Return the entries of a file's text. `table` and `stems` say that its name promises CSV or hunspell stems."""
    comments = 0
    if any(mark in text for mark in ("#", "//", "; ", "```")):
        text, comments = _without(COMMENT, text)
        text = _without(CODE_FENCE, text)[0]
    skipped = tally(comments, "comment line", "comment lines")
    if (found := json_entries(text, subject)) is not None:
        return found._replace(skipped=[*skipped, *found.skipped])
    if end := title_end(text):
        title = text[:end].strip().partition("\n")[0]
        text, skipped = text[end:], [*skipped, f"a title ({quote(title, 24)})"]
    count = COUNT_LINE.match(text)
    if count:
        text, skipped = text[count.end() :], [*skipped, "a count line"]
    entries = _lay_out(text, table, stems, counted=count is not None)
    if _share(QUOTED, _sample(entries.buffer)) > 0.5:
        entries = entries._replace(buffer=_without(QUOTED, entries.buffer, r"\1")[0])
    return entries._replace(skipped=[*skipped, *entries.skipped])


def _lay_out(text: str, table: bool, stems: bool, counted: bool) -> Entries:
    rows = _sample(text)
    if not rows:
        return Entries("")
    if (stems and counted) or _share(FLAGGED, rows) > (0.1 if counted else 0.5):
        remark = "a hunspell .dic file holds stems only, so plurals and other forms are missing"
        return Entries(_without(FLAGS, text)[0], "hunspell stems", remarks=[remark])
    if _share(BULLET, rows) > 0.5:
        text = _without(BULLET, text)[0]
        rows = _sample(text) or rows
    if separator := _separator(rows, table):
        if _is_run_of_words(rows, separator):
            return _run_of_words(text, separator)
        return Table.find(rows, separator).read(text)
    comments = 0
    if " #" in text or "\t#" in text or " //" in text:
        text, comments = _without(LINE_COMMENT, text)
    return Entries(text, skipped=tally(comments, "comment", "comments"))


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
    return Entries(text, "several words a line")
