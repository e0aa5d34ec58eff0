"""How large bundled lists are stored: gzipped lines of `prefix ending ending ...`.

Sorted words share long prefixes, so this is about half the size of plain gzip, and one `replace` expands a whole line.
"""

import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from ..buffers import chunks

GZIP_FORMAT = 31
WORDS_A_LINE = 60


def pack(words: Sequence[str]) -> bytes:
    """Return the stored form of words, keeping their order. The same words give the same bytes."""
    return zlib.compress("".join(_lines(words, 0)).encode(), 9, GZIP_FORMAT)


def unpack(data: bytes) -> str:
    """Return the stored words, each on an ended line."""
    return "".join(map(_expand, chunks(zlib.decompress(data, GZIP_FORMAT).decode())))


def _lines(words: Sequence[str], shared: int) -> Iterator[str]:
    """Yield the lines of words that have their first `shared` letters in common."""
    if len(words) <= WORDS_A_LINE:
        columns = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
        prefix = "".join(letters[0] for letters in columns)
        yield " ".join([prefix, *(word.removeprefix(prefix) for word in words)]) + "\n"
    else:
        for _, group in groupby(words, lambda word: word[: shared + 1]):
            yield from _lines(list(group), shared + 1)


def _expand(chunk: str) -> str:
    groups = (line.partition(" ") for line in chunk.splitlines())
    return "".join([prefix + endings.replace(" ", "\n" + prefix) + "\n" for prefix, _, endings in groups])
