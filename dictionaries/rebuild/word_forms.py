"""Finding the forms and compounds of banned words, and not the words that only contain one.

A word is taken apart into prefixes, a base and suffixes, or into a base and another word. Its
longest known base decides. So "porniest" goes with "porny", but "spicer" stays with "spice",
although "spic" is banned. And "class" has no banned base, as "cl" is neither a prefix nor a word.
A compound is banned if either half is.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

MOST_PREFIXES = 2
MOST_SUFFIXES = 3
# Shorter bases turn up by chance, as "tit" does in "titmouse" and "pute" in the French "député".
SHORTEST_SAFE_BASE = 5
SHORTEST_BASE = 3  # with a prefix or a suffix, if the ordinary words are known
SHORTEST_PARTNER = 4  # the other word of a compound


class Grammar(NamedTuple):
    """How a language builds words."""

    prefixes: Sequence[str]
    suffixes: Sequence[str]
    dropped: Sequence[str]  # last letters that are lost before a vowel: the e in "raping"
    joiners: Sequence[str]  # what may stand inside a compound; with none, there are no compounds


def forms_of(
    banned: Collection[str], known: Collection[str], ordinary: Collection[str], grammar: Grammar
) -> set[str]:
    """Return the known words that are built on a banned one.

    `ordinary` has the words whose definitions show that they are harmless. It is empty for a
    language with no definitions.
    """
    shortest = SHORTEST_BASE if ordinary else SHORTEST_SAFE_BASE
    banned_bases = {word for word in banned if len(word) >= shortest}

    def is_banned(word: str) -> bool:
        own_bases = set(_bases(word, grammar))
        all_bases = own_bases.union(_bases_of_halves(word, known, grammar))
        ordinary_bases = [base for base in own_bases if base in ordinary]
        return _longest(all_bases & banned_bases) > _longest(ordinary_bases)

    # Taking three million Polish words apart would take minutes, so first rule out those that do
    # not contain the start of a banned base. A base's last letter may change before a suffix.
    size = shortest - 1
    starts = {base[:size] for base in banned_bases}

    def contains_a_start(word: str) -> bool:
        return any(word[at : at + size] in starts for at in range(len(word)))

    return {word for word in known if contains_a_start(word) and is_banned(word)}


def _longest(words: Collection[str]) -> int:
    return max(map(len, words), default=0)


def _bases(word: str, grammar: Grammar) -> Iterator[str]:
    """Yield every text that a word could be built on, itself included. Most are not words."""
    for rest in _without_prefixes(word, grammar, MOST_PREFIXES):
        yield from _without_suffixes(rest, grammar, MOST_SUFFIXES)


def _bases_of_halves(word: str, known: Collection[str], grammar: Grammar) -> Iterator[str]:
    """Yield every text, except short ones, that a half of a compound could be built on."""
    for half in _halves(word, known, grammar):
        for base in _without_suffixes(half, grammar, MOST_SUFFIXES):
            if len(base) >= SHORTEST_SAFE_BASE:
                yield base


def _without_prefixes(word: str, grammar: Grammar, most: int) -> Iterator[str]:
    """Yield a word, and what is left of it without up to `most` prefixes."""
    yield word
    if not most:
        return
    for prefix in filter(word.startswith, grammar.prefixes):
        yield from _without_prefixes(word.removeprefix(prefix), grammar, most - 1)


def _without_suffixes(word: str, grammar: Grammar, most: int) -> Iterator[str]:
    """Yield a word, and what is left of it without up to `most` suffixes."""
    yield word
    if not most:
        return
    for suffix in filter(word.endswith, grammar.suffixes):
        for stem in _spellings_before(word.removesuffix(suffix), suffix, grammar):
            yield from _without_suffixes(stem, grammar, most - 1)


def _spellings_before(stem: str, suffix: str, grammar: Grammar) -> Iterator[str]:
    """Yield how a stem may have been spelt before it got a suffix."""
    yield stem
    if stem.endswith("i"):  # "happiest" is from "happy"
        yield stem[:-1] + "y"
    if suffix[0] in "aeiouy":
        yield from (stem + letter for letter in grammar.dropped)
        if stem[-1:] == stem[-2:-1]:  # "hopped" is from "hop"
            yield stem[:-1]


def _halves(word: str, known: Collection[str], grammar: Grammar) -> Iterator[str]:
    """Yield each half of a word whose other half is a known word."""
    for cut in range(1, len(word)):
        for joiner in filter(word[cut:].startswith, grammar.joiners):
            left, right = word[:cut], word[cut + len(joiner) :]
            for half, partner in ((left, right), (right, left)):
                if len(partner) >= SHORTEST_PARTNER and partner in known:
                    yield half
