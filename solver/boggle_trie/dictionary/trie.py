"""The prefix trie that the python engine searches.

The words are kept in a pygtrie `CharTrie`. Its methods find each prefix by walking down from the
root, but a search wants to go on from the node where it stands. `Node` gives it that step.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from ..runtime.pickles import moved_names

if TYPE_CHECKING:
    from pygtrie import CharTrie

__getattr__ = moved_names("dictionary.trie")

NO_CHILDREN: "dict[str, Node]" = {}  # shared by all the leaves, and never changed


def build_trie(words: Iterable[tuple[str, str]], poll: Callable[[], None]) -> "CharTrie":
    """Return the trie from each key to its first spelling. `poll` may raise to stop the work."""
    from pygtrie import CharTrie

    trie = CharTrie()
    for key, spelling in words:
        poll()
        trie.setdefault(key, spelling)
    return trie


class Node:
    """A prefix of one or more words. `spelling` is empty unless the prefix is itself a word.

    Children are made when a search first reaches the node, because making all the nodes takes
    longer than building the trie. Two threads may both make them, which does no harm.
    `known_children` is None until then; `walk` reads it first, which saves a call for each path.
    """

    __slots__ = ("known_children", "prefix", "spelling")

    def __init__(self, prefix: str, spelling: str) -> None:
        self.prefix = prefix
        self.spelling = spelling
        self.known_children: dict[str, Node] | None = None

    def children(self) -> "dict[str, Node]":
        """Return the node that each next letter leads to."""
        if self.known_children is None:
            self.known_children = self._make_children()
        return self.known_children

    def after(self, letters: str) -> "Node | None":
        """Return the node that these letters lead to, or None if no word goes on with them."""
        node = self
        for letter in letters:
            child = node.children().get(letter)
            if child is None:
                return None
            node = child
        return node

    def without_children(self) -> "Node":
        """Return a node for the same prefix, from which no word goes on."""
        return Node(self.prefix, self.spelling)

    def _make_children(self) -> "dict[str, Node]":
        return NO_CHILDREN  # each subclass reads them from its own kind of trie


class TrieNode(Node):
    """A node of a pygtrie trie. `TrieNode(trie)` is the root."""

    __slots__ = ("_trie",)

    def __init__(self, trie: "CharTrie", prefix: str = "", spelling: str = "") -> None:
        # Most words are spelled as their keys. One string for both saves memory and cache misses.
        super().__init__(spelling if spelling == prefix else prefix, spelling)
        self._trie = trie

    def _make_children(self) -> dict[str, Node]:
        # `traverse` is lazy: it goes only to the children that we iterate over.
        _, _, children = self._trie.traverse(_describe_node, self.prefix)
        nodes: dict[str, Node] = {}
        for letters, spelling, grandchildren in children:
            node = nodes[letters[-1]] = TrieNode(self._trie, self.prefix + letters[-1], spelling)
            if not grandchildren:  # which pygtrie can tell without going there
                node.known_children = NO_CHILDREN
        return nodes


def _describe_node(
    _: object, letters: tuple[str, ...], children: Iterable[Any], spelling: str = ""
) -> tuple[tuple[str, ...], str, Iterable[Any]]:
    """Return what pygtrie's `traverse` tells us about a node."""
    return letters, spelling, children


class OneWordNode(Node):
    """A node of the trie of a single word. `OneWordNode(word)` is the root.

    That trie is a chain, and building it with pygtrie would take longer than searching it.
    """

    __slots__ = ("_word",)

    def __init__(self, word: str, prefix: str = "") -> None:
        super().__init__(prefix, word if prefix == word else "")
        self._word = word

    def _make_children(self) -> dict[str, Node]:
        if self.spelling:
            return NO_CHILDREN
        letter = self._word[len(self.prefix)]
        return {letter: OneWordNode(self._word, self.prefix + letter)}
