"""Turning a user's file into text, whatever its encoding."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

from ..errors import InputError, quote, quote_path
from ..runtime.limits import MAX_FILE_BYTES
from .languages import language_named

BLOCK_BYTES = 2**22
GZIP = b"\x1f\x8b"
UNICODE = ("UTF-8", "UTF-8-SIG", "UTF-16", "UTF-16-LE", "UTF-16-BE", "UTF-32", "UTF-32-LE", "UTF-32-BE")
NOT_TEXT = (
    (b"PK\x03\x04", "a zip archive, a spreadsheet or a document; unpack it, or save it as text or CSV"),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or a document; save it as text or CSV"),
    (b"%PDF-", "a PDF file; save it as plain text"),
    (b"{\\rtf", "rich text; save it as plain text"),
    (b"\xfd7zXZ", "compressed with xz; unpack it first"),
    (b"BZh91AY", "compressed with bzip2; unpack it first"),
)


class Decoder(NamedTuple):
    """Reads Unicode in any of its forms; and other files in the `named` encoding, or else in one of the language's."""

    named: str | None = None
    language: str | None = None

    def encoding(self, data: bytes) -> str:
        """Return the encoding of a file that is, or starts with, `data`."""
        if is_ascii(data):
            return "UTF-8"
        import chardet

        older = language_named(self.language).encodings
        sample = data.lower()  # or a first word such as BMW or OTTO passes for the signature of a picture or a font
        found = chardet.detect(sample, include_encodings=UNICODE + older, max_bytes=len(data))["encoding"] or ""
        return found.upper() if found.upper() in UNICODE else self.named or found or "UTF-8"

    def remarks(self, encoding: str) -> list[str]:
        """Return what to tell the user of a file that was read in `encoding`: nothing, unless that was a guess."""
        is_guess = encoding not in (*UNICODE, self.named)
        return [f"not UTF-8, so read as {encoding} (encoding= names another)"] if is_guess else []

    def decode(self, data: bytes, name: str) -> tuple[str, str]:
        """Return the text of the file called `name`, which may be gzipped, and its encoding, or raise InputError."""
        subject = quote_path(name)
        data = _gunzip(data, subject) if data.startswith(GZIP) else data
        refuse_other_formats(data, subject)
        try:
            text = data.decode(encoding := self.encoding(data))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            fault = f"line {line:,} of {subject} is not valid {quote(encoding)}; save it as UTF-8, or give encoding="
            raise (not_text(subject) if b"\0" in data else InputError(fault)) from None
        if "\0" in text:
            raise not_text(subject)
        return text.removeprefix("\ufeff"), encoding


def is_ascii(data: bytes) -> bool:
    """Return whether bytes are plain ASCII, which spares them chardet's 120 ms of loading: twice a whole solve."""
    return data.isascii() and b"\0" not in data


def refuse_other_formats(data: bytes, subject: str) -> None:
    """Raise InputError, with the remedy, if `data` is the start of a document or an archive."""
    for signature, kind in NOT_TEXT:
        if data.startswith(signature):
            raise InputError(f"{subject} is {kind}")


def is_picture(data: bytes) -> bool:
    """Return whether `data` starts as a PNG, JPEG, WebP or HEIC file does."""
    return bool(re.match(rb"(?s)\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP|\0...ftyp(hei[cxms]|hev[cx]|m[is]f1)", data))


def read_bytes(path: "str | os.PathLike[str]") -> bytes:
    """Return a file's bytes. Raise InputError if it is missing, unreadable, a folder or too large."""
    with reading(path), open(path, "rb") as file:
        if os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
            raise _too_large(quote_path(path))
        return read_stream(file, quote_path(path))


@contextmanager
def reading(path: "str | os.PathLike[str]") -> Iterator[None]:
    """Turn a failure to open or read `path` in the block into InputError."""
    try:
        yield
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError(f"there is no file {quote_path(path)}; check its name and folder") from None
    except (OSError, ValueError) as error:
        if os.path.isdir(path):
            raise InputError(f"{quote_path(path)} is a folder; name a file in it") from None
        reason = getattr(error, "strerror", None) or "not a valid path"
        raise InputError(f"cannot read {quote_path(path)}: {reason.lower()}; check its name and permissions") from None


def read_stream(file: "IO[bytes] | io.BufferedIOBase", subject: str = "the input") -> bytes:
    """Return the rest of an open binary file. Raise InputError as soon as it proves too large."""
    blocks = []
    size = 0
    while block := file.read(BLOCK_BYTES):
        size += len(block)
        if size > MAX_FILE_BYTES:
            raise _too_large(subject)
        blocks.append(block)
        if len(block) < BLOCK_BYTES and file.isatty():  # reading on would wait for a second Ctrl-D
            break
    return b"".join(blocks)


def check_encoding(encoding: object) -> None:
    """Raise InputError unless `encoding` names a text encoding."""
    try:
        if isinstance(encoding, str) and codecs.lookup(encoding).name not in ("idna", "punycode"):
            "a".encode(encoding)
            return
    except (LookupError, ValueError):
        pass
    raise InputError(f"{quote(encoding)} is not a known encoding; use a name such as utf-8, latin-1 or koi8-r")


def _too_large(subject: str) -> InputError:
    return InputError(f"{subject} is over the limit of {MAX_FILE_BYTES // 2**20} MB; use a smaller file")


def _gunzip(data: bytes, subject: str) -> bytes:
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return read_stream(file, f"{subject}, once unpacked,")
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{subject} is a damaged or incomplete gzip file; get a new copy") from None


def not_text(subject: str) -> InputError:
    """Return the refusal of a file that has zeros, as no text does."""
    return InputError(f"{subject} is not a text file; save it as plain text in UTF-8")
