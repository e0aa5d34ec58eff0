"""A set of words, ready to be searched for."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING, NoReturn, TypeAlias

from .buffers import characters, join_lines, lines
from .errors import InputError, quote
from .folding import Folding, folding_for
from .lexicon import Lexicon
from .wordlists.catalogue import ALREADY_FOLDED
from .wordlists.sources import bundled_list, read_source
from .wordlists.wordlist import WordList

if TYPE_CHECKING:
    from pygtrie import CharTrie

    from .wordlists.index import Index

DEFAULT = "en"
DictionaryLike: TypeAlias = "Dictionary | str | os.PathLike[str] | Iterable[str]"


class Dictionary:
    """An immutable set of words. Spellings that are the same on the board, such as "Café" and "cafe", are one word."""

    _lexicon: Lexicon
    _folding: Folding
    _notes: tuple[str, ...]
    _in_order: bool  # whether the keys are known to be sorted
    _lists: tuple[WordList, ...]  # how each source was read, without its words

    def __init__(
        self,
        words: Iterable[str],
        *,
        language: str | None = None,
        keep_accents: bool = False,
        exclude: Iterable[str] = (),
    ) -> None:
        """Hold any collection of words, less those in the collection `exclude`.

        Entries with anything but letters and digits are skipped, and counted in `notes`. Raise InputError for a
        `str` or a path, which `load` takes, for an entry that is not a string, and for an unknown language.
        """
        for given in (words, exclude):
            if isinstance(given, str | os.PathLike):
                raise InputError(
                    f"{quote(given)} is not a collection of words; pass a list of them, or use Dictionary.load"
                )
        self._fill([words], [] if exclude == () else [exclude], language, keep_accents)

    @classmethod
    def load(
        cls,
        *sources: DictionaryLike,
        exclude: "DictionaryLike | Sequence[DictionaryLike]" = (),
        language: str | None = None,
        keep_accents: bool = False,
        keep_capitalised: bool = False,
        encoding: str | None = None,
    ) -> "Dictionary":
        """Return the words of all the sources: bundled names, paths, dictionaries or collections. None means "en".

        `exclude` is a source of words to ban, or a list or tuple of such sources. Raise InputError for a list that
        is missing, unreadable, empty or too large, and for an unknown language or encoding.
        """
        if encoding is not None:
            from .decoding import check_encoding

            check_encoding(encoding)
        banned = exclude if isinstance(exclude, list | tuple) else [exclude]
        dictionary = cls.__new__(cls)
        dictionary._fill(sources or [DEFAULT], banned, language, keep_accents, keep_capitalised, encoding)
        return dictionary

    def _fill(
        self,
        sources: Sequence[object],
        banned: Sequence[object],
        language: str | None,
        keep_accents: bool,
        keep_capitalised: bool = False,
        encoding: str | None = None,
    ) -> None:
        folding, notes = _choose_folding(sources, language, keep_accents)
        keep_capitalised = keep_capitalised or folding.language == "de"
        lists = [_read(source, encoding, keep_capitalised, may_be_empty=False) for source in sources]
        bans = [_read(source, encoding, keep_capitalised=True, may_be_empty=True) for source in banned]
        if language is None:
            lists = [_with_accents_remark(words, folding) for words in lists]
        spellings = "".join([words.spellings for words in lists])
        record = bundled_list(sources[0]) if len(sources) == 1 else None
        as_built = record.name if record and folding == Folding(record.language) else None
        lexicon = Lexicon(spellings if as_built in ALREADY_FOLDED else folding.fold(spellings), spellings)
        if bans:
            lexicon = _without(lexicon, {key for words in bans for key in lines(folding.fold(words.spellings))})
        notes += [f"{words.subject}: {'; '.join(words.remarks)}" for words in lists + bans if words.remarks]
        vars(self).update(
            _lexicon=lexicon,
            _folding=folding,
            _notes=tuple(notes),
            _in_order=as_built is not None,
            _lists=tuple(words._replace(spellings="") for words in lists),
        )

    @property
    def language(self) -> str | None:
        """The code of the language whose rules match letters, or None for the general rules."""
        return self._folding.language

    @property
    def notes(self) -> tuple[str, ...]:
        """What was skipped or guessed in reading the words: at most one line for each source."""
        return self._notes

    @property
    def trie(self) -> "CharTrie":
        """The prefix trie from each word's folded letters to its spelling, built on first use. Do not change it."""
        return self._lexicon.trie()

    @cached_property
    def _index(self) -> "Index":
        from .wordlists.index import Index

        return Index(self._lexicon.keys, in_order=self._in_order)

    @cached_property
    def _size(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._folding.fold(word) in self._index

    def __iter__(self) -> Iterator[str]:
        """Yield each word once, as it is first spelt, in the order of the lists."""
        seen: set[str] = set()
        for key, spelling in zip(lines(self._lexicon.keys), lines(self._lexicon.spellings), strict=True):
            if key not in seen:
                if self._in_order:  # repeats are neighbours, so there is no need to remember millions of keys
                    seen.clear()
                seen.add(key)
                yield spelling

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return bool(self._lexicon.keys)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Dictionary is immutable; make a new one")

    __delattr__ = __setattr__

    def __repr__(self) -> str:
        language = f", language {self.language}" if self.language else ""
        return f"<Dictionary: {len(self):,} word{'' if len(self) == 1 else 's'}{language}>"


def lexicon_of(dictionary: Dictionary) -> Lexicon:
    """Return a dictionary's words in the forms that searches use, for the rest of the package."""
    return dictionary._lexicon


def folding_of(dictionary: Dictionary) -> Folding:
    """Return how a dictionary matches letters, for the rest of the package."""
    return dictionary._folding


def lists_of(dictionary: Dictionary) -> tuple[WordList, ...]:
    """Return how each of a dictionary's sources was read, for the rest of the package."""
    return dictionary._lists


def as_dictionary(dictionary: DictionaryLike) -> Dictionary:
    """Return any of the forms that the library takes as a Dictionary."""
    return dictionary if isinstance(dictionary, Dictionary) else Dictionary.load(dictionary)


def _choose_folding(sources: Sequence[object], language: str | None, keep_accents: bool) -> tuple[Folding, list[str]]:
    """Return the folding of the language asked for, or else of the one that the sources have, and any note."""
    own = [source._folding for source in sources if isinstance(source, Dictionary)]
    own += [Folding(record.language) for record in map(bundled_list, sources) if record]
    languages = sorted({folding.language for folding in own if folding.language})
    notes = []
    if language is None and len(languages) == 1:
        language = languages[0]
    elif language is None and languages:
        notes.append(f"the lists are in {' and '.join(languages)}, so no language's rules apply; --language picks one")
    return folding_for(language, keep_accents=keep_accents or any(folding.keep_accents for folding in own)), notes


def _read(source: object, encoding: str | None, keep_capitalised: bool, may_be_empty: bool) -> WordList:
    if isinstance(source, Dictionary):
        return WordList(source._lexicon.spellings)
    return read_source(source, encoding=encoding, keep_capitalised=keep_capitalised, may_be_empty=may_be_empty)


def _with_accents_remark(words: WordList, folding: Folding) -> WordList:
    """Tell a user who named no language that their list's accents are ignored, if it has any."""
    if not words.subject or words.spellings.isascii():
        return words
    strict = folding._replace(keep_accents=True)
    changed = [char for char in characters(words.spellings) if folding.fold(char) != strict.fold(char)]
    if not changed:
        return words
    letter = min(changed, key=lambda char: (not char.islower(), words.spellings.index(char)))
    remark = f"accents are ignored, so {letter} is {folding.fold(letter)} (see --language and --keep-accents)"
    return words._replace(remarks=(*words.remarks, remark))


def _without(lexicon: Lexicon, banned: set[str]) -> Lexicon:
    allowed = bytes(key not in banned for key in lines(lexicon.keys))
    keys = join_lines(compress(lines(lexicon.keys), allowed))
    if lexicon.spellings is lexicon.keys:
        return Lexicon(keys, keys)
    return Lexicon(keys, join_lines(compress(lines(lexicon.spellings), allowed)))
