"""Working on millions of lines in one string, without making a string of every line at once.

Such a string is called a buffer. Each of its lines ends in a line feed.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

CHUNK = 2**15  # characters: few enough to stay in the processor's cache
BATCH = 2**12  # lines that are joined at a time
SAMPLED_CHARACTERS = 4000  # enough to find the common characters of a long text
# White space, and the invisible characters that pasting and joining files leave behind.
PADDING = (
    " \t\r\n\v\f\x1a\xa0\u2002\u2003\u2007\u2009\u200a"
    "\u200b\u200c\u200d\u200e\u200f\u202f\u2060\u3000\ufeff"
)


def chunks(buffer: str) -> Iterator[str]:
    """Yield a buffer in pieces of whole lines."""
    start = 0
    while start < len(buffer):
        end = buffer.find("\n", start + CHUNK) + 1 or len(buffer)
        yield buffer[start:end]
        start = end


def lines(buffer: str) -> Iterator[str]:
    """Yield the lines of a buffer, without their line feeds."""
    return chain.from_iterable(chunk.removesuffix("\n").split("\n") for chunk in chunks(buffer))


def join_lines(items: Iterable[str]) -> str:
    """Return a buffer with one line for each item."""
    remaining = iter(items)
    pieces = []
    while batch := list(islice(remaining, BATCH)):
        pieces.append("\n".join(batch) + "\n")
    return "".join(pieces)


def characters(text: str) -> set[str]:
    """Return `set(text)`, several times faster for long text.

    A pattern deletes the common characters quickly, so only the rare ones are added one by one.
    """
    if len(text) < CHUNK:
        return set(text)
    sample = text[:: len(text) // SAMPLED_CHARACTERS]
    # Characters above U+FFFF make a pattern slow. The first is added so that it is never empty.
    found = {char for char in sample if char <= "\uffff"} | {text[0]}
    common = re.compile(f"[{re.escape(''.join(sorted(found)))}]+")
    for start in range(0, len(text), CHUNK):
        found.update(common.sub("", text[start : start + CHUNK]))
    return found
