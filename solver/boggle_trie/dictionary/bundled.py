"""The bundled word lists, and how to read only a part of one.

`python -m dictionaries.rebuild` makes their files.

A packed list is cut into runs of neighbouring words. A run is a stem and its endings, which halves
the compressed size, and one `replace` expands it. Runs are compressed in blocks. The file has:

- a line with the size of the index;
- the index, compressed: a line of the list's letters, then for each block a line with its size and
  a few prefixes, one of which starts each of its words; then a NUL and the commonest endings;
- the blocks: a line of stems, then a line of endings for each stem. Each is compressed with the
  commonest endings as its preset, without which blocks this small would make the file up to a third
  larger.

The compression is zlib's, the text is UTF-8, and spaces part the items of a line.
"""

import mmap
import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from importlib import import_module
from itertools import compress, groupby, islice, pairwise
from typing import NamedTuple

from ..runtime.lazy import lazy_property
from ..text.folding import Folding
from .lexicon import Lexicon, Outline

SCOWL = "SCOWL 2020.12.07, by Kevin Atkinson"
ENABLE = "ENABLE, by M. Cooper and Alan Beale"
UKACD = "UKACD, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
# In these lists, every spelling is its own key.
ALREADY_FOLDED = ("en", "en-common", "en-large", "en-modern", "enable", "pl")
# Stored as plain text, because unpacking would be felt in every one-off solve.
UNPACKED = ("en", "enable")
WORDS_A_RUN = 60
RUNS_A_BLOCK = 200
PREFIXES_A_BLOCK = 16
PRESET_BYTES = 2**15  # as far as zlib looks back
# Past any of these, the whole list is the better choice.
MOST_EXCERPTS = 3
MOST_CELLS = 64
MOST_WILDCARDS = 2
MOST_KEYS = 5_000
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
        """Return its spellings, each on an ended line."""
        if self.name not in UNPACKED:
            return PackedLexicon(self, Folding(self.language)).read()
        # Reading would copy the file once more, into fresh memory: a fiftieth of a one-off solve.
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
    """Return the bundled list that a source names.

    A name wins over a file; a path object is always a file.
    """
    return _BY_NAME.get(source) if isinstance(source, str) else None


def bundled_lexicon(
    record: BundledList, folding: Folding, banned: Collection[str], withhold: Collection[str] = ()
) -> Lexicon:
    """Return a list's words, less those with a banned key. `withhold` is as in `Lexicon.without`.

    A packed list is not read until they are needed.
    """
    if record.name in UNPACKED:
        return _lexicon(record, record.read(), folding).without(banned, withhold)
    return PackedLexicon(record, folding, banned, withhold)


class PackedLexicon(Lexicon):
    """A packed list, which answers its first few boards and lookups from a part of itself.

    It reads only the blocks that they need.
    """

    def __init__(
        self,
        record: BundledList,
        folding: Folding,
        banned: Collection[str] = (),
        withhold: Collection[str] = (),
    ) -> None:
        import zlib  # which English does not need

        self.loaded = False
        self.in_order = folding == Folding(record.language)
        self._record, self._folding, self._banned = record, folding, banned
        self._withhold = withhold
        self._excerpts = self._lookups = 0
        with open(record.path, "rb") as file:
            index, _, self._preset = zlib.decompress(file.read(int(file.readline()))).partition(
                b"\0"
            )
            self._start = file.tell()
        self._letters, *blocks = _fold(record, index.decode(), folding).split("\n")
        self._blocks = [line.split(" ") for line in blocks]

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
        whole = self._part(None)
        self.loaded = True
        return whole

    @property
    def letters(self) -> str:
        """The letters of the list, folded."""
        return self._letters

    def __contains__(self, key: str) -> bool:
        self._lookups += 1
        has_cost_a_whole_read = self._lookups > len(self._blocks)  # each has read a block or so
        if self.loaded or (has_cost_a_whole_read and not self.stays_packed):
            return super().__contains__(key)
        return key in self._part(key.startswith)

    def excerpt(self, board: Outline) -> Lexicon | None:
        """Return the runs whose stems may be on the board.

        Return None for many cells or wildcards, or after a few boards.
        """
        self._excerpts += 1
        if self.loaded or self._excerpts > MOST_EXCERPTS:
            return None
        pattern = _traceable(board)
        return None if pattern is None else self._part(re.compile(pattern).fullmatch)

    def excerpt_for(self, keys: Collection[str]) -> Lexicon:
        """Return the runs whose stems start any of the keys.

        Return the whole list for many keys, or after a few excerpts.
        """
        self._excerpts += 1
        if self.loaded or self._excerpts > MOST_EXCERPTS or len(keys) > MOST_KEYS:
            return self
        return self._part(
            {key[:length] for key in keys for length in range(len(key) + 1)}.__contains__
        )

    def parts(self, board: Outline | None = None) -> Iterator[Lexicon]:
        """Yield the runs whose stems may be on the board, or all of them, a few at a time."""
        if not self.stays_packed:
            yield self
            return
        pattern = None if board is None else _traceable(board)
        spellings = ""
        for block in self._read_blocks(None if pattern is None else re.compile(pattern).fullmatch):
            spellings += block
            if len(spellings) >= CHARACTERS_PER_PART:
                yield self._lexicon_of(spellings)
                spellings = ""
        yield self._lexicon_of(spellings)

    def read(self, fits: Callable[[str], object] | None = None) -> str:
        """Return the spellings of all the runs, or of those whose folded stem fits.

        Each is on a line that ends with a newline.

        If a text fits, so must each of its prefixes.
        """
        return "".join(self._read_blocks(fits))

    def _read_blocks(self, fits: Callable[[str], object] | None) -> Iterator[str]:
        import zlib

        with open(self._record.path, "rb") as file:
            end = self._start
            for size, *prefixes in self._blocks:
                start, end = end, end + int(size)
                if fits and not any(map(fits, prefixes)):
                    continue
                file.seek(start)
                block = zlib.decompressobj(zdict=self._preset).decompress(file.read(end - start))
                first, *endings = block.split(b"\n")
                runs: Iterator[tuple[bytes, bytes]] = zip(first.split(b" "), endings, strict=True)
                if fits:
                    runs = compress(
                        runs,
                        map(fits, _fold(self._record, first.decode(), self._folding).split(" ")),
                    )
                words = [stem + rest.replace(b" ", b"\n" + stem) + b"\n" for stem, rest in runs]
                yield b"".join(words).decode()

    def _part(self, fits: Callable[[str], object] | None) -> Lexicon:
        return self._lexicon_of(self.read(fits))

    def _lexicon_of(self, spellings: str) -> Lexicon:
        part = _lexicon(self._record, spellings, self._folding)
        return part.without(self._banned, self._withhold)


