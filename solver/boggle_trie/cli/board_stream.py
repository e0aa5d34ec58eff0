"""Reading a stream of boards in constant memory: its lines, and their column if it is a table."""

import codecs
import io
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..board import Board
from ..board.tiles import Size
from ..errors import InputError, counted, quote, quote_path
from ..runtime.limits import MAX_BOARD_CHARACTERS
from ..text.decoding import GZIP, is_ascii, reading, refuse_other_formats
from ..text.tables import HEADER_LINES, SEPARATORS, Header, fields_of
from .inputs import STDIN, STDIN_NAME, command_decoder, standard_input
from .messages import note

CHUNK_BYTES = 2**16  # what a full pipe holds

BOARD_HEADINGS = ("board", "boards", "grid", "grids", "letters", "puzzle")
LONGEST_ROW = 10_000  # characters; a longer line is not worth reading twice


class Chunk(NamedTuple):
    """Whole lines, with line feeds between them."""

    first_line: int
    text: str


class LineStream:
    """A file, or standard input for "-", as chunks of lines. Use it in a `with` statement."""

    def __init__(self, path: str) -> None:
        self.name = STDIN_NAME if path == STDIN else path
        self.ended = False
        self.bytes_read = 0
        self._path = path
        self._line = 1
        self._unfinished: list[str] = []
        self._unfinished_size = 0
        self._decode: Callable[[bytes, bool], str] | None = None
        self._line_ends = io.IncrementalNewlineDecoder(None, translate=True)

    def __enter__(self) -> "LineStream":
        with reading(self.name):
            raw = self._raw = standard_input("one board a line") if self._path == STDIN else open(self._path, "rb")
            is_gzip = not raw.isatty() and raw.peek(2).startswith(GZIP)  # a peek would swallow Ctrl-D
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

    def ready(self) -> Iterator[Chunk]:
        """Yield chunks until the stream ends or has no more for now, so that its writer is not kept waiting."""
        while not self.ended:
            data = self._read()
            self.ended = not data
            lines, line_feed, rest = self._line_ends.decode(self._decoded(data), self.ended).rpartition("\n")
            if line_feed or self.ended:
                text = "".join([*self._unfinished, lines])
                self._unfinished, self._unfinished_size = [], 0
                yield Chunk(self._line, text)
                self._line += text.count("\n") + 1
            self._hold(rest)
            if self.ended and rest:
                yield Chunk(self._line, rest)
            if len(data) < CHUNK_BYTES and self._file is self._raw:
                return

    def _hold(self, text: str) -> None:
        self._unfinished.append(text)
        self._unfinished_size += len(text)
        if self._unfinished_size > MAX_BOARD_CHARACTERS:
            raise InputError(
                f"line {self._line:,} has over {MAX_BOARD_CHARACTERS:,} characters; put one board on each line"
            )

    def _read(self) -> bytes:
        from zlib import error as DamagedGzip

        try:
            data = self._file.read1(CHUNK_BYTES)
        except (OSError, EOFError, DamagedGzip):
            kind = "file" if self._file is self._raw else "gzip file"
            raise InputError(
                f"{quote_path(self.name)} is a damaged {kind}, from line {self._line:,} on; get a new copy"
            ) from None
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


class HeaderFinder:
    """Looks for a header above the first board of a stream."""

    def __init__(self) -> None:
        self._header: Header | None = None
        self._looking = True

    def paired(self, chunks: Iterator[Chunk]) -> Iterator[tuple[Chunk, Header | None]]:
        """Yield each chunk, less any header, with the header that it comes under."""
        for chunk in chunks:
            yield self._below_header(chunk) if self._looking else chunk, self._header

    def _below_header(self, chunk: Chunk) -> Chunk:
        lines = chunk.text.split("\n", HEADER_LINES)
        for index, line in enumerate(lines):
            number = chunk.first_line + index
            if number > HEADER_LINES or len(line) > LONGEST_ROW or _is_square(line, least=4):
                self._looking = False
                break
            if header := Header.find(line, BOARD_HEADINGS):
                self._header, self._looking = header, False
                above = f", and skipped {counted(index, 'line')} above it" if index else ""
                note(f"took line {number} for a header{above}; the boards are read from under {quote(header.heading)}")
                return Chunk(number + 1, "\n".join(lines[index + 1 :]))
            if _is_square(line, least=2):
                self._looking = False
                break
        return chunk


def board_field(line: str, header: Header) -> str:
    """Return a row's board, or "" for an empty row. Raise InputError if the row does not fit the header."""
    fields, width = fields_of(line, header.separator), len(header.names)
    if not any(fields):
        return ""
    if width == 1:
        return line
    if any(fields[width:]):
        raise InputError(f"it has more than the header's {width} fields; put quotes round a board that has several")
    if not any(fields[header.column : header.column + 1]):
        raise InputError(f"it has nothing under {quote(header.heading)}; fill that in, or remove the line")
    return fields[header.column]


def has_board_among_columns(line: str, size: Size | None) -> bool:
    """Return whether a line that is not a board has one in a field."""
    rows = (fields_of(line, separator) for separator in SEPARATORS if len(line) <= LONGEST_ROW)
    return any(len(fields) > 1 and _is_square(max(fields, key=len), 3, size) for fields in rows)


def _is_square(text: str, least: int, size: Size | None = None) -> bool:
    """Return whether text is a board with equal sides of at least so many cells, or a board of the size given."""
    try:
        rows, columns = Board.parse(text, size=size).size
    except InputError:
        return False
    return size is not None or rows == columns >= least
