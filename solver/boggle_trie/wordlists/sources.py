"""Reading whatever names or holds a word list."""

import os

from ..errors import InputError, quote, quote_path
from .catalogue import BundledList, bundled
from .wordlist import WordList


def bundled_list(source: object) -> BundledList | None:
    """Return the bundled list that a source names. A name wins over a file; a path object is always a file."""
    return bundled().get(source) if isinstance(source, str) else None


def read_source(source: object, *, encoding: str | None, keep_capitalised: bool, may_be_empty: bool) -> WordList:
    """Return the words of a bundled name, a path or a collection. Raise InputError if it cannot be used."""
    if record := bundled_list(source):
        return WordList(record.read())
    if not isinstance(source, str | os.PathLike):
        from .collection import read_collection

        return read_collection(source)
    from .files import read_file

    path = os.fsdecode(source)
    if not os.path.exists(path):
        raise InputError(f"there is no word list {quote_path(path)}; {_remedy(path)}")
    words = read_file(path, encoding=encoding, keep_capitalised=keep_capitalised)
    if not words.spellings and not may_be_empty:
        cause = f"has no words ({words.remarks[0]})" if words.remarks else "is empty"
        raise InputError(f"the word list {words.subject} {cause}; put one word on each line")
    return words


def _remedy(missing: str) -> str:
    from difflib import get_close_matches

    wanted = missing[:100].lower()
    lists = bundled()
    titles = {record.title.partition(",")[0].lower(): name for name, record in reversed(list(lists.items()))}
    names = {**titles, **{name: name for name in lists}}
    near = get_close_matches(wanted, names, n=1, cutoff=0.7) or [wanted.replace("_", "-").partition("-")[0]]
    hint = f"did you mean {quote(names[near[0]])}? Otherwise " if near[0] in names else ""
    return f"{hint}give a file's path or one of {', '.join(lists)}"
