"""Reading a stream of boards in constant memory: its lines, its blocks of rows, or the records of a table."""

import codecs
import csv
import io
import os
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..board.board import Board
from ..errors import BoggleError, InputError, counted, quote, quote_path
from ..notation.tiles import Size
from ..runtime.limits import MAX_BOARD_CHARACTERS
from ..text.decoding import GZIP, is_ascii, reading, refuse_other_formats
from ..text.tables import COLON_TITLE, HEADER_LINES, Header, fields_of
from .inputs import STDIN, STDIN_NAME, command_decoder, standard_input
from .messages import note

CHUNK_BYTES = 2**16  # what a full pipe holds

BOARD_HEADINGS = ("board", "boards", "grid", "grids", "letters", "puzzle")
LONGEST_ROW = 10_000  # characters; a longer line is not worth reading twice
LONGEST_RECORD = 1_000  # lines, in a block of rows or a table's row
EMPTY_CELLS = ",;\t "  # what a spreadsheet writes for empty cells
DIVIDER = re.compile(r"```\w*|---+|===+")  # as good as a blank line


class LineStream:
    """A file, or standard input for "-", as chunks of lines. Use it in a `with` statement."""

    def __init__(self, path: str) -> None:
        self.name = STDIN_NAME if path == STDIN else path
        self.ended = self.is_in_a_line = False
        self.bytes_read = 0
        self._path = path
        self.line = 1  # the next to be yielded
        self._unfinished = io.StringIO()
        self._decode: Callable[[bytes, bool], str] | None = None
        self._line_ends = io.IncrementalNewlineDecoder(None, translate=True)

    def __enter__(self) -> "LineStream":
        with reading(self.name):
            raw = self._raw = (
                standard_input("one board a line")
                if self._path == STDIN
                else open(self._path, "rb")
            )
            is_gzip = not raw.isatty() and raw.peek(2).startswith(
                GZIP
            )  # a peek would swallow Ctrl-D
        self._file: io.BufferedIOBase = raw
        self.size: int | None = None  # known only for a plain file
        if is_gzip:
            import gzip

            self._file = gzip.GzipFile(fileobj=raw)
        else:
            with suppress(io.UnsupportedOperation):
                status = os.fstat(raw.fileno())
                self.size = status.st_size if stat.S_ISREG(status.st_mode) else None
        return self

    def __exit__(self, *_: object) -> None:
        if self._path != STDIN:
            self._raw.close()

    def ready(self) -> Iterator[list[str]]:
        """Yield whole lines until the stream ends or has no more for now, so that its writer is not kept waiting."""
        while not self.ended:
            data = self._read()
            self.ended = not data
            *lines, rest = (
                self._line_ends.decode(self._decoded(data), self.ended) + "\n" * self.ended
            ).split("\n")
            if lines:
                lines[0], self._unfinished = self._unfinished.getvalue() + lines[0], io.StringIO()
            self._unfinished.write(rest)
            self.line, self.is_in_a_line = self.line + len(lines), bool(rest)
            yield lines
            if self._unfinished.tell() > MAX_BOARD_CHARACTERS:
                raise InputError(
                    f"line {self.line:,} has over {MAX_BOARD_CHARACTERS:,} characters; split it up"
                )
            if len(data) < CHUNK_BYTES and self._file is self._raw:
                return

    def _read(self) -> bytes:
        from zlib import error as DamagedGzip

        try:
            data = self._file.read1(CHUNK_BYTES)
        except (OSError, EOFError, DamagedGzip):
            fault = f"a damaged {'file' if self._file is self._raw else 'gzip file'}, from line {self.line:,} on"
            raise InputError(f"{quote_path(self.name)} is {fault}; get a new copy") from None
        self.bytes_read += len(data)
        return data

    def _decoded(self, data: bytes) -> str:
        """The first chunk that is not ASCII decides the encoding. Bytes that break it later spoil only their line."""
        if self._decode is None:
            is_first, decoder = self.bytes_read == len(data), command_decoder()
            if not data[-1:].isascii():  # it may be half a character
                data += self._read()
            encoding = decoder.encoding(data)
            if is_first:
                refuse_other_formats(data, encoding, quote_path(self.name))
            if is_ascii(data):
                return data.decode()
            for remark in decoder.remarks(encoding):
                note(f"{quote_path(self.name)} is {remark}")
            self._decode = codecs.getincrementaldecoder(encoding)("replace").decode
        return self._decode(data, self.ended)


class Records(NamedTuple):
    """An entry for each line. One of several lines stands in the place of its first, and the others are empty."""

    first_line: int
    entries: list[str]
    faults: list[tuple[int, BoggleError]]


