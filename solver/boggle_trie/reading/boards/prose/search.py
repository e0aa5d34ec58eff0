"""Choosing the one board among the blocks of a message."""

import re

from ....errors import InputError
from ....notation.tiles import WILDCARD
from ....notes import Wording, message_of
from ...document import FENCE
from ..attempt import SEVERAL_BOARDS, Found
from .blocks import Block, Candidate, Message, Rank, Reader
from .inline import blocks_in_line, lists_in
from .lines import is_cells
from .stacks import best_in_stack, stacks_in

SLASHED_CHOICE = r"(?<![^\s,;|])[^\W\d_](?:/[^\W\d_]){1,3}(?![^\s,;|])"  # A/E, for [A|E]
ROW_LETTER_OR_MARKS = rf"\w\.|[\W_]*+|{FENCE}"
MOST_MISTAKES = 3  # letters, by which a mistyped board differs in length from a right one

MAY_BE_CHOICE = Wording("may-be-choice", "{message}", "if {theirs!q} is one tile, write [{ours}]")


def board_in(text: str, read: Reader, error: InputError) -> Found:
    """Return the one board in a message that is not a board as a whole.

    Raise InputError if it has several or a mistyped one; raise `error` if it has none.
    """
    message = Message(text, read)
    try:
        best = _only_best(message) or error
    except InputError as refusal:
        best = refusal
    if isinstance(best, InputError):
        raise _with_hint(best, text) from None
    return _with_rest_skipped(message, best)


def square_in(text: str, read: Reader, whole: Found) -> Found | None:
    """Return the square in a text, if that is a better reading than `whole`, which is all of it.

    It is better if it is larger, or if `whole` is the same square with words or Markdown as cells.
    """
    message = Message(text, read)
    try:
        best = _only_best(message)
    except InputError:
        return None
    if not best or not isinstance(best.outcome, Found) or not best.is_square:
        return None
    is_larger = len(best.outcome.tiles) > len(whole.tiles)
    is_cleaner = whole.size[0] != whole.size[1] and _keeps_every_cell(message, best, whole)
    return _with_rest_skipped(message, best) if is_larger or is_cleaner else None


def _only_best(message: Message) -> Candidate | None:
    """Return the candidate of the highest rank, or None if there are no candidates.

    Raise InputError if that one is mistyped, or if there is a second board.
    """
    if message.text.count("[") != message.text.count("]"):
        return None  # a list has lost its end, and perhaps some rows
    candidates = _candidates(message)
    best = max(candidates, key=lambda candidate: candidate.rank, default=None)
    if best is None or best.rank == Rank.LONG_WORD:
        return None
    if isinstance(best.outcome, InputError):
        raise best.outcome
    rivals = [each.outcome for each in candidates if each.rank == best.rank]
    boards = {(found.size, found.tiles) for found in rivals if isinstance(found, Found)}
    mistyped = [each.block for each in candidates if isinstance(each.outcome, InputError)]
    has_mistyped_rival = any(_is_second_board(message.text, each, best.block) for each in mistyped)
    if len(boards) > 1 or has_mistyped_rival:
        raise SEVERAL_BOARDS.error(reason="")
    return best


def _candidates(message: Message) -> list[Candidate]:
    """Return what comes of each list, each stack of rows, and each block inside another line."""
    lists = list(lists_in(message.text))
    candidates = [message.try_block(block) for block in lists]
    text = _with_blocks_hidden(message.text, lists)
    for may_be_rows, lines in stacks_in(text):
        stack = best_in_stack(message, lines) if may_be_rows else None
        candidates.append(stack)
        if stack is None or stack.rank == Rank.MISTYPED:
            for line in lines:
                blocks = blocks_in_line(text[line.start : line.end], line.start)
                candidates += map(message.try_block, blocks)
    return [candidate for candidate in candidates if candidate]


def _with_blocks_hidden(text: str, blocks: list[Block]) -> str:
    """Return `text` with a symbol for each character of the blocks, but for their line ends."""
    characters = list(text)
    for block in blocks:
        characters[block.start : block.end] = re.sub(".", "!", block.text)
    return "".join(characters)


def _is_second_board(text: str, block: Block, board: Block) -> bool:
    """Return whether a mistyped block stands right beside a one-word board, and is as long."""
    between = text[min(block.end, board.end) : max(block.start, board.start)]
    is_as_long = abs(len(block.text) - len(board.text)) <= MOST_MISTAKES
    return (
        is_as_long
        and not re.search(r"\s", block.text + board.text)
        and not between.strip(" \t\n,;|")
    )


def _keeps_every_cell(message: Message, square: Candidate, whole: Found) -> bool:
    """Return whether a square from a message leaves out nothing that could be a cell.

    It may leave out Markdown, row letters, lines of words, and what `whole` skipped too. That is
    the reading of the whole text as one board.
    """
    assert isinstance(square.outcome, Found)
    # If one star was read as a wildcard, another may not be dropped as Markdown.
    has_star_for_wildcard = WILDCARD in square.outcome.tiles and WILDCARD not in message.text
    if has_star_for_wildcard and "*" in square.marks:
        return False
    lines = set(message.text.split("\n"))
    skipped_by_whole = {piece.strip(" :") for piece in whole.attempt.skipped}
    return all(
        piece.strip(" :") in skipped_by_whole
        or re.fullmatch(ROW_LETTER_OR_MARKS, piece.strip())
        or (piece in lines and _is_ordinary_words(piece))
        for piece in message.left_out(square)
    )


def _is_ordinary_words(line: str) -> bool:
    """Return whether a line is like "haha" or "I need a hand", unlike "T,," or "SquT"."""
    words = line.strip(" .?").split()
    are_words = all(
        word.isalpha() and (word.isupper() or word[1:] == word[1:].lower()) for word in words
    )
    return are_words and not is_cells(line)


def _with_rest_skipped(message: Message, candidate: Candidate) -> Found:
    assert isinstance(candidate.outcome, Found)
    candidate.outcome.attempt.skipped += message.left_out(candidate)
    return candidate.outcome


def _with_hint(error: InputError, text: str) -> InputError:
    """Return the error with our spelling of an either/or tile, if the text seems to have one."""
    choice = re.search(SLASHED_CHOICE, text)
    if not choice:
        return error
    ours = choice[0].replace("/", "|")
    return MAY_BE_CHOICE.error(message=message_of(error), theirs=choice[0], ours=ours)
