"""A set of words, ready to be searched for."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, SupportsIndex, TypeAlias

from ..errors import InputError, counted, quote
from ..notes import Wording
from ..reading.word_lists.report import WordList
from ..runtime.lazy import lazy_property
from ..text.folding import Folding
from .bundled import bundled
from .lexicon import Lexicon
from .loader import Loaded, load

if TYPE_CHECKING:
    from pygtrie import CharTrie

DEFAULT = "en"
COMMON = "en-common"
DictionaryLike: TypeAlias = "Dictionary | str | os.PathLike[str] | Iterable[str]"

COMMON_ONLY_IN_ENGLISH = Wording(
    "common-only-in-english",
    "common words are known only for English, not for {language!q}",
    "leave out common=True",
)


class Dictionary:
    """An immutable set of words.

    Spellings that are the same on the board, such as "Café" and "cafe", are one word.
    """

    _lexicon: Lexicon
    _folding: Folding
    _notes: tuple[str, ...]
    _lists: tuple[WordList, ...]  # how each source was read, without its words
    _name: str | None = None  # of the bundled list, if it is exactly that
    _offensive: frozenset[str] = frozenset()
    _added: frozenset[str] = frozenset()  # the offensive keys that release 1.1 did not ban

    def __init__(
        self,
        words: Iterable[str],
        *,
        language: str | None = None,
        keep_accents: bool = False,
        exclude: Iterable[str] = (),
        family: bool = False,
        phrases: bool = False,
    ) -> None:
        """Hold any collection of words, except those in the collection `exclude`.

        Entries with anything but letters and digits are skipped, and counted in `notes`. `family`
        and `phrases` are as in `load`.

        Raise InputError for an entry that is not a string, and for an unknown language. Raise it
        also for a single `str` or a path: `load` takes those.
        """
        for given in (words, exclude):
            if isinstance(given, str | os.PathLike):
                raise InputError(
                    f"{quote(given)} is not a collection of words; "
                    "pass a list of them, or use Dictionary.load"
                )
        # Do not compare it with (): an array would compare item by item.
        excludes_nothing = isinstance(exclude, tuple) and not exclude
        loaded = load(
            _for_loader([words]),
            _for_loader([] if excludes_nothing else [exclude]),
            language=language,
            keep_accents=keep_accents,
            family=family,
            phrases=phrases,
        )
        self._hold(loaded)

    @classmethod
    def load(
        cls,
        *sources: DictionaryLike,
        exclude: "DictionaryLike | Sequence[DictionaryLike]" = (),
        language: str | None = None,
        keep_accents: bool = False,
        keep_capitalised: bool = False,
        encoding: str | None = None,
        family: bool = False,
        phrases: bool = False,
    ) -> "Dictionary":
        """Return the words of all the sources.

        A source is a bundled name, a path, a dictionary or a collection. With no source, load "en".

        `exclude` is a source of words to ban, or a list or tuple of such sources. `family` bans
        slurs and obscenities. `phrases` keeps entries such as "hot dog" and "x-ray", which a board
        spells as HOTDOG and XRAY. It applies to collections, and to files of up to 500 words.

        Raise InputError for a list that is missing, unreadable, empty or too large, for an unknown
        language or encoding, and for `family` in a language that has no bundled list.
        """
        if encoding is not None:
            from ..reading.decoding import check_encoding

            check_encoding(encoding)
        banned = exclude if isinstance(exclude, list | tuple) else [exclude]
        loaded = load(
            _for_loader(sources or [DEFAULT]),
            _for_loader(banned),
            language=language,
            keep_accents=keep_accents,
            keep_capitalised=keep_capitalised,
            encoding=encoding,
            family=family,
            phrases=phrases,
        )
        dictionary = cls.__new__(cls)
        cls._hold(dictionary, loaded)
        return dictionary

    def _hold(self, loaded: Loaded) -> None:
        """Set the attributes, which `__setattr__` would refuse."""
        vars(self).update(
            _lexicon=loaded.lexicon,
            _folding=loaded.folding,
            _notes=loaded.notes,
            _lists=loaded.lists,
            _name=loaded.name,
            _offensive=loaded.offensive,
            _added=loaded.added,
        )

    @property
    def language(self) -> str | None:
        """The code of the language whose rules match letters, or None for the general rules."""
        return self._folding.language

    @property
    def family(self) -> bool:
        """Whether slurs and obscenities are left out.

        Boards that are made for such a dictionary do not spell any of them.
        """
        return bool(self._offensive)

    @property
    def notes(self) -> tuple[str, ...]:
        """What was skipped or guessed in reading the words: at most one line for each source."""
        return tuple(map(str, self._notes))

    @property
    def trie(self) -> "CharTrie":
        """The prefix trie from each word's folded letters to its spelling.

        It is built on first use. Do not change it.
        """
        return self._lexicon.trie()

    @lazy_property
    def _size(self) -> int:
        return bundled()[self._name].words if self._name else sum(1 for _ in self)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._folding.fold(word) in self._lexicon

    def __iter__(self) -> Iterator[str]:
        """Yield each word once, as it is first spelt, in the order of the lists."""
        return self._lexicon.words()

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return bool(self._name or self._lexicon.keys)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """Pickle a bundled list as its name, so that it is loaded once for all its pickles."""
        if self._name and type(self) is Dictionary:
            return as_dictionary, (self._name,)
        return super().__reduce_ex__(protocol)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Restore a pickle, which stores the offensive keys here and not in the lexicon."""
        vars(self).update(state)
        self._lexicon.offensive = self._offensive

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Dictionary is immutable; make a new one")

    __delattr__ = __setattr__

    def __repr__(self) -> str:
        language = f", language {self.language}" if self.language else ""
        return f"<Dictionary: {counted(len(self), 'word')}{language}>"


