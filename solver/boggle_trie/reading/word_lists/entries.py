"""Telling the words of a list from its other entries, such as "x-ray" or "b2b"."""

from collections.abc import Callable
from itertools import filterfalse

from ...errors import quote
from ...notes import Wording
from ...runtime.limits import MAX_WORD_LETTERS
from ...text.buffers import PADDING, chunks, join_lines, lines
from ...text.folding import LETTER_APOSTROPHE, compose, is_mark, without_joiners, without_silent
from .report import LONGEST_EXAMPLE, ListReport

WORD_TOO_LONG = Wording(
    "word-too-long",
    "{subject} has a word of over {limit:,} letters, {word!q}",
    "put one on each line",
)


def only_words(entries: str, report: ListReport, *, digits: bool = False) -> str:
    """Return the entries that are words, and count the others in `report`.

    With `digits`, a word may have digits. Raise InputError if a word is too long.
    """
    is_plain = str.isalnum if digits else str.isalpha
    may_be_phrases = report.use == "planted"

    def is_word(entry: str) -> bool:
        return _is_word(without_joiners(entry) if may_be_phrases else entry, is_plain)

    kept, skipped, example = [], 0, ""
    for chunk in map(compose, chunks(entries)):
        if not holds_only_words(chunk):
            trimmed = [entry for line in chunk.split("\n") if (entry := line.strip(PADDING))]
            others = list(filterfalse(is_word, trimmed))
            skipped += len(others)
            if others and not example:
                example = others[0]
            chunk = join_lines(filterfalse(set(others).__contains__, trimmed))
        if len(chunk) > MAX_WORD_LETTERS:
            _check_length(max(lines(chunk), key=len), report.subject)
        kept.append(chunk)
    examples = quote(example, LONGEST_EXAMPLE) + (", ..." if skipped > 1 else "")
    report.skip(skipped, "entry", "entries", f" with non-letters ({examples})")
    return "".join(kept)


def refuse_long_word_early(text: str, subject: str) -> None:
    """Raise InputError if a quick look finds a word that is too long.

    It finds every word of twice the limit, before time is spent on the file's layout.
    """
    for start in range(0, len(text) - MAX_WORD_LETTERS, MAX_WORD_LETTERS):
        window = text[start : start + MAX_WORD_LETTERS + 1]
        if window.isalpha():
            _check_length(window, subject)


def holds_only_words(chunk: str) -> bool:
    """Return whether a chunk has only lines of one word, each with a line feed after it."""
    has_blank_line = chunk.startswith("\n") or "\n\n" in chunk
    if has_blank_line or not chunk.endswith("\n") or LETTER_APOSTROPHE in chunk:
        return False
    if chunk.isascii():
        return chunk.encode().replace(b"\n", b"a").isalpha()  # bytes are faster
    return chunk.replace("\n", "a").isalpha()


def _check_length(word: str, subject: str) -> None:
    if len(word) > MAX_WORD_LETTERS:
        raise WORD_TOO_LONG.error(subject=subject, limit=MAX_WORD_LETTERS, word=word)


def _is_word(entry: str, is_plain: Callable[[str], bool]) -> bool:
    """Return whether an entry is letters, with any marks: Hindi's vowels, the dot of "cel·la"."""
    if LETTER_APOSTROPHE in entry or not is_plain(entry[:1]):
        return False
    return is_plain(entry) or all(is_plain(char) or is_mark(char) for char in without_silent(entry))
