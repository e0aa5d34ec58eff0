"""Taking the boards out of a table that has a header and perhaps other columns."""

from collections.abc import Iterator
from typing import NamedTuple

from ..board import Board
from ..entries import HEADER_LINES, fields_of
from ..errors import InputError, quote
from ..notation import Size
from .lines import Chunk
from .terminal import counted, note

HEADINGS = ("board", "boards", "grid", "grids", "letters", "puzzle")
SEPARATORS = ",;\t|"
LONGEST_ROW = 10_000  # characters; a longer line is not worth reading twice


class Column(NamedTuple):
    """Where the boards of a table are."""

    heading: str
    separator: str
    place: int
    width: int

    def field(self, line: str) -> str:
        """Return a row's board, or "" for an empty row. Raise InputError if the row does not fit the header."""
        fields = fields_of(line, self.separator)
        if not any(fields):
            return ""
        if self.width == 1:
            return line
        if any(fields[self.width :]):
            raise InputError(
                f"it has more than the header's {self.width} fields; put quotes round a board that has several"
            )
        if not any(fields[self.place : self.place + 1]):
            raise InputError(f"it has nothing under {quote(self.heading)}; fill that in, or remove the line")
        return fields[self.place]


class HeaderFinder:
    """Looks for a header above the first board of a stream."""

    def __init__(self) -> None:
        self._column: Column | None = None
        self._looking = True

    def paired(self, chunks: Iterator[Chunk]) -> Iterator[tuple[Chunk, Column | None]]:
        """Yield each chunk, less any header, with the column that holds its boards."""
        for chunk in chunks:
            yield self._below_header(chunk) if self._looking else chunk, self._column

    def _below_header(self, chunk: Chunk) -> Chunk:
        lines = chunk.text.split("\n", HEADER_LINES)
        for index, line in enumerate(lines):
            number = chunk.first_line + index
            if number > HEADER_LINES or len(line) > LONGEST_ROW or _is_square(line, least=4):
                self._looking = False
                break
            if column := _header(line):
                self._column, self._looking = column, False
                above = f", and skipped {counted(index, 'line')} above it" if index else ""
                note(f"took line {number} for a header{above}; the boards are read from under {quote(column.heading)}")
                return Chunk(number + 1, "\n".join(lines[index + 1 :]))
            if _is_square(line, least=2):
                self._looking = False
                break
        return chunk


def has_board_among_columns(line: str, size: Size | None) -> bool:
    """Return whether a line that is not a board has one in a field."""
    rows = (fields_of(line, separator) for separator in SEPARATORS if len(line) <= LONGEST_ROW)
    return any(len(fields) > 1 and _is_square(max(fields, key=len), 3, size) for fields in rows)


def _header(line: str) -> Column | None:
    rows = {separator: fields_of(line, separator) for separator in SEPARATORS}
    separator = max(rows, key=lambda separator: len(rows[separator]))
    names = [field.lower() for field in rows[separator]]
    place = next((names.index(heading) for heading in HEADINGS if heading in names), None)
    return None if place is None else Column(rows[separator][place], separator, place, len(names))


def _is_square(text: str, least: int, size: Size | None = None) -> bool:
    """Return whether text is a board with equal sides of at least so many cells, or a board of the size given."""
    try:
        rows, columns = Board.parse(text, size=size).size
    except InputError:
        return False
    return size is not None or rows == columns >= least
