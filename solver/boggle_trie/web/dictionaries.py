"""The dictionaries that the page offers, and the solvers that a server keeps for them."""

from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple, Protocol

from ..dictionary.bundled import bundled
from ..dictionary.dictionary import DEFAULT, Dictionary
from ..dictionary.family import LANGUAGES as FILTERED_LANGUAGES
from ..rules.rules import Rules
from ..solver import Solver, searcher_of

CUSTOM = "custom"
KEPT_SOLVERS = 32  # making one can take longer than a solve


class Label(NamedTuple):
    """What the page knows of a dictionary."""

    name: str
    title: str
    language: str | None

    @property
    def has_common_words(self) -> bool:
        """Whether its common words are known. A list in no stated language passes for English."""
        return self.language in ("en", None)

    @property
    def has_family_filter(self) -> bool:
        """Whether its slurs and obscenities can be left out."""
        return self.language in (*FILTERED_LANGUAGES, None)


def bundled_labels() -> dict[str, Label]:
    """Return the labels of the bundled lists, by name."""
    return {name: Label(name, record.title, record.language) for name, record in bundled().items()}


class OfferedDictionaries(Protocol):
    """The dictionaries that a request may choose from, on a server or on the user's device."""

    labels: dict[str, Label]  # by name, with the default first
    default: str
    family: bool  # whether the family filter is always on

    def solver(self, name: str, rules: Rules, family: bool) -> Solver:
        """Return a solver for the dictionary with one of the names in `labels`."""


class Dictionaries:
    """A server's dictionaries: the bundled ones, each loaded once, and perhaps the user's own.

    `default` is a bundled name, or a Dictionary,
    which goes by the name "custom" and is shown as `title`.
    With `family`, all of them are without slurs and obscenities, whatever a request asks.
    """

    def __init__(
        self,
        default: str | Dictionary = DEFAULT,
        title: str = "Your word list",
        family: bool = False,
    ) -> None:
        self._arguments = (default, title, family)
        self.family = family
        offered = bundled_labels()
        first = (
            offered[default] if isinstance(default, str) else Label(CUSTOM, title, default.language)
        )
        self.default = first.name
        self.labels = {first.name: first, **offered}
        # One lock each, so that Polish does not hold up English.
        self._locks = {name: Lock() for name in self.labels}
        self._ready: dict[str, Dictionary] = {}
        self._for_families: dict[str, Dictionary] = {}
        self._kept_solver = lru_cache(KEPT_SOLVERS)(self._new_solver)

    def __getitem__(self, name: str) -> Dictionary:
        """Return the dictionary with one of the names in `labels`."""
        with self._locks[name]:
            if name not in self._ready:
                given = self._arguments[0]
                if name != CUSTOM or not isinstance(given, Dictionary):
                    given = Dictionary.load(name, family=self.family)
                self._ready[name] = with_trie(given)
            return self._ready[name]

    def solver(self, name: str, rules: Rules, family: bool) -> Solver:
        """Return a solver for one of the dictionaries. Equal arguments get the same one."""
        return self._kept_solver(name, rules, family)

    def _new_solver(self, name: str, rules: Rules, family: bool) -> Solver:
        whole = self[name]
        if whole.family or not family:
            return Solver(whole, rules)
        with self._locks[name]:
            if name not in self._for_families:
                self._for_families[name] = with_trie(Dictionary.load(whole, family=True))
        return Solver(self._for_families[name], rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return Dictionaries, self._arguments


def with_trie(dictionary: Dictionary) -> Dictionary:
    """Load the whole list and build its trie now, and not during a search.

    A server calls this under a lock, so that several threads do not build it at once.
    """
    searcher_of(Solver(dictionary)).engine()
    return dictionary
