"""The loader: from bundled names, paths and collections of words to a Lexicon.

The lexicon then builds the trie that an engine searches.
"""

import os
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import filterfalse, islice
from typing import Any, NamedTuple

from ..errors import InputError, quote, quote_path
from ..notes import Wording, code_of
from ..reading.word_lists.entries import holds_only_words, only_words
from ..reading.word_lists.report import SKIPPED, ListReport, Use, WordList
from ..runtime.limits import MAX_FILE_BYTES
from ..text.buffers import BATCH, characters, join_lines, lines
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
    """What the loader made of some sources. It can itself be a source."""

    lexicon: Lexicon
    folding: Folding
    notes: tuple[str, ...] = ()
    lists: tuple[WordList, ...] = ()  # how each source was read, without its words
    name: str | None = None  # of the bundled list, if it is exactly that
    offensive: frozenset[str] = frozenset()  # the keys that the family filter bans
    added: frozenset[str] = frozenset()  # those of them that release 1.1 did not ban


def load(
    sources: Sequence[object],
    excluded: Sequence[object],
    *,
    language: str | None,
    keep_accents: bool,
    keep_capitalised: bool = False,
    encoding: str | None = None,
    family: bool = False,
    phrases: bool = False,
) -> Loaded:
    """Return the words of the sources, except those of the excluded sources.

    The options are those of `Dictionary.load`. Raise InputError if a source cannot be used.
    """
    folding, notes = _choose_folding(sources, language, keep_accents)
    keep_capitalised = keep_capitalised or folding.language == "de"  # whose nouns have capitals
    sole_bundled = bundled_list(sources[0]) if len(sources) == 1 else None
    if sole_bundled:
        lists = [WordList("")]  # its lexicon reads it, and perhaps only an excerpt
    else:
        use: Use = "planted" if phrases else "played"
        lists = [_read(source, encoding, folding, use, keep_capitalised) for source in sources]
    if language is None:
        lists = [_with_accents_remark(words, folding) for words in lists]
    if phrases or any(isinstance(own, PhraseFolding) for own in _own_foldings(sources)):
        folding = _with_phrases(folding, lists)

    bans = [_read_excluded(source, encoding, folding) for source in excluded]
    excluded_keys = {key for words in bans for key in lines(_keys_of(words.spellings, folding))}
    # Dice are made from a dictionary's letters, and a seed must keep its board when the family
    # filter grows. So the words that the filter gained after release 1.1 are *withheld*: they are
    # removed from the dictionary, but their letters still count for dice.
    buffers = [words.spellings for words in lists]
    buffers += [source.lexicon.withheld for source in sources if isinstance(source, Loaded)]
    offensive, added = _offensive(sources, folding, buffers, family)
    banned = excluded_keys | offensive
    withhold = added - excluded_keys

    name = None
    if sole_bundled:
        lexicon = bundled_lexicon(sole_bundled, folding, banned, withhold)
        is_unchanged = not bans and not family and folding == Folding(sole_bundled.language)
        name = sole_bundled.name if is_unchanged else None
    else:
        spellings = "".join(buffers)
        lexicon = Lexicon(_keys_of(spellings, folding), spellings).without(banned, withhold)
    lexicon.offensive = offensive
    notes += [note for words in lists + bans for note in words.notes()]
    without_words = tuple(words._replace(spellings="") for words in lists)
    return Loaded(lexicon, folding, tuple(notes), without_words, name, offensive, added)


def _choose_folding(
    sources: Sequence[object], language: str | None, keep_accents: bool
) -> tuple[Folding, list[str]]:
    """Return the folding of the language asked for, and any note.

    If no language is asked for, use that of the sources, if they agree.
    """
    own = _own_foldings(sources)
    languages = sorted({folding.language for folding in own if folding.language})
    notes: list[str] = []
    if language is None and len(languages) == 1:
        language = languages[0]
    elif language is None and languages:
        notes.append(SEVERAL_LANGUAGES.note(languages=" and ".join(languages)))
    keep_accents = keep_accents or any(folding.keep_accents for folding in own)
    return folding_for(language, keep_accents=keep_accents), notes


