"""Working on millions of lines in one string, without making a string of every line at once."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

CHUNK = 2**15  # characters: few enough to stay in the processor's cache
BATCH = 2**12  # lines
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
    """Yield the lines of a buffer, without their ends."""
    return chain.from_iterable(chunk.removesuffix("\n").split("\n") for chunk in chunks(buffer))


def join_lines(items: Iterable[str]) -> str:
    """Return a buffer with each item on an ended line."""
    remaining = iter(items)
    batches = iter(lambda: list(islice(remaining, BATCH)), [])
    return "".join("\n".join(batch) + "\n" for batch in batches)


def characters(text: str) -> set[str]:
    """Return `set(text)`, several times faster for long text."""
    if len(text) < CHUNK:
        return set(text)
    # A class of characters above U+FFFF is matched one by one, so those are left for the set.
    found = {char for char in text[:: len(text) // 4000] if char <= "\uffff"}
    common = re.compile(f"[{re.escape(''.join(sorted(found | {text[0]})))}]+")
    for start in range(0, len(text), CHUNK):
        found.update(common.sub("", text[start : start + CHUNK]))
    return found | {text[0]}
