"""The dictionaries of the static site, which runs on the user's device and must save memory.

WebAssembly never gives back the memory that it has taken. So only the dictionary in use is held,
and a very long list is not even held whole.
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
from .dictionaries import CUSTOM, KEPT_SOLVERS, Label, bundled_labels, with_trie

MOST_WORDS_HELD = 1_000_000  # of a bundled list; Polish has three million


class OwnList(NamedTuple):
    """The file of the user's word list, and how to read it, as in `Dictionary.load`."""

    folder: str  # each list that the user chooses has a new one
    name: str
    language: str | None = None
    keep_accents: bool = False
    keep_capitalised: bool = False

    @property
    def label(self) -> Label:
        """What the page knows of it."""
        return Label(CUSTOM, f"Your list: {self.name}", self.language)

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


class Choice(NamedTuple):
    """All that decides which words a dictionary has."""

    source: str | OwnList
    family: bool
    phrases: bool = False

    def load(self) -> Dictionary:
        """Return the dictionary, ready for many boards."""
        if isinstance(self.source, OwnList):
            return self.source.load(self.family, self.phrases)
        dictionary = Dictionary.load(self.source, family=self.family)
        if bundled()[self.source].words <= MOST_WORDS_HELD:
            return with_trie(dictionary)
        lexicon_of(dictionary).keep_packed()
        return dictionary


class Held(NamedTuple):
    """The dictionary that is in memory."""

    choice: Choice
    solver_for: Callable[[Rules], Solver]


class DeviceDictionaries:
    """The bundled dictionaries, and then the user's own if there is one."""

    default = DEFAULT
    family = False

    def __init__(self) -> None:
        self.labels = bundled_labels()
        self._own_list: OwnList | None = None
        self._held: Held | None = None

    def offer(self, own_list: OwnList | None) -> None:
        """Offer this list as the user's own, or none. It is read when a request needs it."""
        self._own_list = own_list
        self.labels = bundled_labels() | ({CUSTOM: own_list.label} if own_list else {})

    def solver(self, name: str, rules: Rules, family: bool) -> Solver:
        """Return a solver for one of the dictionaries, and let go of any other dictionary.

        Raise FileNotFoundError for a bundled list that has not been downloaded yet.
        """
        if name == CUSTOM and self._own_list:
            choice = Choice(self._own_list, family, phrases=rules.straight)
        else:
            choice = Choice(name, family)
        if self._held and self._held.choice != choice:
            self._held = None
            gc.collect()  # now, so that the next dictionary can have the same memory
        if self._held is None:
            self._held = Held(choice, lru_cache(KEPT_SOLVERS)(partial(Solver, choice.load())))
        return self._held.solver_for(rules)