def _with_phrases(folding: Folding, lists: list[WordList]) -> Folding:
    """Return a folding that knows the lists' phrases, if they have any."""
    phrases = [phrase for words in lists for phrase in _phrases_in(words)]
    return PhraseFolding.of(folding, phrases) if phrases else folding


def _phrases_in(words: WordList) -> list[str]:
    """Return the entries that have a space, a hyphen or the like."""
    if holds_only_words(words.spellings):
        return []
    return [entry for entry in lines(words.spellings) if without_joiners(entry) != entry]


def _keys_of(spellings: str, folding: Folding) -> str:
    has_phrases = isinstance(folding, PhraseFolding)
    return folding.fold(without_joiners(spellings) if has_phrases else spellings)


def _own_foldings(sources: Sequence[object]) -> list[Folding]:
    """Return the foldings of the sources that have one: dictionaries and bundled lists."""
    own = [source.folding for source in sources if isinstance(source, Loaded)]
    return own + [Folding(record.language) for record in map(bundled_list, sources) if record]


def _offensive(
    sources: Sequence[object], folding: Folding, buffers: list[str], family: bool
) -> tuple[frozenset[str], frozenset[str]]:
    """Return the keys to leave out, and those of them that release 1.1 did not ban.

    A dictionary that is made from a family dictionary is filtered too.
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
    """Return the words of any kind of source. Raise InputError if it cannot be used."""
    if isinstance(source, Loaded):
        return WordList(source.lexicon.spellings)
    if record := bundled_list(source):
        return WordList(record.read())
    if not isinstance(source, str | os.PathLike):
        return _read_collection(source, use)
    from ..reading.word_lists.file import read_file, read_with_phrases

    path = _existing_path(source)
    if use == "planted":
        words = read_with_phrases(path, encoding, folding.language, keep_capitalised)
    else:
        words = read_file(path, encoding, folding.language, use, keep_capitalised)
    if not words.spellings and use != "banned":
        raise words.error_for_no_words()
    return words


def _existing_path(source: "str | os.PathLike[str]") -> str:
    """Return the path of a word list. Raise InputError if there is no such file."""
    path = os.fsdecode(source)
    if not os.path.exists(path):
        raise InputError(
            f"there is no word list {quote_path(path)}; {_remedy_for_missing_list(path)}"
        )
    return path


def _read_excluded(source: object, encoding: str | None, folding: Folding) -> WordList:
    """Return the words to ban, and also the phrases if the dictionary has any."""
    if not isinstance(folding, PhraseFolding):
        return _read(source, encoding, folding, "banned", keep_capitalised=True)
    if not isinstance(source, str | os.PathLike) or bundled_list(source):
        return _read(source, encoding, folding, "planted", keep_capitalised=True)
    from ..reading.word_lists.file import open_list

    read = open_list(_existing_path(source), encoding, folding.language, keep_capitalised=True)
    # It is read in both ways, because a reading for phrases could miss some of its single words.
    return _with_excluded_phrases(read("banned"), read("planted"), folding)


def _with_excluded_phrases(
    words: WordList, with_phrases: WordList, folding: PhraseFolding
) -> WordList:
    """Return the banned `words` of a file, and the phrases in its other reading."""
    from ..reading.word_lists.layouts import SEVERAL_A_LINE

    phrases = _phrases_in(with_phrases)
    # A file of the single line "hot dog" is read as two words, but it may mean the phrase.
    all_words = " ".join(lines(with_phrases.spellings))
    if with_phrases.layout == SEVERAL_A_LINE and all_words.casefold() in folding.phrases:
        phrases.append(all_words)
    if not phrases:
        return words
    # The first reading may say that it skipped "x-ray". Only the second knows what is still lost.
    remarks = (
        *filter(_is_about_skipping, with_phrases.remarks),
        *filterfalse(_is_about_skipping, words.remarks),
    )
    return words._replace(spellings=words.spellings + join_lines(phrases), remarks=remarks)


def _is_about_skipping(remark: str) -> bool:
    return code_of(remark) == SKIPPED.code


def _remedy_for_missing_list(name: str) -> str:
    similar = _similar_bundled_name(name)
    hint = f"did you mean {quote(similar)}? Otherwise " if similar else ""
    return f"{hint}give a file's path or one of {', '.join(bundled())}"


def _similar_bundled_name(typed: str) -> str | None:
    """Return the bundled list that "enabel", "German" or "en_US" may mean, or None."""
    from difflib import get_close_matches

    meanings: dict[str, str] = {}
    for name, record in bundled().items():
        meanings[name] = name
        language_in_english = record.title.partition(",")[0].lower()
        meanings.setdefault(language_in_english, name)
    typed = typed[:100].lower()  # comparing a long text would be slow
    close = get_close_matches(typed, meanings, n=1, cutoff=0.7)
    without_region = typed.replace("_", "-").partition("-")[0]
    return meanings.get(close[0] if close else without_region)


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
    # The example is the first such letter in lower case, if there is one.
    letter = min(changed, key=lambda char: (not char.islower(), words.spellings.index(char)))
    remark = ACCENTS_IGNORED.note(letter=letter, plain=folding.fold(letter))
    return words._replace(remarks=(*words.remarks, remark))


def _read_collection(words: object, use: Use) -> WordList:
    """Return the words of any iterable of strings, or of any pygtrie trie.

    Raise InputError for anything else.
    """
    items = _items(words)
    report = ListReport(COLLECTION, use)
    report.remarks += remarks_on_keys(words)
    pieces, size = [], 0
    while piece := _next_lines(items):
        pieces.append(piece)
        size += len(piece)
        if size > MAX_FILE_BYTES:
            raise InputError(
                f"{COLLECTION} is over the limit of {MAX_FILE_BYTES:,} characters; pass fewer"
            )
    return report.word_list(only_words("".join(pieces), report, digits=True))


def remarks_on_keys(words: object) -> list[str]:
    """Check a collection that gives its keys when it is iterated, and return any remark on it.

    {"cat": 3} needs no remark. {"cat": "a pet"} gets one, as the words could be on either side.
    Raise InputError if the keys are not the words, as in {"pets": ["cat"]} or a data frame.
    """
    if hasattr(words, "columns"):
        raise InputError(
            "a data frame would give the names of its columns; "
            "pass the one column that has the words"
        )
    if not isinstance(words, Mapping) or _is_trie(words):
        return []
    if not any(isinstance(value, Collection) for value in words.values()):
        return []
    from ..reading.word_lists.json_words import keys_are_words

    if not keys_are_words({str(key): _as_in_json(value) for key, value in words.items()}):
        raise InputError(
            f"the dict {quote(words)} has its words in its values; "
            "pass those, or a list of its keys"
        )
    return ["took the words from the dict's keys"]


def _as_in_json(value: object) -> object:
    """Return a tuple, a set or the like as a list, and any other value as it is."""
    if isinstance(value, Collection) and not isinstance(value, str | dict):
        return list(value)
    return value


def _is_trie(words: object) -> bool:
    pygtrie = sys.modules.get("pygtrie")  # whoever has a trie has imported it
    return pygtrie is not None and isinstance(words, pygtrie.Trie | pygtrie.PrefixSet)


def _items(words: object) -> Iterator[Any]:
    """Return the entries of a collection. Raise InputError if it is not one."""
    if isinstance(words, str | bytes | bytearray) or not isinstance(words, Iterable):
        raise InputError(
            f"{quote(words)} is not a collection of words; "
            "pass a list of them, or a name or path to Dictionary.load"
        )
    if _is_trie(words):
        return map(_text_of_trie_key, words)
    # A set's order changes from run to run, and the first spelling of a word is the one shown.
    return iter(sorted(words, key=str) if isinstance(words, set | frozenset) else words)


def _text_of_trie_key(key: object) -> object:
    """Join the tuple of letters that a plain `pygtrie.Trie` gives. Leave any other key as it is."""
    if isinstance(key, tuple) and set(map(type, key)) <= {str}:
        return "".join(key)
    return key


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
    if text.count("\n") == len(batch):
        return text
    # Some entries have newlines of their own, as the lines of an open file do.
    return "".join(word.strip().replace("\n", " ") + "\n" for word in batch)
