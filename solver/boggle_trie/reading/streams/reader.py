"""Splitting a stream into boards. Its first lines decide how its lines are grouped."""

import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from ...errors import BoggleError, InputError, counted
from ...notation.tiles import Size
from ...notes import Wording, at
from ..boards.reader import read_text
from ..document import FENCE, UNDERLINE, colon_title, first_is_shorter
from ..tables import (
    BOARD_HEADINGS,
    HEADER_LINES,
    Header,
    field_at,
    fields_of,
    has_open_quote,
    possible_headers,
)
from .grouping import (
    BoardPerCsvRow,
    BoardPerLine,
    BoardPerParagraph,
    BoardsInJson,
    Grouping,
    size_as_board,
)
from .lines import LineStream, Tell

SAMPLE_LINES = 32
SAMPLE_WIDTH = 200  # characters
USUAL_SIDE = 4  # of a Boggle board

HEADER_TAKEN = Wording(
    "stream-header", "took line {line} for a header{above}; the boards are under {heading!q}"
)
TITLE_SKIPPED = Wording("stream-title", "line 1 ends in ':', so it was skipped as a title")
READ_AS_BLOCKS = Wording("stream-blocks", "each block of rows is read as one board")
LINES_MAY_BE_ROWS = Wording(
    "lines-may-be-rows",
    "each line is taken for a board of its own",
    "if they are rows, put a blank line after each board",
)
LINES_MAY_BE_ONE_BOARD = Wording(
    "lines-may-be-one-board",
    "each line is taken for a board of its own",
    "if they are the rows of one board, give its size, {rows}x{columns}",
)
FIRST_MAY_BE_TITLE = Wording(
    "first-may-be-title",
    "line 1 is taken for a board, though it is smaller than the others",
    "if it is a title, end it with ':'",
)
TOO_MANY_FIELDS = Wording(
    "too-many-fields",
    "it has more than the header's {width} fields",
    "put quotes around a board that has several",
)
NO_BOARD_FIELD = Wording(
    "no-board-field", "it has nothing under {heading!q}", "fill that in, or remove the line"
)


class BoardTexts(NamedTuple):
    """The text of some boards, with an entry for each line.

    A board of several lines is all in the entry of its first line, and its other entries are empty.
    """

    first_line: int
    entries: list[str]
    faults: list[tuple[int, BoggleError]]  # each error, after the number of its line


class BoardStream:
    """Reads the boards of a stream. `size` is the size that the user gave for all of them."""

    def __init__(self, stream: LineStream, size: Size | None, tell: Tell) -> None:
        self._stream, self._size, self._tell = stream, size, tell
        self._is_at_top = True
        self._header: Header | None = None
        self._grouping: Grouping = BoardPerLine()
        self._pending: list[str] = []  # the lines of a board that may continue

    def ready(self) -> Iterator[BoardTexts]:
        """Yield the boards that are complete, until the stream has no more for now."""
        for arrived in self._stream.ready():
            lines = self._pending
            lines += _without_dividers(arrived)
            first = self._stream.next_line - len(lines)
            if self._is_at_top:
                if self._stream.has_unfinished_line and len(lines) < HEADER_LINES:
                    continue  # more is on its way, and may show a header
                self._look_at_top(first, lines)
            done = self._grouping.group(lines, self._stream.ended)
            texts = BoardTexts(first, lines[:done], [])
            del lines[:done]
            if isinstance(self._grouping, BoardsInJson):
                yield from self._json_boards(texts, self._grouping)
            elif self._header:
                yield _board_column(texts, self._header)
            else:
                yield texts

    def _look_at_top(self, first: int, lines: list[str]) -> None:
        """Blank out a title or a header in `lines`, and choose how the stream's lines are grouped.

        A pipe may bring its lines one by one, so this is repeated until a board has been seen.
        """
        if first == 1 and lines and colon_title(lines[0] + "\n"):
            self._tell(TITLE_SKIPPED.note())
            lines[0] = ""
        if BoardsInJson.fits(lines):
            self._grouping, self._is_at_top = BoardsInJson(self._size), False
            return
        self._take_header(first, lines)
        has_columns = self._header is not None and bool(self._header.others)
        if has_columns or any(map(has_open_quote, lines[:HEADER_LINES])):
            self._grouping = BoardPerCsvRow(self._header.separator if self._header else ",")
        elif BoardPerParagraph.fits(lines, self._size):
            self._grouping, self._is_at_top = BoardPerParagraph(self._size), False
            self._tell(READ_AS_BLOCKS.note())
        elif self._header:
            self._grouping = BoardPerCsvRow(self._header.separator)
        elif first == 1 and not self._size:
            self._warn_if_lines_may_not_be_boards(lines)

    def _take_header(self, first: int, lines: list[str]) -> None:
        """Take a header that is above the first board, and blank it out with all above it.

        `first` is the number of the first of `lines` in the stream, from 1. `_is_at_top` stays
        true only while a header may still come in later lines.
        """
        lines_before = first - 1
        top = lines[: max(HEADER_LINES - lines_before, 0)]
        self._header = next(possible_headers(_above_first_board(top), BOARD_HEADINGS), None)
        if self._header:
            skipped = self._header.line
            above = f", and skipped {counted(skipped, 'line')} above it" if skipped else ""
            heading = self._header.heading
            self._tell(HEADER_TAKEN.note(line=first + skipped, above=above, heading=heading))
            lines[: skipped + 1] = [""] * (skipped + 1)
        has_board = any(_side_of(line) > 1 for line in top)
        has_room_for_header = lines_before + len(lines) < HEADER_LINES
        self._is_at_top = has_room_for_header and not self._header and not has_board

    def _warn_if_lines_may_not_be_boards(self, lines: list[str]) -> None:
        """Give a note if the first lines may be something other than a board each."""
        line_1_is_board = bool(lines and lines[0].strip())  # if it was a title, it is blank here
        lines = list(dropwhile(lambda line: not line.strip(), lines))
        filled = [line[:SAMPLE_WIDTH] for line in lines[:SAMPLE_LINES] if line.strip()]
        if len(filled) < 2 or "/" in lines[0]:
            return
        letter_counts = [sum(map(str.isalpha, line)) for line in filled]
        is_one_short_paragraph = len(filled) < SAMPLE_LINES and all(map(str.strip, lines[:-1]))
        if _may_be_rows_of_usual_boards(letter_counts):
            self._tell(LINES_MAY_BE_ROWS.note())
        elif is_one_short_paragraph and (size := _size_if_rows(filled)):
            height, width = size
            self._tell(LINES_MAY_BE_ONE_BOARD.note(rows=height, columns=width))
        elif line_1_is_board and first_is_shorter(letter_counts):
            self._tell(FIRST_MAY_BE_TITLE.note())

    def _json_boards(self, texts: BoardTexts, grouping: BoardsInJson) -> Iterator[BoardTexts]:
        """Yield the boards of each JSON value, with the number of the line where it starts."""
        entries = texts.entries
        start = 0  # the first entry that has not been yielded
        for index, entry in enumerate(entries):
            boards = grouping.boards_in(entry)
            if len(boards) != 1:
                yield BoardTexts(texts.first_line + start, entries[start:index], [])
                start = index + 1
                for number, board in enumerate(boards, 1):
                    yield self._one_board_of_json(texts.first_line + index, number, board)
        yield BoardTexts(texts.first_line + start, entries[start:], [])

    def _one_board_of_json(self, line: int, number: int, board: str) -> BoardTexts:
        """Return one board of the JSON value that starts at `line`; or a fault with its number."""
        try:
            read_text(board, self._size, case_sensitive=False)
        except InputError as error:
            return BoardTexts(line, [""], [(line, InputError(at(f"board {number:,}", error)))])
        return BoardTexts(line, [board], [])


