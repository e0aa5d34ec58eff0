"""The loader: from bundled names, paths and collections of words to a Lexicon.

It is the Lexicon's trie that is searched.
"""

import os
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ..errors import InputError, quote, quote_path
from ..notes import Wording
from ..reading.word_lists.entries import holds_only_words, only_words
from ..reading.word_lists.report import Report, Use, WordList
from ..runtime.limits import MAX_FILE_BYTES
from ..text.buffers import BATCH, characters, lines
from ..text.folding import Folding, PhraseFolding, folding_for, without_joiners
from .bundled import bundled, bundled_lexicon, bundled_list
from .lexicon import Lexicon

COLLECTION = "the collection of words"

SEVERAL_LANGUAGES = Wording(
    "several-languages",
    "the lists are in {languages}, so no language's rules apply",
    "language= picks one",
)
ACCENTS_IGNORED = Wording(
    "accents-ignored",
    "accents are ignored, so {letter} is {plain}",
    "see language= and keep_accents=True",
    is_aside=True,
)


class Loaded(NamedTuple):
    """What the loader made of some sources. It can be a source in its turn."""

    lexicon: Lexicon
    folding: Folding
    notes: tuple[str, ...] = ()
    lists: tuple[WordList, ...] = ()  # how each source was read, without its words
    name: str | None = None  # of the bundled list, if it is exactly that
    offensive: frozenset[str] = frozenset()  # the keys left out for children's sake
    added: frozenset[str] = frozenset()  # those of them that release 1.1 did not ban


def load(
    sources: Sequence[object],
    excluded: Sequence[object],
    language: str | None,
    keep_accents: bool,
    keep_capitalised: bool = False,
    encoding: str | None = None,
    family: bool = False,
    phrases: bool = False,
) -> Loaded:
    """Return the words of the sources, less those of the excluded ones.

    Raise InputError if any cannot be used.
    """
    folding, notes = _choose_folding(sources, language, keep_accents)
    keep_capitalised = keep_capitalised or folding.language == "de"
    record = bundled_list(sources[0]) if len(sources) == 1 else None
    if record:
        lists = [WordList("")]
    else:
        use: Use = "planted" if phrases else "played"
        lists = [_read(source, encoding, folding, use, keep_capitalised) for source in sources]
    if language is None:
        lists = [_with_accents_remark(words, folding) for words in lists]
    if phrases or any(isinstance(own, PhraseFolding) for own in _own_foldings(sources)):
        folding = _with_phrases(folding, lists)
    bans = [
        _read(source, encoding, folding, "banned", keep_capitalised=True) for source in excluded
    ]
    banned = {key for words in bans for key in lines(_keys_of(words.spellings, folding))}
    # Dice are made from a dictionary's letters, and a seed must keep its board when the family
    # filter grows. So the words that it bans since release 1.1 are withheld: they still count.
    buffers = [words.spellings for words in lists]
    buffers += [source.lexicon.withheld for source in sources if isinstance(source, Loaded)]
    offensive, added = _offensive(sources, folding, buffers, family)
    withhold = added - banned
    banned |= offensive
    if record:
        lexicon = bundled_lexicon(record, folding, banned, withhold)
    else:
        spellings = "".join(buffers)
        lexicon = Lexicon(_keys_of(spellings, folding), spellings).without(banned, withhold)
    lexicon.offensive = offensive
    notes += [note for words in lists + bans for note in words.notes()]
    name = (
        record.name
        if record and not (bans or family) and folding == Folding(record.language)
        else None
    )
    return Loaded(
        lexicon,
        folding,
        tuple(notes),
        tuple(words._replace(spellings="") for words in lists),
        name,
        offensive,
        added,
    )


def _choose_folding(
    sources: Sequence[object], language: str | None, keep_accents: bool
) -> tuple[Folding, list[str]]:
    """Return the folding of the language asked for, and any note.

    If no language is asked for, use the one that the sources have.
    """
    own = _own_foldings(sources)
    languages = sorted({folding.language for folding in own if folding.language})
    notes: list[str] = []
    if language is None and len(languages) == 1:
        language = languages[0]
    elif language is None and languages:
        notes.append(SEVERAL_LANGUAGES.note(languages=" and ".join(languages)))
    return folding_for(
        language, keep_accents=keep_accents or any(folding.keep_accents for folding in own)
    ), notes


def _with_phrases(folding: Folding, lists: list[WordList]) -> Folding:
    """Return a folding that knows the lists' phrases, if they have any."""
    phrases = [
        entry
        for words in lists
        if not holds_only_words(words.spellings)
        for entry in lines(words.spellings)
        if without_joiners(entry) != entry
    ]
    return PhraseFolding.of(folding, phrases) if phrases else folding


def _keys_of(spellings: str, folding: Folding) -> str:
    has_phrases = isinstance(folding, PhraseFolding)
    return folding.fold(without_joiners(spellings) if has_phrases else spellings)


def _own_foldings(sources: Sequence[object]) -> list[Folding]:
    own = [source.folding for source in sources if isinstance(source, Loaded)]
    return own + [Folding(record.language) for record in map(bundled_list, sources) if record]


def _offensive(
    sources: Sequence[object], folding: Folding, buffers: list[str], family: bool
) -> tuple[frozenset[str], frozenset[str]]:
    """Return the keys to leave out, and those of them that release 1.1 did not ban.

    Whatever is made from a family dictionary is one too.
    """
    filtered = [source for source in sources if isinstance(source, Loaded) and source.offensive]
    if not family and not filtered:
        return frozenset(), frozenset()
    from .family import offensive_for

    languages = {each.language for each in (folding, *_own_foldings(sources)) if each.language}
    keys, original = offensive_for(languages, folding, buffers)
    for source in filtered:
        withheld = lines(source.lexicon.withheld)
        keys = keys.union(map(folding.fold, [*source.offensive, *withheld]))
        original = original.union(map(folding.fold, source.offensive - source.added))
    return keys, keys - original


