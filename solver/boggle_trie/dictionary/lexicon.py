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
CHARACTERS_PER_BISECTION = 500  # a bisection costs as much as putting this much text in a set

# A board, cell by cell: the texts that the tile can spell, where "" is any one letter, and the
# numbers of its neighbours.
Outline: TypeAlias = Iterable[tuple[Sequence[str], Sequence[int]]]


class Lexicon:
    """Two aligned buffers: the folded keys, and the spellings to show.

    A *buffer* is one string in which each word is followed by a newline. A list of strings would
    double the time of a one-off solve. The words may be in any order. If a key repeats, its first
    spelling is shown.
    """

    loaded = True  # whether all its words are in memory; if not, `keys` and `spellings` read them
    stays_packed = False  # whether it is searched in `parts`, so that it is never `loaded`
    # The keys that the family filter excludes, whether or not the word lists had them.
    offensive: frozenset[str] = frozenset()
    # The spellings of words that were removed, but whose letters still count when dice are made.
    withheld = ""
    # The next four are built on first use. Two threads may both build one, which does no harm. A
    # lock could make a thread wait past its deadline.
    _trie: "CharTrie | None" = None
    _root: Node | None = None
    _kernel_trie: "Trie | None" = None
    _set: frozenset[str] | None = None
    _searches = 0  # how many keys have been looked up without `_set`
    # The native engine's tables of letter sums for this trie, by the letter values of a game.
    value_tables: Mapping[frozenset[tuple[str, int]], Any] = {}

    def __init__(self, keys: str, spellings: str, in_order: bool = False) -> None:
        self.keys = keys
        # Equal buffers become one object, so that `spellings is keys` is a quick test.
        self.spellings = keys if spellings == keys else spellings
        self.in_order = in_order  # whether the keys are known to be sorted

    @classmethod
    def of(cls, words: dict[str, str]) -> "Lexicon":
        """Return the lexicon of a mapping from key to spelling."""
        return cls("\n".join([*words, ""]), "\n".join([*words.values(), ""]))

    def __reduce__(self) -> tuple[Any, ...]:
        return Lexicon, (self.keys, self.spellings, self.in_order), {"withheld": self.withheld}

    def __contains__(self, key: str) -> bool:
        """Return whether `key` is a word.

        The first lookups search the buffer. Once they have cost as much as making a set of the
        keys, a set is made for all later ones.
        """
        if self._set is None:
            self._searches += 1
            if self.in_order and self._searches <= len(self.keys) // CHARACTERS_PER_BISECTION:
                return _find_by_bisection(self.keys, key)
            if self._searches <= SCANS_PER_SET:
                return _find_by_scanning(self.keys, key)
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
        """Some text that has every letter of the keys, perhaps many times. It is quick to get."""
        return self.keys

    @property
    def line_count(self) -> int:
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

    def kernel_trie(self) -> "Trie":
        """Return the native engine's trie. It is built on first use."""
        if self._kernel_trie is None:
            from ..kernel.compiled import Trie

            self._kernel_trie = Trie(self.keys, self.spellings)
        return self._kernel_trie

    def without(self, banned: Collection[str], withhold: Collection[str] = ()) -> "Lexicon":
        """Return the lexicon of the words whose keys are not banned.

        `withhold` has some of the banned keys. Their spellings become the result's `withheld`.
        """
        if not banned:
            return self
        allowed = bytes(key not in banned for key in lines(self.keys))
        keys = join_lines(compress(lines(self.keys), allowed))
        spellings = keys
        if self.spellings is not self.keys:
            spellings = join_lines(compress(lines(self.spellings), allowed))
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
        """Return a lexicon that agrees with this one on these keys. If `loaded`, it is this one."""
        return self

    def keep_packed(self) -> None:
        """Save memory: if the words are not yet `loaded`, read them again for each board."""
        self.stays_packed = not self.loaded

    def parts(self, board: Outline | None = None) -> Iterator["Lexicon"]:
        """Yield all the words, in lexicons that are small if this one `stays_packed`.

        With a board, words that cannot be on it may be left out.
        """
        yield self

    def narrowed(
        self, letters: Collection[str] | None, shortest: int, longest: int, poll: Callable[[], None]
    ) -> dict[str, str]:
        """Return the spelling, by key, of each word of these lengths that uses only `letters`.

        None allows any letters. `poll` may raise to stop the work.
        """
        if shortest > longest or (letters is not None and not letters):
            return {}
        letter = "." if letters is None else f"[{re.escape(''.join(sorted(letters)))}]"
        fitting = re.compile(f"\n({letter}{{{shortest},{longest}}}+)(?=\n)")
        words: dict[str, str] = {}
        spellings = lines(self.spellings)
        for keys in chunks(self.keys):
            poll()
            found = fitting.findall("\n" + keys)
            shown = found
            if self.spellings is not self.keys:
                aligned_spellings = list(islice(spellings, keys.count("\n")))
                shown = _first_spellings(found, keys, aligned_spellings)
            for key, spelling in zip(found, shown, strict=True):
                words.setdefault(key, spelling)
        return words


def _first_spellings(wanted: list[str], keys: str, spellings: list[str]) -> list[str]:
    """Return the first spelling of each wanted key. `spellings` matches the lines of `keys`."""
    if not wanted:
        return []
    key_lines = keys.removesuffix("\n").split("\n")
    # A dict keeps the last value of a repeated key, so fill it backwards.
    spelling_of = dict(zip(reversed(key_lines), reversed(spellings), strict=True))
    return [spelling_of[key] for key in wanted]


def _find_by_scanning(keys: str, key: str) -> bool:
    """Return whether a key is a line of a buffer."""
    return "\n" not in key and (keys.startswith(f"{key}\n") or f"\n{key}\n" in keys)


def _find_by_bisection(keys: str, key: str) -> bool:
    """Return whether a key is a line of a sorted buffer."""
    low, high = 0, len(keys)
    while low < high:
        start = keys.rfind("\n", 0, (low + high) // 2) + 1
        end = keys.index("\n", start)
        line = keys[start:end]
        if line == key:
            return True
        if line < key:
            low = end + 1
        else:
            high = start
    return False
