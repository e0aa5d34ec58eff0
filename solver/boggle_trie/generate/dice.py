"""From a seed to boards.

This file has the random numbers, rolling dice or weighted letters, and which of those suit a game.

The numbers depend on nothing but the seed: they are SplitMix64, in whole numbers only.
`Roller.thrown` is the specification of kernel/dice.c.
"""

import math
import os
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self, TypeVar
from weakref import WeakKeyDictionary

from ..board.board import Board
from ..dictionary.dictionary import Dictionary, folding_of, lexicon_of
from ..dictionary.lexicon import Lexicon
from ..errors import InputError, quote, unboxed
from ..notation.tiles import Size
from ..notes import Wording
from ..rules import games
from ..rules.rules import NEEDS_NO_SWAPS, Dice, Rules
from ..runtime.lazy import lazy_property
from ..runtime.limits import checked_size
from ..solver import Solver

try:
    from ..kernel.compiled import census
    from ..kernel.compiled import roll as compiled_text
except ImportError:
    census, compiled_text = Counter, None  # type: ignore[assignment]

Item = TypeVar("Item")

# A server rolls again and again, and counting the Polish list takes a fifth of a second.
_kept_counts: WeakKeyDictionary[Lexicon, dict[str, int]] = WeakKeyDictionary()

GAMMA = 0x9E3779B97F4A7C15
MASK = 2**64 - 1
BOARDS_A_SEED = 2**64

LETTERS = "letters"  # the name of a roller that has no dice
CELLS_A_BATCH = 65_536  # enough to hide the cost of a call, and little enough to stay in the cache

