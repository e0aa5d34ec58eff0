"""What English words mean, from WordNet.

`python -m dictionaries.rebuild definitions` makes the file.

The file has a line with the first word and the size of each block, and then the blocks, compressed
with zlib. A block has a line for each word, from A to Z: the word and its readings, likeliest
first, parted by tabs. A reading's fields are parted by "|". It is a part of speech, an empty field
and the senses; or, for an inflected form, a part of speech, the inflection and the lemma, whose
line has the senses. Where a sense, or the word that leads to a lemma, is unfit for children, that
field starts with "!".
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..errors import InputError, quote
from ..text.folding import Folding, compose
from .bundled import data_path

FILE = "definitions.packed"
UNFIT = "!"
WORDS_A_BLOCK = 1_000


class Sense(NamedTuple):
    """One meaning of a word."""

    lemma: str  # the form that a dictionary lists: "goose" for "geese"
    part_of_speech: str
    text: str
    inflection: str  # what the word is of its lemma, such as "plural"; empty if it is the lemma


def define(word: str, *, family: bool = False) -> tuple[Sense, ...]:
    """Return the senses of an English word, likeliest first; none if it has no entry.

    `family` leaves out slurs and obscenities, and such senses of other words.
    Raise InputError unless given a string.
    """
    if not isinstance(word, str):
        raise InputError(f"the word must be a str, not {quote(word)}")
    key = Folding("en").fold(word.strip())
    return tuple(sense for sense, unfit in _senses(key) if not (family and unfit))


def wiktionary_address(word: str, language: str | None) -> str:
    """Return where the Wiktionary of a language, or the English one, would have a word.

    Nothing is fetched.
    """
    from urllib.parse import quote as escaped

    title = escaped(compose(word.strip()), safe="", errors="replace")
    return f"https://{language or 'en'}.wiktionary.org/wiki/{title}"


def _senses(key: str) -> Iterator[tuple[Sense, bool]]:
    """Yield each sense of a folded word, and whether it is unfit for children."""
    for part, inflection, *texts in _readings(key):
        lemma, unfit = key, False
        if inflection:
            lemma, unfit = texts[0].removeprefix(UNFIT), texts[0].startswith(UNFIT)
            texts = next(own[2:] for own in _readings(lemma) if own[:2] == [part, ""])
        for text in texts:
            yield (
                Sense(lemma, part, text.removeprefix(UNFIT), inflection),
                unfit or text.startswith(UNFIT),
            )


def _readings(key: str) -> list[list[str]]:
    line = _block(max(0, bisect_right(_index()[0], key) - 1)).get(key)
    return [reading.split("|") for reading in line.split("\t")] if line else []


@cache
def _index() -> tuple[list[str], list[int]]:
    """Return each block's first word, and the places in the file where blocks start and end."""
    with open(data_path(FILE), "rb") as file:
        fields = file.readline().decode().split()
        return fields[::2], list(accumulate(map(int, fields[1::2]), initial=file.tell()))


@lru_cache(maxsize=256)
def _block(number: int) -> dict[str, str]:
    import zlib

    start, end = _index()[1][number : number + 2]
    with open(data_path(FILE), "rb") as file:
        file.seek(start)
        text = zlib.decompress(file.read(end - start)).decode()
    return dict(line.split("\t", 1) for line in text.split("\n"))


def pack(readings: Mapping[str, Sequence[Sequence[str]]]) -> bytes:
    """Return the file for these words, each with the fields of its readings."""
    import zlib

    words, index, blocks = sorted(readings), [], []
    for start in range(0, len(words), WORDS_A_BLOCK):
        lines = (
            "\t".join([word, *map("|".join, readings[word])])
            for word in words[start : start + WORDS_A_BLOCK]
        )
        blocks.append(zlib.compress("\n".join(lines).encode(), 9))
        index.append(f"{words[start]} {len(blocks[-1])}")
    return b"".join([" ".join(index).encode(), b"\n", *blocks])
