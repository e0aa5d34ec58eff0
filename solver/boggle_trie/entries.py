"""Reading the words that a player typed. Only layout is dropped without a note, and nothing is mended."""

import csv
import json
import re
from collections.abc import Iterator

from .errors import InputError, quote
from .limits import MAX_NESTING

WORD_HEADINGS = ("word", "words")
OTHER_HEADINGS = (
    "points",
    "pts",
    "score",
    "length",
    "letters",
    "path",
    "no",
    "number",
    "index",
    "id",
    "notes",
    "#",
    "",
)
NOTED_ITEMS = 5

SEPARATORS = re.compile(r"(?:[\s,;:./\\|+&=()\[\]{}<>\"“”„«»•◦▪‣·–—…、，。；：\u200b\ufeff]|--+)+")
BULLET = re.compile(r"^\s*(?:[-*+]\s*)?(?:\(?(?:[0-9]+[.):]|[0-9]+\s+-\s|[a-zA-Z]\))|\[[xX]])")
QUOTES = "'‘’`"


def read_entries(text: str, name: str) -> tuple[list[str], list[str]]:
    """Return a player's entries in order, and notes on what was skipped. Raise InputError if it is not one list."""
    skipped: dict[str, list[str]] = {"heading": [], "column": [], "field": [], "number": []}
    text = text.lstrip("\ufeff")
    try:
        value = json.loads(text, parse_int=str, parse_float=str) if text.lstrip().startswith(("[", "{")) else None
    except (ValueError, RecursionError):
        value = None  # brackets typed by hand are separators like any other
    lines = _typed_lines(text, skipped) if value is None else _json_strings(value, name, skipped["field"])

    entries = []
    for line in lines:
        for item in map(_bare, SEPARATORS.split(line)):
            if item.isdecimal():
                skipped["number"].append(item)
            elif any(map(str.isalnum, item)):
                entries.append(item)
    return entries, [_note(kind, items) for kind, items in skipped.items() if items]


def _typed_lines(text: str, skipped: dict[str, list[str]]) -> Iterator[str]:
    """Yield the lines without their bullets and headings; below a table's header, only its column of words."""
    lines = text.splitlines()
    for number, line in enumerate(lines):
        if header := _header(line):
            delimiter, names = header
            skipped["column"] += [name for name in names if name and name not in WORD_HEADINGS]
            yield from (_word_field(row, delimiter, names) for row in lines[number + 1 :])
            return
        line = BULLET.sub("", line)
        if heading := _heading(line):
            skipped["heading"].append(heading.strip())
        yield line[len(heading) :]


def _heading(line: str) -> str:
    """Return the part of a line that is a heading: "# Ann", "Ann's words:", or the start of "3 letters: cat dog"."""
    if re.match(r"\s*#+\s", line):
        return line
    label, colon, rest = line.partition(":")
    has_words = any(map(str.isalpha, rest))
    is_separator = has_words and (":" in rest or not rest[0].isspace())  # as in "cat:dog"
    is_score = not has_words and any(map(str.isdecimal, rest))  # as in "cat: 1"
    return label + colon if colon and any(map(str.isalpha, label)) and not is_separator and not is_score else ""


def _header(line: str) -> tuple[str, list[str]] | None:
    """Return the delimiter and the names of a line such as "word,points". "word,sword" is two entries."""
    for delimiter in ",;\t|":
        if delimiter in line and "word" in line.lower():
            names = [field.strip().lower() for field in _fields(line, delimiter)]
            others = [name for name in names if name not in WORD_HEADINGS]
            if len(others) == len(names) - 1 and any(others) and set(others).issubset(OTHER_HEADINGS):
                return delimiter, names
    return None


def _word_field(line: str, delimiter: str, names: list[str]) -> str:
    """Return a row's word. A line with other fields than the header's is not a row, and is returned whole."""
    fields = _fields(line, delimiter)
    if len(fields) != len(names):
        return line
    return next(field for name, field in zip(names, fields, strict=True) if name in WORD_HEADINGS)


def _fields(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [line]


def _json_strings(value: object, name: str, skipped: list[str], depth: int = 0) -> Iterator[str]:
    """Yield the words of a JSON list, of an object's "word" or "words", or of an object from word to points."""
    if depth > MAX_NESTING:
        raise InputError(f"the list of {quote(name)} is nested over {MAX_NESTING} deep; use one flat list of words")
    if isinstance(value, dict):
        lists = [key for key, item in value.items() if isinstance(item, list | dict)]
        wanted = [key for key in value if key.lower() in WORD_HEADINGS] or lists
        if len(wanted) > 1:
            raise InputError(f"the JSON of {quote(name)} holds several lists; give each player a list of their own")
        skipped += [key for key in value if wanted and key not in wanted]
        value = value[wanted[0]] if wanted else [*value.items()]
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in [value] if isinstance(value, dict) else value:
            yield from _json_strings(item, name, skipped, depth + 1)
    elif value is not None:
        skipped.append(json.dumps(value))


def _bare(item: str) -> str:
    """Return an item without the bullet, emphasis or quotes around it. A lone apostrophe is part of the entry."""
    item = item.lstrip("-*_#¡¿✓✔☐☑→●○■□").rstrip("*_!?✓✔")
    return item[1:-1] if len(item) > 1 and item[0] in QUOTES and item[-1] in QUOTES else item


def _note(kind: str, items: list[str]) -> str:
    distinct = list(dict.fromkeys(items))
    named = ", ".join(map(quote, distinct[:NOTED_ITEMS])) + (", ..." if len(distinct) > NOTED_ITEMS else "")
    return f"skipped the {kind} {named}" if len(items) == 1 else f"skipped {len(items):,} {kind}s: {named}"
