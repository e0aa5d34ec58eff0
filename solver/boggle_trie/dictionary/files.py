"""Reading a user's word-list file."""

import os
import re
from itertools import filterfalse

from ..errors import InputError, counted, quote, quote_path
from ..runtime.limits import MAX_WORD_LETTERS
from ..text.buffers import chunks, join_lines
from ..text.decoding import Decoder, read_bytes
from ..text.tables import BELOW_TITLE, stands_out, title_end
from .wordlist import WordList, refuse_endless_word, sift, skipped_remark

ONE_A_LINE = "one word a line"
TABLE_SUFFIXES = (".csv", ".tsv")
LINE_ENDS = ("\r", "\x85", "\u2028", "\u2029")
LARGE_LIST = 1000
GERMAN_NOUN_ENDINGS = ("ung", "ungen", "heit", "keit", "schaft")
GERMAN_SHARE = 0.03  # of the capitalised entries that have those endings


def read_file(
    path: str, encoding: str | None, language: str | None, *, keep_capitalised: bool, phrases: bool = False
) -> WordList:
    """Return the words of a file in any supported form; there may be none. Raise InputError if it is unreadable.

    With `phrases`, entries such as "ice cream" and "don't" are kept as they are.
    """
    subject = quote_path(path)
    name = path.lower().removesuffix(".gz")
    decoder = Decoder(encoding or _affix_encoding(path), language)
    text, encoding = decoder.decode(read_bytes(path), path)
    text, remarks = _with_plain_line_ends(text), decoder.remarks(encoding)
    if _is_clean(text) and not name.endswith(TABLE_SUFFIXES) and not title_end(text):
        words, layout, skipped = text, ONE_A_LINE, list[str]()
    else:
        from .file_formats import find_entries

        refuse_endless_word(text, subject)
        entries = find_entries(
            text, subject, table=name.endswith(TABLE_SUFFIXES), stems=name.endswith(".dic"), phrases=phrases
        )
        words, others = sift(entries.buffer, subject, phrases=phrases)
        layout, skipped = entries.layout or ONE_A_LINE, [*entries.skipped, *others]
        remarks += entries.remarks
    if not keep_capitalised:
        words, names, more = _drop_names(words)
        skipped, remarks = skipped + names, remarks + more
    return WordList(words, subject, (*skipped_remark(skipped), *remarks, *_doubts(words)), encoding, layout)


def _with_plain_line_ends(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r", "") if text.count("\r") == text.count("\r\n") else text.replace("\r\n", "\n")
    for end in LINE_ENDS:
        text = text.replace(end, "\n")
    return text if text.endswith("\n") else text + "\n"


def _affix_encoding(path: str) -> str | None:
    """Return the encoding that the `.aff` file beside a hunspell `.dic` file sets."""
    base, suffix = os.path.splitext(path.removesuffix(".gz"))
    if suffix.lower() != ".dic":
        return None
    try:
        setting = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([\w-]+)", read_bytes(base + ".aff"))
    except InputError:  # a .dic file may well come alone
        return None
    return setting[1].decode().removesuffix("-2533") if setting else None  # hunspell says TIS620-2533 for TIS620


def _is_clean(text: str) -> bool:
    """Return whether text is only ASCII words, one on each ended line, as most lists are."""
    return text.isascii() and text.endswith("\n") and all(map(_is_clean_chunk, chunks(text)))


def _is_clean_chunk(chunk: str) -> bool:
    if len(chunk) > MAX_WORD_LETTERS or chunk.startswith("\n") or "\n\n" in chunk:
        return False
    return chunk.encode().replace(b"\n", b"a").isalpha()


def _drop_names(words: str) -> tuple[str, list[str], list[str]]:
    """Return a list without its capitalised entries if they seem to be names, with a phrase for them and any remark.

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
        return words, [], ['it looks German, so capitalised entries are kept (language="de" reads ä as ae)']
    if 2 * names >= total:
        return words, [], []
    dropped = counted(names, "capitalised entry", "capitalised entries")
    return "".join(kept), [f"{dropped} (keep_capitalised=True keeps them)"] if names else [], []


def _doubts(words: str) -> list[str]:
    """Return a remark if the first of a buffer of words may be a title. A name looks the same, so it stays."""
    first, _, rest = words[:BELOW_TITLE].partition("\n")
    return [f"took {quote(first)} for a word; if it is a title, end it with ':'"] if stands_out(first, rest) else []
