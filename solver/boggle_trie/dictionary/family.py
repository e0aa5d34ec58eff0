"""The slurs and obscenities that a family dictionary leaves out.

`dictionaries/offensive/` lists them, with their inflected forms. Each file has the words that
release 1.1 banned, an empty line, and the words that were added later. A seed's boards depend on
the first part, so that part never changes.
"""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from ..notes import Wording
from ..text.buffers import lines
from ..text.folding import Folding, compose, is_mark
from .bundled import bundled, bundled_lexicon, data_path
from .lexicon import Lexicon

FOREIGN_LANGUAGES = ("de", "es", "fr", "nl", "pl", "pt")
LANGUAGES = ("en", *FOREIGN_LANGUAGES)
EXCLUDED = "the family filter excludes it"

NO_FILTER = Wording(
    "no-family-filter",
    "offensive words are listed for {known}, but not for {language!q}",
    "leave out family=True, and exclude a list of your own",
)


class Offensive(NamedTuple):
    """The keys that the filter bans."""

    keys: frozenset[str]
    original: frozenset[str]  # those of them that release 1.1 banned too


def offensive_keys(
    languages: Collection[str], folding: Folding, spellings: Iterable[str]
) -> frozenset[str]:
    """Return the keys to leave out of lists in these languages.

    With no language, return the English keys, and those of other languages that occur in the
    buffers of `spellings`. But do not ban an English word, such as "bite", for what it means in
    French. Raise InputError for a language that has no filter.
    """
    return offensive_for(languages, folding, spellings).keys


def offensive_for(
    languages: Collection[str], folding: Folding, spellings: Iterable[str]
) -> Offensive:
    """Return `offensive_keys`, and which of them release 1.1 banned. Raise the same errors."""
    if unknown := set(languages).difference(LANGUAGES):
        raise NO_FILTER.error(known=", ".join(LANGUAGES), language=min(unknown))
    if languages:
        return _read_banned(languages, folding)
    english, foreign = _read_banned(["en"], folding), _read_banned(FOREIGN_LANGUAGES, folding)
    present = foreign.keys.intersection(lines(folding.fold("".join(spellings))))
    if present:
        present = present.difference(lines(bundled()["en"].read()))
    return Offensive(english.keys | present, english.original | (present & foreign.original))


def is_offensive(text: str, language: str | None) -> bool:
    """Return whether a word, or any word of a phrase, is banned.

    No language means English. A word that another language bans counts too, unless it is an
    ordinary word of this one. Nothing is banned in a language that has no filter.
    """
    language = language or "en"
    if language not in LANGUAGES:
        return False
    folding = Folding(language)
    words = re.findall(r"[^\W\d_]+", folding.fold(text))
    keys = {*words, "".join(words)}  # joining them catches "blow job" and "s-h-i-t"
    if keys & _keys_of((language,), folding):
        return True
    banned_elsewhere = keys & _keys_of(LANGUAGES, folding)
    return any(key not in _ordinary_words(language) for key in banned_elsewhere)


def is_among(word: str, keys: frozenset[str], folding: Folding) -> bool:
    """Return whether a word, as a user typed it, is one of a dictionary's offensive keys."""
    return bool(keys) and folding.fold(word.strip()) in keys


def masked(word: str) -> str:
    """Return a word with a star for each character after its first, as in "f***"."""
    characters = [char for char in compose(word.strip()) if not is_mark(char)]
    return "".join(characters[:1]).ljust(len(characters), "*")


def offensive_file(language: str) -> str:
    """Return the name of a language's list in the `dictionaries` package."""
    return f"offensive/{language}.txt"


def offensive_parts(language: str) -> tuple[str, str]:
    """Return the lines of the words that release 1.1 banned, and of those that were added later."""
    with open(data_path(offensive_file(language)), "rb") as file:
        original, _, added = file.read().decode().partition("\n\n")
    return original, added


def _read_banned(languages: Iterable[str], folding: Folding) -> Offensive:
    """Return the keys of all these languages' banned words, and of those that 1.1 banned."""
    original: list[str] = []
    added: list[str] = []
    for original_lines, added_lines in map(offensive_parts, languages):
        original += folding.fold(original_lines).split()
        added += folding.fold(added_lines).split()
    return Offensive(frozenset(original + added), frozenset(original))


@cache
def _keys_of(languages: tuple[str, ...], folding: Folding) -> frozenset[str]:
    return _read_banned(languages, folding).keys


@cache
def _ordinary_words(language: str) -> Lexicon:
    """Return the largest bundled list of a language."""
    records = (record for record in bundled().values() if record.language == language)
    largest = max(records, key=lambda record: record.words)
    return bundled_lexicon(largest, Folding(language), banned=())
