"""The loader, the trie, and the word lists that come with the package."""

from ..runtime.pickles import moved_names

__getattr__ = moved_names("dictionary")
