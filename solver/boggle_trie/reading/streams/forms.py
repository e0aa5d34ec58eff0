"""The forms of a stream: how many of its lines make one board."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from ...errors import InputError
from ...notation.tiles import Size
from ...notes import Wording
from ...runtime.limits import MAX_BOARD_CHARACTERS
from ..boards.reader import read_text
from ..document import EMPTY_CELLS, size_line
from ..json_text import json_if_valid
from ..tables import has_open_quote

LONGEST_TRIAL = 10_000  # characters; longer text is not worth reading twice
LONGEST_RECORD = 1_000  # lines, in a block of rows or in a table's row
WIDEST_ROW = 8  # a longer line is more often a whole board, such as a 3x3 or a 3x4
OBLONG_RUNS = (6, 8)  # the narrower lines that could be a whole board: 2x3 and 2x4
OPENS_JSON = r"""\s*+[\[{]\s*+(?:$|["'\[{])"""
STRING = r""""(?:[^"\\]|\\.?)*+(?:"|$)|'[^'"]*+'"""
SHORTEST_BOARD = len("cat dog")  # on one line, with more than four tiles and no stated size

JSON_TOO_LONG = Wording(
    "json-too-long", "the JSON has over {limit:,} characters", "put one board on each line"
)


class Form(Protocol):
    """A way to group the lines of a stream."""

    def join(self, lines: list[str], ended: bool) -> int:
        """Move each board of several lines into its first line, and leave the others empty.

        Return how many lines are done. The rest may go on, unless the stream has `ended`.
        """


class Lines:
    """Each line is a board."""

    def join(self, lines: list[str], ended: bool) -> int:
        return len(lines)


class Blocks:
    """Each board is a block of rows, with a blank line after it."""

    def __init__(self, size: Size | None) -> None:
        self._size = size

    @staticmethod
    def fits(lines: list[str], size: Size | None) -> bool:
        """Return whether one of the first three paragraphs is plainly the rows of one board."""
        paragraphs = [lines[span] for span in _paragraphs(lines[:LONGEST_RECORD])][:3]
        return any(_is_one_board(rows, size, len(paragraphs) > 1) for rows in paragraphs)

    def join(self, lines: list[str], ended: bool) -> int:
        for span in _paragraphs(lines):
            rows = lines[span]
            may_go_on = span.stop == len(lines) and not ended
            if may_go_on and len(rows) < LONGEST_RECORD:
                return span.start
            if not _has_whole_board(rows, self._size):
                _join(lines, span.start, len(rows))
        return len(lines)


class QuotedRows:
    """Each board is in a row of CSV, where a quoted field may have several lines."""

    def __init__(self, separator: str) -> None:
        self._separator = separator

    def join(self, lines: list[str], ended: bool) -> int:
        for start, line in enumerate(lines):
            if not has_open_quote(line):
                continue
            rest = lines[start : start + LONGEST_RECORD]
            reader = csv.reader(rest, delimiter=self._separator, skipinitialspace=True, strict=True)
            try:
                next(reader)
                _join(lines, start, reader.line_num)
            except csv.Error:  # a stray quote stays on its own line, and takes no rows with it
                ran_out_of_lines = reader.line_num == len(rest) < LONGEST_RECORD
                if ran_out_of_lines and not ended:
                    return start
        return len(lines)


class JsonValues:
    """The stream is JSON: a value goes on until its brackets close, and may hold many boards."""

    def __init__(self, size: Size | None) -> None:
        self._size = size
        # Of a value that is still open: how much of it has been counted, and how deep it is there.
        self._lines_counted = self._characters = self._depth = 0
        self._is_json_lines: bool | None = None  # whether the first value has only one line

    @staticmethod
    def fits(lines: list[str]) -> bool:
        """Return whether the first line that is not blank opens an array or an object."""
        first = next((line for line in lines if line.strip()), "")
        return re.match(OPENS_JSON, first) is not None

    def join(self, lines: list[str], ended: bool) -> int:
        start = 0
        for index in range(self._lines_counted, len(lines)):
            self._count(lines[index])
            if self._is_json_lines is None and lines[index].strip():
                self._is_json_lines = self._depth <= 0
            # In JSON Lines, a line that has lost its end must not take the others with it.
            is_complete = self._depth <= 0 or self._is_json_lines
            if is_complete or (ended and index == len(lines) - 1):
                _join(lines, start, index + 1 - start)
                start, self._characters, self._depth = index + 1, 0, 0
        self._lines_counted = len(lines) - start
        return start

    def boards_in(self, entry: str) -> list[str]:
        """Return the text of each board in one value. Other text is returned as one board."""
        from ..boards.json_boards import boards_in

        with suppress(InputError):  # reading the entry as a board will give the same error
            value = json_if_valid(entry, "the board")
            boards = [value] if value is None else boards_in(value, self._size)
            if boards != [value]:
                return [_as_entry(board) for board in boards]
        return [entry]

    def _count(self, line: str) -> None:
        self._characters += len(line) + 1
        if self._characters > MAX_BOARD_CHARACTERS:
            raise JSON_TOO_LONG.error(limit=MAX_BOARD_CHARACTERS)
        bare = re.sub(STRING, "", line)
        self._depth += bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")


def size_of(text: str, size: Size | None = None) -> Size | None:
    """Return the size of the board that `text` is; None if it is none, or is too long to try."""
    if len(text) <= LONGEST_TRIAL:
        with suppress(InputError):
            return read_text(text, size, False)[0]
    return None


def _join(lines: list[str], start: int, count: int) -> None:
    """Move `count` lines into the first of them."""
    lines[start : start + count] = ["\n".join(lines[start : start + count])] + [""] * (count - 1)


def _as_entry(board: object) -> str:
    """Return a board's text. JSON gets several lines, so that results show only its board."""
    return board if isinstance(board, str) else json.dumps(board, ensure_ascii=False, indent=0)


def _paragraphs(lines: list[str]) -> Iterator["slice[int, int, None]"]:
    """Yield each group of lines between blank ones."""
    marks = "".join(["x" if line.strip(EMPTY_CELLS) else " " for line in lines])
    return (slice(*group.span()) for group in re.finditer("x+", marks))


def _has_whole_board(lines: list[str], size: Size | None) -> bool:
    """Return whether a paragraph is a board on each line, because one of its lines is a board.

    Four letters are more often a row than a 2x2 board, and nine at the top may be a title.
    """
    if size_line("\n".join(lines[:2])) and not size_of(lines[0], size):
        return False
    for number, line in enumerate(lines[:4]):
        if "/" in line.strip(" /"):
            return True
        if len(line) < (size[0] * size[1] if size else SHORTEST_BOARD):
            continue
        height, width = size_of(line, size) or (0, 0)
        may_be_title = number == 0 and len(lines) > 1 and line.isalpha() and height < 4
        is_board = height > 0 if size else min(height, width) > 1 and height * width > 4
        if is_board and not may_be_title:
            return True
    return False


def _is_one_board(lines: list[str], size: Size | None, is_among_others: bool) -> bool:
    """Return whether a paragraph is the rows of one board, and cannot be a board on each line."""
    if len(lines) < 2 or _has_whole_board(lines, size):
        return False
    text = "\n".join(lines)
    height, width = size_of(text, size) or (0, 0)
    lines_of_letters = sum(any(map(str.isalpha, line)) and not size_line(line) for line in lines)
    if height < 2 or (not size and height < lines_of_letters - 1):  # one line may be a title
        return False
    if size or size_line(text) or height == width > 2:
        return True
    if size_of(lines[-1]) == (2, 2):
        return is_among_others and height > 2
    is_packed = lines[-1].strip().isalpha()
    if width > WIDEST_ROW:
        return False
    return is_among_others or not (is_packed and width in OBLONG_RUNS)
