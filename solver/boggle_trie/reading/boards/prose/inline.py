"""Boards inside a line of a message, and lists from a program anywhere in it."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...json_text import json_if_valid
from ...tokens import Token
from .blocks import Block
from .lines import TILE, TOKENIZER

SHORTEST_RUN = 15  # tiles: a 4x4 with one missing, which is longer than nearly all words
NO_GAP = "(?!)"  # this pattern never matches, so a group has only one word
LIST_START = r"""[\[{]\s*+[\["']"""  # [[ or [" or {"
# Nine letters are usually just a word. Beside a number, they may be a 3x3 board.
RUN_BESIDE_NUMBER = rf"""(?x)
    (?: {TILE} ){{9}} (?= \W++ \d )                       # catdoghen: 12
  | \d++ [.)] [ ] (?P<numbered> (?: {TILE} ){{9}} ) $     # 1. catdoghen
"""


class InlineStyle(NamedTuple):
    """A way to write a board on one line: several words of one kind, with gaps of one kind."""

    example: str
    fits_word: Callable[[str], object]
    gap: str  # a pattern for what is between two words
    fewest_words: int


def _tiles_in(word: str) -> int:
    """Return the number of tiles in a word, with Qu as one."""
    return len(re.findall(f"[Qq][Uu]|{TILE}", word))


def _without_marks(word: str) -> str:
    """Return a word without Markdown around it, and without the end of a sentence."""
    return word.strip("*_").rstrip(".?")


def _has_length(word: str, length: int) -> bool:
    """Return whether a word has `length` tiles, with or without Markdown and a full stop."""
    bare = _without_marks(word)
    return length in (len(bare), _tiles_in(bare), _tiles_in(word))


def _is_in_capitals(word: str) -> bool:
    without_bonuses = re.sub(r":\w\w", "", word)
    return _tiles_in(word) > 2 and without_bonuses.replace("Qu", "Q").isupper()


def _is_one_tile(word: str) -> bool:
    return _tiles_in(word) == 1 or _tiles_in(_without_marks(word)) == 1


ROWS_BETWEEN_SLASHES = InlineStyle("cat/dog/hen", lambda word: True, r"-*+(?: ?/ ?-*+)?", 2)
STYLES = (
    InlineStyle("c a t d o g h e n", _is_one_tile, r"(?: ?[,;/|] ?| |-(?=[ ,;/|]))++", 9),
    ROWS_BETWEEN_SLASHES,
    InlineStyle("perslatgsineters", lambda word: _tiles_in(word) >= SHORTEST_RUN, NO_GAP, 1),
    InlineStyle("CAT DOG HEN", _is_in_capitals, r"[ ,;|-]++", 3),
    InlineStyle("pers latg sine ters", lambda word: _has_length(word, 4), ",? ", 4),
    InlineStyle("rstcs deiae gnlrp eates mssid", lambda word: _has_length(word, 5), ",? ", 5),
)


def blocks_in_line(line: str, offset: int) -> Iterator[Block]:
    """Yield the parts of a line that have one of the `STYLES`. It is at `offset` in its message."""
    words = _words_of(line)
    taken: set[Token] = set()
    for style in STYLES:
        for group in _groups(line, [word for word in words if word not in taken], style):
            start, end = group[0].start, group[-1].end
            if style is ROWS_BETWEEN_SLASHES:
                if "/" not in line[start:end]:
                    continue
                start, end = _with_outer_dashes(line, start, end)
            taken.update(group)
            yield Block(offset + start, offset + end, line[start:end])
    if match := re.match(RUN_BESIDE_NUMBER, line):
        start, end = match.span("numbered") if match["numbered"] else match.span()
        yield Block(offset + start, offset + end, line[start:end])


def lists_in(text: str) -> Iterator[Block]:
    """Yield each JSON object; or, if there is none, each list such as ["CAT", "DOG"].

    Those with only white space or commas between them are one block.
    """
    objects = [
        (start, end) for start, end in _outer_brackets(text, "{}") if _is_json(text[start:end])
    ]
    spans: list[tuple[int, int]] = []
    previous_end = 0
    for start, end in objects or _outer_brackets(text, "[]"):
        if not re.compile(LIST_START).match(text, start):
            continue
        if spans and not text[previous_end:start].strip(" \t\n,"):
            start, _ = spans.pop()
        spans.append((start, end))
        previous_end = end
    for start, end in spans:
        yield Block(start, end, text[start:end])


def _words_of(line: str) -> list[Token]:
    """Return the words of a line, without the "s" of "it's", which would be taken for a tile."""
    words = [token for token in TOKENIZER.tokens(line) if token.kind == "word"]
    return [word for word in words if not _touches_text(line, word)]


def _touches_text(line: str, word: Token) -> bool:
    """Return whether a digit is right beside a word, or an apostrophe and more letters."""
    before, after = line[max(word.start - 2, 0) : word.start], line[word.end : word.end + 2]
    return bool(re.search(r"(?:\d|\w')$", before) or re.match(r"\d|'\w", after))


def _groups(line: str, words: list[Token], style: InlineStyle) -> list[list[Token]]:
    """Return each longest series of neighbouring words that is in the style."""
    gap = re.compile(style.gap)
    groups: list[list[Token]] = []
    previous_end = 0
    for word in words:
        if not style.fits_word(word.text):
            continue
        if groups and gap.fullmatch(line, previous_end, word.start):
            groups[-1].append(word)
        else:
            groups.append([word])
        previous_end = word.end
    return [group for group in groups if len(group) >= style.fewest_words]


def _with_outer_dashes(line: str, start: int, end: int) -> tuple[int, int]:
    """Return a span with the dashes that touch it, which may be holes, as in "-at/do-"."""
    while start > 0 and line[start - 1] == "-":
        start -= 1
    while end < len(line) and line[end] == "-":
        end += 1
    return start, end


def _is_json(text: str) -> bool:
    return json_if_valid(text, "the board") is not None


def _outer_brackets(text: str, pair: str) -> Iterator[tuple[int, int]]:
    """Yield the span of each `pair` of brackets, such as "[]", that is inside no other."""
    opening = pair[0]
    depth = start = 0
    for bracket in re.finditer(f"[{re.escape(pair)}]", text):
        if bracket.group() == opening:
            if depth == 0:
                start = bracket.start()
            depth += 1
        elif depth > 0:
            depth -= 1
            if depth == 0:
                yield start, bracket.end()
