"""Reading a board from text. The formats are tried in order, from certain to guessed."""

from ...errors import InputError
from ...notation.shapes import check_cells, check_size
from ...notation.strict import read_strict
from ...notation.tiles import Reading, Size
from ...notes import Wording
from ...runtime.limits import (
    MAX_BOARD_CHARACTERS,
    MAX_BOARD_LETTERS,
    MAX_MESSAGE_CHARACTERS,
    checked_size,
)
from .attempt import Attempt, ParsedBoard
from .characters import plain_characters
from .doubts import doubts_about
from .size_line import read_typed_board
from .wrapping import unwrap

CELL_PUNCTUATION = "\n\t/,;|\"'[](){}"  # a board has at most two of any of these for each cell
PADDING = " -+="  # a board may have any number of these

NOT_TEXT = Wording(
    "board-not-text", "{value!q} is not text", "pass a string, or give a list of rows to Board()"
)
TEXT_TOO_LONG = Wording(
    "board-text-too-long", "the board's text has over {limit:,} characters", "use a smaller board"
)
TOO_MANY_LETTERS = Wording(
    "too-many-letters", "the board has over {limit:,} letters", "use a smaller one"
)


def read_text(text: str, size: Size | None, case_sensitive: bool) -> Reading:
    """Read a board from any text, or raise InputError."""
    if not isinstance(text, str):
        raise NOT_TEXT.error(value=text)
    _refuse_if_too_large(text)
    attempt = Attempt(None if size is None else checked_size(size), case_sensitive)
    board = (
        _in_strict_notation(text, attempt)
        or _in_json(text, attempt)
        or _typed_or_in_a_message(plain_characters(text), attempt)
    )
    return board.reading()


def _refuse_if_too_large(text: str) -> None:
    """Raise InputError for text that is clearly too large, before splitting it takes memory."""
    if len(text) > MAX_BOARD_CHARACTERS:
        raise TEXT_TOO_LONG.error(limit=MAX_BOARD_CHARACTERS)
    if len(text) > MAX_BOARD_LETTERS:
        separators = [text.count(char) for char in CELL_PUNCTUATION]
        check_cells(max(separators) // 2)
        padding = sum(map(text.count, PADDING + "\r"))
        if len(text) - sum(separators) - padding > MAX_BOARD_LETTERS:
            raise TOO_MANY_LETTERS.error(limit=MAX_BOARD_LETTERS)


def _in_strict_notation(text: str, attempt: Attempt) -> ParsedBoard | None:
    """Return the board if `text` is in the strict notation and has any size that was stated."""
    reading = read_strict(text)
    if not reading:
        return None
    size, tiles, _ = reading
    if attempt.size and attempt.size != size:
        return None
    board = ParsedBoard(size, tiles, attempt)
    attempt.notes += doubts_about(board, text)
    return board


def _in_json(text: str, attempt: Attempt) -> ParsedBoard | None:
    """Return the board in JSON, or None for other text. Raise InputError if the JSON has none."""
    if not text.lstrip().startswith(("[", "{")):
        return None
    from ..json_text import json_if_valid
    from .json_boards import read_json

    value = json_if_valid(text, "the board")
    return None if value is None else read_json(value, attempt)


def _typed_or_in_a_message(text: str, attempt: Attempt) -> ParsedBoard:
    """Read all of `text` as one board; if that fails, look for a board among other words."""
    may_be_message = len(text) <= MAX_MESSAGE_CHARACTERS

    def read_part(part: str) -> ParsedBoard:
        return _read_whole(part, attempt.fresh())

    try:
        whole = read_part(text)
    except InputError as error:
        if not may_be_message:
            raise
        from .prose.search import board_in

        return board_in(text, read_part, error)
    if may_be_message and _may_hide_a_square(whole, text):
        from .prose.search import square_in

        return square_in(text, read_part, whole) or whole
    return whole


def _read_whole(text: str, attempt: Attempt) -> ParsedBoard:
    """Read text that holds only a board, perhaps with a title, a code fence or quotes around it."""
    text = unwrap(text, attempt)
    board = (
        _in_json(text, attempt) or _in_a_program(text, attempt) or read_typed_board(text, attempt)
    )
    check_size(board.size, attempt.size)
    return board


def _in_a_program(text: str, attempt: Attempt) -> ParsedBoard | None:
    """Return the board in a list of any programming language, or None for other text."""
    if not any(bracket in text for bracket in "[({"):
        return None
    from .lists import read_list
    from .literals import parse_list

    items = parse_list(text, attempt)
    return None if items is None else read_list(items, attempt)


def _may_hide_a_square(whole: ParsedBoard, text: str) -> bool:
    """Return whether the board that all of `text` makes may not be the one that was meant.

    The real board may be in the text that was skipped. Or a title or Markdown may have been read
    as cells, which makes a square oblong.
    """
    if whole.attempt.size or whole.attempt.case_sensitive:
        return False
    if whole.attempt.skipped:
        return True
    return whole.is_oblong and ("\n" in text.strip() or "*" in text)
