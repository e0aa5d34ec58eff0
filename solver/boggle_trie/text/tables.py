"""Titles, headers, rows and nested JSON, as all readers see them. What an entry means is each reader's own affair."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ..errors import InputError
from ..runtime.limits import MAX_NESTING
from .buffers import PADDING

COLON_TITLE = re.compile(r"""[\s,;]*+"?(.*):["']?[ \t,;]*+\n""")  # a spreadsheet adds the quotes and the empty cells
UNDERLINED_TITLE = re.compile(r"\s*+(.{1,200}+)\n[ \t]*+[=-]{3,}+[ \t]*+\n")
BARE_TITLE = re.compile(r"\s*+([^\W\d_][\w '’]{0,80}+)\n([ \t]*+\n)?")
TITLE_WORDS = frozenset(("word", "words", "wordlist", "list", "dictionary"))
BELOW_TITLE = 20_000  # the characters that a first line is compared with

SEPARATORS = ",;\t|"
HEADER_LINES = 10  # how far down a table may start
PLAIN_HEADINGS = ("word", "words")
WORD_KEYS = (*PLAIN_HEADINGS, "headword", "spelling", "lemma", "term", "entry", "token")
WORD_HEADINGS = (*WORD_KEYS, "wort", "mot", "palabra", "palavra", "woord", "słowo", "ord", "слово")
OTHER_HEADINGS = (
    *("#", "id", "index", "no", "number", "rank", "count", "freq", "frequency", "points", "pts", "score"),
    *("definition", "length", "letters", "meaning", "notes", "path", "pos", "tag", "type"),
)


def title_end(text: str) -> int:
    """Return where the title above a list of words ends, or 0 if it has none."""
    if end := _marked_title_end(text, 0):
        return end if not _marked_title_end(text, end) and text[end:].strip() else 0
    bare = BARE_TITLE.match(text)
    if not bare or not stands_out(bare[1], rest := text[bare.end() : bare.end() + BELOW_TITLE].strip()):
        return 0
    names_the_list = not TITLE_WORDS.isdisjoint(bare[1].lower().split()) and not bare[1].endswith(tuple("0123456789"))
    above_one_run = "\n" not in rest and len(re.findall(r"[^\W\d_]+", rest)) > 2
    return bare.end() if bare[2] or names_the_list or above_one_run else 0


def _marked_title_end(text: str, start: int) -> int:
    title = COLON_TITLE.match(text, start) or UNDERLINED_TITLE.match(text, start)
    return title.end() if title else 0


def stands_out(first: str, rest: str) -> bool:
    """Return whether the first line has a capital, and a letter case that the lines below do not have."""
    return first[:1].isupper() and (rest.islower() or (rest.isupper() and not first.isupper()))


def fields_of(line: str, separator: str) -> list[str]:
    """Return the fields of one line of a table, without padding or quotes; or the whole line if it is no such row."""
    if separator == " ":
        return [field.strip('"') for field in line.split()] or [""]
    try:
        return [field.strip(PADDING) for field in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
    except csv.Error:
        return [line]


class Header(NamedTuple):
    """A line that may name the columns of a table, and the column that is wanted."""

    separator: str
    names: list[str]
    column: int

    @classmethod
    def find(cls, line: str, headings: Sequence[str], separators: str = SEPARATORS) -> "Header | None":
        """Split a line at the separator that gives most fields. Return None unless a field is one of `headings`."""
        rows = {separator: fields_of(line, separator) for separator in separators}
        separator = max(rows, key=lambda separator: len(rows[separator]))
        names = [name.lower() for name in rows[separator]]
        column = next((names.index(heading) for heading in headings if heading in names), None)
        return None if column is None else cls(separator, rows[separator], column)

    @property
    def heading(self) -> str:
        """The name of the wanted column, as it was written."""
        return self.names[self.column]

    @property
    def others(self) -> list[str]:
        """The names of the other columns, in small letters."""
        return [name.lower() for column, name in enumerate(self.names) if name and column != self.column]

    def is_certain(self, below: list[str]) -> bool:
        """Return whether the other names are usual headings, or stand above figures. "word,sword" may be two words."""
        if not self.others or any(name in PLAIN_HEADINGS for name in self.others):
            return False
        has_figures = len(below) == len(self.names) and any(map(_is_figure, below))
        heads_figures = has_figures and not any(map(_is_figure, self.names))
        return heads_figures or set(self.others).issubset(OTHER_HEADINGS)


def _is_figure(field: str) -> bool:
    return field.lstrip("+-")[:1].isdecimal()


def json_leaves(value: Any, parts: Callable[[Any], Iterable[Any]], subject: str, depth: int = 1) -> Iterator[Any]:
    """Yield the plain values in JSON, following the `parts` of each array or object. Raise InputError if too deep."""
    if depth > MAX_NESTING:
        raise too_deep(subject)
    for part in parts(value):
        if isinstance(part, list | dict):
            yield from json_leaves(part, parts, subject, depth + 1)
        else:
            yield part


def too_deep(subject: str) -> InputError:
    """Return the refusal of JSON that is nested past the limit."""
    return InputError(f"{subject} is nested over {MAX_NESTING} levels deep; use one flat list of words")
