"""An open file or pipe as chunks of whole lines."""

import codecs
import io
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeAlias

from ...errors import quote_path
from ...notes import Wording, at
from ...runtime.limits import MAX_BOARD_CHARACTERS
from ..decoding import ASCII, WRONG_ENCODING, Decoder, check_is_text
from ..files import GZIP, file_errors, refuse_other_formats

Tell: TypeAlias = Callable[[str], None]  # gives the user a note

CHUNK_BYTES = 2**16  # what a full pipe holds

LINE_TOO_LONG = Wording("line-too-long", "line {line:,} has over {limit:,} characters", "split it")
DAMAGED_STREAM = Wording(
    "damaged-stream", "{subject} is a damaged {kind}, from line {line:,} on", "get a new copy"
)


class LineStream:
    """Reads the file called `name`, which may be gzipped. Its methods raise InputError."""

    def __init__(self, file: io.BufferedReader, name: str, decoder: Decoder, tell: Tell) -> None:
        self.name = name
        self.ended = False
        self.bytes_read = 0
        self.next_line = 1  # the number of the next line to be yielded
        self.size: int | None = None  # in bytes; known only for a plain file
        self._decoder, self._tell = decoder, tell
        self._encoding = ASCII  # until a chunk shows another
        self._decode: Callable[[bytes, bool], str] | None = None
        self._line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        self._unfinished_line = io.StringIO()
        self._undecoded = b""  # the start of a line, held back while the encoding is not known
        self._file: io.BufferedIOBase = file
        with file_errors(name):  # at a terminal, a peek would swallow Ctrl-D
            self._is_gzip = not file.isatty() and file.peek(2).startswith(GZIP)
        if self._is_gzip:
            import gzip

            self._file = gzip.GzipFile(fileobj=file)
        else:
            with suppress(io.UnsupportedOperation):
                status = os.fstat(file.fileno())
                self.size = status.st_size if stat.S_ISREG(status.st_mode) else None

    @property
    def has_unfinished_line(self) -> bool:
        """Whether a part of the next line has arrived."""
        return self._unfinished_line.tell() > 0 or bool(self._undecoded)

    def ready(self) -> Iterator[list[str]]:
        """Wait for input, and yield its whole lines in lists until no more have arrived.

        The caller can then answer them, so a program that waits for each answer is not blocked.
        """
        while not self.ended:
            data = self._read()
            self.ended = not data
            yield self._finished_lines(self._decoded(data))
            if self._unfinished_line.tell() > MAX_BOARD_CHARACTERS:
                raise LINE_TOO_LONG.error(line=self.next_line, limit=MAX_BOARD_CHARACTERS)
            if len(data) < CHUNK_BYTES and not self._is_gzip:
                return

    def _finished_lines(self, text: str) -> list[str]:
        """Return the lines that end in `text`, and keep the start of the next one."""
        text = self._line_ends.decode(text, self.ended)
        *lines, rest = (text + "\n" if self.ended else text).split("\n")
        if lines:
            lines[0] = self._unfinished_line.getvalue() + lines[0]
            self._unfinished_line = io.StringIO()
        self._unfinished_line.write(rest)
        self.next_line += len(lines)
        return lines

    def _read(self) -> bytes:
        """Wait for input, and return up to CHUNK_BYTES of it, or b"" at the end.

        Raise InputError if the file is damaged.
        """
        from zlib import error as DamagedGzip

        try:
            data = self._file.read1(CHUNK_BYTES)
        except (OSError, EOFError, DamagedGzip):
            kind = "gzip file" if self._is_gzip else "file"
            subject = quote_path(self.name)
            raise DAMAGED_STREAM.error(subject=subject, kind=kind, line=self.next_line) from None
        self.bytes_read += len(data)
        return data

    def _decoded(self, data: bytes) -> str:
        """Return a chunk as text. The first chunk that is not ASCII decides the encoding.

        A byte that is not valid in that encoding spoils only its own line. Raise InputError if
        the decoder cannot continue at all, as when UTF-16 lacks its byte-order mark.
        """
        try:
            return self._decode(data, self.ended) if self._decode else self._detect_and_decode(data)
        except UnicodeError:
            subject = quote_path(self.name)
            raise WRONG_ENCODING.error(
                line=self.next_line, subject=subject, encoding=self._encoding
            ) from None

    def _detect_and_decode(self, data: bytes) -> str:
        """Return a chunk as text, and keep its decoder unless the chunk is ASCII."""
        subject = quote_path(self.name)
        is_first_chunk = self.bytes_read == len(self._undecoded) + len(data)
        data = self._whole_characters_of(data)
        if not data:
            return ""
        self._encoding = self._decoder.encoding_of(data)
        if is_first_chunk:
            refuse_other_formats(data, subject)
        decode = codecs.getincrementaldecoder(self._encoding)("replace").decode
        text = decode(data, self.ended)
        if is_first_chunk:
            check_is_text(text, subject)
        if self._encoding != ASCII:
            self._decode = decode
            for note in self._decoder.notes_on(text, self._encoding):
                self._tell(at(subject, note))
            text += decode(self._undecoded, self.ended)
            self._undecoded = b""
        return text

    def _whole_characters_of(self, data: bytes) -> bytes:
        """Hold back the last line if it may end inside a character, which would mislead chardet."""
        data = self._undecoded + data
        may_end_inside_character = not self.ended and not data[-1:].isascii()
        may_hold_more = len(self._undecoded) <= CHUNK_BYTES
        end = data.rfind(b"\n") + 1 if may_end_inside_character and may_hold_more else len(data)
        self._undecoded = data[end:]
        return data[:end]
