"""Players' words in JSON."""

import json
from collections.abc import Iterator
from typing import Any

from ...notes import Wording
from ..tables import PLAYER_HEADINGS, WORD_OR_WORDS
from .parts import POINTS, Heading, Part, SkippedItem

SEVERAL_LISTS = Wording(
    "several-lists", "the JSON of {name!q} holds several lists", "give each player their own"
)


def parts_of_json(value: object, name: str, may_hold_several: bool) -> Iterator[Part]:
    """Yield the parts of a JSON value, from the text that is called `name`.

    Raise InputError for an object of several lists, unless the text `may_hold_several` players.
    """

    def parts_of(item: object) -> Iterator[Part]:
        if isinstance(item, str):
            yield item
        elif isinstance(item, list):
            for each in item:
                yield from parts_of(each)
        elif isinstance(item, dict):
            yield from parts_of_object(item)
        elif isinstance(item, bool):
            yield SkippedItem("field", json.dumps(item))
        elif item is not None:
            yield SkippedItem("number", str(item))

    def parts_of_object(members: dict[str, Any]) -> Iterator[Part]:
        lists = _keys_of_lists(members)
        if len(lists) == 1:  # {"name": "Ann", "words": ["cat"]}
            yield from _other_fields(members, words_key=lists[0])
            yield from parts_of(members[lists[0]])
        elif lists:  # {"Ann": ["cat"], "Bob": ["dog"]}
            if not may_hold_several:
                raise SEVERAL_LISTS.error(name=name)
            for key, item in members.items():
                if key in lists:
                    yield Heading(key)
                    yield from parts_of(item)
                else:
                    yield SkippedItem("field", key)
        else:  # {"cat": 1}, or {"Ann": "cat dog"}
            for key, item in members.items():
                is_name = key.istitle() and not POINTS.fullmatch(str(item))
                yield Heading(key) if is_name else key
                yield from parts_of(item)

    return parts_of(value)


def _keys_of_lists(members: dict[str, Any]) -> list[str]:
    """Return the keys "word" and "words"; or, if there are none, those of arrays and objects."""
    with_text = [key for key, item in members.items() if isinstance(item, str | list | dict)]
    named = [key for key in with_text if key.lower() in WORD_OR_WORDS]
    return named or [key for key in with_text if not isinstance(members[key], str)]


def _other_fields(record: dict[str, Any], words_key: str) -> Iterator[Part]:
    """Yield the player's name as a heading, and every other field but the words as skipped."""
    for key, item in record.items():
        if key.lower() in PLAYER_HEADINGS and isinstance(item, str | int):
            yield Heading(str(item), is_player=True)
        elif key != words_key:
            yield SkippedItem("field", key)
        elif key.lower() not in WORD_OR_WORDS:
            # The words are read, but the key may be a name, as in {"ann": ["cat"]}.
            yield SkippedItem("key", key)