def lexicon_of(dictionary: Dictionary) -> Lexicon:
    """Return a dictionary's words in the forms that searches use, for the rest of the package."""
    return dictionary._lexicon  # noqa: SLF001


def folding_of(dictionary: Dictionary) -> Folding:
    """Return how a dictionary matches letters, for the rest of the package."""
    return dictionary._folding  # noqa: SLF001


def lists_of(dictionary: Dictionary) -> tuple[WordList, ...]:
    """Return how each of a dictionary's sources was read, for the rest of the package."""
    return dictionary._lists  # noqa: SLF001


def dictionary_notes(dictionary: Dictionary) -> tuple[str, ...]:
    """Return a dictionary's notes with their codes, for a front end that has its own remedies."""
    return dictionary._notes  # noqa: SLF001


def offensive_of(dictionary: Dictionary) -> frozenset[str]:
    """Return the keys that a family dictionary leaves out, whether or not its lists had them."""
    return dictionary._offensive  # noqa: SLF001


def added_offensive_of(dictionary: Dictionary) -> frozenset[str]:
    """Return those keys of `offensive_of` that release 1.1 did not ban.

    They may change a seed's board only if that board spells one of them.
    """
    return dictionary._added  # noqa: SLF001


_bundled_dictionaries: dict[str, Dictionary] = {}


def as_dictionary(dictionary: DictionaryLike) -> Dictionary:
    """Return any of the forms that the library takes as a Dictionary.

    The name of a bundled list always gives the same object.
    """
    if isinstance(dictionary, str):
        if dictionary in _bundled_dictionaries:
            return _bundled_dictionaries[dictionary]
        if dictionary in bundled():
            return _bundled_dictionaries.setdefault(dictionary, Dictionary.load(dictionary))
    return dictionary if isinstance(dictionary, Dictionary) else Dictionary.load(dictionary)


def common_among(keys: Sequence[str], language: str | None) -> list[str]:
    """Return those of the keys that are everyday English words.

    Raise InputError if they are in another language.
    """
    if language not in ("en", None):
        raise COMMON_ONLY_IN_ENGLISH.error(language=language)
    common = as_dictionary(COMMON)
    folded = list(map(folding_of(common).fold, keys))
    lexicon = lexicon_of(common).excerpt_for(folded)
    return [key for key, plain in zip(keys, folded, strict=True) if plain in lexicon]


def _for_loader(sources: Iterable[object]) -> list[object]:
    """Return the sources with each Dictionary as a `Loaded`, which the loader understands."""
    return [_as_loaded(source) if isinstance(source, Dictionary) else source for source in sources]


def _as_loaded(dictionary: Dictionary) -> Loaded:
    return Loaded(
        lexicon_of(dictionary),
        folding_of(dictionary),
        offensive=offensive_of(dictionary),
        added=added_offensive_of(dictionary),
    )
