"""A set of words, ready to be searched for."""

import os
from collections.abc import Iterable
from typing import TypeAlias

from .folding import folding_for
from .lexicon import Lexicon

DEFAULT = "en"
DictionaryLike: TypeAlias = "Dictionary | str | os.PathLike[str] | Iterable[str]"


class Dictionary:
    """An immutable set of words."""

    def __init__(self, words: Iterable[str]) -> None:
        spellings = "\n".join([*words, ""])
        self._folding = folding_for()
        self._lexicon = Lexicon(self._folding.fold(spellings), spellings)
        self.notes: tuple[str, ...] = ()
        self.language: str | None = None

    @classmethod
    def load(cls, *sources: "str | os.PathLike[str]", **options: object) -> "Dictionary":
        """Return the dictionary of a word list."""
        with open(sources[0], encoding="utf-8") as file:
            return cls(file.read().split())

    def __contains__(self, word: str) -> bool:
        return f"\n{self._folding.fold(word)}\n" in "\n" + self._lexicon.keys


def as_dictionary(dictionary: DictionaryLike) -> Dictionary:
    """Return any of the forms that the library takes as a Dictionary."""
    if isinstance(dictionary, Dictionary):
        return dictionary
    return Dictionary.load(dictionary) if isinstance(dictionary, str | os.PathLike) else Dictionary(dictionary)
