"""A part of a message that may be a board, and the ways to read it without Markdown."""

import re
from collections import Counter
from typing import NamedTuple

from .lines import SYMBOL

BULLET = r"[*#+]++ "
EMPHASIS = r"""(?sx)
    (?<! [\w*] ) (?P<mark> \*{1,3} | _{1,3} | ~~ )    # as in **CAT** or _CAT_
    (?! [*_\s,;|"'/] )                                # no separator follows: * a * is three cells
    (?P<inside> .{1,400}? )
    (?<! [*_\s,;|"'/] )
    (?P=mark) (?! [*_] )
"""
END_OF_SENTENCE = rf"(?:[.?]|{SYMBOL})*+"


class Block(NamedTuple):
    """A part of a message that may be a board."""

    start: int
    end: int
    text: str  # without the decoration of its lines
    decoration: tuple[str, ...] = ()

    @property
    def is_json_object(self) -> bool:
        """Whether it is a JSON object, whose syntax shows where its board starts and ends."""
        return self.text.startswith("{")

    @property
    def has_three_rows(self) -> bool:
        """Whether line ends or slashes separate it into three rows or more."""
        return self.text.count("\n") >= 2 or self.text.count("/") >= 2

    def without_markdown(self) -> str:
        """Return the text without emphasis, and without bullets if every line has one."""
        text = self.text
        lines = text.split("\n")
        if all(re.match(BULLET, line) for line in lines):
            text = "\n".join(re.sub(BULLET, "", line, count=1) for line in lines)
        return re.sub(EMPHASIS, r"\g<inside>", text)

    def variants(self) -> list[str]:
        """Return the texts that may be the board, the most likely first.

        A star may be Markdown or a wildcard, and a last dot may end a sentence or be a hole.
        So "**cat/dog**." gives "cat/dog.", "**cat/dog**." and "cat/dog".
        """
        plain = self.without_markdown()
        return list(dict.fromkeys([plain, self.text, _without_end_of_sentence(plain)]))

    def marks_missing_from(self, variant: str) -> tuple[str, ...]:
        """Return each different character that one of the variants leaves out."""
        return tuple(Counter(self.text) - Counter(variant))


def _without_end_of_sentence(text: str) -> str:
    # Matching the reversed text takes linear time. Searching for a match at the end would not.
    ending = re.match(END_OF_SENTENCE, text[::-1])
    return text[: len(text) - ending.end()] if ending else text
