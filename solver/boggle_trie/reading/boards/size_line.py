"""A board below a line that states its size. The size says where the board ends."""

import re

from ...errors import InputError
from ...notation.shapes import check_size
from ...runtime.limits import checked_size
from ..document import EMPTY_CELLS, SizeLine, size_line
from .attempt import SEVERAL_BOARDS, Attempt, Found
from .grid import read_grid

LONE_LETTERS = r"""(?ix) ["| ]*+ (?: (?:qu|[^\s\d,;|"]) (?: [\s,;|"]++ | $ ) ){2,}+"""  # F R O G
SECOND_SIZE_LINE = r"(?m)^ *+[1-9][0-9]*+(?: *+[xX×] *+| ++)[1-9][0-9]*+ *+\n *+[^\W\d]"


def read_sized(text: str, attempt: Attempt) -> Found:
    """Read typed rows, below a size line if there is one. Raise InputError if they disagree."""
    stated = size_line(text)
    if not stated:
        return read_grid(text, attempt)
    height, _ = checked_size(stated.size)
    body = text[stated.end :]
    rows, rest = _split_after(body, height)
    if _is_other_text(rows, rest) and (found := _read_if_whole(rows, stated, attempt.fresh())):
        if re.search(SECOND_SIZE_LINE, rest):
            raise SEVERAL_BOARDS.error(reason="")
        attempt.skipped += rest.split("\n")
        return attempt.adopt(found)
    return _read(body, stated, attempt)


def _read_if_whole(rows: str, stated: SizeLine, attempt: Attempt) -> Found | None:
    """Return the board, or None if `rows` are not all of it, as in a table with lines in it."""
    try:
        return _read(rows, stated, attempt)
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
    if not lines or re.fullmatch(LONE_LETTERS, lines[0]):
        return False
    last_row = rows.rpartition("\n")[2].strip()
    is_set_apart = not rest.partition("\n")[0].strip(EMPTY_CELLS)
    if is_set_apart or re.fullmatch(LONE_LETTERS, last_row):
        return True
    return any(_shape(line) != _shape(last_row) for line in lines)


def _shape(row: str) -> tuple[int, bool]:
    """Return what the packed rows of one board share: their length and their letter case."""
    tiles = re.sub("(?i)qu", lambda match: match[0][0], row)
    return len(tiles), tiles.isupper()
