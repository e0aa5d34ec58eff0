"""The bundled word lists. `python -m dictionaries.rebuild` makes their files.

Most are *packed* (`packed_file.py`). For a one-off solve, such a list is not read whole: an
*excerpt* with the words that may be on the board is enough.
"""

import mmap
import os
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from ..runtime.lazy import lazy_property
from ..text.folding import Folding
from .lexicon import Lexicon, Outline

if TYPE_CHECKING:
    from .packed_file import PackedFile, PrefixTest

SCOWL = "SCOWL 2020.12.07, by Kevin Atkinson"
ENABLE = "ENABLE, by M. Cooper and Alan Beale"
UKACD = "UKACD, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
# In these lists, every spelling is its own key.
ALREADY_FOLDED = ("en", "en-common", "en-large", "en-modern", "enable", "pl")
# These are stored as plain text, because unpacking would slow down every one-off solve.
UNPACKED = ("en", "enable")
MOST_EXCERPTS = 3  # after this many, reading the whole list is better
MOST_KEYS = 5_000  # that an excerpt is made for
CHARACTERS_PER_PART = 2_000_000  # how much of a list that `stays_packed` is unpacked at once


class BundledList(NamedTuple):
    """One bundled list. Its words are in the code-point order of their keys."""

    name: str
    title: str
    language: str
    words: int
    licence: str
    source: str

    @property
    def path(self) -> str:
        """Its file, in the `dictionaries` package."""
        return data_path(self.name + (".txt" if self.name in UNPACKED else ".packed"))

    def read(self) -> str:
        """Return its spellings, each followed by a newline."""
        if self.name not in UNPACKED:
            return _packed_file(self, Folding(self.language)).read()
        # `file.read()` would make one more copy, which costs 2% of a one-off solve.
        with (
            open(self.path, "rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
        ):
            return str(data, "utf-8")


_LISTS = (
    BundledList("en", "English, the default", "en", 173_623, "SCOWL notice", f"{ENABLE}; {SCOWL}"),
    BundledList("en-common", "English, everyday words", "en", 39_134, "SCOWL notice", SCOWL),
    BundledList(
        "en-large",
        "English, all dialects",
        "en",
        255_225,
        "SCOWL notice",
        f"{ENABLE}; {SCOWL}; {UKACD}",
    ),
    BundledList(
        "en-modern",
        "English, with newer words",
        "en",
        175_548,
        "SCOWL notice",
        f"{ENABLE}; {SCOWL}; words chosen by a language model",
    ),
    BundledList("enable", "English, ENABLE1 unchanged", "en", 172_823, "public domain", ENABLE),
    BundledList("de", "German", "de", 675_650, "CC0-1.0", "enz/german-wordlist"),
    BundledList(
        "es",
        "Spanish",
        "es",
        589_917,
        "MPL-1.1",
        "LibreOffice's es_ES 2.8, by Santiago Bosio and others",
    ),
    BundledList(
        "fr", "French", "fr", 414_723, "MPL-2.0", "Grammalecte 7.5, by Olivier R. and others"
    ),
    BundledList("nl", "Dutch", "nl", 348_507, "BSD-3-Clause", "OpenTaal 2.20.19"),
    BundledList("pl", "Polish", "pl", 3_216_661, "CC-BY-4.0", "SJP.PL's list for word games"),
    BundledList(
        "pt",
        "Portuguese",
        "pt",
        384_423,
        "MPL-1.1",
        "ispell.pt, by J. J. de Almeida, A. Simões and R. Vilela",
    ),
)
_BY_NAME = {record.name: record for record in _LISTS}


def data_path(name: str) -> str:
    """Return the path of a file in the `dictionaries` package."""
    return os.path.join(import_module("..dictionaries", __package__).__path__[0], name)


def bundled() -> Mapping[str, BundledList]:
    """Return the bundled lists by name."""
    return dict(_BY_NAME)


def bundled_list(source: object) -> BundledList | None:
    """Return the bundled list that a source names, or None.

    The string "en" means the list even if there is a file of that name. A path object never does.
    """
    return _BY_NAME.get(source) if isinstance(source, str) else None


def bundled_lexicon(
    record: BundledList, folding: Folding, banned: Collection[str], withhold: Collection[str] = ()
) -> Lexicon:
    """Return a list's words, except those with a banned key.

    `withhold` is as in `Lexicon.without`. A packed list is not read until its words are needed.
    """
    if record.name in UNPACKED:
        return _lexicon(record, record.read(), folding).without(banned, withhold)
    return PackedLexicon(record, folding, banned, withhold)


class PackedLexicon(Lexicon):
    """A packed list, which answers its first few boards and lookups from excerpts."""

    def __init__(
        self,
        record: BundledList,
        folding: Folding,
        banned: Collection[str] = (),
        withhold: Collection[str] = (),
    ) -> None:
        self.loaded = False
        self.in_order = _is_own_folding(record, folding)
        self._record = record
        self._folding = folding
        self._banned = banned
        self._withhold = withhold
        self._file = _packed_file(record, folding)
        self._excerpts = 0
        self._lookups = 0

    @lazy_property
    def keys(self) -> str:
        """All the keys, read on first use."""
        return self._whole.keys

    @lazy_property
    def spellings(self) -> str:
        """All the spellings, read on first use."""
        return self._whole.spellings

    @lazy_property
    def withheld(self) -> str:
        """The spellings of all the withheld words, read on first use."""
        return self._whole.withheld

    @lazy_property
    def _whole(self) -> Lexicon:
        whole = self._lexicon_of(self._file.read())
        self.loaded = True
        return whole

    @property
    def letters(self) -> str:
        """The letters of the list, folded."""
        return self._file.letters

    def __contains__(self, key: str) -> bool:
        self._lookups += 1
        # A lookup reads about one block.
        has_cost_a_whole_read = self._lookups > self._file.block_count
        if self.loaded or (has_cost_a_whole_read and not self.stays_packed):
            return super().__contains__(key)
        return key in self._lexicon_of(self._file.read(key.startswith))

    def excerpt(self, board: Outline) -> Lexicon | None:
        """Return a small lexicon with every word that can be on the board.

        Return None if the board has many cells or wildcards, or after a few excerpts.
        """
        self._excerpts += 1
        if self.loaded or self._excerpts > MOST_EXCERPTS:
            return None
        may_be_on_board = _prefix_test(board)
        if may_be_on_board is None:
            return None
        return self._lexicon_of(self._file.read(may_be_on_board))

    def excerpt_for(self, keys: Collection[str]) -> Lexicon:
        """Return a small lexicon that agrees with this one on these keys.

        Return this one if there are many keys, or after a few excerpts.
        """
        self._excerpts += 1
        if self.loaded or self._excerpts > MOST_EXCERPTS or len(keys) > MOST_KEYS:
            return self
        prefixes = {key[:length] for key in keys for length in range(len(key) + 1)}
        return self._lexicon_of(self._file.read(prefixes.__contains__))

    def parts(self, board: Outline | None = None) -> Iterator[Lexicon]:
        """Yield all the words, in lexicons that are small if this one `stays_packed`.

        With a board, words that cannot be on it may be left out.
        """
        if not self.stays_packed:
            yield self
            return
        spellings = ""
        for block in self._file.read_blocks(None if board is None else _prefix_test(board)):
            spellings += block
            if len(spellings) >= CHARACTERS_PER_PART:
                yield self._lexicon_of(spellings)
                spellings = ""
        yield self._lexicon_of(spellings)

    def _lexicon_of(self, spellings: str) -> Lexicon:
        with_banned = _lexicon(self._record, spellings, self._folding)
        return with_banned.without(self._banned, self._withhold)


def _packed_file(record: BundledList, folding: Folding) -> "PackedFile":
    from .packed_file import PackedFile  # which the default list does not need

    return PackedFile(record.path, partial(_fold, record, folding))


def _prefix_test(board: Outline) -> "PrefixTest | None":
    """Return a test of whether a prefix may be on the board, or None if most prefixes may be."""
    from .prefix_pattern import prefix_pattern

    pattern = prefix_pattern(board)
    return None if pattern is None else pattern.fullmatch


def _lexicon(record: BundledList, spellings: str, folding: Folding) -> Lexicon:
    keys = _fold(record, folding, spellings)
    return Lexicon(keys, spellings, in_order=_is_own_folding(record, folding))


def _fold(record: BundledList, folding: Folding, text: str) -> str:
    """Return some of a list's text, folded. Many lists need no change."""
    if record.name in ALREADY_FOLDED and _is_own_folding(record, folding):
        return text
    return folding.fold(text)


def _is_own_folding(record: BundledList, folding: Folding) -> bool:
    """Return whether a list was sorted and counted with this folding."""
    return folding == Folding(record.language)
