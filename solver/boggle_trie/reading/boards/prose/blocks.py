"""Reading one block of a message, and judging how surely it was meant as a board."""

import re
from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from ....errors import InputError
from ..attempt import Found
from .lines import LONE_LETTERS, SYMBOL, is_capitals, is_cells

Reader: TypeAlias = Callable[[str], Found]  # reads a whole text as a board, or raises InputError

BULLET = r"[*#+]++ "
EMPHASIS = r"""(?sx)
    (?<![\w*]) (?P<mark> \*{1,3} | _{1,3} | ~~ )
    (?![*_\s,;|"'/]) (?P<inside> .{1,400}? ) (?<![*_\s,;|"'/])    # a cell does not count: * a *
    (?P=mark) (?![*_])
"""
ONLY_WORDS = r"(?:[\s,]*+[^\W\d]{2,}+)++"
WORD_BEFORE = r"\b(?P<word>[^\W\d_]++)[\s,;|/-]*+\Z"
WORD_AFTER = r"[\s,;|/-]*+(?P<word>[^\W\d_]++)\b"
NEARBY = 80  # characters


class Block(NamedTuple):
    """A part of a message that may be a board."""

    start: int
    end: int
    text: str  # without the decoration of its lines
    decoration: tuple[str, ...] = ()

    @property
    def is_json_object(self) -> bool:
        """Whether it is a JSON object, which says itself where its board starts and ends."""
        return self.text.startswith("{")


class Rank(IntEnum):
    """How surely a block was meant as a board."""

    LONG_WORD = 0  # it makes no grid, and may be a mistyped run or a word like "congratulations"
    POSSIBLE = 1  # it makes a grid, but is tiny or looks like ordinary words
    MISTYPED = 2  # it has three rows or more, which make no grid
    GRID = 3


class Candidate(NamedTuple):
    """A block, and what came of reading it."""

    block: Block
    rank: Rank
    outcome: Found | InputError
    marks: tuple[str, ...] = ()  # Markdown and punctuation that were left out of it

    @property
    def is_square(self) -> bool:
        """Whether it makes a square of 3x3 or more."""
        return isinstance(self.outcome, Found) and self.outcome.is_square


class Message:
    """A text in which blocks are tried."""

    def __init__(self, text: str, read: Reader) -> None:
        self.text = text
        self._read = read
        self._lone_letters = [match.span() for match in re.finditer(LONE_LETTERS, text)]

    def try_block(self, block: Block) -> Candidate | None:
        """Read a block with and without its Markdown, and prefer the reading that is a square.

        Return None if it is plainly not a board.
        """
        plain = _without_markdown(block.text)
        grids, error = [], None
        for spelling in dict.fromkeys([plain, block.text, _without_full_stop(plain)]):
            try:
                found = self._read(spelling)
            except InputError as failure:
                error = failure if spelling == block.text else error
                continue
            rank = Rank.GRID if block.is_json_object else _rank_of(plain, found)
            if rank is not None and not self._leaves_cells_out(block, found):
                marks = tuple(Counter(block.text) - Counter(spelling))
                grids.append(Candidate(block, rank, found, marks))
        if grids:
            return next((grid for grid in grids if grid.is_square), grids[0])
        has_three_rows = max(block.text.count("\n"), block.text.count("/")) > 1
        if error and has_three_rows:
            return Candidate(block, Rank.MISTYPED, error)
        return Candidate(block, Rank.LONG_WORD, error) if error and block.text.isalpha() else None

    def left_out(self, candidate: Candidate) -> list[str]:
        """Return all the pieces of the message that are not in the candidate's board."""
        block = candidate.block
        before, after = self.text[: block.start], self.text[block.end :]
        return [*before.split("\n"), *block.decoration, *candidate.marks, *after.split("\n")]

    def _leaves_cells_out(self, block: Block, found: Found) -> bool:
        """Return whether something outside the block may be a part of the same board."""
        if block.is_json_object:
            return False
        before = self.text[max(block.start - NEARBY, 0) : block.start]
        after = self.text[block.end : block.end + NEARBY]
        is_stack = "\n" in block.text
        if is_stack and found.is_square:
            return _has_row_of_cells_beside(block, before, after)
        touches_slash = before.rstrip(" ").endswith("/") or after.lstrip(" ").startswith("/")
        if touches_slash or self._has_lone_letters_outside(block):
            return True
        return not found.is_square and _has_word_like_a_row_beside(block, found, before, after)

    def _has_lone_letters_outside(self, block: Block) -> bool:
        spans = self._lone_letters
        return bool(spans) and (spans[0][1] <= block.start or spans[-1][0] >= block.end)


def _has_row_of_cells_beside(block: Block, before: str, after: str) -> bool:
    """Return whether single letters touch a stack of cells. Numbered rows may have labels."""
    has_row_numbers = any(map(str.isdigit, "".join(block.decoration)))
    if has_row_numbers or not is_cells(block.text):
        return False
    return bool(re.search(rf"{LONE_LETTERS}\n\Z", before) or re.match(rf"\n{LONE_LETTERS}", after))


def _has_word_like_a_row_beside(block: Block, found: Found, before: str, after: str) -> bool:
    """Return whether the word before or after an oblong block could be one more row or cell."""
    neighbours = [re.search(WORD_BEFORE, before), re.match(WORD_AFTER, after)]
    alike = [
        match
        for match in filter(None, neighbours)
        if is_capitals(match["word"]) == is_capitals(block.text)
    ]
    if is_cells(block.text):
        return any(len(match["word"]) == 1 for match in alike)
    is_words_on_one_line = not re.search(r"[\n/\"']", block.text) and re.search(
        "[ ,;|-]", block.text
    )
    if is_words_on_one_line and any("\n" not in match[0] for match in alike):
        return True  # in "PERS LATG SINE TE", the last word is a mistyped row
    return any(len(match["word"]) == found.size[1] for match in alike)


def _without_markdown(text: str) -> str:
    """Return `text` without emphasis, and without bullets if every line has one."""
    lines = text.split("\n")
    if all(re.match(BULLET, line) for line in lines):
        text = "\n".join(line.partition(" ")[2] for line in lines)
    return re.sub(EMPHASIS, r"\g<inside>", text)


def _without_full_stop(text: str) -> str:
    """Return `text` without the punctuation that may end a sentence."""
    ending = re.match(rf"(?:[.?]|{SYMBOL})*+", text[::-1])
    return text[: len(text) - ending.end()] if ending else text


def _rank_of(text: str, found: Found) -> Rank | None:
    """Return how surely the grid that `text` makes was meant, or None if it is just prose."""
    side = min(found.size)
    if text.isupper() or not re.fullmatch(ONLY_WORDS, text):
        return {1: None, 2: Rank.POSSIBLE}.get(side, Rank.GRID)
    if side < 3:
        return None
    if "\n" in text:
        return Rank.GRID
    if re.match("[A-Z][^u]", text):  # the start of a sentence; Qu may start a board
        return None
    is_one_long_run = " " not in text and side > 3
    return Rank.GRID if is_one_long_run else Rank.POSSIBLE
