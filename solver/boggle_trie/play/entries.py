"""Reading the words that a player typed. Only layout is dropped without a note, and nothing is mended."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from ..errors import InputError, quote
from ..text.tables import HEADER_LINES, PLAIN_HEADINGS, UNDERLINED_TITLE, WORD_HEADINGS, Header, fields_of, json_leaves

Skipped: TypeAlias = dict[str, list[str]]  # what was left out, by kind

NOTED_ITEMS = 5

SEPARATORS = re.compile(r"(?:[\s,;:./\\|+&=()\[\]{}<>\"“”„«»•◦▪‣·–—…、，。；：\u200b\ufeff]|--+)+")
# Terminal colours, a byte-order mark, a code fence.
MARKUP = re.compile(r"\x1b\[[0-9;]*m|^\ufeff?(?:```(?:json|csv|tsv|te?xt|md|markdown)?\s*$)?")
COMMENT = re.compile(r"^(?:#+|//) +[^\n]*", re.MULTILINE)
NUMBERING = re.compile(r"^(?:[-*+] *)?(?:\(?(?:[0-9]+[.):]|[0-9]+ +- |[a-zA-Z]\))|\[[xX]])")
QUOTES = "'‘’`"


def read_entries(text: str, name: str) -> tuple[list[str], list[str]]:
    """Return a player's entries in order, and notes on what was skipped. Raise InputError if it is not one list."""
    skipped: Skipped = {"heading": [], "column": [], "field": [], "number": []}
    entries = []
    for stretch in _stretches(text, name, skipped):
        for item in map(_bare, SEPARATORS.split(stretch)):
            if item.isdecimal():
                skipped["number"].append(item)
            elif any(map(str.isalnum, item)):
                entries.append(item)
    return entries, [_note(kind, items) for kind, items in skipped.items() if items]


def _stretches(text: str, name: str, skipped: Skipped) -> Iterator[str]:
    """Return the stretches of text that hold entries, whether it is JSON, a table or plain lines."""
    text = "\n".join(MARKUP.sub("", line) for line in text.splitlines())
    skipped["heading"] += COMMENT.findall(text)
    text = COMMENT.sub("", text).strip()
    lines = text.splitlines()
    if text.startswith(("[", "{")):
        for candidate in (text, f"[{','.join(filter(None, lines))}]"):  # one value, or one on each line
            with suppress(json.JSONDecodeError, RecursionError):  # brackets typed by hand are just separators
                return _json_strings(json.loads(candidate, parse_int=str, parse_float=str), name, skipped["field"])
    for number, line in enumerate(lines[:HEADER_LINES]):
        if header := _header(line, "".join(lines[number + 1 : number + 2])):
            skipped["heading"] += [above for above in lines[:number] if any(map(str.isalnum, above))]
            skipped["column"] += header.others
            return (_word_field(row, header) for row in lines[number + 1 :])
    return _plain_lines(lines, skipped["heading"])


def _plain_lines(lines: list[str], headings: list[str]) -> Iterator[str]:
    """Yield the lines without their title, numbering and labels."""
    if _has_title(lines):
        headings.append(lines.pop(0).strip())
    for line in lines:
        line = NUMBERING.sub("", line.strip())
        if label := _label(line):
            headings.append(label.strip())
        yield line[len(label) :]


def _has_title(lines: list[str]) -> bool:
    """Return whether the first line is "Ann's words", is underlined, or is a phrase set apart above single words."""
    if len(lines) < 2:
        return False
    first, second, *rest = (line.strip() for line in lines)
    if re.fullmatch(r"\w+['’]s (words|list)", first, re.IGNORECASE) or UNDERLINED_TITLE.match(f"{first}\n{second}\n"):
        return True
    is_apart = len(rest) > 2 and not second.strip("-") and re.search(r"\w \w", first)
    return bool(is_apart) and not any(re.search(r"[^\W\d]{2}\W+[^\W\d]{2}", line) for line in rest)


def _label(line: str) -> str:
    """Return the start of a line up to a colon, as in "Ann:" or "3 letters: cat dog"; or "" if it has none."""
    label, colon, rest = line.partition(":")
    has_words = any(map(str.isalpha, rest))
    is_separator = has_words and (":" in rest or not rest[0].isspace() or re.search(r"[,;/|\t]", label))  # "cat:dog"
    is_score = not has_words and any(map(str.isdecimal, rest))  # as in "cat: 1"
    return label + colon if colon and any(map(str.isalpha, label)) and not is_separator and not is_score else ""


def _header(line: str, below: str) -> Header | None:
    """Return the line as a header if it is certainly one, since players put several words on a line."""
    header = Header.find(line, WORD_HEADINGS)
    if not header or not header.is_certain(row := fields_of(below, header.separator)):
        return None
    # With no row below it, "term, type" is two entries, and "word, points" is an empty table.
    return header if len(row) == len(header.names) or header.heading.lower() in PLAIN_HEADINGS else None


def _word_field(line: str, header: Header) -> str:
    """Return a row's word. A line with other fields than the header's is not a row, and is returned whole."""
    fields = fields_of(line, header.separator)
    return fields[header.column] if len(fields) == len(header.names) else line


def _json_strings(value: object, name: str, skipped: list[str]) -> Iterator[str]:
    """Yield the words of a JSON list, of an object's "word" or "words", or of an object from word to points."""

    def parts(whole: list[Any] | dict[str, Any]) -> list[Any]:
        if isinstance(whole, list):
            return whole
        lists = [key for key, item in whole.items() if isinstance(item, list | dict)]
        wanted = [key for key in whole if key.lower() in PLAIN_HEADINGS] or lists
        if len(wanted) > 1:
            raise InputError(f"the JSON of {quote(name)} holds several lists; give each player a list of their own")
        skipped.extend(key for key in whole if wanted and key.lower() not in PLAIN_HEADINGS)
        return [whole[wanted[0]]] if wanted else [part for pair in whole.items() for part in pair]

    for leaf in json_leaves(value, parts, f"the list of {quote(name)}"):
        if isinstance(leaf, str):
            yield leaf
        elif leaf is not None:
            skipped.append(json.dumps(leaf))


def _bare(item: str) -> str:
    """Return an item without the bullet, emphasis or quotes around it. A lone apostrophe is part of the entry."""
    item = item.lstrip("-*_#¡¿✓✔☐☑→●○■□").rstrip("*_!?✓✔")
    return item[1:-1] if len(item) > 1 and item[0] in QUOTES and item[-1] in QUOTES else item


def _note(kind: str, items: list[str]) -> str:
    distinct = list(dict.fromkeys(items))
    named = ", ".join(map(quote, distinct[:NOTED_ITEMS])) + (", ..." if len(distinct) > NOTED_ITEMS else "")
    return f"skipped the {kind} {named}" if len(items) == 1 else f"skipped {len(items):,} {kind}s: {named}"
