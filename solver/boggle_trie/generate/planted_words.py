"""The words to plant, in their three forms.

A word's spelling is what the user typed: "Quiz show". Its key is its folded letters: "quizshow".
A `Word` is the tiles that spell it on a board: ("[QU]", "I", "Z", "S", "H", "O", "W").
"""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from ..errors import InputError, quote
from ..rules.rules import Rules
from ..text.folding import Folding, is_all_letters, without_joiners
from ..text.scripts import clusters
from .dice import face_text

Word: TypeAlias = tuple[str, ...]


class PlantedWords:
    """Some words with their spellings and keys. Of those with the same tiles, the first is kept."""

    def __init__(
        self, spellings: Sequence[str], keys: Sequence[str], folding: Folding, *, qu_tile: bool
    ) -> None:
        self.spelling_of: dict[Word, str] = {}
        self.key_of: dict[Word, str] = {}
        for spelling, key in zip(spellings, keys, strict=True):
            word = tiles_of(key, folding, qu_tile=qu_tile)
            self.spelling_of.setdefault(word, " ".join(spelling.split()))
            self.key_of.setdefault(word, key)

        self.words = sorted(self.key_of, key=lambda word: (-len(word), word))  # the longest first
        self.keys = sorted(self.key_of.values(), key=folding.sort_key)  # from A to Z
        self.total_length = sum(map(len, self.words))
        # Words may share cells, so a tile is needed only as often as any one word has it.
        self.tiles_needed = Counter[str]()
        for word in self.words:
            self.tiles_needed |= Counter(word)


def key_to_plant(spelling: object, folding: Folding, rules: Rules) -> str:
    """Return the key of a word or a phrase. Raise InputError if it cannot be planted."""
    key = ""
    if isinstance(spelling, str):
        key = folding.fold(without_joiners("".join(spelling.split())))
    if not is_all_letters(key):
        raise InputError(
            f"cannot plant {quote(spelling)}; give a word or a phrase, in letters only"
        )
    has_q_without_u = key.count("q") > key.count("qu")
    if rules.qu and has_q_without_u:
        raise InputError(
            f"cannot plant {quote(spelling)} while every Q is played as Qu; turn qu off"
        )
    return key


def tiles_of(key: str, folding: Folding, *, qu_tile: bool) -> Word:
    """Return the tiles that spell a key. With `qu_tile`, Qu is one tile."""
    tiles: list[str] = []
    for letter in clusters(key):
        if qu_tile and letter.startswith("u") and tiles[-1:] == ["q"]:
            tiles[-1] += letter
        else:
            tiles.append(letter)
    texts = {tile: face_text(folding.capitals(tile)) for tile in set(tiles)}
    return tuple(texts[tile] for tile in tiles)


def outermost(words: Sequence[Word], backwards: bool) -> list[Word]:
    """Return the words that are not inside another, and so need a straight line of their own.

    `words` must have the longest first. `backwards` is as for `times_inside`.
    """
    kept: list[Word] = []
    for word in words:
        if not any(times_inside(word, outer, backwards) for outer in kept):
            kept.append(word)
    return kept


def times_inside(word: Word, outer: Word, backwards: bool) -> int:
    """Return how often a word is inside another. With `backwards`, TEN is inside PLANET too."""
    if word[0] not in outer or word[-1] not in outer:
        return 0
    readings = (word, word[::-1]) if backwards else (word,)
    starts = range(len(outer) - len(word) + 1)
    return sum(outer[start : start + len(word)] in readings for start in starts)