def _lexicon(record: BundledList, spellings: str, folding: Folding) -> Lexicon:
    return Lexicon(
        _fold(record, spellings, folding), spellings, in_order=folding == Folding(record.language)
    )


def _fold(record: BundledList, text: str, folding: Folding) -> str:
    return (
        text
        if record.name in ALREADY_FOLDED and folding == Folding(record.language)
        else folding.fold(text)
    )


def _traceable(board: Outline) -> str | None:
    """Return a pattern for text in which each letter touches the next on the board.

    Return None if too much would match.

    It lets a cell be used twice, so it matches every prefix of every word on the board,
    and some others.
    """
    cells = list(islice(board, MOST_CELLS + 1))
    wildcards = sum("" in texts for texts, _ in cells)
    if len(cells) > MOST_CELLS or wildcards > MOST_WILDCARDS:
        return None
    followers: dict[str, set[str]] = {}
    by_wildcard: set[str] = set()
    for texts, neighbours in cells:
        around = [text for cell in neighbours for text in cells[cell][0]]
        for text in texts:
            for letter, following in pairwise(text):
                followers.setdefault(letter, set()).add(following)
            if text:
                followers.setdefault(text[-1], set()).update(other[:1] for other in around)
            else:
                by_wildcard.update(around)
    steps = [f"{re.escape(letter)}(?={_one_of(after)})" for letter, after in followers.items()] or [
        " "
    ]
    # This does not use *+, which is faulty before Python 3.11.5.
    chain = f"(?>(?:{'|'.join(steps)})*{_one_of(followers)}|)"
    if not wildcards:
        return chain
    # Where a chain breaks, a wildcard is the next letter, or else it was the chain's last.
    near = "." if "" in by_wildcard else _one_of(by_wildcard)
    return (
        f"{chain}(?:(?:(?:^|(?<={near})).|(?<=^.)|(?<={near}.))"
        f"(?={near}|$){chain}){{0,{wildcards}}}"
    )


def _one_of(texts: Collection[str]) -> str:
    """Return a pattern for any letter of the texts.

    The space, in no word, keeps the class from being empty.
    """
    return f"[ {re.escape(''.join(texts))}]"


def pack(words: Sequence[str]) -> bytes:
    """Return the file of a packed list, which keeps the words' order.

    The same words give the same bytes.
    """
    import zlib

    index, blocks = ["".join(sorted(set().union(*words)))], []
    runs = list(_runs(words, 0))
    counts = Counter(endings for _, endings in runs)
    by_saving = sorted(counts, key=lambda endings: (counts[endings] - 1) * len(endings))
    preset = "\n".join(by_saving).encode()[-PRESET_BYTES:]
    for start in range(0, len(runs), RUNS_A_BLOCK):
        stems, endings = zip(*runs[start : start + RUNS_A_BLOCK], strict=True)
        packer = zlib.compressobj(9, zdict=preset)
        blocks.append(
            packer.compress("\n".join([" ".join(stems), *endings]).encode()) + packer.flush()
        )
        cuts = ({stem[:length] for stem in stems} for length in range(max(map(len, stems)), -1, -1))
        prefixes = next(cut for cut in cuts if len(cut) <= PREFIXES_A_BLOCK)
        index.append(" ".join([str(len(blocks[-1])), *sorted(prefixes)]))
    head = zlib.compress("\n".join(index).encode() + b"\0" + preset, 9)
    return b"".join([b"%d\n" % len(head), head, *blocks])


def _runs(words: Sequence[str], shared: int) -> Iterator[tuple[str, str]]:
    """Yield the stems and endings of words that have their first `shared` letters in common."""
    if len(words) <= WORDS_A_RUN:
        stem = os.path.commonprefix(words)  # noqa: RUF071 (these are words, not paths)
        yield stem, " ".join(word.removeprefix(stem) for word in words)
    else:
        for _, group in groupby(words, lambda word: word[: shared + 1]):
            yield from _runs(list(group), shared + 1)