class RecordReader:
    """Decides by the top of a stream whether it holds lines, blocks of rows or a table, and cuts it up accordingly."""

    def __init__(self, stream: LineStream, size: Size | None) -> None:
        self._stream, self._size, self._is_at_top = stream, size, True
        self._header: Header | None = None
        self._join: Callable[[list[str]], int] = len  # which returns how many lines it is done with
        self._held: list[str] = []  # the lines of a record that may go on

    def ready(self) -> Iterator[Records]:
        """Yield the records that are complete, until the stream has no more for now."""
        for lines in self._stream.ready():
            if any(map("".join(lines).__contains__, "`-=")):
                lines = ["" if DIVIDER.fullmatch(line) else line for line in lines]
            lines = self._held = self._held + lines
            first = self._stream.line - len(lines)
            if self._is_at_top and self._stream.is_in_a_line and len(lines) < HEADER_LINES:
                continue
            if self._is_at_top:
                self._look_at_top(first, lines)
            done = self._join(lines)
            self._held = lines[done:]
            records = Records(first, lines[:done], [])
            yield _board_column(records, self._header) if self._header else records

    def _look_at_top(self, first: int, lines: list[str]) -> None:
        """Take a header above the first board, with the lines above it; and choose how lines are joined."""
        for index, line in enumerate(lines):
            height, width = _size_of(line) or (0, 1)
            is_past = (
                first + index > HEADER_LINES or len(line) > LONGEST_ROW or height == width >= 4
            )
            if not is_past and (header := Header.find(line, BOARD_HEADINGS)):
                above = f", and skipped {counted(index, 'line')} above it" if index else ""
                note(
                    f"took line {first + index} for a header{above}; the boards are under {quote(header.heading)}"
                )
                self._header, lines[: index + 1] = header, [""] * (index + 1)
            if is_past or self._header or height == width >= 2:
                self._is_at_top = False
                break
        if first == 1 and lines and COLON_TITLE.match(lines[0] + "\n"):
            note("line 1 ends in ':', so it was skipped as a title")
            lines[0] = ""
        top = [lines[span] for span in _paragraphs(lines[:LONGEST_RECORD])][:3]
        is_table = (self._header and self._header.others) or any(
            line.count('"') % 2 for line in lines[:HEADER_LINES]
        )
        if not is_table and any(self._is_block(rows, len(top) > 1) for rows in top):
            self._join, self._is_at_top = self._join_blocks, False
            note("each block of rows is read as one board")
        elif is_table or self._header:
            self._join = self._join_quoted

    def _is_block(self, lines: list[str], among_others: bool) -> bool:
        """Return whether lines are the rows of one board. Four letters are a row sooner than a board of 2x2."""
        alone = _size_of(row := lines[len(lines) // 2], self._size)
        height, width = (
            len(lines) > 1 and "/" not in row and _size_of("\n".join(lines), self._size)
        ) or (0, 0)
        return (
            height > 1
            if alone is None
            else alone == (2, 2) and height > 2 and (height == width or among_others)
        )

    def _join_blocks(self, lines: list[str]) -> int:
        for span in _paragraphs(lines):
            rows = lines[span]
            if span.stop == len(lines) and len(rows) < LONGEST_RECORD and not self._stream.ended:
                return span.start
            row = rows[len(rows) // 2]
            if len(row) < 9 or _size_of(row, self._size) in (
                None,
                (2, 2),
            ):  # or else each line is a board
                lines[span] = ["\n".join(rows)] + [""] * (len(rows) - 1)
        return len(lines)

    def _join_quoted(self, lines: list[str]) -> int:
        separator = self._header.separator if self._header else ","
        for start in (index for index, line in enumerate(lines) if line.count('"') % 2):
            rest = lines[start : start + LONGEST_RECORD]
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                count: int = next(reader.line_num for _ in reader)
                lines[start : start + count] = ["\n".join(rest[:count])] + [""] * (count - 1)
            except (
                csv.Error
            ):  # a stray quote stays on its own line, and takes no other rows with it
                if reader.line_num == len(rest) < LONGEST_RECORD and not self._stream.ended:
                    return start
        return len(lines)


def _paragraphs(lines: list[str]) -> Iterator["slice[int, int, None]"]:
    marks = "".join(["x" if line.strip(EMPTY_CELLS) else " " for line in lines])
    return (slice(*run.span()) for run in re.finditer("x+", marks))


def _board_column(records: Records, header: Header) -> Records:
    """Put each row's board in the row's place, and add a fault for each row that does not fit the header."""
    (first, rows, faults), width = records, len(header.names)
    for index, row in enumerate(rows if width > 1 else ()):
        fields = (
            fields_of(row, header.separator) if row.strip("|-: ") else []
        )  # or it is Markdown's rule
        rows[index] = (
            "" if any(fields[width:]) else "".join(fields[header.column : header.column + 1])
        )
        if any(fields) and not rows[index]:
            long = f"it has more than the header's {width} fields; put quotes round a board that has several"
            short = (
                f"it has nothing under {quote(header.heading)}; fill that in, or remove the line"
            )
            faults.append((first + index, InputError(long if any(fields[width:]) else short)))
    return records


def _size_of(text: str, size: Size | None = None) -> Size | None:
    """Return the size of the board that `text` is, if it is one and is short enough to be read twice."""
    with suppress(InputError):
        return Board.parse(text, size=size).size if len(text) <= LONGEST_ROW else None
    return None
