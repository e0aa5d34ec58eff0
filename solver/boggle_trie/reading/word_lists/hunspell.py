"""Hunspell's dictionaries: a `.dic` file of stems with flags, and an `.aff` file of settings."""

import os
import re
from collections.abc import Callable
from functools import cache

from ...notes import Wording
from ...text.buffers import join_lines, lines
from ..files import read_bytes
from .report import Report
from .samples import share_matching

ENTRY = r"""(?x) \s*+
    (?P<stem> (?: [^/\t ]++ | [ ]++ (?! \w\w: ) )*+ )    # it ends at a field such as po:noun
    (?: / (?P<flags> \S* ) )? .*
"""
FLAGGED = re.compile(r"[^\s/]++/[^\s/]++(?:\s++\w\w:|$)")  # cat/SM
FLAG_FORMATS = {"long": "..", "num": r"\d+"}  # in the others, a flag is one character
NOT_WORDS = "FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT"

STEMS_ONLY = Wording(
    "stems-only", "a hunspell .dic file holds stems only, so plurals and other forms are missing"
)
NO_AFFIX_FILE = Wording(
    "no-affix-file", "with no .aff file beside it, forbidden entries are not known"
)


def has_flags(sample: list[str], *, is_dic_file: bool, has_count: bool) -> bool:
    """Return whether a list is Hunspell's. Its name and its count line each make that likelier."""
    share = share_matching(FLAGGED, sample)
    if is_dic_file:
        return has_count or share > 0
    return share > (0.1 if has_count else 0.5)


class Affixes:
    """The settings of an `.aff` file.

    They are kept as bytes, because even a file in UTF-8 may have flags that are not.
    """

    def __init__(self, data: bytes) -> None:
        self._data = data
        name = next(iter(self._values("SET", "ascii")), None)
        # The encoding of both files. Hunspell writes microsoft-cp1251 and TIS620-2533.
        self.encoding = name and name.removeprefix("microsoft-").removesuffix("-2533")

    @classmethod
    def beside(cls, path: str) -> "Affixes | None":
        """Return the settings of a `.dic` file, empty if it comes alone; None for other files."""
        base, suffix = os.path.splitext(path.removesuffix(".gz"))
        if suffix.lower() != ".dic":
            return None
        found = next(filter(os.path.isfile, (base + ".aff", base + ".AFF")), None)
        return cls(read_bytes(found) if found else b"")

    def stems(self, text: str, report: Report) -> str:
        """Return the stems that are words by themselves, one on each line.

        The others are counted in `report`. A line with no stem, such as "/abc", is kept whole, to
        be skipped later for its non-letters.
        """
        allows_word = self._word_filter(report.encoding)
        entries = filter(None, map(re.compile(ENTRY).match, lines(text)))
        stems = join_lines(
            entry["stem"] or entry[0] for entry in entries if allows_word(entry["flags"] or "")
        )
        detail = " flagged as forbidden, only for compounds or needing an affix"
        report.skip(text.count("\n") - stems.count("\n"), "entry", "entries", detail)
        report.layout = "hunspell stems"
        report.remarks.append(STEMS_ONLY.note())
        if not self._data:
            report.remarks.append(NO_AFFIX_FILE.note())
        return stems

    def _word_filter(self, encoding: str) -> Callable[[str], bool]:
        """Return a test of whether a stem with some flags is a word by itself."""
        flag_format = next(iter(self._values("FLAG", "ascii")), "")
        split_flags = re.compile(FLAG_FORMATS.get(flag_format, ".")).findall
        barred = set(self._values(NOT_WORDS, encoding))
        # An entry may give a number in place of its flags. The first AF line counts the others.
        aliases = {str(number): flags for number, flags in enumerate(self._values("AF", encoding))}
        return cache(lambda flags: barred.isdisjoint(split_flags(aliases.get(flags) or flags)))

    def _values(self, setting: str, encoding: str) -> list[str]:
        """Return the value of each line that starts with `setting`, which is a pattern."""
        line = rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*(?:%s)[ \t]+(\S+)" % setting.encode()
        return [value.decode(encoding, "replace") for value in re.findall(line, self._data)]
