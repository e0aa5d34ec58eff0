"""Turning a user's file into text, whatever its encoding."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

from ..errors import InputError, quote, quote_path
from ..runtime.limits import MAX_FILE_BYTES

BLOCK_BYTES = 2**22
SAMPLE_BYTES = 2**16
GZIP = b"\x1f\x8b"
BYTE_ORDER_MARKS = (  # UTF-32 comes first because one of its marks starts with one of UTF-16's
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
NOT_TEXT = (
    (b"PK\x03\x04", "a zip archive, a spreadsheet or a document; unpack it, or save it as text or CSV"),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or a document; save it as text or CSV"),
    (b"%PDF-", "a PDF file; save it as plain text"),
    (b"{\\rtf", "rich text; save it as plain text"),
    (b"\xfd7zXZ", "compressed with xz; unpack it first"),
    (b"BZh91AY", "compressed with bzip2; unpack it first"),
)
CONTROLS = tuple(map(chr, (*range(0x00, 0x07), *range(0x0E, 0x1A))))


class Decoded(NamedTuple):
    """A file's text, the encoding it was in, and whether that is only a guess."""

    text: str
    encoding: str
    guessed: bool = False

    @property
    def warning(self) -> str:
        """What to tell the user about a guess."""
        return f"not UTF-8, so read as {self.encoding}"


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


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, list[str]]:
    """Return the text of the file called `name`, and notes for its user. Raise InputError unless it is text."""
    decoded = identify(data, name, encoding)
    return decoded.text, [f"{quote_path(name)} is {decoded.warning}"] if decoded.guessed else []


def identify(data: bytes, name: str, encoding: str | None = None, *, declared: str | None = None) -> Decoded:
    """Return a file's text and encoding, unpacking gzip first. Raise InputError unless it is text.

    The first of these decides: a byte-order mark, `encoding`, UTF-8, the encoding `declared` elsewhere, Windows-1252.
    """
    subject = quote_path(name)
    if data.startswith(GZIP):
        data = _gunzip(data, subject)
    for signature, kind in NOT_TEXT:
        if data.startswith(signature):
            raise InputError(f"{subject} is {kind}")
    known = next((name for mark, name in BYTE_ORDER_MARKS if data.startswith(mark)), encoding) or _wide_encoding(data)
    if known:
        text = _decode_as(data, known, subject).removeprefix("\ufeff")
        _refuse_binary(text[:SAMPLE_BYTES], subject)
        return Decoded(text, known)
    _refuse_binary(data[:SAMPLE_BYTES].decode("latin-1"), subject)
    try:
        return Decoded(data.decode(), "UTF-8")
    except UnicodeDecodeError:
        pass
    if declared:
        return Decoded(_decode_as(data, declared, subject), declared)
    # Damaged UTF-8 is refused: in another encoding, every accented word of it would be garbled.
    guess = "UTF-8" if _mostly_utf8(data) else "Windows-1252"
    return Decoded(_decode_as(data, guess, subject), guess, guessed=True)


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


def _wide_encoding(data: bytes) -> str | None:
    """Recognise UTF-16 and UTF-32 that have no byte-order mark, by where their zero bytes are."""
    sample = data[:SAMPLE_BYTES]
    if b"\0" not in sample or len(data) % 2:
        return None
    zeros = [sample[offset::4].count(0) for offset in range(4)]
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if zeros[2] == zeros[3] == len(sample) / 4:
        return "UTF-32-LE"
    if zeros[0] == zeros[1] == len(sample) / 4:
        return "UTF-32-BE"
    if max(even, odd) > max(10 * min(even, odd), len(sample) // 50, 1):
        return "UTF-16-LE" if odd > even else "UTF-16-BE"
    return None


def _refuse_binary(sample: str, subject: str) -> None:
    if "\0" in sample or sum(map(sample.count, CONTROLS)) > 1 + len(sample) // 100:
        raise InputError(f"{subject} is not a text file; save it as plain text in UTF-8")


def _mostly_utf8(data: bytes) -> bool:
    """Return whether more of the non-ASCII text is valid UTF-8 than is not."""
    text = data.decode(errors="replace")
    invalid = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - invalid >= invalid


def _decode_as(data: bytes, encoding: str, subject: str) -> str:
    check_encoding(encoding)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"line {line:,} of {subject} is not valid {quote(encoding)}; save the file as UTF-8, or name its encoding"
        ) from None
