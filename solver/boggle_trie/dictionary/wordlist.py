"""What reading one word list gives, and how its words are told from its other entries."""

from collections.abc import Callable
from itertools import filterfalse
from typing import Literal, NamedTuple

from ..errors import InputError, counted, quote
from ..runtime.limits import MAX_WORD_LETTERS
from ..text.buffers import PADDING, chunks, join_lines, lines
from ..text.folding import compose, is_mark, without_silent

TOO_LONG = f"{{}} has a word of over {MAX_WORD_LETTERS:,} letters, {{}}; put one on each line"
LETTER_APOSTROPHE = "\u02bc"  # Unicode classes it as a letter
JOINERS = dict.fromkeys(map(ord, " \xa0-\u2010\u2011'’." + LETTER_APOSTROPHE))

# Banned words are read so that none is lost where the layout is in doubt. Planted words may be phrases.
Use = Literal["played", "banned", "planted"]


class WordList(NamedTuple):
    """The words of one source, not yet folded, and an account of how they were read."""

    spellings: str  # composed, one on each ended line
    subject: str = ""  # what notes call the source
    remarks: tuple[str, ...] = ()  # what the user has to be told
    encoding: str = ""
    layout: str = ""


class Account:
    """What the user has to be told of one source, gathered while it is read."""

    def __init__(self, subject: str, use: Use = "played") -> None:
        self.subject, self.use, self.encoding, self.layout = subject, use, "", "one word a line"
        self.skipped: list[str] = []
        self.remarks: list[str] = []

    def skip(self, number: int, noun: str, plural: str = "", detail: str = "") -> None:
        """Record that so many things were passed over, if any were."""
        self.skipped += [counted(number, noun, plural) + detail] if number else []

    def of(self, words: str) -> WordList:
        """Return the words that were read, with this account of them."""
        skipped = ["skipped " + ", ".join(self.skipped)] if self.skipped else []
        return WordList(words, self.subject, (*skipped, *self.remarks), self.encoding, self.layout)


def refuse_endless_word(text: str, subject: str) -> None:
    """Raise InputError at once for a word of twice the limit, whatever the layout. `sift` applies the exact limit."""
    for start in range(0, len(text) - MAX_WORD_LETTERS, MAX_WORD_LETTERS):
        if (window := text[start : start + MAX_WORD_LETTERS + 1]).isalpha():
            raise InputError(TOO_LONG.format(subject, quote(window)))


def sift(entries: str, account: Account, *, digits: bool = False) -> str:
    """Return the words among a buffer of entries, and count the others. Raise InputError if one is too long."""
    is_plain = str.isalnum if digits else str.isalpha
    kept, skipped, example = [], 0, ""
    for chunk in map(compose, chunks(entries)):
        if not holds_only_words(chunk):
            trimmed = [entry for line in chunk.split("\n") if (entry := line.strip(PADDING))]
            others = [
                x
                for x in trimmed
                if not _is_word(joined(x) if account.use == "planted" else x, is_plain)
            ]
            skipped, example = skipped + len(others), example or "".join(others[:1])
            chunk = join_lines(filterfalse(set(others).__contains__, trimmed))
        if (
            len(chunk) > MAX_WORD_LETTERS
            and len(longest := max(lines(chunk), key=len)) > MAX_WORD_LETTERS
        ):
            raise InputError(TOO_LONG.format(account.subject, quote(longest)))
        kept.append(chunk)
    account.skip(
        skipped,
        "entry",
        "entries",
        f" with non-letters ({quote(example, 24)}{', ...' * (skipped > 1)})",
    )
    return "".join(kept)


def joined(phrase: str) -> str:
    """Return a phrase without the spaces, hyphens, apostrophes and full stops that a board has no tiles for."""
    return phrase.translate(JOINERS)


def holds_only_words(chunk: str) -> bool:
    """Return whether a chunk is only letters, with a word on each ended line."""
    well_formed = chunk.endswith("\n") and not chunk.startswith("\n") and "\n\n" not in chunk
    letters = (
        chunk.encode().replace(b"\n", b"a") if chunk.isascii() else chunk.replace("\n", "a")
    )  # bytes are faster
    return well_formed and LETTER_APOSTROPHE not in chunk and letters.isalpha()


def _is_word(entry: str, is_plain: Callable[[str], bool]) -> bool:
    """Return whether an entry is letters, with any marks, such as Hindi's vowels or the dot of "cel·la"."""
    others = () if is_plain(entry) else filterfalse(is_plain, without_silent(entry))
    return LETTER_APOSTROPHE not in entry and is_plain(entry[:1]) and all(map(is_mark, others))
