"""A shortcut for the usual lookup: a word of the letters A to Z, on a small board of plain tiles.

Reading such a board in Python takes longer than searching it. So the kernel reads the board and the
word, and runs the backtracking that finds the paths of a swept board.
"""

from collections.abc import Callable
from functools import lru_cache
from string import ascii_lowercase
from typing import TypeAlias

from ..board.paths import Path
from ..dictionary.lexicon import Lexicon
from ..errors import InputError, checked_adjacency
from ..rules.rules import Rules
from ..rules.scoring import Scoring
from ..text.folding import folding_for
from .engines import engine_named

# Takes a board and a word as the user gave them. Returns a path, or () if there is none. Returns
# None to decline: the board or the word is unusual or wrong, or the search stalled.
SmallLookup: TypeAlias = Callable[[object, object], Path | None]

# The kernel reads only the letters that are in its trie, so this one has each of them as a word.
ALPHABET = Lexicon.of({letter: letter for letter in ascii_lowercase})


def decline(board: object, word: object) -> None:
    """The `SmallLookup` for options that the kernel cannot follow."""


@lru_cache(maxsize=32, typed=True)  # typed, because 1 equals True but is a wrong option
def small_lookup(
    engine: str, adjacency: int, wrap: bool, qu: bool, language: str | None, keep_accents: bool
) -> SmallLookup:
    """Return the shortcut for paths that may bend, where letter case does not matter.

    It declines everything if an option is wrong, so that the full lookup reports the error.
    """
    if not all(type(switch) is bool for switch in (wrap, qu, keep_accents)):
        return decline
    try:
        rules = Rules(adjacency=checked_adjacency(adjacency), wrap=wrap, qu=qu)
        scoring = Scoring(rules, folding_for(language, keep_accents=keep_accents))
        sweeper = engine_named(engine)(ALPHABET, scoring).sweeper
    except InputError:
        return decline
    return sweeper.find_path if sweeper else decline
