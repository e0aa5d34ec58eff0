"""Choosing the one board among the blocks of a message."""

import re

from ....errors import InputError
from ....notation.tiles import WILDCARD
from ....notes import Wording, message_of
from ...document import FENCE
from ..attempt import SEVERAL_BOARDS, ParsedBoard
from .blocks import Block
from .candidates import Candidate, Message, Rank, ReadBoard
from .inline import blocks_in_line, lists_in
from .lines import is_split_into_cells
from .stacks import best_in_stack, stacks_in

SLASHED_CHOICE = r"(?<![^\s,;|])[^\W\d_](?:/[^\W\d_]){1,3}(?![^\s,;|])"  # A/E, for [A|E]
ROW_LETTER_OR_MARKS = rf"\w\.|[\W_]*+|{FENCE}"
MOST_MISTAKES = 3  # a mistyped board has at most this many letters too many or too few

MAY_BE_CHOICE = Wording("may-be-choice", "{message}", "if {theirs!q} is one tile, write [{ours}]")


def board_in(text: str, read: ReadBoard, error: InputError) -> ParsedBoard:
    """Return the one board in a message that is not a board as a whole.

    Raise InputError if it has several or a mistyped one; raise `error` if it has none.
    """
    message = Message(text, read)
    try:
        best = _only_best(message)
    except InputError as refusal:
        raise _with_hint(refusal, text) from None
    if best is None:
        raise _with_hint(error, text) from None
    return _with_rest_skipped(message, best)


def square_in(text: str, read: ReadBoard, whole: ParsedBoard) -> ParsedBoard | None:
    """Return a square from a part of `text`, if that is a better reading than `whole`; or None.

    `whole` is the board that all of the text makes. The square is better if it is larger, or if
    `whole` is the same square with words or Markdown as extra cells.
    """
    message = Message(text, read)
    try:
        best = _only_best(message)
    except InputError:
        return None
    if best is None or not best.is_large_square:
        return None
    is_larger = len(best.board().tiles) > len(whole.tiles)
    is_cleaner = whole.is_oblong and _keeps_every_cell(message, best, whole)
    return _with_rest_skipped(message, best) if is_larger or is_cleaner else None


def _only_best(message: Message) -> Candidate | None:
    """Return the candidate of the highest rank, or None if nothing looks like a board.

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
    if any(_is_second_board(message.text, other, best) for other in candidates):
        raise SEVERAL_BOARDS.error(reason="")
    return best


def _candidates(message: Message) -> list[Candidate]:
    """Return the candidates among the lists, the stacks, and the blocks inside other lines."""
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
    """Return `text` with "!" for each character of the blocks, except their line ends."""
    characters = list(text)
    for block in blocks:
        characters[block.start : block.end] = re.sub(".", "!", block.text)
    return "".join(characters)


def _is_second_board(text: str, other: Candidate, best: Candidate) -> bool:
    """Return whether `other` is a different board of the same rank as `best`, or a mistyped one."""
    if isinstance(other.outcome, InputError):
        return _is_mistyped_board_beside(text, other.block, best.block)
    other_board, best_board = other.board(), best.board()
    is_same = other_board.size == best_board.size and other_board.tiles == best_board.tiles
    return other.rank == best.rank and not is_same


def _is_mistyped_board_beside(text: str, mistyped: Block, board: Block) -> bool:
    """Return whether two blocks without spaces are side by side, and about equally long."""
    between = text[min(mistyped.end, board.end) : max(mistyped.start, board.start)]
    are_side_by_side = not between.strip(" \t\n,;|")
    have_spaces = re.search(r"\s", mistyped.text + board.text)
    are_equally_long = abs(len(mistyped.text) - len(board.text)) <= MOST_MISTAKES
    return are_side_by_side and are_equally_long and not have_spaces


def _keeps_every_cell(message: Message, square: Candidate, whole: ParsedBoard) -> bool:
    """Return whether a square from a message leaves out nothing that could be a cell.

    It may leave out Markdown, row letters such as "a.", lines of words, and whatever was also
    skipped for `whole`, the board that all of the message makes.
    """
    # If one star was read as a wildcard, another must not be dropped as Markdown.
    has_star_for_wildcard = WILDCARD in square.board().tiles and WILDCARD not in message.text
    if has_star_for_wildcard and "*" in square.marks:
        return False
    lines = set(message.text.split("\n"))
    skipped_by_whole = {piece.strip(" :") for piece in whole.attempt.skipped}

    def may_be_left_out(piece: str) -> bool:
        if piece.strip(" :") in skipped_by_whole:
            return True
        if re.fullmatch(ROW_LETTER_OR_MARKS, piece.strip()):
            return True
        return piece in lines and _is_ordinary_words(piece)

    return all(map(may_be_left_out, message.left_out(square)))


def _is_ordinary_words(line: str) -> bool:
    """Return whether a line is like "haha" or "I need a hand", unlike "T,," or "SquT"."""
    words = line.strip(" .?").split()
    return all(map(_is_ordinary_word, words)) and not is_split_into_cells(line)


def _is_ordinary_word(word: str) -> bool:
    has_capital_inside = word[1:] != word[1:].lower()
    return word.isalpha() and (word.isupper() or not has_capital_inside)


def _with_rest_skipped(message: Message, candidate: Candidate) -> ParsedBoard:
    """Return the candidate's board, with the rest of the message recorded as skipped."""
    board = candidate.board()
    board.attempt.skipped += message.left_out(candidate)
    return board


def _with_hint(error: InputError, text: str) -> InputError:
    """Return the error with our spelling of an either/or tile, if the text seems to have one."""
    choice = re.search(SLASHED_CHOICE, text)
    if not choice:
        return error
    ours = choice[0].replace("/", "|")
    return MAY_BE_CHOICE.error(message=message_of(error), theirs=choice[0], ours=ours)
