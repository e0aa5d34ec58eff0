"""Hunspell's dictionaries: a `.dic` file of stems with flags, and an `.aff` file that says what the flags mean."""

import os
import re
from functools import cache

from ..text.buffers import join_lines, lines
from ..text.decoding import read_bytes
from .wordlist import Account

ENTRY = r"\s*+((?:[^/\t ]++| ++(?!\w\w:))*+)(?:/(\S*))?.*"  # a stem, its flags, and notes such as po:noun
FLAG_FORMATS = {"long": "..", "num": r"\d+"}  # in the others, a flag is one character
NOT_WORDS = "FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT"


class Affixes:
    """The settings of an `.aff` file. They are kept as bytes: even a file in UTF-8 may have flags that are not."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        # Hunspell says microsoft-cp1251 and TIS620-2533.
        self.encoding = next(
            (re.sub("^microsoft-|-2533$", "", name) for name in self._values("SET", "ascii")), None
        )

    @classmethod
    def beside(cls, path: str) -> "Affixes | None":
        """Return the settings of a `.dic` file, which are empty if it comes alone; or None for any other file."""
        base, suffix = os.path.splitext(path.removesuffix(".gz"))
        found = next(filter(os.path.isfile, (base + ".aff", base + ".AFF")), None)
        return cls(read_bytes(found) if found else b"") if suffix.lower() == ".dic" else None

    def _values(self, setting: str, encoding: str) -> list[str]:
        found = re.findall(
            rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*(?:%s)[ \t]+(\S+)" % setting.encode(), self._data
        )
        return [value.decode(encoding, "replace") for value in found]

    def stems(self, text: str, account: Account) -> str:
        """Return the stems that are words by themselves, one on each line."""
        form = next(iter(self._values("FLAG", "ascii")), "")
        encoding = (
            account.encoding if form != "UTF-8" and "UTF" not in account.encoding else "UTF-8"
        )
        barred = set(self._values(NOT_WORDS, encoding))
        aliases = {str(number): flags for number, flags in enumerate(self._values("AF", encoding))}
        flags_in = re.compile(FLAG_FORMATS.get(form, ".")).findall
        is_word = cache(lambda flags: barred.isdisjoint(flags_in(aliases.get(flags) or flags)))
        entries = filter(None, map(re.compile(ENTRY).match, lines(text)))
        stems = join_lines(entry[1] or entry[0] for entry in entries if is_word(entry[2] or ""))
        detail = " flagged as forbidden, only for compounds or needing an affix"
        account.skip(text.count("\n") - stems.count("\n"), "entry", "entries", detail)
        account.layout = "hunspell stems"
        account.remarks.append(
            "a hunspell .dic file holds stems only, so plurals and other forms are missing"
        )
        account.remarks += (
            [] if self._data else ["with no .aff file beside it, forbidden entries are not known"]
        )
        return stems
