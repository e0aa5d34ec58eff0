"""Where the words are in JSON, in JSON Lines, and in a list copied from a program."""

import json
import re
from functools import partial
from typing import Any

from ..errors import InputError, quote
from ..text.buffers import join_lines, lines
from ..text.tables import WORD_KEYS, json_leaves, too_deep
from .wordlist import Account

JSON_START = re.compile(r"""\s*+(?:\{\s*+["}]|\[\s*+["'\[\]{\d])""")
TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")
STRING = r"""(?:"[^"\\\n]*+"|'[^'\\\n]*+')"""
# Strings in brackets of any kind, perhaps after a name: WORDS = ('cat', 'dog')
LITERAL = rf"\s*+(?:[\w :<>\[\]]{{1,80}}+=\s*+)?[\[({{](?:\s*+{STRING}\s*+(?:,|(?=[\])}}])))++\s*+[\])}}];?\s*+"
MAX_REMARKS = 3
LIST_NAMES = (*WORD_KEYS, "wordlist", "word_list", "dictionary", "entries", "data", "list", "items")


def json_entries(text: str, account: Account) -> str | None:
    """Return the entries of JSON text, or None for other text. Raise InputError if it is broken or too deep."""
    remarks: dict[str, None] = {}
    if re.fullmatch(LITERAL, text):
        values = [match[0][1:-1] for match in re.finditer(STRING, text)]
    elif JSON_START.match(text):
        values = list(
            json_leaves(
                _parse_json(text, account.subject), partial(parts_of, remarks), account.subject
            )
        )
    else:
        return None
    strings = [value.strip().replace("\n", " ") for value in values if isinstance(value, str)]
    account.skip(len(values) - len(strings), "value that is not text", "values that are not text")
    account.layout, account.remarks = "JSON", account.remarks + list(remarks)[:MAX_REMARKS]
    return join_lines(strings)


def _parse_json(text: str, subject: str) -> Any:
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
    raise InputError(
        f"{subject} is not valid JSON{where}; mend it, or save the list as one word a line"
    )


def parts_of(remarks: dict[str, None], array: list[Any] | dict[str, Any]) -> list[Any]:
    """Return the parts that hold the words: an array's items, or one field of each if they are records or rows."""
    if isinstance(array, dict):
        return _parts_of_object(array, remarks)
    if array and all(isinstance(item, dict) for item in array) and (field := _word_field(array)):
        if any(len(record) > 1 for record in array):
            remarks[f"took the words from the field {quote(field)}"] = None
        return [record.get(field) for record in array]
    if len(array) < 2 or not all(
        isinstance(row, list) and len(row) == len(array[0]) > 1 for row in array
    ):
        return array
    if len(array[0]) > 2 and all(
        isinstance(field, str) and field.isalpha() for row in array for field in row
    ):
        return array
    column = next((number for number, field in enumerate(array[-1]) if isinstance(field, str)), 0)
    remarks[f"took the words from item {column + 1} of each row"] = None
    header = str(array[0][column]).lower() == "word" and all(
        isinstance(field, str) for field in array[0]
    )
    return [row[column] for row in array[header:]]


def _word_field(records: list[dict[str, Any]]) -> str | None:
    """Return the field that is named for words, or else the first text that all the records have."""
    texts = [name for name, field in records[0].items() if isinstance(field, str)]
    named = [name for heading in WORD_KEYS for name in texts if name.lower() == heading]
    is_record = len(records) > 1 or len(texts) < len(
        records[0]
    )  # a lone {"cat": "a pet"} has its word for a key
    return next(
        iter(
            named or [name for name in texts if is_record and all(name in each for each in records)]
        ),
        None,
    )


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
    words = sum(
        isinstance(item, dict) or (isinstance(item, str) and item.isalpha()) for item in items
    )
    labels = all(len(name) == 1 or not name.isalpha() for name in members)
    return labels or (
        words >= 0.9 * len(items) and (len(members) == 1 or len(items) > 5 * len(members))
    )
