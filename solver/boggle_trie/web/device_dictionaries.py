"""The dictionaries of the static site, which runs on the user's device and must save memory.

WebAssembly never gives back the memory that it has taken. So only the dictionary in use stays in
memory, and a very long list stays packed and is read again, in parts, for each board.
"""

import gc
from collections.abc import Callable
from contextlib import chdir
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from ..dictionary.bundled import bundled
from ..dictionary.dictionary import DEFAULT, Dictionary, lexicon_of
from ..rules.rules import Rules
from ..solver import Solver
from .dictionaries import CUSTOM, KEPT_SOLVERS, DictionaryInfo, bundled_infos, with_trie

MAX_WORDS_IN_MEMORY = 1_000_000  # of a bundled list; Polish has three million


class OwnList(NamedTuple):
    """The file of the user's word list, and how to read it, as in `Dictionary.load`."""

    folder: str  # each list that the user chooses has a new one
    name: str
    language: str | None = None
    keep_accents: bool = False
    keep_capitalised: bool = False

    @property
    def info(self) -> DictionaryInfo:
        """Its name, title and language."""
        return DictionaryInfo(CUSTOM, f"Your list: {self.name}", self.language)

    def load(self, family: bool, phrases: bool) -> Dictionary:
        """Return its words. Raise InputError if the file is not a word list."""
        with chdir(self.folder):  # so that notes and errors name the file without this folder
            return Dictionary.load(
                Path(self.name),
                language=self.language,
                keep_accents=self.keep_accents,
                keep_capitalised=self.keep_capitalised,
                family=family,
                phrases=phrases,
            )


class LoadArguments(NamedTuple):
    """How to load a dictionary. Equal arguments give the same words."""

    source: str | OwnList  # a string is the name of a bundled list
    family: bool
    phrases: bool = False

    def load(self) -> Dictionary:
        """Return the dictionary, ready for many boards."""
        if isinstance(self.source, OwnList):
            return self.source.load(self.family, self.phrases)
        dictionary = Dictionary.load(self.source, family=self.family)
        if bundled()[self.source].words <= MAX_WORDS_IN_MEMORY:
            return with_trie(dictionary)
        lexicon_of(dictionary).keep_packed()
        return dictionary


class LoadedDictionary(NamedTuple):
    """The dictionary that is in memory: how it was loaded, and a cache of its solvers."""

    arguments: LoadArguments
    solver_for: Callable[[Rules], Solver]


class DeviceDictionaries:
    """The static site's `DictionaryProvider`: the bundled lists, and the user's own, if any."""

    default = DEFAULT
    family = False

    def __init__(self) -> None:
        self.offered = bundled_infos()
        self._own_list: OwnList | None = None
        self._loaded: LoadedDictionary | None = None

    def offer(self, own_list: OwnList | None) -> None:
        """Offer this list as the user's own, or none. It is read when a request needs it."""
        self._own_list = own_list
        self.offered = bundled_infos()
        if own_list:
            self.offered[CUSTOM] = own_list.info

    def solver(self, name: str, rules: Rules, family: bool) -> Solver:
        """Return a solver for one of the dictionaries, and free any other dictionary.

        Raise FileNotFoundError for a bundled list that has not been downloaded yet.
        """
        if name == CUSTOM and self._own_list:
            arguments = LoadArguments(self._own_list, family, phrases=rules.straight)
        else:
            arguments = LoadArguments(name, family)
        if self._loaded and self._loaded.arguments != arguments:
            self._loaded = None
            gc.collect()  # at once, so that the next dictionary can have the same memory
        if self._loaded is None:
            new_solver = partial(Solver, arguments.load())
            self._loaded = LoadedDictionary(arguments, lru_cache(KEPT_SOLVERS)(new_solver))
        return self._loaded.solver_for(rules)
