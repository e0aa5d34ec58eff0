"""Reading a user's word-list file."""

import os
import re

from ..decoding import identify, read_bytes
from ..errors import InputError, quote_path
from .sifting import drop_names, is_clean, refuse_endless_word, sift
from .titles import doubts, title_end
from .wordlist import WordList, skipped_remark

ONE_A_LINE = "one word a line"
TABLE_SUFFIXES = (".csv", ".tsv")
LINE_ENDS = ("\r", "\x85", "\u2028", "\u2029")


def read_file(path: str, *, encoding: str | None, keep_capitalised: bool) -> WordList:
    """Return the words of a file in any supported form; there may be none. Raise InputError if it is unreadable."""
    subject = quote_path(path)
    name = path.lower().removesuffix(".gz")
    decoded = identify(read_bytes(path), path, encoding, declared=_affix_encoding(path))
    encoding, remarks = decoded.encoding, [f"{decoded.warning} (--encoding names another)"] if decoded.guessed else []
    text = _with_plain_line_ends(decoded.text)
    del decoded  # a large list should not be in memory twice
    if is_clean(text) and not name.endswith(TABLE_SUFFIXES) and not title_end(text):
        words, layout, skipped = text, ONE_A_LINE, list[str]()
    else:
        from .layouts import find_entries

        refuse_endless_word(text, subject)
        entries = find_entries(text, subject, table=name.endswith(TABLE_SUFFIXES), stems=name.endswith(".dic"))
        words, others = sift(entries.buffer, subject)
        layout, skipped = entries.layout or ONE_A_LINE, [*entries.skipped, *others]
        remarks += entries.remarks
    if not keep_capitalised:
        words, names, more = drop_names(words)
        skipped, remarks = skipped + names, remarks + more
    return WordList(words, subject, (*skipped_remark(skipped), *remarks, *doubts(words)), encoding, layout)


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
