"""Reading a stream of lines in constant memory, in whatever encoding it was saved."""

import codecs
import io
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..decoding import GZIP, identify, reading
from ..errors import InputError, quote_path
from ..limits import MAX_BOARD_CHARACTERS
from .arguments import STDIN, STDIN_NAME, standard_input
from .terminal import note

CHUNK_BYTES = 2**16  # what a full pipe holds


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
        self._decoder: io.IncrementalNewlineDecoder | None = None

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
            self.bytes_read += len(data)
            self._decoder = self._decoder or self._decoder_for(data)
            lines, line_feed, rest = self._decoder.decode(data, final=self.ended).rpartition("\n")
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
            return self._file.read1(CHUNK_BYTES)
        except (OSError, EOFError, DamagedGzip):
            kind = "file" if self._file is self._raw else "gzip file"
            raise InputError(
                f"{quote_path(self.name)} is a damaged {kind}, from line {self._line:,} on; get a new copy"
            ) from None

    def _decoder_for(self, head: bytes) -> io.IncrementalNewlineDecoder:
        """Choose the encoding by the first lines. Bytes that break it later spoil only their own line."""
        whole_characters = len(head) // 4 * 4 if b"\0" in head else head.rfind(b"\n") + 1
        decoded = identify(head[:whole_characters], self.name)
        if decoded.guessed:
            note(f"{quote_path(self.name)} is {decoded.warning}")
        encoding = "utf-8-sig" if decoded.encoding == "UTF-8" else decoded.encoding
        return io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), translate=True)