def _without_dividers(lines: list[str]) -> list[str]:
    """Return `lines` with a blank line for each code fence or divider, such as "---"."""
    text = "".join(lines)
    if not any(divider in text for divider in ("```", "~~~", "---", "===")):
        return lines
    divider = re.compile(f"{FENCE}|{UNDERLINE}")
    return ["" if divider.fullmatch(line) else line for line in lines]


def _may_be_rows_of_usual_boards(letter_counts: list[int]) -> bool:
    """Return whether lines with these numbers of letters may be the rows of some 4x4 boards."""
    are_rows = set(letter_counts) <= {USUAL_SIDE, USUAL_SIDE + 1}  # a row with Qu has one more
    return are_rows and len(letter_counts) % USUAL_SIDE == 0


def _size_if_rows(lines: list[str]) -> Size | None:
    """Return the size that lines make together, if they are more likely rows than boards."""
    size_of_one = size_as_board(lines[-1])
    are_rows_of_four = size_of_one == (2, 2) and len(lines) > 2
    if size_of_one and not are_rows_of_four:
        return None
    height, width = size_as_board("\n".join(lines)) or (0, 0)
    return (height, width) if height == len(lines) else None


def _above_first_board(lines: list[str]) -> list[str]:
    """Return the lines that may hold a header: those above the first that is a square board.

    A board smaller than 4x4 is returned with them, because a heading such as "grid" makes one.
    """
    for number, line in enumerate(lines):
        side = _side_of(line)
        if side >= USUAL_SIDE:
            return lines[:number]
        if side > 1:
            return lines[: number + 1]
    return lines


def _side_of(line: str) -> int:
    """Return the side of the square board that a line is, or 0 if it is none."""
    height, width = size_as_board(line) or (0, 0)
    return height if height == width else 0


def _board_column(texts: BoardTexts, header: Header) -> BoardTexts:
    """Return the texts with each row's board in its place, or a fault if it has none."""
    width = len(header.names)
    if width == 1:
        return texts
    boards, faults = [], texts.faults
    for number, row in enumerate(texts.entries, texts.first_line):
        is_markdown_divider = not row.strip("|-: ")
        fields = [] if is_markdown_divider else fields_of(row, header.separator)
        board = field_at(fields, header.column)
        if any(fields[width:]):
            faults.append((number, TOO_MANY_FIELDS.error(width=width)))
            board = ""
        elif any(fields) and not board:
            faults.append((number, NO_BOARD_FIELD.error(heading=header.heading)))
        boards.append(board)
    return BoardTexts(texts.first_line, boards, faults)
