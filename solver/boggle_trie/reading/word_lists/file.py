"""Reading a user's word-list file, step by step."""

import re
from collections.abc import Callable

from ...errors import quote, quote_path
from ...notes import Wording
from ...runtime.limits import MAX_PLANTED_WORDS, MAX_WORD_LETTERS
from ...text.buffers import chunks
from ..decoding import ASCII, Decoder
from ..document import COMPARED_CHARACTERS, FENCE, list_title, stands_out
from ..files import read_bytes
from ..json_text import parse_json, starts_like_json
from ..tables import one_row_a_line
from .entries import holds_only_words, only_words, refuse_long_word_early
from .grids import without_grid
from .hunspell import Affixes, is_hunspell
from .json_words import entries_in_json, strings_in_program
from .layouts import SEVERAL_A_LINE, entries_by_layout
from .names import without_names
from .report import LONGEST_EXAMPLE, ListReport, Use, WordList
from .samples import most_lines_match, sample_of, without_matches

LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
# "#1,dog" and "#,word" are rows of a table, and ";cat" has an empty first field.
COMMENT_LINE = re.compile(r"(?m)^[ \t]*+(?:#(?![,;\t]\w|\d++[,;\t])|//|;++ ).*\n?")
FENCE_LINE = re.compile(f"(?m)^{FENCE}\n")
COUNT_LINE = re.compile(r"\s*+\d++[ \t]*+(?:#.*)?\n(?=\s*+\S)")
BULLET = re.compile(r"(?m)^[ \t]*+(?:[-*+•]|\d++[.)])[ \t]++")
QUOTED_LINE = re.compile(r"""(?m)^[ \t]*+["'“‘](.*)["'”’][ \t]*+$""")

MAY_BE_TITLE = Wording(
    "word-may-be-title", "took {word!q} for a word", "if it is a title, end it with ':'"
)


def read_file(
    path: str, encoding: str | None, language: str | None, use: Use, keep_capitalised: bool = True
) -> WordList:
    """Return the words of a file; there may be none. Raise InputError if it is unreadable."""
    return open_list(path, encoding, language, keep_capitalised)(use)


def read_with_phrases(
    path: str, encoding: str | None, language: str | None, keep_capitalised: bool
) -> WordList:
    """Return a file's words and phrases. Raise InputError if it is unreadable.

    A list that is too long to plant gives only its words.
    """
    read = open_list(path, encoding, language, keep_capitalised)
    played = read("played")
    if played.spellings.count("\n") > MAX_PLANTED_WORDS:
        return played
    planted = read("planted")
    if played.layout == SEVERAL_A_LINE and planted.layout != SEVERAL_A_LINE:
        # "cat dog" may be one phrase or two words, so keep all three.
        return planted._replace(spellings=planted.spellings + played.spellings)
    return planted


def open_list(
    path: str, encoding: str | None, language: str | None, keep_capitalised: bool
) -> Callable[[Use], WordList]:
    """Return a function that gives a file's words for a use. The file is opened only once.

    So a pipe can be read for several uses too. Raise InputError if the file is unreadable.
    """
    affixes = Affixes.beside(path)
    decoder = Decoder(encoding or (affixes.encoding if affixes else None), language)
    text, found_encoding, notes = decoder.decode(read_bytes(path), path)
    text = _with_line_feeds(text)
    is_csv = path.lower().removesuffix(".gz").endswith((".csv", ".tsv"))

    def read(use: Use) -> WordList:
        report = ListReport(quote_path(path), use)
        report.encoding = "UTF-8" if found_encoding == ASCII else found_encoding
        report.remarks += notes
        return _words(text, report, affixes, is_csv, keep_capitalised)

    return read


def _words(
    text: str, report: ListReport, affixes: Affixes | None, is_csv: bool, keep_capitalised: bool
) -> WordList:
    """Return the words of a file's text, with the notes in `report`."""
    if not is_csv and _is_one_word_a_line(text):
        words = text
    else:
        refuse_long_word_early(text, report.subject)
        words = only_words(_entries(text, report, affixes, is_csv), report)
    if not keep_capitalised and report.use != "planted":
        words = without_names(words, report)
    first, _, rest = words[:COMPARED_CHARACTERS].partition("\n")
    if stands_out(first, rest):  # "Paris" may be a title or a word, so keep it and tell the user
        report.remarks.append(MAY_BE_TITLE.note(word=first))
    return report.word_list(words)


def _with_line_feeds(text: str) -> str:
    """Return `text` with every line ended by a line feed."""
    for end in LINE_ENDS:
        if end[0] in text:
            text = text.replace(end, "\n")
    return text if text.endswith("\n") else text + "\n"


def _is_one_word_a_line(text: str) -> bool:
    """Return whether `text` is already just the words, as most large lists are."""
    if not text.isascii() or list_title(text):
        return False
    # A chunk ends at a line end, so only a chunk over the limit can hold a word over it.
    return all(len(part) <= MAX_WORD_LETTERS and holds_only_words(part) for part in chunks(text))


def _entries(text: str, report: ListReport, affixes: Affixes | None, is_csv: bool) -> str:
    """Return what may be words, one on each line. The layout is decided once for the file."""
    if '"' in text:
        text = one_row_a_line(text, COMMENT_LINE.match)
    text = _without_comments(text, report)
    if not starts_like_json(text):  # JSON's first line may end in a colon, as a title does
        text = _below_title(text, report)
    strings = strings_in_program(text)
    if strings is not None:
        return entries_in_json(strings, report)
    if starts_like_json(text):
        return entries_in_json(parse_json(text.replace("\r", "\n"), report.subject), report)
    return _entries_in_lines(without_grid(text, report), report, affixes, is_csv)


def _entries_in_lines(text: str, report: ListReport, affixes: Affixes | None, is_csv: bool) -> str:
    """Return the entries of a Hunspell file, a table or a plain list."""
    if count_line := COUNT_LINE.match(text):
        report.skipped.append("a count line")
        text = text[count_line.end() :]
    if is_hunspell(sample_of(text), is_dic_file=bool(affixes), has_count=bool(count_line)):
        return (affixes or Affixes(b"")).stems(text.replace("\r", "\n"), report)
    if most_lines_match(BULLET, text):
        text, _ = without_matches(BULLET, text)
    entries = entries_by_layout(text, report, is_csv)
    if most_lines_match(QUOTED_LINE, entries):
        entries, _ = without_matches(QUOTED_LINE, entries, keep=r"\1")
    return entries


def _without_comments(text: str, report: ListReport) -> str:
    if any(mark in text for mark in ("#", "//", "; ")):
        text, comments = without_matches(COMMENT_LINE, text)
        report.skip(comments, "comment line")
    if "```" in text or "~~~" in text:
        text, _ = without_matches(FENCE_LINE, text)
    return text


def _below_title(text: str, report: ListReport) -> str:
    title = list_title(text, only_if_sure=report.use == "banned")
    if not title:
        return text
    report.skipped.append(f"a title ({quote(title.text, LONGEST_EXAMPLE)})")
    return text[title.end :]
