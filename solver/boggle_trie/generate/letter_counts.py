"""Which letters a dictionary has, and how often. That decides what its boards are rolled from."""

import re
from collections import Counter
from collections.abc import Mapping
from weakref import WeakKeyDictionary

from ..dictionary.dictionary import Dictionary, folding_of, lexicon_of
from ..dictionary.lexicon import Lexicon
from ..errors import InputError

try:
    from ..kernel.compiled import census as count_characters
except ImportError:
    count_characters = Counter

# A server rolls again and again, and counting the Polish list takes a fifth of a second.
_cached_counts: WeakKeyDictionary[Lexicon, dict[str, int]] = WeakKeyDictionary()


def letter_counts(dictionary: Dictionary) -> dict[str, int]:
    """Return how often each letter occurs in the dictionary. The letters are capitals.

    Raise InputError if it is empty.
    """
    lexicon = lexicon_of(dictionary)
    if lexicon not in _cached_counts:
        _cached_counts[lexicon] = _new_letter_counts(dictionary)
    return dict(_cached_counts[lexicon])


def is_nearly_all_ascii(dictionary: Dictionary) -> bool:
    """Return whether at least 99% of the characters in the dictionary's keys are ASCII."""
    keys = _keys_to_count(lexicon_of(dictionary), dictionary)
    return 100 * len(keys.encode("ascii", "ignore")) >= 99 * len(keys)


def _new_letter_counts(dictionary: Dictionary) -> dict[str, int]:
    counts = Counter[str]()
    for part in lexicon_of(dictionary).parts():
        counts.update(_letters_in(_keys_to_count(part, dictionary)))
    if not counts:
        raise InputError(
            "the dictionary is empty, so there are no letters to draw; use one with words"
        )
    return {folding_of(dictionary).capitals(letter): counts[letter] for letter in sorted(counts)}


def _letters_in(keys: str) -> Mapping[str, int]:
    """Count the letters in lines of keys. A mark, such as a vowel sign, is part of its letter."""
    counts = count_characters(keys)
    counts.pop("\n", None)
    marks = re.escape("".join(char for char in counts if not char.isalnum()))
    if not marks:
        return counts
    letter_with_its_marks = f"[^\n{marks}][{marks}]*"
    return Counter(re.findall(letter_with_its_marks, keys))


def _keys_to_count(lexicon: Lexicon, dictionary: Dictionary) -> str:
    """Return the keys of a dictionary's lexicon, or of a part of it.

    They include the words that the family filter has banned since release 1.1. Without those, every
    letter's weight would change, and so would the boards of every seed.
    """
    return lexicon.keys + folding_of(dictionary).fold(lexicon.withheld)
