"""Getting the bytes of a user's file, and recognising the files that are not text."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from ..errors import InputError, quote_path
from ..notes import Wording
from ..runtime.limits import MAX_FILE_BYTES

BLOCK_BYTES = 2**22
GZIP = b"\x1f\x8b"
SAVE_AS_TEXT = "save it as plain text"
OTHER_FORMATS = (  # how the file starts, what it is, and what to do
    (
        b"PK\x03\x04",
        "a zip archive, a spreadsheet or a document",
        "unpack it, or save it as text or CSV",
    ),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or a document", "save it as text or CSV"),
    (b"%PDF-", "a PDF file", SAVE_AS_TEXT),
    (b"{\\rtf", "rich text", SAVE_AS_TEXT),
    (b"\xfd7zXZ", "compressed with xz", "unpack it first"),
    (b"BZh91AY", "compressed with bzip2", "unpack it first"),
)
READABLE_PICTURE = rb"""(?sx)
    \x89PNG\r\n
  | \xff\xd8\xff                                    # JPEG
  | RIFF .... WEBP
  | \0 ... ftyp (hei[cxms] | hev[cx] | m[is]f1)     # HEIC
"""
OTHER_PICTURE = rb"""(?sx)
    GIF8[79]a
  | BM .... \0\0\0\0                                # BMP
  | II\*\0 | MM\0\*                                 # TIFF
  | \0 ... ftypavi[fs]                              # AVIF
"""

NO_FILE = Wording("no-file", "there is no file {subject}", "check its name and folder")
FOLDER = Wording("folder", "{subject} is a folder", "name a file in it")
UNREADABLE = Wording(
    "unreadable", "cannot read {subject}: {reason}", "check its name and permissions"
)
FILE_TOO_LARGE = Wording(
    "file-too-large", "{subject} is over the limit of {megabytes} MB", "use a smaller file"
)
DAMAGED_GZIP = Wording(
    "damaged-gzip", "{subject} is a damaged or incomplete gzip file", "get a new copy"
)
OTHER_FORMAT = Wording("other-format", "{subject} is {kind}", "{advice}")


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """Return a file's bytes. Raise InputError if it is missing, unreadable or too large."""
    with file_errors(path), open(path, "rb") as file:
        _check_length(os.fstat(file.fileno()).st_size, quote_path(path))
        return read_stream(file, quote_path(path))


@contextmanager
def file_errors(path: str | os.PathLike[str]) -> Iterator[None]:
    """Turn a failure to open or read `path` in the block into InputError."""
    try:
        yield
    except InputError:
        raise
    except FileNotFoundError:
        raise NO_FILE.error(subject=quote_path(path)) from None
    except (OSError, ValueError) as error:
        if os.path.isdir(path):
            raise FOLDER.error(subject=quote_path(path)) from None
        reason = getattr(error, "strerror", None) or "not a valid path"
        raise UNREADABLE.error(subject=quote_path(path), reason=reason.lower()) from None


def read_stream(file: IO[bytes] | io.BufferedIOBase, subject: str = "the input") -> bytes:
    """Return the rest of an open binary file. Raise InputError as soon as it is too large."""
    blocks: list[bytes] = []
    while block := file.read(BLOCK_BYTES):
        blocks.append(block)
        _check_length(sum(map(len, blocks)), subject)
        if len(block) < BLOCK_BYTES and file.isatty():
            break  # another read would wait for a second Ctrl-D
    return b"".join(blocks)


def unpacked(data: bytes, subject: str) -> bytes:
    """Return the content of gzip data, and other data as it is. Raise InputError if damaged."""
    if not data.startswith(GZIP):
        return data
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return read_stream(file, f"{subject}, once unpacked,")
    except (OSError, EOFError, zlib.error):
        raise DAMAGED_GZIP.error(subject=subject) from None


def refuse_other_formats(data: bytes, subject: str) -> None:
    """Raise InputError, with the remedy, if `data` starts a document or an archive."""
    for signature, kind, advice in OTHER_FORMATS:
        if data.startswith(signature):
            raise OTHER_FORMAT.error(subject=subject, kind=kind, advice=advice)


def is_picture(data: bytes) -> bool:
    """Return whether `data` starts as a PNG, JPEG, WebP or HEIC file does."""
    return bool(re.match(READABLE_PICTURE, data))


def is_other_picture(data: bytes) -> bool:
    """Return whether `data` starts as a GIF, BMP, TIFF or AVIF file does."""
    return bool(re.match(OTHER_PICTURE, data))


def _check_length(length: int, subject: str) -> None:
    if length > MAX_FILE_BYTES:
        raise FILE_TOO_LARGE.error(subject=subject, megabytes=MAX_FILE_BYTES // 2**20)
