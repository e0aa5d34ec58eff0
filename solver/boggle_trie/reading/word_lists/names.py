"""Leaving out the names and abbreviations of a large list."""

from itertools import filterfalse

from ...errors import counted
from ...notes import Wording
from ...text.buffers import chunks, join_lines
from .report import ListReport

LARGE_LIST = 1000  # words
GERMAN_NOUN_ENDINGS = ("ung\n", "ungen\n", "heit\n", "keit\n", "schaft\n")
# A list is German if the capitalised entries with those endings are more than both of these.
GERMAN_SHARE = 0.03
GERMAN_COUNT = 5

LOOKS_GERMAN = Wording(
    "looks-german",
    "it looks German, so capitalised entries are kept",
    'language="de" reads ä as ae',
    is_aside=True,
)
NAMES_SKIPPED = Wording(
    "names-skipped", "{entries}", "keep_capitalised=True keeps them", is_aside=True
)


def without_names(words: str, report: ListReport) -> str:
    """Return a list without its capitalised entries, if they seem to be names.

    They do in a large list that is mostly in small letters, unless it is German, where every noun
    has a capital.
    """
    total = words.count("\n")
    if total < LARGE_LIST or _is_in_one_case(words):
        return words
    kept, names, german_nouns = [], 0, 0
    for chunk in chunks(words):
        capitalised = _capitalised(chunk)
        names += len(capitalised)
        german_nouns += sum(map(join_lines(capitalised).count, GERMAN_NOUN_ENDINGS))
        if capitalised:
            chunk = join_lines(filterfalse(set(capitalised).__contains__, chunk.split()))
        kept.append(chunk)
    if german_nouns > max(GERMAN_COUNT, GERMAN_SHARE * names):
        report.remarks.append(LOOKS_GERMAN.note())
        return words
    if names == 0 or names >= total / 2:
        return words
    entries = counted(names, "capitalised entry", "capitalised entries")
    report.skipped.append(NAMES_SKIPPED.note(entries=entries))
    return "".join(kept)


def _is_in_one_case(words: str) -> bool:
    is_small = all(chunk == chunk.lower() for chunk in chunks(words))
    return is_small or all(chunk == chunk.upper() for chunk in chunks(words))


def _capitalised(chunk: str) -> list[str]:
    """Return the words that have a capital. In an alphabet with no case, none has."""
    if chunk.islower():
        return []
    return [word for word in filterfalse(str.islower, chunk.split()) if word != word.lower()]