def _read(
    source: object, encoding: str | None, folding: Folding, use: Use, keep_capitalised: bool
) -> WordList:
    if isinstance(source, Loaded):
        return WordList(source.lexicon.spellings)
    if record := bundled_list(source):
        return WordList(record.read())
    if not isinstance(source, str | os.PathLike):
        return _read_collection(source, use)
    from ..reading.word_lists.file import read_file, read_with_phrases

    path = os.fsdecode(source)
    if not os.path.exists(path):
        raise InputError(f"there is no word list {quote_path(path)}; {_remedy(path)}")
    if use == "planted":
        words = read_with_phrases(path, encoding, folding.language, keep_capitalised)
    else:
        words = read_file(path, encoding, folding.language, use, keep_capitalised)
    if not words.spellings and use != "banned":
        raise words.error_for_no_words()
    return words


def _remedy(missing: str) -> str:
    from difflib import get_close_matches

    wanted = missing[:100].lower()
    lists = bundled()
    titles = {
        record.title.partition(",")[0].lower(): name
        for name, record in reversed(list(lists.items()))
    }
    names = {**titles, **{name: name for name in lists}}
    near = get_close_matches(wanted, names, n=1, cutoff=0.7) or [
        wanted.replace("_", "-").partition("-")[0]
    ]
    hint = f"did you mean {quote(names[near[0]])}? Otherwise " if near[0] in names else ""
    return f"{hint}give a file's path or one of {', '.join(lists)}"


def _with_accents_remark(words: WordList, folding: Folding) -> WordList:
    """Tell a user who named no language that their list's accents are ignored, if it has any."""
    if not words.subject or words.spellings.isascii():
        return words
    strict = folding._replace(keep_accents=True)
    changed = [
        char for char in characters(words.spellings) if folding.fold(char) != strict.fold(char)
    ]
    if not changed:
        return words
    letter = min(changed, key=lambda char: (not char.islower(), words.spellings.index(char)))
    remark = ACCENTS_IGNORED.note(letter=letter, plain=folding.fold(letter))
    return words._replace(remarks=(*words.remarks, remark))


def _read_collection(words: object, use: Use) -> WordList:
    """Return the words of any iterable of strings, or of any pygtrie trie.

    Raise InputError for anything else.
    """
    report, items = Report(COLLECTION, use), _items(words)
    report.remarks += remarks_on_keys(words)
    pieces, size = [], 0
    while piece := _next_lines(items):
        pieces.append(piece)
        if (size := size + len(piece)) > MAX_FILE_BYTES:
            raise InputError(
                f"{COLLECTION} is over the limit of {MAX_FILE_BYTES:,} characters; pass fewer"
            )
    return report.word_list(only_words("".join(pieces), report, digits=True))


def remarks_on_keys(words: object) -> list[str]:
    """Return a remark if `words` maps words to text, as opposed to figures.

    Raise InputError if its keys mislead.
    """
    if hasattr(words, "columns"):
        raise InputError(
            "a data frame would give the names of its columns; "
            "pass the one column that has the words"
        )
    if (
        not isinstance(words, Mapping)
        or _is_trie(words)
        or not any(isinstance(x, Collection) for x in words.values())
    ):
        return []
    from ..reading.word_lists.json_words import keys_are_words

    members = {
        str(key): [*x] if isinstance(x, Collection) and not isinstance(x, str | dict) else x
        for key, x in words.items()
    }
    if not keys_are_words(members):
        raise InputError(
            f"the dict {quote(words)} has its words in its values; "
            "pass those, or a list of its keys"
        )
    return ["took the words from the dict's keys"]


def _is_trie(words: object) -> bool:
    pygtrie = sys.modules.get("pygtrie")  # whoever has a trie has imported it
    return pygtrie is not None and isinstance(words, pygtrie.Trie | pygtrie.PrefixSet)


def _items(words: object) -> Iterator[Any]:
    if isinstance(words, str | bytes | bytearray) or not isinstance(words, Iterable):
        raise InputError(
            f"{quote(words)} is not a collection of words; "
            "pass a list of them, or a name or path to Dictionary.load"
        )
    if _is_trie(words):  # a plain `pygtrie.Trie` gives each key as a tuple of letters
        return (
            "".join(key) if isinstance(key, tuple) and {*map(type, key)} <= {str} else key
            for key in words
        )
    # A set's order changes from run to run, and the first spelling of a word is the one shown.
    return iter(sorted(words, key=str) if isinstance(words, set | frozenset) else words)


def _next_lines(items: Iterator[Any]) -> str:
    """Return the next batch of words, one on each line; or "" after the last."""
    try:
        batch = list(islice(items, BATCH))
    except UnicodeDecodeError:
        raise InputError(
            "the open file is not in the encoding it was opened with; use Dictionary.load"
        ) from None
    try:
        text = "\n".join([*batch, ""])
    except TypeError:
        wrong = next(item for item in batch if not isinstance(item, str))
        raise InputError(
            f"words must be strings, not {quote(wrong)}; convert each to str"
        ) from None
    return (
        text
        if text.count("\n") == len(batch)
        else "".join(word.strip().replace("\n", " ") + "\n" for word in batch)
    )
