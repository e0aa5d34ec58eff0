"""The ways to group the lines of a stream into boards."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from math import prod
from typing import Protocol

from ...errors import InputError
from ...notation.tiles import Size
from ...notes import Wording
from ...runtime.limits import MAX_BOARD_CHARACTERS
from ..boards.attempt import SHORTEST_USUAL_SIDE
from ..boards.reader import read_text
from ..document import EMPTY_CELLS, size_line
from ..json_text import json_if_valid
from ..tables import has_open_quote

LONGEST_TRIED_TEXT = 10_000  # characters; longer text is not worth reading twice
MOST_LINES = 1_000  # in one paragraph or in one row of CSV
SAMPLED_PARAGRAPHS = 3
SAMPLED_LINES = 4  # of each paragraph
WIDEST_ROW = 8  # a longer line is more often a whole board, such as a 3x3 or a 3x4
LENGTHS_OF_SMALL_RUNS = (6, 8)  # shorter lines that may be a whole board too: 2x3 and 2x4
OPENS_JSON = r"""\s*+[\[{]\s*+(?:$|["'\[{])"""
STRING = r"""(?x)
    " (?: [^"\\] | \\.? )*+ (?: " | $ )    # as in JSON; the line may end inside it
  | ' [^'"]*+ '                            # as in Python
"""
SHORTEST_ONE_LINE_BOARD = len("cat dog")  # if no size is stated

JSON_TOO_LONG = Wording(
    "json-too-long", "the JSON has over {limit:,} characters", "put one board on each line"
)


class Grouping(Protocol):
    """A way to group the lines of a stream."""

    def group(self, lines: list[str], ended: bool) -> int:
        """Move each board of several lines into its first line, and leave the others empty.

        Return how many lines are done. The last board may continue, unless the stream has `ended`.
        """


class BoardPerLine:
    """Each line is a board."""

    def group(self, lines: list[str], ended: bool) -> int:
        return len(lines)


class BoardPerParagraph:
    """Each board has a row on each line, and a blank line after it."""

    def __init__(self, size: Size | None) -> None:
        self._size = size

    @staticmethod
    def fits(lines: list[str], size: Size | None) -> bool:
        """Return whether one of the first paragraphs is clearly the rows of one board."""
        paragraphs = [lines[span] for span in _paragraphs(lines[:MOST_LINES])][:SAMPLED_PARAGRAPHS]
        is_among_others = len(paragraphs) > 1
        return any(_are_rows_of_one_board(rows, size, is_among_others) for rows in paragraphs)

    def group(self, lines: list[str], ended: bool) -> int:
        for span in _paragraphs(lines):
            rows = lines[span]
            may_continue = span.stop == len(lines) and not ended
            if may_continue and len(rows) < MOST_LINES:
                return span.start
            if not _has_one_line_board(rows, self._size):
                _join_into_first(lines, span.start, len(rows))
        return len(lines)


class BoardPerCsvRow:
    """Each board is in a row of CSV, where a quoted field may have several lines."""

    def __init__(self, separator: str) -> None:
        self._separator = separator

    def group(self, lines: list[str], ended: bool) -> int:
        for start, line in enumerate(lines):
            if not has_open_quote(line):
                continue
            rest = lines[start : start + MOST_LINES]
            reader = csv.reader(rest, delimiter=self._separator, skipinitialspace=True, strict=True)
            try:
                next(reader)
                _join_into_first(lines, start, reader.line_num)
            except csv.Error:  # a stray quote spoils only its own line
                ran_out_of_lines = reader.line_num == len(rest) < MOST_LINES
                if ran_out_of_lines and not ended:
                    return start
        return len(lines)


class BoardsInJson:
    """The stream is JSON: a value continues until its brackets close, and may hold many boards."""

    def __init__(self, size: Size | None) -> None:
        self._size = size
        # These describe the part that has arrived of a value that is still open.
        self._lines_counted = 0
        self._characters = 0
        self._depth = 0  # how many brackets are open
        self._is_json_lines: bool | None = None  # whether the first value has only one line

    @staticmethod
    def fits(lines: list[str]) -> bool:
        """Return whether the first line that is not blank opens an array or an object."""
        first = next((line for line in lines if line.strip()), "")
        return re.match(OPENS_JSON, first) is not None

    def group(self, lines: list[str], ended: bool) -> int:
        start = 0
        for index in range(self._lines_counted, len(lines)):
            self._count(lines[index])
            if self._is_json_lines is None and lines[index].strip():
                self._is_json_lines = self._depth <= 0
            # In JSON Lines, a line that was cut short must not spoil the lines after it.
            is_complete = self._depth <= 0 or self._is_json_lines
            is_last_line = ended and index == len(lines) - 1
            if is_complete or is_last_line:
                _join_into_first(lines, start, index + 1 - start)
                start = index + 1
                self._characters = self._depth = 0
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


def size_as_board(text: str, size: Size | None = None) -> Size | None:
    """Return the size of the board that `text` is; None if it is none, or is too long to try."""
    if len(text) <= LONGEST_TRIED_TEXT:
        with suppress(InputError):
            actual_size, _, _ = read_text(text, size, case_sensitive=False)
            return actual_size
    return None


def _join_into_first(lines: list[str], start: int, count: int) -> None:
    """Move `count` lines into the first of them."""
    lines[start : start + count] = ["\n".join(lines[start : start + count])] + [""] * (count - 1)


def _as_entry(board: object) -> str:
    """Return a board's text.

    JSON is spread over several lines. For such an entry, results show the board and not the text.
    """
    return board if isinstance(board, str) else json.dumps(board, ensure_ascii=False, indent=0)


def _paragraphs(lines: list[str]) -> Iterator["slice[int, int, None]"]:
    """Yield each group of lines between blank ones."""
    marks = "".join(["x" if line.strip(EMPTY_CELLS) else " " for line in lines])
    return (slice(*group.span()) for group in re.finditer("x+", marks))


def _has_one_line_board(lines: list[str], size: Size | None) -> bool:
    """Return whether one of a paragraph's first lines is a whole board. Then each line is one."""
    starts_with_size_line = size_line("\n".join(lines[:2])) and not size_as_board(lines[0], size)
    if starts_with_size_line:
        return False
    for number, line in enumerate(lines[:SAMPLED_LINES]):
        may_be_title = number == 0 and len(lines) > 1 and line.isalpha()
        if _is_whole_board(line, size, may_be_title):
            return True
    return False


def _is_whole_board(line: str, size: Size | None, may_be_title: bool) -> bool:
    """Return whether a line is a board, and not a row or a title."""
    if "/" in line.strip(" /"):
        return True
    shortest = prod(size) if size else SHORTEST_ONE_LINE_BOARD
    if len(line) < shortest:
        return False
    actual_size = size_as_board(line, size)
    if actual_size is None:
        return False
    height, width = actual_size
    if may_be_title and height <= SHORTEST_USUAL_SIDE:  # "Wednesday" makes a 3x3 board
        return False
    if size:
        return True
    # Four letters are more often a row of a 4x4 board than a 2x2 board.
    return height > 1 and width > 1 and actual_size != (2, 2)


def _are_rows_of_one_board(lines: list[str], size: Size | None, is_among_others: bool) -> bool:
    """Return whether a paragraph is the rows of one board, and cannot be a board on each line.

    `is_among_others` means that the stream has more paragraphs, which makes rows more likely.
    """
    if len(lines) < 2 or _has_one_line_board(lines, size):
        return False
    text = "\n".join(lines)
    height, width = size_as_board(text, size) or (0, 0)
    if height < 2:
        return False
    if size:
        return True
    lines_of_letters = [
        line for line in lines if any(map(str.isalpha, line)) and not size_line(line)
    ]
    if len(lines_of_letters) > height + 1:  # one line may be a title, but no more may be left out
        return False
    if size_line(text) or height == width >= SHORTEST_USUAL_SIDE:
        return True
    if size_as_board(lines[-1]) == (2, 2):
        return is_among_others and height >= SHORTEST_USUAL_SIDE
    if width > WIDEST_ROW:
        return False
    may_be_small_runs = lines[-1].strip().isalpha() and width in LENGTHS_OF_SMALL_RUNS
    return is_among_others or not may_be_small_runs
