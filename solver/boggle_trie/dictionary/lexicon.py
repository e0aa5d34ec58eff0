"""A dictionary's words in the forms that the engines search."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import compress, islice
from typing import TYPE_CHECKING, Any, TypeAlias

from ..text.buffers import chunks, join_lines, lines
from .trie import Node, TrieNode, build_trie

if TYPE_CHECKING:
    from pygtrie import CharTrie

    from ..kernel.compiled import Trie

SCANS_PER_SET = 30  # a set costs about as much to build as this many scans of the buffer
LINES_PER_BISECTION = 50  # and a bisection as much as putting this many lines in a set

# A board, cell by cell: the texts that the tile can spell, where "" is any one letter, and the
# numbers of its neighbours.
Outline: TypeAlias = Iterable[tuple[Sequence[str], Sequence[int]]]


class Lexicon:
    """Two aligned buffers: folded keys, and the spellings to show. Each word is on an ended line.

    They are buffers and not lists, because making a string of every word would double the time of a
    one-off solve. They may be in any order. Where a key repeats, its first spelling is shown.
    """

    loaded = True  # whether all its words are in memory; if not, `keys` and `spellings` read them
    stays_packed = False  # whether it is searched in `parts`, so that it is never `loaded`
    # The keys that the family filter excludes, whether or not the word lists had them.
    offensive: frozenset[str] = frozenset()
    # The spellings of words that were removed, but whose letters still count when dice are made.
    withheld = ""
    # Two threads may both build one of these, which does no harm. A lock would make one wait
    # past its deadline.
    _trie: "CharTrie | None" = None
    _root: Node | None = None
    _packed: "Trie | None" = None
    _set: frozenset[str] | None = None
    _searches = 0
    # What the native engine has made of the packed trie, by the letter values of a game.
    value_tables: Mapping[frozenset[tuple[str, int]], Any] = {}

    def __init__(self, keys: str, spellings: str, in_order: bool = False) -> None:
        self.keys = keys
        self.spellings = keys if spellings == keys else spellings
        self.in_order = in_order  # whether the keys are known to be sorted

    @classmethod
    def of(cls, words: dict[str, str]) -> "Lexicon":
        """Return the lexicon of a mapping from key to spelling."""
        return cls("\n".join([*words, ""]), "\n".join([*words.values(), ""]))

    def __reduce__(self) -> tuple[Any, ...]:
        return Lexicon, (self.keys, self.spellings, self.in_order), {"withheld": self.withheld}

    def __contains__(self, key: str) -> bool:
        """Search the buffer until that has cost as much as a set of the keys, then build one."""
        if self._set is None:
            self._searches += 1
            if self.in_order and self._searches <= len(self.keys) // 10 // LINES_PER_BISECTION:
                return _bisect(self.keys, key)
            if self._searches <= SCANS_PER_SET:
                return "\n" not in key and (
                    self.keys.startswith(f"{key}\n") or f"\n{key}\n" in self.keys
                )
            self._set = frozenset(lines(self.keys))
        return key in self._set

    def words(self) -> Iterator[str]:
        """Yield each word once, as it is first spelt."""
        seen: set[str] = set()
        for key, spelling in zip(lines(self.keys), lines(self.spellings), strict=True):
            if key not in seen:
                if self.in_order:  # repeats are neighbours, so only one key has to be remembered
                    seen.clear()
                seen.add(key)
                yield spelling

    @property
    def letters(self) -> str:
        """Text with every letter of the keys, perhaps many times, that costs nothing to get."""
        return self.keys

    @property
    def lines(self) -> int:
        """The number of words, repeats included."""
        return self.keys.count("\n")

    def trie(self, poll: Callable[[], None] = lambda: None) -> "CharTrie":
        """Return the python engine's trie, which is built on first use. `poll` may raise."""
        if self._trie is None:
            words = zip(lines(self.keys), lines(self.spellings), strict=True)
            self._trie = build_trie(words, poll)
        return self._trie

    def root(self, poll: Callable[[], None]) -> Node:
        """Return the node of that trie from which `walk` starts. `poll` may raise."""
        if self._root is None:
            self._root = TrieNode(self.trie(poll))
        return self._root

    def packed(self) -> "Trie":
        """Return the native engine's trie. It is built on first use."""
        if self._packed is None:
            from ..kernel.compiled import Trie

            self._packed = Trie(self.keys, self.spellings)
        return self._packed

    def without(self, banned: Collection[str], withhold: Collection[str] = ()) -> "Lexicon":
        """Return the lexicon of the words whose keys are not banned.

        `withhold` has those of the banned keys whose words become its `withheld`.
        """
        if not banned:
            return self
        allowed = bytes(key not in banned for key in lines(self.keys))
        keys = join_lines(compress(lines(self.keys), allowed))
        spellings = (
            keys
            if self.spellings is self.keys
            else join_lines(compress(lines(self.spellings), allowed))
        )
        remaining = Lexicon(keys, spellings, self.in_order)
        if withhold:
            is_withheld = map(withhold.__contains__, lines(self.keys))
            remaining.withheld = join_lines(compress(lines(self.spellings), is_withheld))
        return remaining

    def excerpt(self, board: Outline) -> "Lexicon | None":
        """Return a small lexicon with every word that can be on the board.

        Return None if this one is the better choice, as it always is once it is `loaded`.
        """
        return None

    def excerpt_for(self, keys: Collection[str]) -> "Lexicon":
        """Return a lexicon that agrees with this one on these keys: itself, once it is `loaded`."""
        return self

    def keep_packed(self) -> None:
        """Trade time for memory: if the words are not `loaded`, read them again for each board."""
        self.stays_packed = not self.loaded

    def parts(self, board: Outline | None = None) -> Iterator["Lexicon"]:
        """Yield all the words, in lexicons that are small if this one `stays_packed`.

        With a board, words that cannot be on it may be left out.
        """
        yield self

    def narrowed(
        self, letters: Collection[str] | None, shortest: int, longest: int, poll: Callable[[], None]
    ) -> dict[str, str]:
        """Return key and spelling of the words of these lengths that use only `letters`.

        None allows any letters.
        """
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
                first = (
                    dict(zip(keys.split("\n")[-2::-1], aligned[::-1], strict=True)) if found else {}
                )
                shown = [first[key] for key in found]
            for key, spelling in zip(found, shown, strict=True):
                words.setdefault(key, spelling)
        return words


def _bisect(keys: str, key: str) -> bool:
    low, high = 0, len(keys)
    while low < high:
        start = keys.rfind("\n", 0, (low + high) // 2) + 1
        end = keys.index("\n", start)
        if keys[start:end] == key:
            return True
        low, high = (end + 1, high) if keys[start:end] < key else (low, start)
    return False
