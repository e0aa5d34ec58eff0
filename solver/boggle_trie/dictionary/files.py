"""Reading a user's word-list file."""

from itertools import filterfalse

from ..errors import quote, quote_path
from ..runtime.limits import MAX_WORD_LETTERS
from ..text.buffers import chunks, join_lines
from ..text.decoding import Decoder, read_bytes
from ..text.tables import BELOW_TITLE, stands_out, title_end
from .hunspell import Affixes
from .wordlist import Account, Use, WordList, holds_only_words, refuse_endless_word, sift

LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
LARGE_LIST = 1000
GERMAN_NOUN_ENDINGS = ("ung\n", "ungen\n", "heit\n", "keit\n", "schaft\n")
GERMAN_SHARE = 0.03  # of the capitalised entries that have those endings


def read_file(
    path: str, encoding: str | None, language: str | None, use: Use, keep_capitalised: bool = True
) -> WordList:
    """Return the words of a file in any supported form; there may be none. Raise InputError if it is unreadable."""
    account, affixes = Account(quote_path(path), use), Affixes.beside(path)
    decoder = Decoder(encoding or (affixes.encoding if affixes else None), language)
    text, account.encoding = decoder.decode(read_bytes(path), path)
    account.remarks += decoder.remarks(account.encoding)
    for end in LINE_ENDS:
        text = text.replace(end, "\n") if end[0] in text else text
    text += "" if text.endswith("\n") else "\n"
    table = path.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    is_clean = text.isascii() and all(
        len(part) <= MAX_WORD_LETTERS and holds_only_words(part) for part in chunks(text)
    )
    if table or not is_clean or title_end(text):
        from .file_formats import find_entries

        refuse_endless_word(text, account.subject)
        text = sift(find_entries(text, account, affixes, table=table), account)
    words = text if keep_capitalised else _drop_names(text, account)
    first, _, rest = words[:BELOW_TITLE].partition("\n")
    if stands_out(first, rest):  # a name looks the same as a title, so it stays
        account.remarks.append(f"took {quote(first)} for a word; if it is a title, end it with ':'")
    return account.of(words)


def _drop_names(words: str, account: Account) -> str:
    """Return a list without its capitalised entries if they seem to be names.

    They do in a large list that is mostly in small letters, unless it is German, where every noun has a capital.
    """
    one_case = any(
        all(chunk == case(chunk) for chunk in chunks(words)) for case in (str.lower, str.upper)
    )
    if one_case or (total := words.count("\n")) < LARGE_LIST:
        return words
    kept, names, nouns = [], 0, 0
    for chunk in chunks(words):
        entries = [] if chunk.islower() else chunk.split()
        # Words in an alphabet that has no case are neither in small letters nor capitalised.
        capitalised = [word for word in filterfalse(str.islower, entries) if word != word.lower()]
        kept.append(
            join_lines(filterfalse(set(capitalised).__contains__, entries))
            if capitalised
            else chunk
        )
        names += len(capitalised)
        nouns += sum(map(join_lines(capitalised).count, GERMAN_NOUN_ENDINGS))
    if nouns > max(5, GERMAN_SHARE * names):
        account.remarks.append(
            'it looks German, so capitalised entries are kept (language="de" reads ä as ae)'
        )
    elif 2 * names < total:
        account.skip(
            names, "capitalised entry", "capitalised entries", " (keep_capitalised=True keeps them)"
        )
        return "".join(kept)
    return words
