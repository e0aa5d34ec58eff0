"""The file of a packed word list, of which a few blocks can be read without the rest.

The list is cut into *runs* of neighbouring words. A run is a stem and its endings: "cat", "cats"
and "catty" become the stem "cat" and the endings "", "s" and "ty". That halves the compressed size,
and one `replace` expands a run. Runs are compressed in *blocks*. The file has three sections:

1. A line with the size of the index.
2. The index, compressed. It starts with a line of the list's letters. Then each block has a line
   with its size and a few prefixes; every word of the block starts with one of them. Last come a
   NUL and the commonest endings.
3. The blocks. Each has a line of stems, and then a line of endings for each stem. The commonest
   endings are the preset dictionary of its compression. Without a preset, blocks this small would
   make the file up to a third larger.

The compression is zlib's, the text is UTF-8, and the items of a line are separated by spaces.
"""

import os
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, groupby
from typing import NamedTuple, TypeAlias

WORDS_PER_RUN = 60
RUNS_PER_BLOCK = 200
PREFIXES_PER_BLOCK = 16
PRESET_BYTES = 2**15  # as far as zlib looks back

# Says whether the words that start with a folded text may be wanted. If it accepts a text, it must
# accept every prefix of that text.
PrefixTest: TypeAlias = Callable[[str], object]


class Run(NamedTuple):
    """Neighbouring words that start alike."""

    stem: str
    endings: str  # separated by spaces


class PackedFile:
    """A packed list's index, through which its blocks are read. `fold` turns text into keys."""

    def __init__(self, path: str, fold: Callable[[str], str]) -> None:
        self._path = path
        self._fold = fold
        with open(path, "rb") as file:
            index_size = int(file.readline())
            index, _, self._preset = zlib.decompress(file.read(index_size)).partition(b"\0")
            self._start_of_blocks = file.tell()
        self.letters, *block_lines = fold(index.decode()).split("\n")
        self._blocks = [line.split(" ") for line in block_lines]  # each is a size and prefixes
        self.block_count = len(self._blocks)

    def read(self, is_wanted: PrefixTest | None = None) -> str:
        """Return the spellings of all the runs, or of those whose stems are wanted.

        Each spelling is followed by a newline.
        """
        return "".join(self.read_blocks(is_wanted))

    def read_blocks(self, is_wanted: PrefixTest | None) -> Iterator[str]:
        """Yield what `read` returns, one block at a time."""
        with open(self._path, "rb") as file:
            end = self._start_of_blocks
            for size, *prefixes in self._blocks:
                start, end = end, end + int(size)
                if is_wanted is None or any(map(is_wanted, prefixes)):
                    file.seek(start)
                    yield self._unpack(file.read(end - start), is_wanted)

    def _unpack(self, block: bytes, is_wanted: PrefixTest | None) -> str:
        text = zlib.decompressobj(zdict=self._preset).decompress(block)
        stems, *ending_lines = text.split(b"\n")
        runs: Iterator[tuple[bytes, bytes]] = zip(stems.split(b" "), ending_lines, strict=True)
        if is_wanted is not None:
            folded_stems = self._fold(stems.decode()).split(" ")
            runs = compress(runs, map(is_wanted, folded_stems))
        words = [stem + endings.replace(b" ", b"\n" + stem) + b"\n" for stem, endings in runs]
        return b"".join(words).decode()


def pack(words: Sequence[str]) -> bytes:
    """Return the file of a packed list, which keeps the words' order.

    The same words always give the same bytes.
    """
    runs = list(_runs(words, shared=0))
    preset = _commonest_endings(runs)
    letters = "".join(sorted(set().union(*words)))
    index_lines, blocks = [letters], []
    for start in range(0, len(runs), RUNS_PER_BLOCK):
        stems, ending_lines = zip(*runs[start : start + RUNS_PER_BLOCK], strict=True)
        text = "\n".join([" ".join(stems), *ending_lines])
        compressor = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=preset)
        block = compressor.compress(text.encode()) + compressor.flush()
        blocks.append(block)
        index_lines.append(" ".join([str(len(block)), *_few_prefixes(stems)]))
    index = zlib.compress("\n".join(index_lines).encode() + b"\0" + preset, zlib.Z_BEST_COMPRESSION)
    return b"".join([b"%d\n" % len(index), index, *blocks])


def _runs(words: Sequence[str], shared: int) -> Iterator[Run]:
    """Yield the runs of words that have their first `shared` letters in common."""
    if len(words) <= WORDS_PER_RUN:
        stem = os.path.commonprefix(words)  # noqa: RUF071 (these are words, not paths)
        yield Run(stem, " ".join(word.removeprefix(stem) for word in words))
    else:
        for _, group in groupby(words, lambda word: word[: shared + 1]):
            yield from _runs(list(group), shared + 1)


def _commonest_endings(runs: Sequence[Run]) -> bytes:
    """Return the lines of endings that save the most bytes. The best is last, as zlib prefers."""
    counts = Counter(run.endings for run in runs)
    by_saving = sorted(counts, key=lambda endings: (counts[endings] - 1) * len(endings))
    return "\n".join(by_saving).encode()[-PRESET_BYTES:]


def _few_prefixes(stems: Sequence[str]) -> list[str]:
    """Return the stems, cut just short enough that few of them differ."""
    length = max(map(len, stems))
    prefixes = set(stems)
    while len(prefixes) > PREFIXES_PER_BLOCK:
        length -= 1
        prefixes = {stem[:length] for stem in stems}
    return sorted(prefixes)