HOUSE_DICE = "house"
STAND_INS = {  # the sets to use when a game's own dice do not fit, with their languages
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


def chosen_seed(seed: int | None) -> int:
    """Return `seed`, or for None a new one that is short enough to type.

    Raise InputError unless it is an int.
    """
    if seed is None:
        return int.from_bytes(os.urandom(5))
    if isinstance(seed := unboxed(seed), bool) or not isinstance(seed, int):
        raise InputError(f"seed must be a whole number, not {quote(seed)}")
    return seed


def key_of(seed: int) -> int:
    """Return the 64 bits that stand for a seed of any size and sign."""
    key = int(seed < 0)
    digits = abs(seed).to_bytes(seed.bit_length() // 8 + 1, "little")
    for start in range(0, len(digits), 8):
        key = mix(key + GAMMA) ^ int.from_bytes(digits[start : start + 8], "little")
    return mix(key)


def mix(bits: int) -> int:
    """Return the output function of SplitMix64 for the low 64 bits."""
    bits &= MASK
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
    return bits ^ bits >> 31


def scaled(bits: int, bound: int) -> int:
    """Return a number below `bound` from the low 32 bits.

    Each has its share to within one in 2**32.
    """
    return (bits & 0xFFFFFFFF) * bound >> 32


class Stream:
    """The random numbers of one board.

    Any board's numbers are reached directly, so work can be split anywhere.
    """

    def __init__(self, key: int, number: int) -> None:
        self._state = mix(key + number * GAMMA)

    def bits(self) -> int:
        """Return the next 64 bits."""
        self._state += GAMMA
        return mix(self._state)

    def shuffled(self, items: Sequence[Item]) -> Iterator[Item]:
        """Yield the items in a random order, at no cost for those that are never asked for."""
        moved: dict[int, Item] = {}
        for index, item in enumerate(items):
            pick = index + scaled(self.bits(), len(items) - index)
            yield moved.get(pick, items[pick])
            moved[pick] = moved.get(index, item)


@dataclass(frozen=True)
class Roller:
    """What boards of one size are rolled from.

    With dice, die i has the faces from `ends[i - 1]` up to `ends[i]`.
    With letters, that gap is the weight of face i.
    """

    name: str
    size: tuple[int, int]
    faces: tuple[str, ...]  # as a board's line writes them
    ends: tuple[int, ...]
    notes: tuple[str, ...] = ()

    @classmethod
    def of_dice(cls, name: str, size: tuple[int, int], dice: Sequence[Sequence[str]]) -> Self:
        """Return the roller that puts each die in one cell."""
        return cls(
            name,
            size,
            tuple(written(face) for die in dice for face in die),
            tuple(accumulate(map(len, dice))),
        )

    @classmethod
    def of_letters(
        cls, size: tuple[int, int], weights: Mapping[str, int], notes: tuple[str, ...] = ()
    ) -> Self:
        """Return the roller that draws each cell's letter by itself."""
        return cls(
            LETTERS, size, tuple(map(written, weights)), tuple(accumulate(weights.values())), notes
        )

    @property
    def cells(self) -> int:
        """The number of cells on a board."""
        return self.size[0] * self.size[1]

    @property
    def batch(self) -> int:
        """The number of boards to roll at a time."""
        return max(1, CELLS_A_BATCH // self.cells)

    def pieces(self, faces: Sequence[str]) -> list[str]:
        """Return a board's faces with the slashes that make them a line."""
        rows, columns = self.size
        pieces = [
            piece
            for start in range(0, len(faces), columns)
            for piece in (*faces[start : start + columns], "/")
        ]
        return pieces if rows == 1 else pieces[:-1]

    def lines(self, key: int, numbers: range) -> list[str]:
        """Return the boards with these consecutive numbers, each as a line."""
        if compiled_text is None:
            return ["".join(self.pieces(self.thrown(Stream(key, number)))) for number in numbers]
        text = compiled_text(
            self.faces, self.ends, self.name == LETTERS, self.size, key, numbers.start, len(numbers)
        )
        return text.split("\n")[:-1]

    def throw(self, key: int, number: int) -> list[str]:
        """Return the faces of one of those boards, row by row."""
        return self._spaced.lines(key, range(number, number + 1))[0].replace("/", "").split()

    def thrown(self, stream: Stream) -> list[str]:
        faces, ends, cells = self.faces, self.ends, self.cells
        if self.name == LETTERS:
            return [
                faces[bisect_right(ends, scaled(stream.bits(), ends[-1]))] for _ in range(cells)
            ]
        order, thrown = list(range(cells)), []
        # A Fisher-Yates shuffle: the high bits pick an unused die, the low bits its face.
        for cell in range(cells):
            bits = stream.bits()
            pick = cell + scaled(bits >> 32, cells - cell)
            die, order[pick] = order[pick], order[cell]
            start = ends[die - 1] if die else 0
            thrown.append(faces[start + scaled(bits, ends[die] - start)])
        return thrown

    @lazy_property
    def _spaced(self) -> "Roller":
        return replace(self, faces=tuple(face + " " for face in self.faces))


def written(tile: str) -> str:
    """Return a tile as a board's line writes it, such as `[QU]`."""
    return Board([[tile]]).line().rstrip("/")


def spans(numbers: range, length: int) -> Iterator[range]:
    """Yield consecutive numbers in ranges of `length`; the last may be shorter."""
    for start in range(numbers.start, numbers.stop, length):
        yield range(start, min(start + length, numbers.stop))


def roller_for(solver: Solver, size: Sequence[int] | None, dice: str | None) -> Roller:
    """Return the named dice; else the rules' dice or a bundled set, if they fit; else letters.

    Raise InputError for a bad size, an unknown name, or named dice that do not fill the size;
    and for rules with swaps, under which nearly every board has every short word.
    """
    dictionary, rules = solver.dictionary, solver.rules
    if rules.swaps:
        raise NEEDS_NO_SWAPS.error(what="new boards can be made")
    shape = rules.size if size is None else checked_size(size)
    is_word_search = rules.straight and not rules.dice  # which borrows no dice
    if dice == LETTERS or (dice is None and is_word_search):
        return Roller.of_letters(shape, letter_counts(dictionary))
    if dice is not None:
        return _named_dice(dice, shape, size is not None, dictionary)

    sets = games.dice_sets()
    own = next((name for name, bundled in sets.items() if bundled == rules.dice), HOUSE_DICE)
    # A bundled game's dice give way to another size with no note, unless the rules state that size.
    has_other_dice = rules.dice not in ((), Rules().dice)
    states_other_size = has_other_dice and len(rules.dice) != math.prod(rules.size)
    if not _has_chosen_dice(rules) and not states_other_size:
        return _best_fit({own: rules.dice}, shape, dictionary)
    if len(rules.dice) == math.prod(shape):
        return _roller(own, shape, rules.dice, dictionary)
    roller = _best_fit({}, shape, dictionary)
    unused = UNUSED_DICE.note(count=len(rules.dice), name=own, rows=shape[0], columns=shape[1])
    return replace(roller, notes=(str(unused), *roller.notes))


def _named_dice(name: str, shape: Size, is_size_given: bool, dictionary: Dictionary) -> Roller:
    """Return a bundled set. It brings its own size, unless a size was given beside its name."""
    sets = games.dice_sets()
    if not isinstance(name, str) or name not in sets:
        choices = ", ".join([*sets, LETTERS])
        raise InputError(f"there are no dice named {quote(name)}; choose from {choices}")
    count = len(sets[name])
    if math.prod(shape) != count:
        if is_size_given:
            size = f"{shape[0]}x{shape[1]}"
            raise InputError(f"the {count} {name} dice do not fill {size}; leave out the size")
        shape = math.isqrt(count), math.isqrt(count)
    return _roller(name, shape, sets[name], dictionary)


def _best_fit(own: dict[str, Dice], shape: Size, dictionary: Dictionary) -> Roller:
    """Return the game's `own` dice or a bundled set, if they fit; or else letters, with a note."""
    sets = games.dice_sets()
    for name, candidate in (own | {name: sets[name] for name in STAND_INS}).items():
        if len(candidate) == math.prod(shape) and _suits_language(name, dictionary):
            return _roller(name, shape, candidate, dictionary)
    why = NO_DICE_FIT.note(rows=shape[0], columns=shape[1])
    return Roller.of_letters(shape, letter_counts(dictionary), (str(why),))


def letter_counts(dictionary: Dictionary) -> dict[str, int]:
    """Return how often each letter occurs in the dictionary, in capitals.

    Raise InputError if it is empty.
    """
    lexicon = lexicon_of(dictionary)
    if lexicon not in _kept_counts:
        _kept_counts[lexicon] = _new_letter_counts(dictionary)
    return dict(_kept_counts[lexicon])


def _new_letter_counts(dictionary: Dictionary) -> dict[str, int]:
    counts = Counter[str]()
    for part in lexicon_of(dictionary).parts():
        counts.update(_letters_in(_counted_keys(part, dictionary)))
    if not counts:
        raise InputError(
            "the dictionary is empty, so there are no letters to draw; use one with words"
        )
    return {folding_of(dictionary).capitals(letter): counts[letter] for letter in sorted(counts)}


def _letters_in(keys: str) -> Mapping[str, int]:
    counts = census(keys)
    counts.pop("\n", None)
    if marks := re.escape("".join(char for char in counts if not char.isalnum())):
        # A vowel sign shares its letter's tile.
        return Counter(re.findall(f"[^\n{marks}][{marks}]*", keys))
    return counts


def _counted_keys(lexicon: Lexicon, dictionary: Dictionary) -> str:
    """Return the keys of a dictionary's lexicon, or of a part of it, from which dice are made.

    They include the words that the family filter has banned since release 1.1. Without those, every
    letter's weight would change, and so would the boards of every seed.
    """
    return lexicon.keys + folding_of(dictionary).fold(lexicon.withheld)


def _roller(
    name: str, size: tuple[int, int], dice: Sequence[Sequence[str]], dictionary: Dictionary
) -> Roller:
    return Roller.of_dice(
        name, size, [[folding_of(dictionary).capitals(face) for face in die] for die in dice]
    )


def _has_chosen_dice(rules: Rules) -> bool:
    """Return whether the user chose the rules' dice, and did not inherit a bundled game's."""
    if not rules.dice or rules.dice == Rules().dice:
        return False
    bases = [rules.name] if rules.name in games.NAMES else games.NAMES
    return all(rules.dice != Rules.game(name).dice for name in bases)


def _suits_language(dice: str, dictionary: Dictionary) -> bool:
    language = STAND_INS.get(dice, "en")
    if dictionary.language is not None:
        return dictionary.language == language
    # A list in no stated language passes for English if it is nearly all a to z.
    keys = _counted_keys(lexicon_of(dictionary), dictionary)
    return language == "en" and 100 * len(keys.encode("ascii", "ignore")) >= 99 * len(keys)
