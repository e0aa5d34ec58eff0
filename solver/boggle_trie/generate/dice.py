"""Rolling boards from dice or from weighted letters, and choosing which of those suit a game."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self

from ..board.board import Board
from ..dictionary.dictionary import Dictionary, folding_of
from ..errors import InputError, quote
from ..notation.tiles import Size
from ..notes import Wording
from ..rules import games
from ..rules.rules import NEEDS_NO_SWAPS, Dice, Rules
from ..runtime.lazy import lazy_property
from ..runtime.limits import checked_size
from ..solver import Solver
from .letter_counts import is_nearly_all_ascii, letter_counts
from .seeds import RandomStream, number_below

try:
    from ..kernel.compiled import roll as kernel_roll
except ImportError:
    kernel_roll = None  # type: ignore[assignment]


LETTERS = "letters"  # the name of a roller that has no dice
HOUSE_DICE = "house"  # the name of dice that are not a bundled set
CELLS_PER_BATCH = 65_536  # enough to hide the cost of a call, and few enough to stay in the cache

FALLBACK_DICE = {  # the sets to use when a game's own dice do not fit, with their languages
    "new-4x4": "en",
    "master-deluxe-5x5": "en",
    "super-big-6x6": "en",
    "french-international-4x4": "fr",
    "dutch-4x4": "nl",
    "spanish-5x5": "es",
}

UNUSED_DICE = Wording(
    "unused-dice",
    "the {count:,} {name} dice do not fill {rows}x{columns}, so they are not used",
    "give a size with a cell for each",
)
NO_DICE_FIT = Wording(
    "no-dice-fit",
    "no dice fit {rows}x{columns} and this dictionary, "
    "so letters are drawn by their frequency in it",
)


@dataclass(frozen=True)
class DiceRoller:
    """Rolls boards of one size, from dice or from weighted letters.

    `faces` is one flat list, and `ends` has running totals:

    - The dice AB and CDE have the faces A, B, C, D, E and the ends 2, 5.
    - The letters A of weight 7 and B of weight 2 have the faces A, B and the ends 7, 9.
    """

    name: str
    size: Size
    faces: tuple[str, ...]  # as `face_text` writes them
    ends: tuple[int, ...]
    notes: tuple[str, ...] = ()

    @classmethod
    def of_dice(cls, name: str, size: Size, dice: Sequence[Sequence[str]]) -> Self:
        """Return the roller that puts each die in one cell."""
        faces = tuple(face_text(face) for die in dice for face in die)
        return cls(name, size, faces, tuple(accumulate(map(len, dice))))

    @classmethod
    def of_letters(
        cls, size: Size, weights: Mapping[str, int], notes: tuple[str, ...] = ()
    ) -> Self:
        """Return the roller that draws each cell's letter independently."""
        faces = tuple(map(face_text, weights))
        return cls(LETTERS, size, faces, tuple(accumulate(weights.values())), notes)

    @property
    def cells(self) -> int:
        """The number of cells on a board."""
        return math.prod(self.size)

    @property
    def batch_size(self) -> int:
        """The number of boards to roll at a time."""
        return max(1, CELLS_PER_BATCH // self.cells)

    def with_slashes(self, faces: Sequence[str]) -> list[str]:
        """Return a board's faces with a slash between rows. A single row ends with a slash."""
        rows, columns = self.size
        pieces: list[str] = []
        for start in range(0, len(faces), columns):
            pieces += faces[start : start + columns]
            pieces.append("/")
        return pieces if rows == 1 else pieces[:-1]

    def line_of(self, faces: Sequence[str]) -> str:
        """Return a board's faces as a line, such as "AB/C[QU]"."""
        return "".join(self.with_slashes(faces))

    def lines(self, key: int, numbers: range) -> list[str]:
        """Return the boards with these consecutive numbers, each as a line."""
        if kernel_roll is None:
            return [self.line_of(self.roll_in_python(key, number)) for number in numbers]
        is_letters = self.name == LETTERS
        text = kernel_roll(
            self.faces, self.ends, is_letters, self.size, key, numbers.start, len(numbers)
        )
        return text.split("\n")[:-1]

    def roll(self, key: int, number: int) -> list[str]:
        """Return the faces of the board with this number, row by row."""
        (line,) = self._with_spaced_faces.lines(key, range(number, number + 1))
        return line.replace("/", "").split()

    def roll_in_python(self, key: int, number: int) -> list[str]:
        """Return what `roll` does, without the kernel. This specifies kernel/dice.c."""
        stream = RandomStream(key, number)
        return self._draw_letters(stream) if self.name == LETTERS else self._roll_dice(stream)

    def _draw_letters(self, stream: RandomStream) -> list[str]:
        total_weight = self.ends[-1]
        draws = (number_below(total_weight, stream.bits()) for _ in range(self.cells))
        return [self.faces[bisect_right(self.ends, draw)] for draw in draws]

    def _roll_dice(self, stream: RandomStream) -> list[str]:
        faces, ends, cells = self.faces, self.ends, self.cells
        order = list(range(cells))
        rolled = []
        # A Fisher-Yates shuffle: the high bits pick an unused die, and the low bits its face.
        for cell in range(cells):
            bits = stream.bits()
            pick = cell + number_below(cells - cell, bits >> 32)
            die = order[pick]
            order[pick] = order[cell]
            start = ends[die - 1] if die else 0
            rolled.append(faces[start + number_below(ends[die] - start, bits)])
        return rolled

    @lazy_property
    def _with_spaced_faces(self) -> "DiceRoller":
        """The same roller with a space after each face, so that its lines are easy to split."""
        return replace(self, faces=tuple(face + " " for face in self.faces))


def face_text(tile: str) -> str:
    """Return a tile as a board's line writes it, such as "A" or "[QU]"."""
    return Board([[tile]]).line().rstrip("/")


def roller_for(solver: Solver, size: Sequence[int] | None, dice: str | None) -> DiceRoller:
    """Return a roller of the named dice. With no name, choose what suits the game and the size.

    Raise InputError for a bad size, an unknown name, or named dice that do not fill the size.
    Raise it too for rules with swaps, under which nearly every board has every short word.
    """
    dictionary, rules = solver.dictionary, solver.rules
    if rules.swaps:
        raise NEEDS_NO_SWAPS.error(what="new boards can be made")
    shape = rules.size if size is None else checked_size(size)
    is_word_search = rules.straight and not rules.dice
    if dice == LETTERS or (dice is None and is_word_search):
        return DiceRoller.of_letters(shape, letter_counts(dictionary))
    if dice is not None:
        return _named_dice(dice, shape, dictionary, is_size_given=size is not None)
    return _dice_for_game(rules, shape, dictionary)


def _named_dice(
    name: str, size: Size, dictionary: Dictionary, *, is_size_given: bool
) -> DiceRoller:
    """Return a bundled set. It brings its own size, unless the user gave one."""
    sets = games.dice_sets()
    if not isinstance(name, str) or name not in sets:
        choices = ", ".join([*sets, LETTERS])
        raise InputError(f"there are no dice named {quote(name)}; choose from {choices}")
    count = len(sets[name])
    rows, columns = size
    if rows * columns != count:
        if is_size_given:
            raise InputError(
                f"the {count} {name} dice do not fill {rows}x{columns}; leave out the size"
            )
        rows = columns = math.isqrt(count)
    return _roller_of(name, (rows, columns), sets[name], dictionary)


def _dice_for_game(rules: Rules, size: Size, dictionary: Dictionary) -> DiceRoller:
    """Return the rules' own dice if they fit. Otherwise return a bundled set, or else letters."""
    sets = games.dice_sets()
    name = next((name for name, dice in sets.items() if dice == rules.dice), HOUSE_DICE)
    fallbacks = {fallback: sets[fallback] for fallback in FALLBACK_DICE}
    if not _user_expects_own_dice(rules):
        return _first_that_fits({name: rules.dice} | fallbacks, size, dictionary)
    rows, columns = size
    if len(rules.dice) == rows * columns:
        return _roller_of(name, size, rules.dice, dictionary)
    roller = _first_that_fits(fallbacks, size, dictionary)
    unused = UNUSED_DICE.note(count=len(rules.dice), name=name, rows=rows, columns=columns)
    return replace(roller, notes=(str(unused), *roller.notes))


def _user_expects_own_dice(rules: Rules) -> bool:
    """Return whether the rules' dice are used in any language, and get a note if they do not fit.

    That is so if the user chose them, or if the rules themselves have a size that the dice do not
    fill. Dice that merely came with a bundled game are replaced without a note.
    """
    if not rules.dice or rules.dice == Rules().dice:
        return False
    if len(rules.dice) != math.prod(rules.size):
        return True
    possible_games = [rules.name] if rules.name in games.NAMES else games.NAMES
    return all(rules.dice != Rules.game(name).dice for name in possible_games)


def _first_that_fits(sets: Mapping[str, Dice], size: Size, dictionary: Dictionary) -> DiceRoller:
    """Return the first set that suits the size and the language; or else letters, with a note."""
    rows, columns = size
    for name, dice in sets.items():
        if len(dice) == rows * columns and _suits_language(name, dictionary):
            return _roller_of(name, size, dice, dictionary)
    note = NO_DICE_FIT.note(rows=rows, columns=columns)
    return DiceRoller.of_letters(size, letter_counts(dictionary), (str(note),))


def _suits_language(dice_name: str, dictionary: Dictionary) -> bool:
    language = FALLBACK_DICE.get(dice_name, "en")
    if dictionary.language is not None:
        return dictionary.language == language
    # A list in no stated language counts as English if it is nearly all a to z.
    return language == "en" and is_nearly_all_ascii(dictionary)


def _roller_of(name: str, size: Size, dice: Dice, dictionary: Dictionary) -> DiceRoller:
    """Return a roller of these dice, in the capitals of the dictionary's language."""
    capitals = folding_of(dictionary).capitals
    return DiceRoller.of_dice(name, size, [[capitals(face) for face in die] for die in dice])
