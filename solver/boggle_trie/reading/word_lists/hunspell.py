"""Hunspell's dictionaries: a `.dic` file of stems with flags, and an `.aff` file of settings."""

import os
import re
from collections.abc import Callable
from functools import cache

from ...notes import Wording
from ...text.buffers import join_lines, lines
from ..files import read_bytes
from ..shares import share_of
from .report import ListReport

ENTRY = r"""(?x) \s*+
    (?P<stem> (?: [^/\t ]++ | [ ]++ (?! \w\w: ) )*+ )    # it ends at a field such as po:noun
    (?: / (?P<flags> \S* ) )? .*
"""
FLAGGED = re.compile(r"[^\s/]++/[^\s/]++(?:\s++\w\w:|$)")  # cat/SM
SETTING_LINE = rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*(?:%s)[ \t]+(\S+)"  # it may follow a byte-order mark
FLAG_FORMATS = {"long": "..", "num": r"\d+"}  # in the others, a flag is one character
SETTINGS_FOR_NON_WORDS = "FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT"

STEMS_ONLY = Wording(
    "stems-only", "a hunspell .dic file holds stems only, so plurals and other forms are missing"
)
NO_AFFIX_FILE = Wording(
    "no-affix-file", "with no .aff file beside it, forbidden entries are not known"
)


def is_hunspell(sample: list[str], *, is_dic_file: bool, has_count: bool) -> bool:
    """Return whether a list is Hunspell's.

    The signs are a name that ends in .dic, a first line that counts the entries, and entries with
    flags. The fewer of the first two it has, the more flags it needs.
    """
    share_with_flags = share_of(sample, FLAGGED.match)
    if is_dic_file:
        return has_count or share_with_flags > 0
    return share_with_flags > (0.1 if has_count else 0.5)


class Affixes:
    """The settings of an `.aff` file.

    They are kept as bytes, because even a file in UTF-8 may have flags that are not.
    """

    def __init__(self, data: bytes) -> None:
        self._data = data
        # Hunspell writes microsoft-cp1251 and TIS620-2533, which Python knows by shorter names.
        name = self._value("SET").removeprefix("microsoft-").removesuffix("-2533")
        self.encoding = name or None  # of both files

    @classmethod
    def beside(cls, path: str) -> "Affixes | None":
        """Return the settings of the `.dic` file at `path`, or None if it is another kind of file.

        They are empty if there is no `.aff` file beside it.
        """
        base, suffix = os.path.splitext(path.removesuffix(".gz"))
        if suffix.lower() != ".dic":
            return None
        found = next(filter(os.path.isfile, (base + ".aff", base + ".AFF")), None)
        return cls(read_bytes(found) if found else b"")

    def stems(self, text: str, report: ListReport) -> str:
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
        one_flag = re.compile(FLAG_FORMATS.get(self._value("FLAG"), "."))
        non_word_flags = set(self._values(SETTINGS_FOR_NON_WORDS, encoding))
        # An entry may give a number in place of its flags. The first AF line counts the others.
        aliases = {str(number): flags for number, flags in enumerate(self._values("AF", encoding))}

        @cache
        def allows_word(flags: str) -> bool:
            return non_word_flags.isdisjoint(one_flag.findall(aliases.get(flags, flags)))

        return allows_word

    def _value(self, setting: str) -> str:
        """Return the value of a setting that has only one, or "" if it is missing."""
        values = self._values(setting, "ascii")
        return values[0] if values else ""

    def _values(self, setting: str, encoding: str) -> list[str]:
        """Return the value of each line that starts with `setting`, which is a pattern."""
        line = SETTING_LINE % setting.encode()
        return [value.decode(encoding, "replace") for value in re.findall(line, self._data)]
