"""The old modules of classes that have moved.

A pickle names the module of each class in it. With these tables, old pickles still load.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

MOVED = {  # from a module of 1.0 or 1.1, the classes that it had and where they are now
    "board.tiles": {"Tile": ".notation.tiles"},
    "dictionary.wordlist": {"WordList": ".reading.word_lists.report"},
    "folding": {"Folding": ".text.folding"},
    "grid": {"Grid": ".board.grid"},
    "lexicon": {"Lexicon": ".dictionary.lexicon"},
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
    "tile": {"Tile": ".notation.tiles"},
    "wordlists": {},
    "wordlists.index": {"Index": ".runtime.pickles"},
    "wordlists.wordlist": {"WordList": ".reading.word_lists.report"},
}

MOVED_WITHIN = {  # from a module that still exists, the names that have left it
    "board": {"Board": ".board.board"},
    "dictionary": dict.fromkeys(["Dictionary", "as_dictionary"], ".dictionary.dictionary"),
    "dictionary.trie": {"Lexicon": ".dictionary.lexicon"},
    "rules": {"Rules": ".rules.rules"},
}


class Index:
    """Stands for a cache in the pickle of a Dictionary of 1.0. It is loaded and never read."""


def moved_names(module: str) -> Callable[[str], object]:
    """Return a `__getattr__` for a module, which imports each moved name when a pickle asks."""
    homes = (MOVED | MOVED_WITHIN)[module]

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module 'boggle_trie.{module}' has no attribute {name!r}")
        return getattr(import_module(homes[name], "boggle_trie"), name)

    return find


def register_old_names() -> None:
    """Let the modules that no longer exist be imported."""
    for module in MOVED:
        stand_in = ModuleType(f"boggle_trie.{module}")
        vars(stand_in)["__getattr__"] = moved_names(module)
        sys.modules[stand_in.__name__] = stand_in
