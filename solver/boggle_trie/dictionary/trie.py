"""The prefix trie that the python engine searches."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ..runtime.pickles import moved_names

if TYPE_CHECKING:
    from pygtrie import CharTrie

__getattr__ = moved_names("dictionary.trie")


def build_trie(words: Iterable[tuple[str, str]], poll: Callable[[], None]) -> "CharTrie":
    """Return the trie from each key to its first spelling. `poll` may raise to stop the work."""
    from pygtrie import CharTrie

    trie = CharTrie()
    for key, spelling in words:
        poll()
        trie.setdefault(key, spelling)
    return trie
