"""The rules of a game: which cells are adjacent, which words count, and what they score."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any, TypeAlias, TypedDict, Unpack

from ..board.board import Board
from ..board.grid import Adjacency
from ..errors import InputError, checked_adjacency, quote, quote_path, unboxed, whole_number
from ..notation.tiles import WILDCARD, Tile
from ..notes import Wording, at
from ..runtime.limits import MAX_POINTS, MAX_SWAPS, MAX_WORD_LETTERS
from .sizes import UnstatedSize, size_for

Dice: TypeAlias = tuple[tuple[str, ...], ...]

# These repeat games/boggle.toml, so that a plain solve need not load a TOML reader. A test keeps
# them equal.
BOGGLE_POINTS = ((3, 1), (5, 2), (6, 3), (7, 5), (8, 11))
BOGGLE_DICE: Dice = tuple(
    tuple("qu" if face == "q" else face for face in die)
    for die in (
        *("aaeegn", "abbjoo", "achops", "affkps", "aoottw", "cimotu", "deilrx", "delrvy"),
        *("distty", "eeghnw", "eeinsu", "ehrtvw", "eiosst", "elrtty", "himnqu", "hlnnrz"),
    )
)
BOGGLE_SIZE = UnstatedSize((4, 4))

HAS_FINAL_SIZE = "has_final_size"  # a mark in pickles, which those of 1.0 and 1.1 lack

NEEDS_NO_SWAPS = Wording("needs-no-swaps", "{what} only without swaps", "use rules with swaps=0")


class RulesArguments(TypedDict, total=False):
    """The arguments of `Rules`, so that a type checker knows what `Rules.game` takes."""

    adjacency: Adjacency
    min_length: int
    wrap: bool
    qu: bool
    points: Mapping[int, int] | Sequence[tuple[int, int]]
    extra_letter_points: int
    letter_values: Mapping[str, int] | Sequence[tuple[str, int]]
    cancel_shared: bool
    size: Sequence[int]
    dice: str | Sequence[Sequence[str]]
    name: str
    straight: bool
    swaps: int


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """The settings of a game. The defaults are Boggle's. A wrong value raises InputError."""

    adjacency: Adjacency  # 8 with diagonal steps, 4 without
    min_length: int
    wrap: bool  # opposite edges are adjacent
    qu: bool  # every Q is played as Qu
    points: tuple[tuple[int, int], ...]  # rising (length, points): each holds from that length on
    extra_letter_points: int  # for each letter past the last length in `points`
    letter_values: tuple[tuple[str, int], ...]  # (a letter or a whole tile, its value)
    cancel_shared: bool  # in a round, a word on several lists scores for nobody
    size: tuple[int, int]  # of new boards; any board can be solved
    dice: Dice
    name: str
    # These have defaults for the rules that older releases pickled without them.
    straight: bool = False  # a path keeps one direction
    swaps: int = 0  # how many of its tiles a word may change to any letter

    def __init__(
        self,
        *,
        adjacency: Adjacency = 8,
        min_length: int = 3,
        wrap: bool = False,
        qu: bool = False,
        points: Mapping[int, int] | Sequence[tuple[int, int]] = BOGGLE_POINTS,
        extra_letter_points: int = 0,
        letter_values: Mapping[str, int] | Sequence[tuple[str, int]] = (),
        cancel_shared: bool = True,
        size: Sequence[int] = BOGGLE_SIZE,
        dice: str | Sequence[Sequence[str]] = BOGGLE_DICE,
        name: str = "boggle",
        straight: bool = False,
        swaps: int = 0,
    ) -> None:
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"name must be some text, not {quote(name)}")
        checked_dice = BOGGLE_DICE if dice is BOGGLE_DICE else _dice(dice)
        vars(self).update(  # as the class is frozen
            adjacency=checked_adjacency(adjacency),
            min_length=whole_number("min_length", min_length, 1, MAX_WORD_LETTERS),
            wrap=_switch("wrap", wrap),
            qu=_switch("qu", qu),
            points=_points(points),
            extra_letter_points=whole_number(
                "extra_letter_points", extra_letter_points, 0, MAX_POINTS
            ),
            letter_values=_letter_values(letter_values),
            cancel_shared=_switch("cancel_shared", cancel_shared),
            size=_size_for(checked_dice, size),
            dice=checked_dice,
            name=name,
            straight=_switch("straight", straight),
            swaps=whole_number("swaps", swaps, 0, MAX_SWAPS),
        )

    @classmethod
    def game(cls, game: str | os.PathLike[str], /, **overrides: Unpack[RulesArguments]) -> "Rules":
        """Return the rules of a bundled game or of a .toml file, with any settings replaced.

        Raise InputError if the game, the file or a setting cannot be used.
        """
        return rules_of_game(cls, game, overrides, _file_text)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), HAS_FINAL_SIZE: True}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Restore a pickle. In one from 1.1, the dice have not yet replaced a default size."""
        is_from_1_1 = "straight" in state and HAS_FINAL_SIZE not in state
        vars(self).update({name: state[name] for name in state if name != HAS_FINAL_SIZE})
        if is_from_1_1 and self.size == BOGGLE_SIZE:
            vars(self)["size"] = _size_for(self.dice, BOGGLE_SIZE)

    def __repr__(self) -> str:
        default = vars(Rules())
        changed = [f"{key}={value!r}" for key, value in vars(self).items() if value != default[key]]
        return f"Rules({', '.join(changed)})"


def rules_of_game(
    kind: type[Rules], game: object, overrides: Mapping[str, Any], read: Callable[[str], str]
) -> Rules:
    """Return the rules of a game, as `Rules.game` does, and raise as it does.

    `kind` is Rules or a subclass. `read` returns the text of the file at a path.
    """
    from .games import check_names, settings_of

    known = [field.name for field in fields(kind)]
    check_names(overrides, known)
    settings = settings_of(game, known, read)
    try:
        rules = kind(**settings)
    except InputError as error:
        raise InputError(at(quote_path(game), error)) from None
    return kind(**{**settings, **overrides}) if overrides else rules


def _file_text(path: str) -> str:
    from ..reading.decoding import Decoder
    from ..reading.files import read_bytes

    return Decoder().decode(read_bytes(path), path).text


def _size_for(dice: Dice, size: Sequence[int]) -> tuple[int, int]:
    return size_for(0 if dice == BOGGLE_DICE else len(dice), size)


def _switch(name: str, value: object) -> bool:
    value = unboxed(value)
    if not isinstance(value, bool):
        raise InputError(f"{name} must be true or false, not {quote(value)}")
    return value


def _pairs(name: str, table: object, description: str) -> list[Sequence[Any]]:
    """Return a mapping, or a sequence of pairs, as a list of pairs. Raise InputError otherwise."""
    pairs = list(table.items()) if isinstance(table, Mapping) else table
    if not isinstance(pairs, list | tuple) or not all(map(_is_pair, pairs)):
        raise InputError(f"{name} must be a table {description}, not {quote(table)}")
    return list(pairs)


def _is_pair(value: object) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2


def _points(table: object) -> tuple[tuple[int, int], ...]:
    points: dict[int, int] = {}
    for key, value in _pairs("points", table, "from length to points"):
        length = whole_number("each length in points", key, 1, MAX_WORD_LETTERS)
        if length in points:
            raise InputError(f"points has the length {length} twice; keep one")
        points[length] = whole_number(f"the points for length {length}", value, 0, MAX_POINTS)
    if not points:
        raise InputError(
            "points is empty; give the points of at least one length, even if they are 0"
        )
    return tuple(sorted(points.items()))


def _letter_values(table: object) -> tuple[tuple[str, int], ...]:
    values: dict[str, tuple[str, int]] = {}
    for key, value in _pairs("letter_values", table, "from letter to value"):
        letters = _letters(key)
        if letters.lower() in values:
            raise InputError(f"letter_values has {quote(letters)} twice; keep one")
        number = whole_number(f"the value of {quote(letters)}", value, 0, MAX_POINTS)
        # The case is kept because only the dictionary's language knows whether I goes with i or ı.
        values[letters.lower()] = letters, number
    return tuple(sorted(values.values()))


def _letters(key: object) -> str:
    """Return a key of `letter_values` as a tile's letters. Raise InputError if it is not one."""
    if isinstance(key, str):
        with suppress(InputError):
            tile = Tile.parse(key)
            has_no_bonus_or_hyphen = tile == Tile(tile.options)
            if has_no_bonus_or_hyphen and len(tile.options) == 1 and WILDCARD not in tile.options:
                return tile.options[0]
    raise InputError(
        f"each key of letter_values must be a letter or a tile such as qu, not {quote(key)}"
    )


