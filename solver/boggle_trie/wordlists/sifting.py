"""Telling words from the other entries of a list."""

from collections.abc import Callable
from itertools import filterfalse

from ..buffers import chunks, join_lines, lines
from ..errors import InputError, quote
from ..folding import compose, is_mark
from ..limits import MAX_WORD_LETTERS
from .wordlist import tally

# White space, and the invisible characters that pasting and joining files leave behind.
PADDING = " \t\r\n\v\f\x1a\xa0\u2002\u2003\u2007\u2009\u200a\u200b\u200e\u200f\u202f\u2060\u3000\ufeff"
LETTER_APOSTROPHE = "\u02bc"  # Unicode classes it as a letter
LARGE_LIST = 1000
GERMAN_NOUN_ENDINGS = ("ung", "ungen", "heit", "keit", "schaft")
GERMAN_SHARE = 0.03  # of the capitalised entries that have those endings


def is_clean(text: str) -> bool:
    """Return whether text is only ASCII words, one on each ended line, as most lists are."""
    return text.isascii() and text.endswith("\n") and all(map(_is_clean_chunk, chunks(text)))


def _is_clean_chunk(chunk: str) -> bool:
    if len(chunk) > MAX_WORD_LETTERS or chunk.startswith("\n") or "\n\n" in chunk:
        return False
    return chunk.encode().replace(b"\n", b"a").isalpha()


def refuse_endless_word(text: str, subject: str) -> None:
    """Raise InputError at once for a word of twice the limit, whatever the layout. `sift` applies the exact limit."""
    for start in range(0, len(text) - MAX_WORD_LETTERS, MAX_WORD_LETTERS):
        if (window := text[start : start + MAX_WORD_LETTERS + 1]).isalpha():
            raise _too_long(window, subject)


def _too_long(word: str, subject: str) -> InputError:
    return InputError(f"{subject} has a word of over {MAX_WORD_LETTERS:,} letters, {quote(word)}; put one on each line")


def sift(entries: str, subject: str, *, digits: bool = False) -> tuple[str, list[str]]:
    """Return the words among a buffer of entries, and a tally of the others. Raise InputError if one is too long."""
    is_plain = str.isalnum if digits else str.isalpha
    kept = []
    skipped, example = 0, ""
    for chunk in map(compose, chunks(entries)):
        if not _holds_only_words(chunk, is_plain):
            trimmed = [entry for line in chunk.split("\n") if (entry := line.strip(PADDING))]
            others = [entry for entry in trimmed if not is_plain(entry) or LETTER_APOSTROPHE in entry]
            others = [entry for entry in others if not _is_word_with_marks(entry, is_plain)]
            skipped, example = skipped + len(others), example or "".join(others[:1])
            chunk = join_lines(filterfalse(set(others).__contains__, trimmed))
        if len(chunk) > MAX_WORD_LETTERS and len(longest := max(lines(chunk), key=len)) > MAX_WORD_LETTERS:
            raise _too_long(longest, subject)
        kept.append(chunk)
    shown = f"with non-letters ({quote(example, 24)}{', ...' if skipped > 1 else ''})"
    return "".join(kept), tally(skipped, f"entry {shown}", f"entries {shown}")


def _holds_only_words(chunk: str, is_plain: Callable[[str], bool]) -> bool:
    well_formed = chunk.endswith("\n") and not chunk.startswith("\n") and "\n\n" not in chunk
    return well_formed and LETTER_APOSTROPHE not in chunk and is_plain(chunk.replace("\n", "a"))


def _is_word_with_marks(entry: str, is_plain: Callable[[str], bool]) -> bool:
    """Return whether an entry is a word in an alphabet such as Hindi's or Thai's, whose vowels are marks."""
    if entry.isascii() or LETTER_APOSTROPHE in entry or not is_plain(entry[0]):
        return False
    return all(map(is_mark, filterfalse(is_plain, entry)))


def drop_names(words: str) -> tuple[str, list[str], list[str]]:
    """Return a list without its capitalised entries if they seem to be names, with their tally and any remark.

    They do in a large list that is mostly in small letters, unless it is German, where every noun has a capital.
    """
    if all(chunk == chunk.lower() for chunk in chunks(words)) or all(chunk == chunk.upper() for chunk in chunks(words)):
        return words, [], []
    total = words.count("\n")
    if total < LARGE_LIST:
        return words, [], []
    kept = []
    names = nouns = 0
    for chunk in chunks(words):
        entries = [] if chunk.islower() else chunk.split()
        # Words in an alphabet that has no case are neither in small letters nor capitalised.
        capitalised = [word for word in filterfalse(str.islower, entries) if word != word.lower()]
        kept.append(join_lines(filterfalse(set(capitalised).__contains__, entries)) if capitalised else chunk)
        names += len(capitalised)
        nouns += sum(word.endswith(GERMAN_NOUN_ENDINGS) for word in capitalised)
    if nouns > max(5, GERMAN_SHARE * names):
        return words, [], ["it looks German, so capitalised entries are kept (--language de reads ä as ae)"]
    if 2 * names >= total:
        return words, [], []
    remedy = "(--keep-capitalised keeps them)"
    return "".join(kept), tally(names, f"capitalised entry {remedy}", f"capitalised entries {remedy}"), []
