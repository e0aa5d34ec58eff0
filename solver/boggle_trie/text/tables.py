"""Titles, headers, rows and nested JSON, as all readers see them. What an entry means is each reader's own affair."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, tee
from typing import Any, NamedTuple

from ..errors import InputError
from ..runtime.limits import MAX_NESTING
from .buffers import PADDING, join_lines, lines

COLON_TITLE = re.compile(
    r"""[\s,;]*+"?(.*):["']?[ \t,;]*+\n"""
)  # a spreadsheet adds the quotes and the empty cells
MARKED_TITLE = re.compile(
    rf"{COLON_TITLE.pattern}|\s*+.{{1,200}}+\n[ \t]*+[=-]{{3,}}+[ \t]*+\n"
)  # or underlined
BARE_TITLE = re.compile(r"\s*+([^\W\d_][\w '’]{0,80}+)\n([ \t]*+\n)?")
TITLE_WORDS = frozenset(("word", "words", "wordlist", "list", "dictionary"))
BELOW_TITLE = 20_000  # the characters that a first line is compared with

SEPARATORS = ",;\t|"
HEADER_LINES = 10  # how far down a table may start
PLAIN_HEADINGS = ("word", "words")
WORD_KEYS = (*PLAIN_HEADINGS, "headword", "spelling", "lemma", "term", "entry", "token")
WORD_HEADINGS = (*WORD_KEYS, "wort", "mot", "palabra", "palavra", "woord", "słowo", "ord", "слово")
PLAYER_HEADINGS = ("player", "name")
TEXT_HEADINGS = (
    "definition",
    "letters",
    "meaning",
    "notes",
    "path",
    "pos",
    "tag",
    "type",
    *PLAYER_HEADINGS,
)
FIGURE_HEADINGS = (
    "#",
    "id",
    "index",
    "no",
    "number",
    "rank",
    "count",
    "freq",
    "frequency",
    "points",
    "pts",
    "score",
)
OTHER_HEADINGS = (*TEXT_HEADINGS, *FIGURE_HEADINGS, "length")
# What programs write for a missing number, and numbers with text round them: NaN, #DIV/0!, about 12.
SPOILT_NUMBER = re.compile(
    r"(?i:nan|inf|n/?a|null|none|[-?])|#[A-Z][^a-z]*|(?:.* )?\W?\d[^a-zA-Z ]*+(?: .*)?"
)
AS_COMMAS = str.maketrans(dict.fromkeys(SEPARATORS, ","))


def title_end(text: str, *, wary: bool = False) -> int:
    """Return where the title above a list of words ends, or 0. If `wary`, a title must be marked or name the list."""
    if title := MARKED_TITLE.match(text):
        return (
            title.end()
            if not MARKED_TITLE.match(text, title.end()) and text[title.end() :].strip()
            else 0
        )
    bare = BARE_TITLE.match(text)
    if not bare or not stands_out(
        bare[1], rest := text[bare.end() : bare.end() + BELOW_TITLE].strip()
    ):
        return 0
    names_the_list = not TITLE_WORDS.isdisjoint(bare[1].lower().split()) and not bare[1].endswith(
        tuple("0123456789")
    )
    is_apart = bare[2] or ("\n" not in rest and len(re.findall(r"[^\W\d_]+", rest)) > 2)
    return bare.end() if names_the_list or (is_apart and not wary) else 0


def stands_out(first: str, rest: str) -> bool:
    """Return whether the first line has a capital, and a letter case that the lines below do not have."""
    return first[:1].isupper() and (rest.islower() or (rest.isupper() and not first.isupper()))


def one_row_a_line(text: str, comment: re.Pattern[str]) -> str:
    """Return text in which each row of CSV is one line: a line end inside a quoted field becomes a carriage return."""
    rest = lines(text)

    def row(first: str) -> str:
        ahead, taken = tee(chain([first], rest))
        reader = csv.reader(
            (line.translate(AS_COMMAS) for line in ahead), skipinitialspace=True, strict=True
        )
        next(reader)
        return "\r".join(next(taken) for _ in range(reader.line_num))

    try:
        return join_lines(
            row(line) if line.count('"') % 2 and not comment.match(line) else line for line in rest
        )
    except csv.Error:  # the quotation marks are just part of the text
        return text


def fields_of(line: str, separator: str) -> list[str]:
    """Return the fields of one line of a table, without padding or quotes; or the whole line if it is no such row."""
    if separator == " ":
        return [field.strip('"') for field in line.split()] or [""]
    try:
        return [
            field.strip(PADDING)
            for field in next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        ]
    except csv.Error:
        return [line]


class Header(NamedTuple):
    """A line that may name the columns of a table, and the column that is wanted."""

    separator: str
    names: list[str]
    column: int

    @classmethod
    def find(
        cls, line: str, headings: Sequence[str], separators: str = SEPARATORS
    ) -> "Header | None":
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
        return [
            name.lower() for column, name in enumerate(self.names) if name and column != self.column
        ]

    def is_certain(self, below: list[str]) -> bool:
        """Return whether the other names are usual headings, or stand above figures. "word,sword" may be two words."""
        if (
            not self.others
            or any(name in PLAIN_HEADINGS for name in self.others)
            or any(map(is_number, self.names))
        ):
            return False
        under = {
            name.lower(): cell
            for name, cell in zip(self.names, below, strict=False)
            if name != self.heading
        }
        if len(below) == len(self.names) and any(
            cell.lstrip("+-")[:1].isdecimal() for cell in under.values()
        ):
            return True
        above_words = {
            name
            for name, cell in under.items()
            if cell.isalpha() and not SPOILT_NUMBER.fullmatch(cell)
        }
        return set(self.others).issubset(OTHER_HEADINGS) and above_words.issubset(TEXT_HEADINGS)


def is_number(field: str) -> bool:
    """Return whether a field is a figure in any style, such as 12, 1,5 or 3e-05."""
    return any(map(str.isdecimal, field)) and not any(
        map(str.isalpha, field.lower().replace("e", "", 1))
    )


def json_leaves(
    value: Any, parts: Callable[[Any], Iterable[Any]], subject: str, depth: int = 1
) -> Iterator[Any]:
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
    return InputError(
        f"{subject} is nested over {MAX_NESTING} levels deep; use one flat list of words"
    )