def _dice(dice: object) -> Dice:
    if isinstance(dice, str):
        from .games import dice_sets, suggestion

        sets = dice_sets()
        if dice not in sets:
            raise InputError(f"unknown dice set {quote(dice)}; {suggestion(dice, sets)}")
        return sets[dice]
    if not isinstance(dice, list | tuple):
        raise InputError(
            f"dice must be the name of a dice set or a list of dice, not {quote(dice)}"
        )
    return tuple(_die(number, die) for number, die in enumerate(dice, 1))


def _die(number: int, die: object) -> tuple[str, ...]:
    faces = _faces(die)
    if not faces:
        raise InputError(
            f"die {number} is {quote(die)}; "
            "write its faces with spaces between, as in 'h i m n qu u'"
        )
    try:
        return Board([faces]).tiles
    except InputError as error:
        raise InputError(f"die {number}, read as a row of tiles: {error}") from None


def _faces(die: object) -> Sequence[str]:
    """Return the faces of a die, given as a list or as text with spaces. Return () otherwise."""
    if isinstance(die, str):
        faces = die.split()
        # "himnquu" might have six faces or seven, so it is not guessed at.
        is_run_together = len(faces) == 1 and len(faces[0]) > 1
        return () if is_run_together else faces
    if isinstance(die, list | tuple) and all(isinstance(face, str) for face in die):
        return die
    return ()
