"""Reading a collection of words that was passed in code."""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from ..buffers import BATCH
from ..errors import InputError, quote
from ..limits import MAX_FILE_BYTES
from .wordlist import WordList, sift, skipped_remark

SUBJECT = "the collection of words"


def read_collection(words: object) -> WordList:
    """Return the words of any iterable of strings, or of any pygtrie trie. Raise InputError for anything else."""
    items = _items(words)
    pieces = []
    size = 0
    while batch := _next_batch(items):
        pieces.append(_as_lines(batch))
        if (size := size + len(pieces[-1])) > MAX_FILE_BYTES:
            raise InputError(f"{SUBJECT} is over the limit of {MAX_FILE_BYTES:,} characters; pass fewer")
    spellings, skipped = sift("".join(pieces), SUBJECT, digits=True)
    return WordList(spellings, SUBJECT, tuple(skipped_remark(skipped)))


def _items(words: object) -> Iterator[Any]:
    if isinstance(words, str | bytes | bytearray) or not isinstance(words, Iterable):
        raise InputError(
            f"{quote(words)} is not a collection of words; pass a list of them, or a name or path to Dictionary.load"
        )
    pygtrie = sys.modules.get("pygtrie")  # whoever has a trie has imported it
    if pygtrie and isinstance(words, pygtrie.Trie | pygtrie.PrefixSet):
        return map(_spelt_out, words)
    # A set's order changes from run to run, and the first spelling of a word is the one shown.
    return iter(sorted(words, key=str) if isinstance(words, set | frozenset) else words)


def _spelt_out(key: object) -> object:
    """Return the word of a trie's key, which a plain `pygtrie.Trie` gives as a tuple of letters."""
    return "".join(key) if isinstance(key, tuple) and all(isinstance(step, str) for step in key) else key


def _next_batch(items: Iterator[Any]) -> list[Any]:
    try:
        return list(islice(items, BATCH))
    except UnicodeDecodeError:
        raise InputError("the open file is not in the encoding it was opened with; use Dictionary.load") from None


def _as_lines(batch: list[Any]) -> str:
    try:
        text = "\n".join(batch) + "\n"
    except TypeError:
        wrong = next(item for item in batch if not isinstance(item, str))
        raise InputError(f"words must be strings, not {quote(wrong)}; convert each to str") from None
    if text.count("\n") == len(batch):
        return text
    return "".join(word.strip().replace("\n", " ") + "\n" for word in batch)
