"""Turning a user's file into text, whatever its encoding."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple

from ..errors import InputError, quote, quote_path
from ..runtime.limits import MAX_FILE_BYTES
from .languages import language_named

BLOCK_BYTES = 2**22
GZIP = b"\x1f\x8b"
UNICODE = (
    "UTF-8",
    "UTF-8-SIG",
    "UTF-16",
    "UTF-16-LE",
    "UTF-16-BE",
    "UTF-32",
    "UTF-32-LE",
    "UTF-32-BE",
)
# What chardet is shown. To it, BMW or OTTO starts a picture or a font, and a table of figures in UTF-16 is Chinese.
LETTERS_ONLY = re.sub(
    rb"[\x1a-/1-@[-`{-\x7f]", b" ", bytes(range(256))
).lower()  # "0" is half of each kana
NOT_TEXT = (
    (
        b"PK\x03\x04",
        "a zip archive, a spreadsheet or a document; unpack it, or save it as text or CSV",
    ),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or a document; save it as text or CSV"),
    (b"%PDF-", "a PDF file; save it as plain text"),
    (b"{\\rtf", "rich text; save it as plain text"),
    ((b"\xfd7zXZ", b"BZh91AY"), "compressed with xz or bzip2; unpack it first"),
)


class Decoder(NamedTuple):
    """Reads Unicode in any of its forms; and other files in the `named` encoding, or else in one of the language's."""

    named: str | None = None
    language: str | None = None

    def encoding(self, data: bytes) -> str:
        """Return the encoding of a file that is, or starts with, `data`."""
        check_encoding(self.named)
        if is_ascii(
            data
        ):  # it may still be in the named encoding, as ISO-2022 is, unless that is a wide one
            return self.named if self.named and is_ascii("a".encode(self.named)) else "UTF-8"
        from chardet import detect

        sample, older = data.translate(LETTERS_ONLY), language_named(self.language).encodings
        found = detect(
            sample,
            max_bytes=len(data),
            include_encodings=UNICODE + older,
            no_match_encoding=older[0],
        )
        name = found["encoding"] or ""
        return name.upper() if name.upper() in UNICODE else self.named or name or "UTF-8"

    def remarks(self, encoding: str) -> list[str]:
        """Return what to tell the user of a file that was read in `encoding`: nothing, unless that was a guess."""
        remark = f"not UTF-8, so read as {encoding} (encoding= names another)"
        return [] if encoding in (*UNICODE, self.named) else [remark]

    def decode(self, data: bytes, name: str) -> tuple[str, str]:
        """Return the text of the file called `name`, which may be gzipped, and its encoding, or raise InputError."""
        subject = quote_path(name)
        data = _gunzip(data, subject) if data.startswith(GZIP) else data
        refuse_other_formats(data, encoding := self.encoding(data), subject)
        try:
            return data.decode(encoding).removeprefix("\ufeff"), encoding
        except UnicodeDecodeError as error:
            where = f"line {len(data[: error.start + 1].splitlines()):,} of {subject}"
            raise InputError(
                f"{where} is not valid {quote(encoding)}; save it as UTF-8, or give encoding="
            ) from None


def is_ascii(data: bytes) -> bool:
    """Return whether bytes are plain ASCII, which spares them chardet's 120 ms of loading: twice a whole solve."""
    return (
        data.isascii() and b"\0" not in data and b"\4" not in data
    )  # 4 is half of each Cyrillic letter in UTF-16


def refuse_other_formats(data: bytes, encoding: str, subject: str) -> None:
    """Raise InputError, with the remedy, if `data` starts a document or an archive, or has zeros, as no text does."""
    kind = next((kind for signature, kind in NOT_TEXT if data.startswith(signature)), None)
    if kind or (b"\0" in data and "\0" in data.decode(encoding, "replace")):
        raise InputError(
            f"{subject} is {kind or 'not a text file; save it as plain text in UTF-8'}"
        )


def is_picture(data: bytes) -> bool:
    """Return whether `data` starts as a PNG, JPEG, WebP or HEIC file does."""
    return bool(
        re.match(
            rb"(?s)\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP|\0...ftyp(hei[cxms]|hev[cx]|m[is]f1)", data
        )
    )


def is_other_picture(data: bytes) -> bool:
    """Return whether `data` starts as a GIF, BMP, TIFF or AVIF file does."""
    return bool(re.match(rb"(?s)GIF8[79]a|BM....\0\0\0\0|II\*\0|MM\0\*|\0...ftypavi[fs]", data))


def read_bytes(path: "str | os.PathLike[str]") -> bytes:
    """Return a file's bytes. Raise InputError if it is missing, unreadable, a folder or too large."""
    with reading(path), open(path, "rb") as file:
        return read_stream(file, quote_path(path), os.fstat(file.fileno()).st_size)


@contextmanager
def reading(path: "str | os.PathLike[str]") -> Iterator[None]:
    """Turn a failure to open or read `path` in the block into InputError."""
    try:
        yield
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError(
            f"there is no file {quote_path(path)}; check its name and folder"
        ) from None
    except (OSError, ValueError) as error:
        if os.path.isdir(path):
            raise InputError(f"{quote_path(path)} is a folder; name a file in it") from None
        reason = getattr(error, "strerror", None) or "not a valid path"
        raise InputError(
            f"cannot read {quote_path(path)}: {reason.lower()}; check its name and permissions"
        ) from None


def read_stream(
    file: "IO[bytes] | io.BufferedIOBase", subject: str = "the input", expected: int = 0
) -> bytes:
    """Return the rest of an open binary file. Raise InputError as soon as it proves, or is `expected`, too large."""
    blocks: list[bytes] = []
    while max(expected, sum(map(len, blocks))) <= MAX_FILE_BYTES:
        blocks.append(block := file.read(BLOCK_BYTES))
        if not block or (
            len(block) < BLOCK_BYTES and file.isatty()
        ):  # reading on would wait for a second Ctrl-D
            return b"".join(blocks)
    raise InputError(
        f"{subject} is over the limit of {MAX_FILE_BYTES // 2**20} MB; use a smaller file"
    )


def check_encoding(encoding: str | None) -> None:
    """Raise InputError unless `encoding` is None or names a text encoding."""
    with suppress(LookupError, TypeError, ValueError):
        if encoding is None or (
            codecs.lookup(encoding).name not in ("idna", "punycode") and "a".encode(encoding)
        ):
            return
    raise InputError(
        f"{quote(encoding)} is not a known encoding; use a name such as utf-8, latin-1 or koi8-r"
    )


def _gunzip(data: bytes, subject: str) -> bytes:
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return read_stream(file, f"{subject}, once unpacked,")
    except (OSError, EOFError, zlib.error):
        raise InputError(
            f"{subject} is a damaged or incomplete gzip file; get a new copy"
        ) from None
