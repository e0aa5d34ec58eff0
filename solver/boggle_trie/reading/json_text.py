"""JSON as people save it: one value or one on each line, perhaps with trailing commas."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import accumulate, chain
from typing import Any, TypeAlias

from ..errors import InputError
from ..notes import Wording, code_of
from ..runtime.limits import MAX_NESTING
from ..text.buffers import lines

Container: TypeAlias = list[Any] | dict[str, Any]

JSON_START = r"""\s*+(?:\{\s*+["}]|\[\s*+["'\[\]{\d])"""
PYTHON_DICT_START = r"\s*+\{\s*+'\w++'\s*+:"  # {'board':
TRAILING_COMMA = r",(?=\s*+[\]}])"
LONGEST_PYTHON_DICT = 200_000  # characters; Python's own parser needs much memory
# The parser calls itself for each bracket. In a browser, a full stack ends Python with no error.
DEEPEST_PARSED = 100
# What is left of '{"a]": [1]}' without these matches is '{[]}'.
ALL_BUT_BRACKETS = r"""(?x)
    " (?: [^"\\]++ | \\. )*+ "?   # a string; the last one may lack its closing quote
    | [^\[\]{}"]++                # or text between strings and brackets
"""
DEPTH_CHANGES = {"[": 1, "{": 1, "]": -1, "}": -1}

BOARD_NAMES = frozenset(("board", "grid"))
ANSWER_NAMES = frozenset(("words", "wordlist", "answers", "solutions", "spangram"))

INVALID_JSON = Wording(
    "invalid-json", "{subject} is not valid JSON{place}", "fix it, or save it as plain text"
)
TOO_DEEP = Wording("too-deep", "{subject} is nested over {limit} levels deep", "use a flat list")


def starts_like_json(text: str) -> bool:
    """Return whether `text` starts as a JSON array or object does, unlike "[qu]ite"."""
    return re.match(JSON_START, text) is not None


def is_too_deep_to_parse(text: str) -> bool:
    """Return whether the brackets outside of strings are nested too deeply for a parser."""
    if text.count("[") + text.count("{") <= DEEPEST_PARSED:
        return False
    brackets = re.sub(ALL_BUT_BRACKETS, "", text)
    return max(accumulate(map(DEPTH_CHANGES.__getitem__, brackets)), default=0) > DEEPEST_PARSED


def parse_json(text: str, subject: str) -> Container:
    """Return the array or object in `text`; for one value on each line, an array of them.

    Raise InputError if it is not valid, or is nested too deeply.
    """
    if is_too_deep_to_parse(text):
        raise TOO_DEEP.error(subject=subject, limit=MAX_NESTING)
    try:
        value = _parse_value_or_lines(re.sub(TRAILING_COMMA, "", text))
    except json.JSONDecodeError as error:
        place = f" at line {error.lineno:,}, column {error.colno:,}"
        raise INVALID_JSON.error(subject=subject, place=place) from None
    except ValueError:  # a number with thousands of digits
        raise INVALID_JSON.error(subject=subject, place="") from None
    _check_depth(value, subject)
    return value


def json_if_valid(text: str, subject: str) -> Container | None:
    """Return the value of JSON, or of a dict as Python prints it. Return None for other text.

    Raise InputError if JSON is nested too deeply.
    """
    if re.match(PYTHON_DICT_START, text):
        return _python_dict(text, subject)
    if not starts_like_json(text):
        return None
    try:
        return parse_json(text, subject)
    except InputError as error:
        if code_of(error) == TOO_DEEP.code:
            raise
        return None


def words_of_key(key: str) -> list[str]:
    """Return the words of a key in small letters: "startingBoard" gives "starting", "board"."""
    return [word.lower() for word in re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", key)]


def keys_ending_in(members: dict[str, Any], names: frozenset[str]) -> list[str]:
    """Return the keys whose last word is one of `names`, as "startingBoard" ends in "board"."""
    return [key for key in members if not names.isdisjoint(words_of_key(key)[-1:])]


def number_under(members: dict[str, Any], names: Sequence[str]) -> int | None:
    """Return the whole number under the first of `names` that has one, in any letter case."""
    numbers = {key.lower(): value for key, value in members.items() if type(value) is int}
    return next((numbers[name] for name in names if name in numbers), None)


def _parse_value_or_lines(text: str) -> Container:
    """Return the one value in `text`, or an array of the values on its lines."""
    try:
        value: Container = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            with suppress(json.JSONDecodeError):
                return [json.loads(line) for line in lines(text) if line.strip()]
        raise
    return value


def _python_dict(text: str, subject: str) -> Container | None:
    """Return the dict that `text` is in Python's syntax, or None."""
    from ast import literal_eval

    if len(text) > LONGEST_PYTHON_DICT or is_too_deep_to_parse(text):
        return None
    try:  # converting to JSON and back turns keys into strings, and tuples into lists
        return parse_json(json.dumps(literal_eval(text.strip())), subject)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def _check_depth(value: Container, subject: str) -> None:
    """Raise InputError for over MAX_NESTING levels. That limit protects the recursive readers."""
    level = [value]
    for _ in range(MAX_NESTING):
        children = chain.from_iterable(map(_children_of, level))
        level = [child for child in children if isinstance(child, (list, dict))]
    if level:
        raise TOO_DEEP.error(subject=subject, limit=MAX_NESTING)


def _children_of(value: Container) -> Iterable[Any]:
    return value.values() if isinstance(value, dict) else value
