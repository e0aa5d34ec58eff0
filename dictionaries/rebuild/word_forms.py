"""Finding the forms and compounds of banned words, and not the words that only contain one.

A word is taken apart into prefixes, a base and suffixes, or into a base and another word. Its
longest known base decides. So "porniest" goes with "porny", but "spicer" stays with "spice",
although "spic" is banned. And "class" has no banned base, as "cl" is neither a prefix nor a word.
The harmless half of a compound does not save it.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

MOST_PREFIXES = 2
MOST_SUFFIXES = 3
# Shorter bases turn up by chance, as "tit" does in "titmouse" and "pute" in the French "député".
SHORTEST_SAFE_BASE = 5
SHORTEST_BASE = 3  # for prefixes and suffixes, if there is a glossary to tell ordinary words
SHORTEST_PARTNER = 4  # the other word of a compound


class Grammar(NamedTuple):
    """How a language builds words."""

    prefixes: Sequence[str]
    suffixes: Sequence[str]
    dropped: Sequence[str]  # last letters that go before a vowel, as in "rape" and "raping"
    joiners: Sequence[str]  # what may stand inside a compound; with none, there are no compounds


def forms_of(
    banned: Collection[str], known: Collection[str], ordinary: Collection[str], grammar: Grammar
) -> set[str]:
    """Return the known words that are built on a banned one.

    `ordinary` has the words that a glossary shows to be harmless. It is empty if there is none.
    """
    shortest = SHORTEST_BASE if ordinary else SHORTEST_SAFE_BASE
    bases = {word for word in banned if len(word) >= shortest}

    def is_banned(word: str) -> bool:
        own = set(_bases(word, grammar))
        halves = set(_bases_of_halves(word, known, grammar))
        longest_banned = max(map(len, (own | halves) & bases), default=0)
        return longest_banned > max((len(base) for base in own if base in ordinary), default=0)

    # Taking three million Polish words apart would take minutes, so most are ruled out first.
    size = shortest - 1
    starts = {base[:size] for base in bases}
    suspects = (
        word for word in known if any(word[at : at + size] in starts for at in range(len(word)))
    )
    return set(filter(is_banned, suspects))


def _bases(word: str, grammar: Grammar) -> Iterator[str]:
    """Yield all that a word could be built on, itself included. Most of it is not a word."""
    for rest in _without_prefixes(word, grammar, MOST_PREFIXES):
        yield from _without_suffixes(rest, grammar, MOST_SUFFIXES)


def _bases_of_halves(word: str, known: Collection[str], grammar: Grammar) -> Iterator[str]:
    """Yield all that the halves of a compound could be built on, unless it is short."""
    for half in _halves(word, known, grammar):
        yield from (
            base
            for base in _without_suffixes(half, grammar, MOST_SUFFIXES)
            if len(base) >= SHORTEST_SAFE_BASE
        )


def _without_prefixes(word: str, grammar: Grammar, most: int) -> Iterator[str]:
    yield word
    for prefix in filter(word.startswith, grammar.prefixes if most else ()):
        yield from _without_prefixes(word.removeprefix(prefix), grammar, most - 1)


def _without_suffixes(word: str, grammar: Grammar, most: int) -> Iterator[str]:
    yield word
    for suffix in filter(word.endswith, grammar.suffixes if most else ()):
        for stem in _spellings_before(word.removesuffix(suffix), suffix, grammar):
            yield from _without_suffixes(stem, grammar, most - 1)


def _spellings_before(stem: str, suffix: str, grammar: Grammar) -> Iterator[str]:
    """Yield how a stem may have been spelt before it got a suffix."""
    yield stem
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    if suffix[0] in "aeiouy":
        yield from (stem + letter for letter in grammar.dropped)
        if stem[-1:] == stem[-2:-1]:
            yield stem[:-1]


def _halves(word: str, known: Collection[str], grammar: Grammar) -> Iterator[str]:
    """Yield each half of a word whose other half is a known word."""
    for cut in range(1, len(word)):
        for joiner in filter(word[cut:].startswith, grammar.joiners):
            halves = word[:cut], word[cut + len(joiner) :]
            for half, partner in (halves, halves[::-1]):
                if len(partner) >= SHORTEST_PARTNER and partner in known:
                    yield half
