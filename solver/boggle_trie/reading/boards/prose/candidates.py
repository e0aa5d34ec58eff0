"""Reading the blocks of a message, and ranking each by how surely it was meant as a board."""

import re
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from ....errors import InputError
from ..attempt import SHORTEST_USUAL_SIDE, ParsedBoard
from .blocks import Block
from .neighbours import Neighbours

ReadBoard: TypeAlias = Callable[[str], ParsedBoard]  # reads all of a text, or raises InputError

ONLY_WORDS = r"(?:[\s,]*+[^\W\d]{2,}+)++"  # "you can see", with no digit, symbol or lone letter
START_OF_SENTENCE = "[A-Z][^u]"  # "Qu" is more likely the first tile of a board


class Rank(IntEnum):
    """How surely a block was meant as a board. The highest rank wins."""

    LONG_WORD = 0  # it makes no board, and may be a mistyped run or a word like "congratulations"
    POSSIBLE = 1  # it makes a board, but is tiny or looks like ordinary words
    MISTYPED = 2  # it has three rows or more, which make no board
    SURE = 3  # it makes a board, and does not look like ordinary words


class Candidate(NamedTuple):
    """A block, with the board that it makes or the error that it gives."""

    block: Block
    rank: Rank
    outcome: ParsedBoard | InputError
    marks: tuple[str, ...] = ()  # Markdown and punctuation that were left out of the board

    @property
    def is_large_square(self) -> bool:
        """Whether it makes a square of 3x3 or more."""
        return isinstance(self.outcome, ParsedBoard) and self.outcome.is_large_square

    def board(self) -> ParsedBoard:
        """Return the board that the block makes, or raise its InputError."""
        if isinstance(self.outcome, InputError):
            raise self.outcome
        return self.outcome


class Message:
    """A text that has a board among other words."""

    def __init__(self, text: str, read: ReadBoard) -> None:
        self.text = text
        self._read = read
        self._neighbours = Neighbours(text)

    def try_block(self, block: Block) -> Candidate | None:
        """Return what a block makes, or None if it is clearly not a board.

        If several of its variants make a board, a square wins, and then the first.
        """
        candidates = []
        error_as_written = None
        for variant in block.variants():
            try:
                board = self._read(variant)
            except InputError as error:
                if variant == block.text:
                    error_as_written = error
                continue
            rank = _rank_of(block, board)
            if rank is not None and not self._neighbours.may_continue(block, board):
                candidates.append(Candidate(block, rank, board, block.marks_missing_from(variant)))
        if candidates:
            return max(candidates, key=lambda candidate: candidate.is_large_square)
        return _failed_candidate(block, error_as_written) if error_as_written else None

    def left_out(self, candidate: Candidate) -> list[str]:
        """Return all the pieces of the message that are not in the candidate's board."""
        block = candidate.block
        before, after = self.text[: block.start], self.text[block.end :]
        return [*before.split("\n"), *block.decoration, *candidate.marks, *after.split("\n")]


def _failed_candidate(block: Block, error: InputError) -> Candidate | None:
    """Return a candidate for a block that makes no board, if it may be a mistyped one."""
    if block.has_three_rows:
        return Candidate(block, Rank.MISTYPED, error)
    if block.text.isalpha():
        return Candidate(block, Rank.LONG_WORD, error)
    return None


def _rank_of(block: Block, board: ParsedBoard) -> Rank | None:
    """Return how surely the `board` that a block makes was meant, or None if it is by chance."""
    if block.is_json_object:
        return Rank.SURE
    text = block.without_markdown()
    shorter_side = min(board.size)
    if not text.isupper() and re.fullmatch(ONLY_WORDS, text):
        return _rank_of_ordinary_words(text, shorter_side)
    if shorter_side == 1:
        return None
    return Rank.SURE if shorter_side >= SHORTEST_USUAL_SIDE else Rank.POSSIBLE


def _rank_of_ordinary_words(text: str, shorter_side: int) -> Rank | None:
    """Return the rank of text like "you can see", which makes a board but may be a sentence."""
    if shorter_side < SHORTEST_USUAL_SIDE:
        return None
    if "\n" in text:
        return Rank.SURE
    if re.match(START_OF_SENTENCE, text):
        return None
    is_longer_than_a_word = " " not in text and shorter_side > SHORTEST_USUAL_SIDE
    return Rank.SURE if is_longer_than_a_word else Rank.POSSIBLE
