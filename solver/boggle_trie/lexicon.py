"""A dictionary's words in the forms that the engines search."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pygtrie import CharTrie

    from ._kernel import Trie


class Lexicon:
    """Two aligned buffers, one word a line, each line ended: folded keys, and the spellings to show.

    Buffers rather than lists, because making a string of every word would double the time of a one-off solve.
    They may be in any order. Where a key repeats, its first spelling is the one shown.
    """

    def __init__(self, keys: str, spellings: str) -> None:
        self.keys = keys
        self.spellings = keys if spellings == keys else spellings

    @classmethod
    def of(cls, words: dict[str, str]) -> "Lexicon":
        """Return the lexicon of a mapping from key to spelling."""
        return cls("\n".join([*words, ""]), "\n".join([*words.values(), ""]))

    def __reduce__(self) -> tuple[type["Lexicon"], tuple[str, str]]:
        return Lexicon, (self.keys, self.spellings)

    @cached_property
    def lines(self) -> int:
        """The number of words, repeats included."""
        return self.keys.count("\n")

    @cached_property
    def trie(self) -> "CharTrie":
        """The prefix trie of the python engine, from key to spelling."""
        from pygtrie import CharTrie

        trie = CharTrie()
        for key, spelling in zip(self.keys.splitlines(), self.spellings.splitlines(), strict=True):
            trie.setdefault(key, spelling)
        return trie

    @cached_property
    def packed(self) -> "Trie":
        """The prefix trie of the native engine."""
        from ._kernel import Trie

        return Trie(self.keys, self.spellings)

    def narrowed(self, letters: Collection[str] | None, shortest: int, longest: int) -> dict[str, str]:
        """Return key and spelling of the words of these lengths that use only `letters`; None allows any."""
        if shortest > longest or (letters is not None and not letters):
            return {}
        letter = "." if letters is None else f"[{re.escape(''.join(sorted(letters)))}]"
        matches = list(re.finditer(f"\n({letter}{{{shortest},{longest}}}+)(?=\n)", "\n" + self.keys))
        if self.spellings is self.keys:
            return {match[1]: match[1] for match in matches}
        words: dict[str, str] = {}
        for match, spelling in zip(matches, self._spellings_at(match.start() for match in matches), strict=True):
            words.setdefault(match[1], spelling)
        return words

    def _spellings_at(self, offsets: Iterable[int]) -> Iterator[str]:
        """Yield the spellings of the keys that start at these rising offsets."""
        spellings = self.spellings.split("\n")
        line = previous = 0
        for offset in offsets:
            line += self.keys.count("\n", previous, offset)
            previous = offset
            yield spellings[line]
