"""The dictionaries that the page offers, and the solvers that a server keeps for them."""

from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple, Protocol

from ..dictionary.bundled import bundled
from ..dictionary.dictionary import DEFAULT, Dictionary
from ..dictionary.family import LANGUAGES as FILTERED_LANGUAGES
from ..rules.rules import Rules
from ..solver import Solver, searcher_of

CUSTOM = "custom"  # the name of the user's own dictionary, and of the user's own game
KEPT_SOLVERS = 32  # making one can take longer than a solve


class DictionaryInfo(NamedTuple):
    """What the page knows of a dictionary, which need not be loaded."""

    name: str
    title: str
    language: str | None

    @property
    def has_common_words(self) -> bool:
        """Whether its common words are known. A list in no stated language counts as English."""
        return self.language in ("en", None)

    @property
    def has_family_filter(self) -> bool:
        """Whether its slurs and obscenities can be left out."""
        return self.language in (*FILTERED_LANGUAGES, None)


def bundled_infos() -> dict[str, DictionaryInfo]:
    """Return the bundled lists by name, without loading any."""
    return {
        name: DictionaryInfo(name, record.title, record.language)
        for name, record in bundled().items()
    }


class DictionaryProvider(Protocol):
    """The dictionaries that a request may choose from.

    The server's provider is `ServerDictionaries`, and the static site's is `DeviceDictionaries`.
    """

    offered: dict[str, DictionaryInfo]  # by name, with the default first
    default: str
    family: bool  # whether the family filter is always on

    def solver(self, name: str, rules: Rules, family: bool) -> Solver:
        """Return a solver for the dictionary with one of the names in `offered`."""


class ServerDictionaries:
    """The server's `DictionaryProvider`: the bundled lists, and the user's own, if any.

    Each is loaded once, when it is first needed. `default` is a bundled name or the user's own
    Dictionary, which gets the name "custom" and is shown as `title`. With `family`, all of them are
    without slurs and obscenities, whatever a request asks.
    """

    def __init__(
        self,
        default: str | Dictionary = DEFAULT,
        title: str = "Your word list",
        family: bool = False,
    ) -> None:
        self._arguments = (default, title, family)  # to make another in the process for heavy work
        self.family = family
        infos = bundled_infos()
        if isinstance(default, str):
            first, self._own = infos[default], None
        else:
            first, self._own = DictionaryInfo(CUSTOM, title, default.language), default
        self.default = first.name
        self.offered = {first.name: first, **infos}
        # One lock each, so that a request in English does not wait while Polish loads.
        self._locks = {name: Lock() for name in self.offered}
        self._ready: dict[str, Dictionary] = {}
        self._family_filtered: dict[str, Dictionary] = {}
        self._kept_solver = lru_cache(KEPT_SOLVERS)(self._new_solver)

    def __getitem__(self, name: str) -> Dictionary:
        """Return the dictionary with one of the names in `offered`."""
        with self._locks[name]:
            if name not in self._ready:
                self._ready[name] = with_trie(self._load(name))
            return self._ready[name]

    def _load(self, name: str) -> Dictionary:
        if name == CUSTOM and self._own is not None:
            return self._own
        return Dictionary.load(name, family=self.family)

    def solver(self, name: str, rules: Rules, family: bool) -> Solver:
        """Return a solver for one of the dictionaries. Equal arguments get the same one."""
        return self._kept_solver(name, rules, family)

    def _new_solver(self, name: str, rules: Rules, family: bool) -> Solver:
        whole = self[name]
        if whole.family or not family:
            return Solver(whole, rules)
        with self._locks[name]:
            if name not in self._family_filtered:
                self._family_filtered[name] = with_trie(Dictionary.load(whole, family=True))
        return Solver(self._family_filtered[name], rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return ServerDictionaries, self._arguments


def with_trie(dictionary: Dictionary) -> Dictionary:
    """Load the whole list and build its trie now, and not during a search.

    A server calls this under a lock, so that several threads do not build it at once.
    """
    searcher_of(Solver(dictionary)).engine()
    return dictionary
