"""A board below a line that states its size. The size says where the board ends."""

import re

from ...errors import InputError
from ...notation.shapes import check_size
from ...runtime.limits import checked_size
from ..document import EMPTY_CELLS, SizeLine, size_line
from .attempt import SEVERAL_BOARDS, SHORTEST_USUAL_SIDE, Attempt, ParsedBoard
from .typed_rows import read_typed_rows

ROW_OF_CELLS = r"""(?ix) ["| ]*+                 # such as F R O G
    (?: (?: qu | [^\s\d,;|"] )                   # one tile
        (?: [\s,;|"]++ | $ )                     # and its separator
    ){2,}+
"""
SECOND_SIZE_LINE = r"""(?mx)
    ^ [ ]*+ [1-9][0-9]*+ (?: [ ]*+[xX×][ ]*+ | [ ]++ ) [1-9][0-9]*+ [ ]*+ \n    # 4x4 or 4 4
    [ ]*+ [^\W\d]                                                               # above a letter
"""


def read_typed_board(text: str, attempt: Attempt) -> ParsedBoard:
    """Read typed rows, which may have a size line above them and other text below.

    Raise InputError if they make no board, or one of another size than that line says.
    """
    stated = size_line(text)
    if not stated:
        return read_typed_rows(text, attempt)
    checked_size(stated.size)  # this raises if the size is 0 or too large
    body = text[stated.end :]
    rows, rest = _split_after(body, stated.height)
    board = _try_to_read(rows, stated, attempt) if _is_other_text(rows, rest) else None
    if not board:  # then the board is all of the body, which may have border lines between rows
        return _read(body, stated, attempt)
    if _has_another_board(rest, attempt):
        raise SEVERAL_BOARDS.error(reason="")
    attempt.skipped += rest.split("\n")
    return attempt.adopt(board)


def _has_another_board(rest: str, attempt: Attempt) -> bool:
    """Return whether there is a second size line. A lone number may just count the words."""
    if re.search(SECOND_SIZE_LINE, rest):
        return True
    stated = size_line(rest)
    if not stated or stated.height < SHORTEST_USUAL_SIDE:
        return False
    rows, _ = _split_after(rest[stated.end :], stated.height)
    return _try_to_read(rows, stated, attempt) is not None


def _try_to_read(rows: str, stated: SizeLine, attempt: Attempt) -> ParsedBoard | None:
    """Return the board that `rows` make, from a fresh attempt; or None."""
    try:
        return _read(rows, stated, attempt.fresh())
    except InputError:
        return None


def _read(text: str, stated: SizeLine, attempt: Attempt) -> ParsedBoard:
    board = read_typed_rows(text, attempt.with_size(stated.size), q_is_qu=stated.is_princeton)
    check_size(board.size, stated.size, "the first line says")
    return board


def _split_after(text: str, count: int) -> tuple[str, str]:
    """Return the first `count` lines that are not empty, and the rest of the text."""
    lines = text.split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip(EMPTY_CELLS)]
    end = filled[count - 1] + 1 if len(filled) > count else len(lines)
    return "\n".join(lines[:end]), "\n".join(lines[end:])


def _is_other_text(rows: str, rest: str) -> bool:
    """Return whether `rest` is something like a list of words, as opposed to more rows."""
    lines = [line.strip() for line in rest.split("\n") if line.strip(EMPTY_CELLS)]
    if not lines or re.fullmatch(ROW_OF_CELLS, lines[0]):
        return False
    last_row = rows.rpartition("\n")[2].strip()
    is_set_apart = not rest.partition("\n")[0].strip(EMPTY_CELLS)
    if is_set_apart or re.fullmatch(ROW_OF_CELLS, last_row):
        return True
    return any(_length_and_case(line) != _length_and_case(last_row) for line in lines)


def _length_and_case(row: str) -> tuple[int, bool]:
    """Return a key that is equal for the packed rows of one board. Qu counts as one tile."""
    tiles = re.sub("(?i)(q)u", r"\1", row)
    return len(tiles), tiles.isupper()
