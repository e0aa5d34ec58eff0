"""Expanding a hunspell dictionary's stems into words.

It covers what the French and Spanish files use.
"""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

Form = tuple[str, frozenset[str]]  # a word, and the flags that say what may be added to it


class Affix(NamedTuple):
    """One PFX or SFX rule."""

    strip: str
    add: str
    flags: frozenset[str]
    condition: re.Pattern[str]


class AffixFile:
    """The rules of an `.aff` file."""

    def __init__(self, path: Path) -> None:
        rows = [line.split() for line in path.read_text("utf-8").splitlines() if line.strip()]
        self.settings = {row[0]: row[1] for row in rows if len(row) == 2}
        self.prefixes: defaultdict[str, list[Affix]] = defaultdict(list)
        self.suffixes: defaultdict[str, list[Affix]] = defaultdict(list)
        for kind, flag, strip, added, condition, *_ in (
            row for row in rows if row[0] in ("PFX", "SFX") and row[4:]
        ):
            add, flags = self.form(added)
            if add == "0" or add.isalpha():  # the others add an elided word, as in l'eau
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                affix = Affix(strip.removeprefix("0"), add.removeprefix("0"), flags, pattern)
                (self.prefixes if kind == "PFX" else self.suffixes)[flag].append(affix)

    def form(self, entry: str) -> Form:
        """Return the word and the flags of `word/FLAGS`."""
        word, _, flags = entry.partition("/")
        return word, frozenset(
            re.findall(".." if self.settings.get("FLAG") == "long" else ".", flags)
        )

    def words(self, stem: Form) -> Iterator[str]:
        """Yield a stem with every combination of one prefix and two suffixes."""
        for start in (stem, *self._prefixed(stem)):
            once = list(self._suffixed(start))
            twice = (form for first in once for form in self._suffixed(first))
            for word, _ in (start, *once, *twice):
                yield word

    def _prefixed(self, form: Form) -> Iterator[Form]:
        word, flags = form
        for affix in (affix for flag in flags for affix in self.prefixes[flag]):
            if word.startswith(affix.strip) and affix.condition.search(word):
                yield affix.add + word.removeprefix(affix.strip), flags | affix.flags

    def _suffixed(self, form: Form) -> Iterator[Form]:
        word, flags = form
        for affix in (affix for flag in flags for affix in self.suffixes[flag]):
            if word.endswith(affix.strip) and affix.condition.search(word):
                yield word.removesuffix(affix.strip) + affix.add, affix.flags


def expand(base: Path) -> set[str]:
    """Return the lower-case words that `base`.dic and `base`.aff make.

    Only words that hunspell itself accepts are included.
    """
    affixes = AffixFile(base.with_suffix(".aff"))
    entries = base.with_suffix(".dic").read_text("utf-8").splitlines()[1:]
    stems = (affixes.form(entry.partition("\t")[0].strip()) for entry in entries)
    # French flags the symbols of units, such as km, as keeping their case. They are not words.
    plain = (
        stem
        for stem in stems
        if stem[0].islower() and affixes.settings.get("KEEPCASE") not in stem[1]
    )
    candidates = {
        word for stem in plain for word in affixes.words(stem) if word.isalpha() and word.islower()
    }
    return candidates & _accepted(base, candidates)


def _accepted(base: Path, words: Iterable[str]) -> set[str]:
    command = ["env", "LC_ALL=C.UTF-8", "hunspell", "-d", str(base), "-i", "utf-8", "-G"]
    checked = subprocess.run(
        command, input="\n".join(words) + "\n", encoding="utf-8", capture_output=True, check=True
    )
    return set(checked.stdout.split())
