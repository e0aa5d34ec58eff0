"""A prefix trie that is built only where a search goes.

A trace must start at once, and it needs every prefix of the list: also those of words that are not
on the board. Building the whole `pygtrie` trie first would take many seconds for a long list.

Each node holds its words as one buffer, a word on each line. When a search first reaches the node,
it divides those lines among its children. A line is a key, such as "cafe". If the list's
spellings differ from its keys, a tab and the spelling follow.
"""

import re
from collections import defaultdict

from ..text.buffers import chunks, join_lines, lines
from .lexicon import Lexicon
from .trie import Node

KEY_LETTER = r"[^\t\n]"


def lazy_root(lexicon: Lexicon, min_length: int) -> Node:
    """Return the root of the trie of the words that have at least `min_length` letters.

    It has the nodes that `pygtrie` would have for those words, in the same order. Only one thread
    may use it.
    """
    entries = lexicon.keys
    if lexicon.spellings is not lexicon.keys:
        pairs = zip(lines(lexicon.keys), lines(lexicon.spellings), strict=True)
        entries = join_lines(map("\t".join, pairs))
    return _LazyNode("", entries, min_length)


class _LazyNode(Node):
    """A prefix, and the lines of the words that start with it."""

    __slots__ = ("_entries", "_min_length")

    def __init__(self, prefix: str, entries: str, min_length: int) -> None:
        is_long_enough = len(prefix) >= min_length
        super().__init__(prefix, _first_spelling(prefix, entries) if is_long_enough else "")
        self._entries = entries
        self._min_length = min_length

    def _make_children(self) -> dict[str, Node]:
        # In a sorted list, one match takes all the lines of a child that are in the chunk.
        neighbouring_lines = re.compile(
            rf"""
            ^(?={KEY_LETTER}{{{self._min_length}}})               # a word that is long enough,
            (?P<prefix>{KEY_LETTER}{{{len(self.prefix) + 1}}}) .*\n  # which has a next letter,
            (?: (?P=prefix) .*\n )*                               # and the next words with it
            """,
            re.MULTILINE | re.VERBOSE,
        )
        parts: dict[str, list[str]] = defaultdict(list)
        for chunk in chunks(self._entries):
            for match in neighbouring_lines.finditer(chunk):
                parts[match["prefix"]].append(match[0])
        self._entries = ""  # so that each word is in memory once
        return {
            prefix[-1]: _LazyNode(prefix, "".join(part), self._min_length)
            for prefix, part in parts.items()
        }


def _first_spelling(key: str, entries: str) -> str:
    """Return how a key is first spelled among lines that all start with it, or "" if it is not."""
    whole_key = rf"^{KEY_LETTER}{{{len(key)}}}(?:\t(?P<spelling>.*))?$"
    match = re.search(whole_key, entries, re.MULTILINE)
    return (match["spelling"] or key) if match else ""
