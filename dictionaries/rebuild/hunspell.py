"""Expanding a hunspell dictionary's stems into words.

The `.dic` file has the stems, each with flags, as in "chat/S". The `.aff` file has the prefixes and
suffixes that each flag allows. Only the features that French and Spanish use are read.
"""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

NOTHING = "0"  # how a rule writes an empty text
FIELDS_OF_A_RULE = 5  # or more; the heading of a group of rules has four


class FlaggedWord(NamedTuple):
    """A word, and the flags that say which affixes may be added to it."""

    word: str
    flags: frozenset[str]


class Affix(NamedTuple):
    """One rule for a prefix (PFX) or a suffix (SFX)."""

    strip: str  # the letters that it removes from the word
    add: str  # and those that it puts in their place
    flags: frozenset[str]  # for further affixes
    condition: re.Pattern[str]  # that the word must match


class AffixFile:
    """The rules of an `.aff` file."""

    def __init__(self, path: Path) -> None:
        rows = [line.split() for line in path.read_text("utf-8").splitlines()]
        self.settings = {row[0]: row[1] for row in rows if len(row) == 2}
        self.prefixes: defaultdict[str, list[Affix]] = defaultdict(list)
        self.suffixes: defaultdict[str, list[Affix]] = defaultdict(list)
        for row in rows:
            if len(row) >= FIELDS_OF_A_RULE and row[0] in ("PFX", "SFX"):
                self._add_rule(*row[:FIELDS_OF_A_RULE])

    def _add_rule(self, kind: str, flag: str, strip: str, affix: str, condition: str) -> None:
        add, flags = self.parse(affix)
        if add != NOTHING and not add.isalpha():  # it adds a short word, as in "l'eau"
            return
        strip, add = strip.removeprefix(NOTHING), add.removeprefix(NOTHING)
        if kind == "PFX":
            self.prefixes[flag].append(Affix(strip, add, flags, re.compile(f"^{condition}")))
        else:
            self.suffixes[flag].append(Affix(strip, add, flags, re.compile(f"{condition}$")))

    def parse(self, entry: str) -> FlaggedWord:
        """Return the word and the flags of "word/FLAGS". A flag has one character, or two."""
        word, _, flags = entry.partition("/")
        one_flag = ".." if self.settings.get("FLAG") == "long" else "."
        return FlaggedWord(word, frozenset(re.findall(one_flag, flags)))

    def words(self, stem: FlaggedWord) -> Iterator[str]:
        """Yield a stem with every combination of up to one prefix and up to two suffixes."""
        for start in (stem, *self._prefixed(stem)):
            yield start.word
            for with_one_suffix in self._suffixed(start):
                yield with_one_suffix.word
                for with_two_suffixes in self._suffixed(with_one_suffix):
                    yield with_two_suffixes.word

    def _prefixed(self, stem: FlaggedWord) -> Iterator[FlaggedWord]:
        word, flags = stem
        for flag in flags:
            for affix in self.prefixes[flag]:
                if word.startswith(affix.strip) and affix.condition.search(word):
                    prefixed = affix.add + word.removeprefix(affix.strip)
                    yield FlaggedWord(prefixed, flags | affix.flags)

    def _suffixed(self, stem: FlaggedWord) -> Iterator[FlaggedWord]:
        word, flags = stem
        for flag in flags:
            for affix in self.suffixes[flag]:
                if word.endswith(affix.strip) and affix.condition.search(word):
                    yield FlaggedWord(word.removesuffix(affix.strip) + affix.add, affix.flags)


def expand(base: Path) -> set[str]:
    """Return the lower-case words that `base`.dic and `base`.aff make, and hunspell accepts."""
    affixes = AffixFile(base.with_suffix(".aff"))
    _count, *entries = base.with_suffix(".dic").read_text("utf-8").splitlines()
    candidates: set[str] = set()
    for entry in entries:
        stem = affixes.parse(entry.partition("\t")[0].strip())
        # In French, this flag marks the symbols of units, such as km. They are not words.
        is_symbol = affixes.settings.get("KEEPCASE") in stem.flags
        if stem.word.islower() and not is_symbol:
            candidates.update(filter(is_lower_case_word, affixes.words(stem)))
    return candidates & _accepted_by_hunspell(base, candidates)


def is_lower_case_word(entry: str) -> bool:
    """Return whether an entry of a spelling dictionary has only letters, and no capital."""
    return entry.isalpha() and entry.islower()


def _accepted_by_hunspell(base: Path, words: Iterable[str]) -> set[str]:
    # With -G, hunspell prints the words that are correct.
    command = ["env", "LC_ALL=C.UTF-8", "hunspell", "-d", str(base), "-i", "utf-8", "-G"]
    checked = subprocess.run(
        command, input="\n".join(words) + "\n", encoding="utf-8", capture_output=True, check=True
    )
    return set(checked.stdout.split())
