"""Notes on a board, a game and a dictionary that do not suit one another."""

import unicodedata
from collections.abc import Collection, Iterator

from ..board.board import Board
from ..board.grid import Grid
from ..dictionary.dictionary import folding_of, lexicon_of
from ..errors import counted
from ..notation.tiles import WILDCARD
from ..rules.letter_bonuses import letter_bonus_notes
from ..rules.rules import Rules
from ..rules.scoring import UNLISTED_LETTER_VALUE, Scoring
from ..runtime.limits import MAX_SPECIAL_TILES
from ..solver import Solver
from ..text.folding import Folding

MOST_LETTERS_NAMED = 8
MOST_ALPHABETS_NAMED = 3
SAMPLED_LETTERS = 2_000  # of a dictionary, to learn its alphabets


def mismatches(solver: Solver, grid: Grid, qu_chosen: bool) -> Iterator[str]:
    """Yield the notes that may explain missing words or points.

    `qu_chosen` is whether --qu or --no-qu was given.
    """
    rules = solver.rules
    faces = grid.options() - {WILDCARD}  # what the tiles can spell, such as "a" and "qu"
    if "q" in faces and not qu_chosen and _has_qu_tile(rules):
        yield "Q is played as Q alone; for the Qu tile, write [qu] or pass --qu"
    yield from letter_bonus_notes(rules, grid)
    yield from _letter_value_notes(rules, folding_of(solver.dictionary), faces)
    yield from _alphabet_notes(solver, faces)


class NewTileChecker:
    """Finds the mismatches of many boards, and saves time by looking at each tile only once."""

    def __init__(self, solver: Solver, qu_chosen: bool) -> None:
        self._solver = solver
        self._qu_chosen = qu_chosen
        self._seen: set[str] = set()

    def notes_on(self, board: Board) -> Iterator[str]:
        """Yield the notes on those tiles of a board that no earlier board had."""
        if len(self._seen) >= MAX_SPECIAL_TILES:
            return
        new_tiles = set(board.tiles) - self._seen
        if not new_tiles:
            return
        self._seen |= new_tiles
        rules, folding = self._solver.rules, folding_of(self._solver.dictionary)
        one_row = Grid(Board([sorted(new_tiles)]), folding, rules.adjacency, qu=rules.qu)
        yield from mismatches(self._solver, one_row, self._qu_chosen)


def _letter_value_notes(rules: Rules, folding: Folding, faces: Collection[str]) -> Iterator[str]:
    """Yield notes on values that no letter gets, and on letters that get no value."""
    scoring = Scoring(rules, folding)
    if scoring.lost_values:
        yield (
            f"{rules.name}'s value for {_named(scoring.lost_values, folding)} is not used; "
            "see --language and --keep-accents"
        )
    if not scoring.values:
        return
    # A face such as "th" with no value of its own is valued letter by letter.
    letters = {letter for face in faces if face not in scoring.values for letter in face}
    if unlisted := letters.difference(scoring.values):
        yield (
            f"{rules.name} has no value for {_named(unlisted, folding)}; "
            f"such a letter is worth {counted(UNLISTED_LETTER_VALUE, 'point')}"
        )


def _alphabet_notes(solver: Solver, faces: Collection[str]) -> Iterator[str]:
    foreign = _foreign_letters(set("".join(faces)), lexicon_of(solver.dictionary).letters)
    if foreign:
        alphabets = sorted({_alphabet(letter).title() for letter in foreign})
        yield (
            f"no word can use {_named(foreign, folding_of(solver.dictionary))} "
            f"({' or '.join(alphabets[:MOST_ALPHABETS_NAMED])}), "
            "because the dictionary has another alphabet; check the board, or choose a list with -d"
        )


def _has_qu_tile(rules: Rules) -> bool:
    tiles = [*(face for die in rules.dice for face in die), *dict(rules.letter_values)]
    return "qu" in map(str.lower, tiles)


def _foreign_letters(letters: Collection[str], dictionary_letters: str) -> list[str]:
    """Return the letters whose alphabet the dictionary lacks.

    A short English list may have no Z, but Z is not foreign to it, and Ж is.
    """
    unused = [letter for letter in letters if letter not in dictionary_letters]
    if not unused:
        return []
    step = len(dictionary_letters) // SAMPLED_LETTERS + 1
    sample = set(dictionary_letters[:SAMPLED_LETTERS] + dictionary_letters[::step])
    alphabets = set(map(_alphabet, sample))
    return [letter for letter in unused if _alphabet(letter) not in alphabets]


def _alphabet(letter: str) -> str:
    """Return the first word of a letter's Unicode name, such as LATIN, CYRILLIC or DIGIT."""
    return unicodedata.name(letter, "unnamed").split()[0]


def _named(letters: Collection[str], folding: Folding) -> str:
    """Return "A, B, C", or for many letters "A, B, C and 5 more"."""
    named = ", ".join(map(folding.capitals, sorted(letters)[:MOST_LETTERS_NAMED]))
    others = len(letters) - MOST_LETTERS_NAMED
    return f"{named} and {others:,} more" if others > 0 else named
