"""What reading one word list gives, and how its words are told from its other entries."""

from collections.abc import Callable
from itertools import filterfalse
from typing import NamedTuple

from ..errors import InputError, counted, quote
from ..runtime.limits import MAX_WORD_LETTERS
from ..text.buffers import PADDING, chunks, join_lines, lines
from ..text.folding import compose, is_mark, without_silent

LETTER_APOSTROPHE = "\u02bc"  # Unicode classes it as a letter
JOINERS = dict.fromkeys(map(ord, " \xa0-\u2010\u2011'’." + LETTER_APOSTROPHE))


class WordList(NamedTuple):
    """The words of one source, not yet folded, and an account of how they were read."""

    spellings: str  # composed, one on each ended line
    subject: str = ""  # what notes call the source
    remarks: tuple[str, ...] = ()  # what the user has to be told
    encoding: str = ""
    layout: str = ""


def skipped_remark(skipped: list[str]) -> list[str]:
    """Return the one remark that gathers all that was skipped, if anything was."""
    return ["skipped " + ", ".join(skipped)] if skipped else []


def refuse_endless_word(text: str, subject: str) -> None:
    """Raise InputError at once for a word of twice the limit, whatever the layout. `sift` applies the exact limit."""
    for start in range(0, len(text) - MAX_WORD_LETTERS, MAX_WORD_LETTERS):
        if (window := text[start : start + MAX_WORD_LETTERS + 1]).isalpha():
            raise _too_long(window, subject)


def _too_long(word: str, subject: str) -> InputError:
    return InputError(f"{subject} has a word of over {MAX_WORD_LETTERS:,} letters, {quote(word)}; put one on each line")


def sift(entries: str, subject: str, *, digits: bool = False, phrases: bool = False) -> tuple[str, list[str]]:
    """Return the words among a buffer of entries, and a phrase for any others. Raise InputError if one is too long."""
    is_plain = _is_phrase if phrases else str.isalnum if digits else str.isalpha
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
    return "".join(kept), [f"{counted(skipped, 'entry', 'entries')} {shown}"] if skipped else []


def joined(phrase: str) -> str:
    """Return a phrase without the spaces, hyphens, apostrophes and full stops that a board has no tiles for."""
    return phrase.translate(JOINERS)


def _is_phrase(text: str) -> bool:
    return f"a{joined(text)}".isalpha()


def _holds_only_words(chunk: str, is_plain: Callable[[str], bool]) -> bool:
    well_formed = chunk.endswith("\n") and not chunk.startswith("\n") and "\n\n" not in chunk
    return well_formed and LETTER_APOSTROPHE not in chunk and is_plain(chunk.replace("\n", "a"))


def _is_word_with_marks(entry: str, is_plain: Callable[[str], bool]) -> bool:
    """Return whether an entry is a word in a script such as Hindi's, whose vowels are marks, or like "cel·la"."""
    if entry.isascii() or LETTER_APOSTROPHE in entry or not is_plain(entry[0]):
        return False
    return all(map(is_mark, filterfalse(is_plain, without_silent(entry))))
