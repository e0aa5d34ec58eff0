"""A small tokenizer: it cuts text into named pieces, from left to right, in linear time."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Token(NamedTuple):
    """A piece of text, and where it is."""

    kind: str
    text: str
    start: int
    end: int


class Tokenizer:
    """Takes a pattern for each kind of token. At each place, the first kind that matches wins.

    Any `gap` before a token is skipped. A character that no pattern matches is of the kind "other".
    """

    def __init__(self, *, gap: str, **patterns: str) -> None:
        kinds = [f"(?P<{kind}>{pattern})" for kind, pattern in patterns.items()]
        self._pattern = rf"(?:{gap})*+(?:{'|'.join(kinds)}|(?P<other>(?s:.))|\Z)"

    def tokens(self, text: str) -> Iterator[Token]:
        """Yield the tokens of `text`."""
        for match in re.finditer(self._pattern, text):
            if kind := match.lastgroup:  # there is none after a gap at the very end
                yield Token(kind, match[kind], match.start(kind), match.end())
