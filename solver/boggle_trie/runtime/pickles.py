"""Pickles name the module of each class. This table keeps those of earlier releases loading after a move."""

import sys
from importlib import import_module
from types import ModuleType

MOVED = {  # from a module of 1.0, the classes that it had and where they are now
    "folding": {"Folding": ".text.folding"},
    "grid": {"Grid": ".board.grid"},
    "lexicon": {"Lexicon": ".dictionary.trie"},
    "lookup": {},
    "lookup.answer": {"Answer": ".search.reasons"},
    "lookup.tracing": {"Step": ".search.reasons"},
    "making": {},
    "making.best": {"BestBoards": ".generate.best"},
    "making.distribution": {"Distribution": ".generate.survey"},
    "making.rolling": {"NoBoardInTime": ".generate.roll"},
    "making.scored": {"ScoredBoard": ".generate"},
    "making.surveying": {"Survey": ".generate.survey"},
    "scorecard": dict.fromkeys(["Entry", "Round", "Scorecard"], ".play.round"),
    "tile": {"Tile": ".board.tiles"},
    "wordlists": {},
    "wordlists.index": {"Index": ".runtime.pickles"},
    "wordlists.wordlist": {"WordList": ".dictionary.wordlist"},
}


class Index:
    """A cache that a Dictionary of 1.0 may hold. It is loaded and never read."""


class OldModule(ModuleType):
    """Finds each of its classes when a pickle asks for it."""

    def __getattr__(self, name: str) -> object:
        package, _, module = self.__name__.partition(".")
        if name not in MOVED[module]:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        return getattr(import_module(MOVED[module][name], package), name)


def register_old_names() -> None:
    """Let the old modules be imported."""
    for module in MOVED:
        sys.modules[f"boggle_trie.{module}"] = OldModule(f"boggle_trie.{module}")
