"""A dictionary's words in the forms that the engines search."""

import re
from collections.abc import Callable, Collection
from itertools import islice
from typing import TYPE_CHECKING

from .buffers import chunks, lines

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
        # Two threads may both build one of these, which does no harm; a lock would make one wait past its deadline.
        self._trie: CharTrie | None = None
        self._packed: Trie | None = None

    @classmethod
    def of(cls, words: dict[str, str]) -> "Lexicon":
        """Return the lexicon of a mapping from key to spelling."""
        return cls("\n".join([*words, ""]), "\n".join([*words.values(), ""]))

    def __reduce__(self) -> tuple[type["Lexicon"], tuple[str, str]]:
        return Lexicon, (self.keys, self.spellings)

    @property
    def lines(self) -> int:
        """The number of words, repeats included."""
        return self.keys.count("\n")

    def trie(self, poll: Callable[[], None] = lambda: None) -> "CharTrie":
        """Return the python engine's trie, from key to spelling. It is built on first use; `poll` may raise."""
        if self._trie is None:
            from pygtrie import CharTrie

            trie = CharTrie()
            for key, spelling in zip(lines(self.keys), lines(self.spellings), strict=True):
                poll()
                trie.setdefault(key, spelling)
            self._trie = trie
        return self._trie

    def packed(self) -> "Trie":
        """Return the native engine's trie. It is built on first use."""
        if self._packed is None:
            from ._kernel import Trie

            self._packed = Trie(self.keys, self.spellings)
        return self._packed

    def narrowed(
        self, letters: Collection[str] | None, shortest: int, longest: int, poll: Callable[[], None]
    ) -> dict[str, str]:
        """Return key and spelling of the words of these lengths that use only `letters`; None allows any."""
        if shortest > longest or (letters is not None and not letters):
            return {}
        letter = "." if letters is None else f"[{re.escape(''.join(sorted(letters)))}]"
        fitting = re.compile(f"\n({letter}{{{shortest},{longest}}}+)(?=\n)")
        words: dict[str, str] = {}
        spellings = lines(self.spellings)
        for keys in chunks(self.keys):
            poll()
            found = shown = fitting.findall("\n" + keys)
            if self.spellings is not self.keys:
                aligned = list(islice(spellings, keys.count("\n")))
                first = dict(zip(keys.split("\n")[-2::-1], aligned[::-1], strict=True)) if found else {}
                shown = [first[key] for key in found]
            for key, spelling in zip(found, shown, strict=True):
                words.setdefault(key, spelling)
        return words
