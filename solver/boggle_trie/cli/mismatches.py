"""Notes on a board, a game and a dictionary that do not suit one another."""

import unicodedata
from collections.abc import Collection, Iterator

from ..board.grid import Grid
from ..dictionary.dictionary import folding_of, lexicon_of
from ..errors import counted
from ..notation.tiles import WILDCARD
from ..rules.letter_bonuses import letter_bonus_notes
from ..rules.rules import Rules
from ..rules.scoring import UNLISTED_LETTER_VALUE, Scoring
from ..solver import Solver
from ..text.folding import Folding

LETTERS_NAMED = 8
SAMPLED_LETTERS = 2_000


def mismatches(solver: Solver, grid: Grid, qu_chosen: bool) -> Iterator[str]:
    """Yield what may explain missing words or points.

    `qu_chosen` is whether --qu or --no-qu was given.
    """
    rules, folding = solver.rules, folding_of(solver.dictionary)
    pieces = grid.options() - {WILDCARD}
    letters = set("".join(pieces))
    if "q" in pieces and not qu_chosen and _has_qu_tile(rules):
        yield "Q is played as Q alone; for the Qu tile, write [qu] or pass --qu"
    yield from letter_bonus_notes(rules, grid)
    scoring = Scoring(rules, folding)
    if lost := scoring.lost_values:
        yield (
            f"{rules.name}'s value for {_named(lost, folding)} is not used; "
            "see --language and --keep-accents"
        )
    if values := scoring.values:
        unlisted = set("".join(pieces.difference(values))).difference(values)
        if unlisted:
            points = counted(UNLISTED_LETTER_VALUE, "point")
            yield (
                f"{rules.name} has no value for {_named(unlisted, folding)}; "
                f"such a letter is worth {points}"
            )
    if foreign := _foreign(letters, lexicon_of(solver.dictionary).letters):
        kinds = " or ".join(sorted({_alphabet(letter).title() for letter in foreign})[:3])
        yield (
            f"no word can use {_named(foreign, folding)} ({kinds}), "
            "because the dictionary has another alphabet;"
            " check the board, or choose a list with -d"
        )


def _has_qu_tile(rules: Rules) -> bool:
    tiles = [*(face for die in rules.dice for face in die), *dict(rules.letter_values)]
    return "qu" in map(str.lower, tiles)


def _foreign(letters: Collection[str], keys: str) -> list[str]:
    """Return the letters that are in no word, and not just because the list is short."""
    unused = [letter for letter in letters if letter not in keys]
    if not unused:
        return []
    sample = set(keys[:SAMPLED_LETTERS] + keys[:: len(keys) // SAMPLED_LETTERS + 1])
    alphabets = set(map(_alphabet, sample))
    return [letter for letter in unused if _alphabet(letter) not in alphabets]


def _alphabet(letter: str) -> str:
    """Return the first word of a letter's Unicode name, such as LATIN, CYRILLIC or DIGIT."""
    return unicodedata.name(letter, "unnamed").split()[0]


def _named(letters: Collection[str], folding: Folding) -> str:
    named = ", ".join(map(folding.capitals, sorted(letters)[:LETTERS_NAMED]))
    return named + (
        f" and {len(letters) - LETTERS_NAMED:,} more" if len(letters) > LETTERS_NAMED else ""
    )
