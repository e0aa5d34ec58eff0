"""Where the words are in JSON, and in a list that was copied from a program."""

import re
from collections.abc import Iterator
from typing import Any

from ...errors import quote
from ...notes import Note, Wording
from ...text.buffers import join_lines
from ..json_text import ANSWER_NAMES, BOARD_NAMES, Container, keys_ending_in, words_of_key
from ..shares import true_for_most
from ..tables import WORD_KEYS
from .report import ListReport

STRING = r"""(?:"[^"\\\n]*+"|'[^'\\\n]*+')"""
LIST_OF_STRINGS = rf"""(?x) \s*+
    (?: [\w :<>\[\]]{{1,80}}+ = \s*+ )?                   # const words: string[] =
    [\[({{]
    (?: \s*+ {STRING} \s*+ (?: , | (?= [\])}}] ) ) )++    # 'cat', 'dog'
    \s*+ [\])}}] ;? \s*+
"""
LIST_NAMES = (*WORD_KEYS, "wordlist", "word_list", "dictionary", "entries", "data", "list", "items")
DETAIL_NAMES = frozenset(("id", "name", "title", "version", "date", "language", "clue", "count"))
NOT_ANSWERS = frozenset(("banned", "blocked", "excluded", "invalid", "rejected", "wrong"))
MANY_MEMBERS = 50  # an object with this many is itself the list, with the words as its keys
MOST_TAGS = 2  # an array this short may be tags, such as ["noun", "verb"]
MOST_MEANINGS = 5  # arrays that are longer on average are groups of words, and not definitions
MOST_NAMED_KEYS = 8  # in an error
MOST_NOTES = 3

FROM_FIELDS = Wording("from-fields", "took the words from the {fields}")
FROM_ITEM = Wording("from-item", "took the words from item {number} of each row")
FROM_ARRAYS = Wording("from-arrays", "took the words from the object's arrays, not its keys")
FROM_KEYS = Wording("from-keys", "took the words from the object's keys")
WHICH_FIELD = Wording(
    "which-field",
    "cannot tell which of the JSON's fields has the words: {keys}",
    'put them under the key "words"',
)


def strings_in_program(text: str) -> list[str] | None:
    """Return the strings of text such as `WORDS = ('cat', 'dog')`, or None for other text."""
    if not re.fullmatch(LIST_OF_STRINGS, text):
        return None
    return [match[0][1:-1] for match in re.finditer(STRING, text)]


def entries_in_json(value: Container, report: ListReport) -> str:
    """Return the entries of a JSON value, one on each line. Raise InputError if it is unclear."""
    notes: list[Note] = []
    values = list(_plain_values(value, notes))
    strings = [each.strip().replace("\n", " ") for each in values if isinstance(each, str)]
    report.skip(len(values) - len(strings), "value that is not text", "values that are not text")
    report.layout = "JSON"
    report.remarks += list(dict.fromkeys(notes))[:MOST_NOTES]
    return join_lines(strings)


def keys_are_words(members: dict[str, Any]) -> bool:
    """Return whether an object's words are its keys, as in {"cat": 12}, and not in its values."""
    return _keys_with_words(members) is None and not _are_groups(members)


def _plain_values(value: Container, notes: list[Note]) -> Iterator[Any]:
    """Yield the strings and numbers in those parts of `value` that hold the words."""
    for part in _parts_of(value, notes):
        if isinstance(part, list | dict):
            yield from _plain_values(part, notes)
        else:
            yield part


def _parts_of(value: Container, notes: list[Note]) -> list[Any]:
    if isinstance(value, dict):
        return _parts_of_object(value, notes)
    return _parts_of_array(value, notes)


def _parts_of_array(items: list[Any], notes: list[Note]) -> list[Any]:
    """Return an array's items; or one field of each, if they are records or the rows of a table."""
    are_records = bool(items) and all(isinstance(item, dict) for item in items)
    field = _word_field(items) if are_records else None
    if field:
        if any(len(record) > 1 for record in items):
            notes.append(_from_fields([field]))
        return [record.get(field) for record in items]
    return _first_text_column(items, notes) if _is_table(items) else items


def _first_text_column(rows: list[list[Any]], notes: list[Note]) -> list[Any]:
    """Return the first column that has text in the last row, without a header such as "word"."""
    first, last = rows[0], rows[-1]
    column = next((number for number, field in enumerate(last) if isinstance(field, str)), 0)
    notes.append(FROM_ITEM.note(number=column + 1))
    has_header = all(isinstance(field, str) for field in first) and first[column].lower() == "word"
    return [row[column] for row in (rows[1:] if has_header else rows)]


def _is_table(items: list[Any]) -> bool:
    """Return whether an array is equal rows like ["cat", 12], and not just words in groups."""
    if len(items) < 2 or not all(isinstance(row, list) for row in items):
        return False
    width = len(items[0])
    if width < 2 or any(len(row) != width for row in items):
        return False
    return width == 2 or not all(_is_word(field) for row in items for field in row)


def _word_field(records: list[dict[str, Any]]) -> str | None:
    """Return the field that is named for words, or else the first text that all records have."""
    texts = [name for name, field in records[0].items() if isinstance(field, str)]
    for heading in WORD_KEYS:
        if named := [name for name in texts if name.lower() == heading]:
            return named[0]
    has_word_for_key = len(records) == 1 and len(texts) == len(records[0])  # {"cat": "a pet"}
    if has_word_for_key or _has_grid(records[0]):
        return None
    return next((name for name in texts if all(name in record for record in records)), None)


