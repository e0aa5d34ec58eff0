"""A board below a line that states its size. The size says where the board ends."""

import re

from ...errors import InputError
from ...notation.shapes import check_size
from ...runtime.limits import checked_size
from ..document import EMPTY_CELLS, SizeLine, size_line
from .attempt import SEVERAL_BOARDS, Attempt, Found
from .grid import read_grid

ROW_OF_CELLS = r"""(?ix) ["| ]*+ (?: (?:qu|[^\s\d,;|"]) (?: [\s,;|"]++ | $ ) ){2,}+"""  # F R O G
SECOND_SIZE_LINE = r"(?m)^ *+[1-9][0-9]*+(?: *+[xX×] *+| ++)[1-9][0-9]*+ *+\n *+[^\W\d]"


def read_typed_rows(text: str, attempt: Attempt) -> Found:
    """Read typed rows, which may have a size line above them and other text below.

    Raise InputError if they make no board, or one of another size than that line says.
    """
    stated = size_line(text)
    if not stated:
        return read_grid(text, attempt)
    checked_size(stated.size)  # which raises if the size is 0 or too large
    body = text[stated.end :]
    rows, rest = _split_after(body, stated.size[0])
    found = _try_to_read(rows, stated, attempt) if _is_other_text(rows, rest) else None
    if not found:  # then the board is all of the body, which may have border lines between rows
        return _read(body, stated, attempt)
    if _has_another_board(rest, attempt):
        raise SEVERAL_BOARDS.error(reason="")
    attempt.skipped += rest.split("\n")
    return attempt.adopt(found)


def _has_another_board(rest: str, attempt: Attempt) -> bool:
    """Return whether there is a second size line. A lone number may just count the words."""
    if re.search(SECOND_SIZE_LINE, rest):
        return True
    stated = size_line(rest)
    if not stated or stated.size[0] < 3:
        return False
    rows, _ = _split_after(rest[stated.end :], stated.size[0])
    return _try_to_read(rows, stated, attempt) is not None


def _try_to_read(rows: str, stated: SizeLine, attempt: Attempt) -> Found | None:
    """Return the board that `rows` make, from a fresh attempt; or None."""
    try:
        return _read(rows, stated, attempt.fresh())
    except InputError:
        return None


def _read(text: str, stated: SizeLine, attempt: Attempt) -> Found:
    found = read_grid(text, attempt.with_size(stated.size), q_is_qu=stated.is_princeton)
    check_size(found.size, stated.size, "the first line says")
    return found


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
    return any(_shape(line) != _shape(last_row) for line in lines)


def _shape(row: str) -> tuple[int, bool]:
    """Return what the packed rows of one board share: their length and their letter case."""
    tiles = re.sub("(?i)qu", lambda match: match[0][0], row)
    return len(tiles), tiles.isupper()
