"""Whether the text around a block may be a part of the same board.

If so, the block is rejected: taking it would drop a row or some cells.
"""

import re

from ..attempt import ParsedBoard
from .blocks import Block
from .lines import LONE_LETTERS, is_mostly_capitals, is_split_into_cells

NEARBY = 80  # how many characters on each side of a block are looked at
WORD_BEFORE = r"\b(?P<word>[^\W\d_]++)[\s,;|/-]*+\Z"
WORD_AFTER = r"[\s,;|/-]*+(?P<word>[^\W\d_]++)\b"


class Neighbours:
    """Looks at the text around the blocks of one message."""

    def __init__(self, message: str) -> None:
        self._message = message
        self._lone_letters = list(re.finditer(LONE_LETTERS, message))

    def may_continue(self, block: Block, board: ParsedBoard) -> bool:
        """Return whether something outside `block` may belong to the `board` that it makes."""
        if block.is_json_object:
            return False
        before = self._message[max(block.start - NEARBY, 0) : block.start]
        after = self._message[block.end : block.end + NEARBY]
        is_stack = "\n" in block.text
        if is_stack and board.is_large_square:
            return _touches_row_of_cells(block, before, after)
        touches_slash = before.rstrip(" ").endswith("/") or after.lstrip(" ").startswith("/")
        if touches_slash or self._has_lone_letters_outside(block):
            return True
        return not board.is_large_square and _touches_word_like_a_row(block, board, before, after)

    def _has_lone_letters_outside(self, block: Block) -> bool:
        """Return whether there is text like "a b" anywhere before or after the block."""
        if not self._lone_letters:
            return False
        first, last = self._lone_letters[0], self._lone_letters[-1]
        return first.end() <= block.start or last.start() >= block.end


def _touches_row_of_cells(block: Block, before: str, after: str) -> bool:
    """Return whether a stack of rows like "c a t" has another such line above or below it.

    Beside numbered rows that line does not count, because it may name the columns.
    """
    has_row_numbers = any(map(str.isdigit, "".join(block.decoration)))
    if has_row_numbers or not is_split_into_cells(block.text):
        return False
    row_above = re.search(rf"{LONE_LETTERS}\n\Z", before)
    row_below = re.match(rf"\n{LONE_LETTERS}", after)
    return bool(row_above or row_below)


def _touches_word_like_a_row(block: Block, board: ParsedBoard, before: str, after: str) -> bool:
    """Return whether the word before or after a block could be one more row or cell."""
    touching = filter(None, [re.search(WORD_BEFORE, before), re.match(WORD_AFTER, after)])
    in_capitals = is_mostly_capitals(block.text)
    in_same_case = [match for match in touching if is_mostly_capitals(match["word"]) == in_capitals]
    lengths = [len(match["word"]) for match in in_same_case]
    if is_split_into_cells(block.text):
        return 1 in lengths
    one_is_on_same_line = any("\n" not in match.group() for match in in_same_case)
    if one_is_on_same_line and _is_words_on_one_line(block.text):
        return True  # in "PERS LATG SINE TE", the last word is a mistyped row
    return board.width in lengths


def _is_words_on_one_line(text: str) -> bool:
    """Return whether `text` is like "PERS LATG SINE", where nothing marks the last row."""
    has_clear_rows = any(char in text for char in "\n/\"'")
    has_separator = any(char in text for char in " ,;|-")
    return has_separator and not has_clear_rows