def _parts_of_object(members: dict[str, Any], notes: list[Note]) -> list[Any]:
    """Return the members that hold the list; or the groups of words; or else the keys.

    Raise InputError if several members could be the list.
    """
    keys = _keys_with_words(members)
    if keys == []:
        raise WHICH_FIELD.error(keys=", ".join(map(quote, list(members)[:MOST_NAMED_KEYS])))
    if keys:
        if len(members) > 1:
            notes.append(_from_fields(keys))
        return [members[key] for key in keys]
    if _are_groups(members):
        notes.append(FROM_ARRAYS.note())
        return list(members.values())
    if any(isinstance(part, list | dict | str) for part in members.values()):
        notes.append(FROM_KEYS.note())
    return list(members)


def _keys_with_words(members: dict[str, Any]) -> list[str] | None:
    """Return the keys under which an object such as {"title": "Pets", "words": [...]} has words.

    Return [] if there are several lists and nothing says which has the words. Return None for any
    other kind of object, such as one from words to their definitions.
    """
    if len(members) >= MANY_MEMBERS:
        return None
    answers = _answer_keys(members)
    if answers and _has_grid(members):
        return answers
    # In {"word": ["a unit of speech"], "cat": ["a pet"]}, "word" is just one of the words.
    all_are_of_one_type = len(set(map(type, members.values()))) == 1
    if len(members) > 1 and all_are_of_one_type:
        return None
    if key := _key_named_as_list(members):
        return [key]
    if not _has_grid(members) and not _has_details(members):
        return None
    if answers:
        return answers
    lists = _keys_of_lists(members)
    if len(lists) > 1:
        return []
    return lists or None


def _container_keys(members: dict[str, Any]) -> dict[str, str]:
    """Return the keys of the arrays and objects, each under its spelling in small letters."""
    return {key.lower(): key for key, part in members.items() if isinstance(part, list | dict)}


def _key_named_as_list(members: dict[str, Any]) -> str | None:
    """Return a key such as "words" or "data", unless it may be one word of a dictionary."""
    containers = _container_keys(members)
    named = [containers[name] for name in LIST_NAMES if name in containers]
    for key in named:
        if _holds_shared_tags(key, members):
            continue
        if len(containers) == 1 or _is_list(members[key]) or _has_details(members):
            return key
    return None


def _holds_shared_tags(key: str, members: dict[str, Any]) -> bool:
    """Return whether a member is a few tags that most others have too.

    In {"list": ["noun", "verb"], "name": "noun", "pat": "verb"}, "list" is one of the words.
    """
    tags = members[key]
    others = [part for name, part in members.items() if name != key]
    if not isinstance(tags, list) or len(tags) > MOST_TAGS or len(others) < 2:
        return False

    def has_one_of_the_tags(part: object) -> bool:
        return any(item in tags for item in (part if isinstance(part, list) else [part]))

    return true_for_most(others, has_one_of_the_tags)


def _keys_of_lists(members: dict[str, Any]) -> list[str]:
    """Return the keys of all the members that could be a list of words."""
    boards = keys_ending_in(members, BOARD_NAMES)
    containers = _container_keys(members).values()
    return [key for key in containers if key not in boards and _is_list(members[key])]


def _answer_keys(members: dict[str, Any]) -> list[str]:
    """Return the keys such as "solutions" and "themeWords", if any of them has several words."""
    named = keys_ending_in(members, ANSWER_NAMES)
    wanted = [key for key in named if NOT_ANSWERS.isdisjoint(words_of_key(key))]
    keys = [key for key in wanted if isinstance(members[key], str | list | dict)]
    return keys if any(isinstance(members[key], list | dict) for key in keys) else []


def _has_grid(members: dict[str, Any]) -> bool:
    """Return whether a member such as "board" holds a board, and not a definition of "board"."""
    return any(_is_grid(members[key]) for key in keys_ending_in(members, BOARD_NAMES))


def _is_grid(member: object) -> bool:
    """Return whether a member is rows of equal length, none of which is a sentence."""
    rows = member.split("/") if isinstance(member, str) else member
    if not isinstance(rows, list) or not all(isinstance(row, str | list) for row in rows):
        return False
    has_sentence = any(isinstance(row, str) and " " in row.strip() for row in rows)
    return len(set(map(len, rows))) == 1 and not has_sentence


def _has_details(members: dict[str, Any]) -> bool:
    """Return whether an object has a plain member such as "id" or "title" beside others."""
    details = keys_ending_in(members, DETAIL_NAMES)
    return any(not isinstance(members[key], list | dict) for key in details)


def _is_list(part: Container) -> bool:
    """Return whether a member could be a list of words, and is longer than a few tags."""
    return len(part) > MOST_TAGS and any(isinstance(item, str | dict) for item in part)


def _are_groups(members: dict[str, Any]) -> bool:
    """Return whether arrays hold the words, as in {"3": ["cat"]}, and do not define their keys."""
    if not all(isinstance(part, list) for part in members.values()):
        return False
    no_key_is_a_word = all(len(key) == 1 or not key.isalpha() for key in members)
    if no_key_is_a_word:
        return True
    items = [item for group in members.values() for item in group]
    words = [item for item in items if isinstance(item, dict) or _is_word(item)]
    nearly_all_are_words = len(words) >= 0.9 * len(items)
    are_long = len(members) == 1 or len(items) > MOST_MEANINGS * len(members)
    return nearly_all_are_words and are_long


def _is_word(item: object) -> bool:
    return isinstance(item, str) and item.isalpha()


def _from_fields(keys: list[str]) -> Note:
    noun = "field" if len(keys) == 1 else "fields"
    return FROM_FIELDS.note(fields=f"{noun} {', '.join(map(quote, keys))}")
