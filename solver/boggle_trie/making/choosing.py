"""Which dice or letters suit a dictionary, a game and a size."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from .. import games
from ..dictionary import Dictionary, folding_of, lexicon_of
from ..errors import InputError, quote
from ..rules import Rules
from ..solver import Solver
from .cup import LETTERS, Cup

try:
    from .._kernel import census
except ImportError:
    census = Counter

HOUSE_DICE = "house"
STAND_INS = {  # the sets to use when a game's own dice do not fit, with their languages
    "new-4x4": "en",
    "master-deluxe-5x5": "en",
    "super-big-6x6": "en",
    "french-international-4x4": "fr",
    "dutch-4x4": "nl",
    "spanish-5x5": "es",
}


def cup_for(solver: Solver, size: Sequence[int] | None, dice: str | None) -> Cup:
    """Return the named dice; else the game's, or a bundled set, if they fit the size and language; else letters.

    Raise InputError for a bad size, an unknown name, or named dice that do not fit the size.
    """
    dictionary, rules, sets = solver.dictionary, solver.rules, games.dice_sets()
    shape = rules.size if size is None else Rules(size=size).size
    if dice == LETTERS:
        return Cup.of_letters(shape, letter_counts(dictionary))
    if dice is not None:
        if not isinstance(dice, str) or dice not in sets:
            raise InputError(f"there are no dice named {quote(dice)}; choose from {', '.join([*sets, LETTERS])}")
        if size is None and math.prod(shape) != len(sets[dice]):
            shape = (math.isqrt(len(sets[dice])),) * 2
        if math.prod(shape) != len(sets[dice]):
            raise InputError(f"the {len(sets[dice])} {dice} dice do not fill {shape[0]}x{shape[1]}; leave out the size")
        return _cup(dice, shape, sets[dice], dictionary)

    own = next((name for name, bundled in sets.items() if bundled == rules.dice), HOUSE_DICE)
    for name, candidate in {own: rules.dice, **{name: sets[name] for name in STAND_INS}}.items():
        if len(candidate) == math.prod(shape) and _suits_language(name, dictionary):
            return _cup(name, shape, candidate, dictionary)
    why = f"no dice fit {shape[0]}x{shape[1]} and this dictionary, so letters are drawn by their frequency in it"
    return Cup.of_letters(shape, letter_counts(dictionary), (why,))


def letter_counts(dictionary: Dictionary) -> dict[str, int]:
    """Return how often each letter occurs in the dictionary, in capitals. Raise InputError if it is empty."""
    keys = lexicon_of(dictionary).keys
    counts = census(keys)
    counts.pop("\n", None)
    if marks := re.escape("".join(char for char in counts if not char.isalnum())):
        counts = Counter(re.findall(f"[^\n{marks}][{marks}]*", keys))  # a vowel sign shares its letter's tile
    if not counts:
        raise InputError("the dictionary is empty, so there are no letters to draw; use one with words")
    return {folding_of(dictionary).capitals(letter): counts[letter] for letter in sorted(counts)}


def _cup(name: str, size: tuple[int, int], dice: Sequence[Sequence[str]], dictionary: Dictionary) -> Cup:
    return Cup.of_dice(name, size, [[folding_of(dictionary).capitals(face) for face in die] for die in dice])


def _suits_language(dice: str, dictionary: Dictionary) -> bool:
    if dice == HOUSE_DICE:
        return True
    language = STAND_INS.get(dice, "en")
    if dictionary.language is not None:
        return dictionary.language == language
    keys = lexicon_of(dictionary).keys  # a list in no stated language passes for English if it is nearly all a to z
    return language == "en" and 100 * len(keys.encode("ascii", "ignore")) >= 99 * len(keys)
