"""What English words mean, from WordNet.

`python -m dictionaries.rebuild definitions` makes the file.

The file starts with a line that has the first word and the size of each block. The blocks follow,
compressed with zlib. A block has a line for each word, from A to Z. The line has the word and then
its *analyses*, likeliest first, separated by tabs. An analysis has one of two forms:

    noun||first sense|second sense    the word is a lemma: its part of speech and its senses
    noun|plural|goose                 the word is a form of a lemma, whose line has the senses

A sense that is unfit for children starts with "!". In the second form, a "!" before the lemma means
that the word itself is offensive.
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
WORDS_PER_BLOCK = 1_000


class Sense(NamedTuple):
    """One meaning of a word."""

    lemma: str  # the form that a dictionary lists: "goose" for "geese"
    part_of_speech: str
    text: str
    inflection: str  # which form of the lemma the word is, such as "plural"; or empty


def define(word: str, *, family: bool = False) -> tuple[Sense, ...]:
    """Return the senses of an English word, likeliest first; none if it has no entry.

    `family` leaves out slurs and obscenities, and the offensive senses of other words. Raise
    InputError if the word is not a string.
    """
    if not isinstance(word, str):
        raise InputError(f"the word must be a str, not {quote(word)}")
    key = Folding("en").fold(word.strip())
    return tuple(sense for sense, unfit in _senses(key) if not (family and unfit))


def wiktionary_address(word: str, language: str | None) -> str:
    """Return the URL of a word in a language's Wiktionary, or in the English one.

    Nothing is fetched, so the page may not exist.
    """
    from urllib.parse import quote as escaped

    title = escaped(compose(word.strip()), safe="", errors="replace")
    return f"https://{language or 'en'}.wiktionary.org/wiki/{title}"


def _senses(key: str) -> Iterator[tuple[Sense, bool]]:
    """Yield each sense of a folded word, and whether it is unfit for children."""
    for part, inflection, *texts in _analyses(key):
        lemma, is_offensive_form = key, False
        if inflection:
            (marked_lemma,) = texts
            lemma = marked_lemma.removeprefix(UNFIT)
            is_offensive_form = marked_lemma.startswith(UNFIT)
            texts = _texts_of_lemma(lemma, part)
        for text in texts:
            sense = Sense(lemma, part, text.removeprefix(UNFIT), inflection)
            yield sense, is_offensive_form or text.startswith(UNFIT)


def _texts_of_lemma(lemma: str, wanted_part: str) -> list[str]:
    """Return the senses of a lemma as one part of speech, with their marks."""
    return next(
        texts
        for part, inflection, *texts in _analyses(lemma)
        if part == wanted_part and not inflection
    )


def _analyses(key: str) -> list[list[str]]:
    """Return the fields of each analysis of a folded word."""
    first_words, _ = _index()
    block_number = max(0, bisect_right(first_words, key) - 1)
    line = _block(block_number).get(key)
    return [analysis.split("|") for analysis in line.split("\t")] if line else []


@cache
def _index() -> tuple[list[str], list[int]]:
    """Return each block's first word, and the offsets in the file where blocks start and end."""
    with open(data_path(FILE), "rb") as file:
        fields = file.readline().decode().split()
        first_words, sizes = fields[::2], map(int, fields[1::2])
        return first_words, list(accumulate(sizes, initial=file.tell()))


@lru_cache(maxsize=256)
def _block(number: int) -> dict[str, str]:
    """Return the rest of each word's line in a block."""
    import zlib

    _, offsets = _index()
    start, end = offsets[number], offsets[number + 1]
    with open(data_path(FILE), "rb") as file:
        file.seek(start)
        text = zlib.decompress(file.read(end - start)).decode()
    return dict(line.split("\t", 1) for line in text.split("\n"))


def pack(entries: Mapping[str, Sequence[Sequence[str]]]) -> bytes:
    """Return the file for these words, each with the fields of its analyses."""
    import zlib

    words = sorted(entries)
    index, blocks = [], []
    for start in range(0, len(words), WORDS_PER_BLOCK):
        lines = (
            "\t".join([word, *map("|".join, entries[word])])
            for word in words[start : start + WORDS_PER_BLOCK]
        )
        block = zlib.compress("\n".join(lines).encode(), zlib.Z_BEST_COMPRESSION)
        blocks.append(block)
        index.append(f"{words[start]} {len(block)}")
    return b"".join([" ".join(index).encode(), b"\n", *blocks])
