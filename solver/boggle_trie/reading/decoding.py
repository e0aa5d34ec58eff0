"""Turning a user's bytes into text. The encoding comes from one call of chardet."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from ..errors import quote_path
from ..notes import Note, Wording
from ..text.languages import language_named
from .files import refuse_other_formats, unpacked

ASCII = "ASCII"
# The bytes themselves, or a byte-order mark, prove these. Any other encoding is a guess.
CERTAIN_ENCODINGS = (ASCII, "UTF-8", "UTF-8-SIG", "UTF-16", "UTF-32")
UTF_16_WITHOUT_MARK = ("UTF-16-LE", "UTF-16-BE")
UNICODE_WITHOUT_MARK = (*UTF_16_WITHOUT_MARK, "UTF-32-LE", "UTF-32-BE")
UNICODE_ENCODINGS = CERTAIN_ENCODINGS + UNICODE_WITHOUT_MARK
LINE_END = r"\r\n|\r|\n"
LONGEST_SHOWN_LINE = 100  # characters

GUESSED_ENCODING = Wording(
    "guessed-encoding",
    "not UTF-8, so read as {encoding}, which makes the first line{which} {line!q}",
    "if that is wrong, encoding= names another{others}",
    is_aside=True,
)
WRONG_ENCODING = Wording(
    "wrong-encoding",
    "line {line:,} of {subject} is not valid {encoding!q}",
    "save it as UTF-8, or give encoding=",
)
UNKNOWN_ENCODING = Wording(
    "unknown-encoding",
    "{encoding!q} is not a known encoding",
    "use a name such as utf-8, latin-1 or koi8-r",
)
NOT_TEXT = Wording("not-text", "{subject} is not a text file", "save it as plain text in UTF-8")


class Decoded(NamedTuple):
    """A file as text."""

    text: str
    encoding: str
    notes: tuple[Note, ...]  # one note if the encoding is a guess


class Decoder(NamedTuple):
    """Reads Unicode as it is, and other files in the `named` encoding or one of the language's."""

    named: str | None = None
    language: str | None = None

    def decode(self, data: bytes, name: str) -> Decoded:
        """Return the text of the file called `name`, which may be gzipped, or raise InputError."""
        subject = quote_path(name)
        data = unpacked(data, subject)
        refuse_other_formats(data, subject)
        encoding = self.encoding_of(data)
        try:
            text = data.decode(encoding).removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            # `error.object` is not always `data`: it may lack the byte-order mark.
            valid_part = error.object[: error.start].decode(encoding, "replace")
            check_is_text(valid_part, subject)
            line = len(re.findall(LINE_END, valid_part)) + 1
            raise WRONG_ENCODING.error(line=line, subject=subject, encoding=encoding) from None
        check_is_text(text, subject)
        return Decoded(text, encoding, self.notes_on(text, encoding))

    def encoding_of(self, data: bytes) -> str:
        """Return the encoding of `data`. Raise InputError if the named one is unknown."""
        from chardet import detect  # it takes 0.1 s, which only a user's own file should cost

        check_encoding(self.named)
        older_encodings = language_named(self.language).encodings
        detected = detect(
            data.lower(),  # in capitals, BMW and OTTO are the signatures of a picture and a font
            max_bytes=len(data) + 1,
            include_encodings=UNICODE_ENCODINGS + older_encodings,
            no_match_encoding=older_encodings[0],
        )["encoding"]
        if detected and detected.upper() in UNICODE_ENCODINGS:
            detected = detected.upper()
        if detected in CERTAIN_ENCODINGS:
            return detected
        return self.named or detected or "UTF-8"

    def notes_on(self, text: str, encoding: str) -> tuple[Note, ...]:
        """Return a note that lets the user check a guessed encoding; none if it is no guess."""
        if encoding in CERTAIN_ENCODINGS or encoding == self.named:
            return ()
        # A line of plain letters is the same in every older encoding, so it would show nothing.
        not_ascii = re.search(r"[^\0-\x7f]", text)
        start = text.rfind("\n", 0, not_ascii.start()) + 1 if not_ascii else 0
        line = re.split(LINE_END, text[start : start + LONGEST_SHOWN_LINE])[0]
        choices = language_named(self.language).encodings
        if encoding in UNICODE_WITHOUT_MARK:
            choices = UTF_16_WITHOUT_MARK
        others = " or ".join(name for name in choices if not _are_same_encoding(name, encoding))
        note = GUESSED_ENCODING.note(
            encoding=encoding,
            which=" that is not ASCII" if start else "",
            line=line,
            others=f", such as {others}" if others else "",
        )
        return (note,)


def check_is_text(text: str, subject: str) -> None:
    """Raise InputError if `text` has a NUL character, which means that the file is binary."""
    if "\0" in text:
        raise NOT_TEXT.error(subject=subject)


def check_encoding(encoding: str | None) -> None:
    """Raise InputError unless `encoding` is None or names an encoding of text files."""
    if encoding is None:
        return
    with suppress(LookupError, TypeError, ValueError):
        "a".encode(encoding)  # raises for codecs such as zlib, which are not for text
        if codecs.lookup(encoding).name not in ("idna", "punycode"):  # those are for host names
            return
    raise UNKNOWN_ENCODING.error(encoding=encoding)


def _are_same_encoding(encoding: str, other: str) -> bool:
    return codecs.lookup(encoding).name == codecs.lookup(other).name
