"""The words that a family dictionary leaves out, expanded from the patterns in `offensive/`.

A language model chose the patterns. It read the `naughty-words` and `cuss` lists and WordNet's
marked senses, and then what each pattern matches. A file has these items, separated by spaces:

    = v - s ed    a whole line: the group "v" has three endings: none ("-"), "s" and "ed"
    pimp/v        a stem with each ending of that group, whether or not a list has the form
    shat          one word
    *fuck*        every known word that matches this shell pattern
    !shittah*     innocent words, which another pattern would match
    # Slurs       a comment, up to the end of the line

The forms and compounds of those words are banned too. `word_forms.py` finds them with the groups
called prefixes, suffixes, dropped and joiners.
"""

import fnmatch
import json
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from . import packages
from .word_forms import Grammar, forms_of

PATTERN_FOLDER = Path(__file__).with_name("offensive")
CUSS_FILES = {"en": ["index"], "es": ["es"], "fr": ["fr"], "pt": ["pt", "pt-pt"]}
CUSS_ENTRY = re.compile(r"(\w+): \d")  # a word and its rating, in JavaScript
SHELL_WILDCARD = re.compile(r"[*?]|\[.*?]")


class PatternFile:
    """One language's file of patterns."""

    def __init__(self, language: str) -> None:
        self.groups = {"": [""]}  # a word with no "/" has only the empty ending
        self.innocent: list[str] = []
        self.shell_patterns: list[str] = []
        self.stems: list[str] = []
        for line in (PATTERN_FOLDER / f"{language}.txt").read_text("utf-8").lower().splitlines():
            if line.startswith("="):
                _, name, *endings = line.split()
                self.groups[name] = [ending.strip("-") for ending in endings]
            else:
                for item in line.partition("#")[0].split():
                    self._add_item(item)
        self.grammar = Grammar(*(self.groups.get(name, []) for name in Grammar._fields))

    def _add_item(self, item: str) -> None:
        if item.startswith("!"):
            self.innocent.append(item.removeprefix("!"))
        elif "*" in item:
            self.shell_patterns.append(item)
        else:
            self.stems.append(item)

    def matches(self, known: Iterable[str]) -> set[str]:
        """Return the words that the file names, and those of the known ones that it matches."""
        # Trying every pattern on three million Polish words would take minutes. So one search
        # first finds the words that contain the fixed letters of any pattern.
        fixed_letters = re.compile("|".join(map(_longest_fixed_part, self.shell_patterns)))
        found = _matching(list(filter(fixed_letters.search, known)), self.shell_patterns)
        for item in self.stems:
            stem, _, group = item.partition("/")
            found.update(stem + ending for ending in self.groups[group])
        return self.without_innocent(found)

    def without_innocent(self, words: set[str]) -> set[str]:
        """Return the words that match no pattern marked `!`."""
        return words - _matching(words, self.innocent)


def offensive_words(
    work: Path, language: str, words: Iterable[str], harmless: Collection[str]
) -> set[str]:
    """Return a language's offensive words in lower case, given all its known words.

    `harmless` has the words with a sense that is fit for children. It is empty if the language has
    no definitions.
    """
    patterns = PatternFile(language)
    known = {word.lower() for word in (*words, *_listed_by_others(work, language))}
    named = patterns.matches(known)
    ordinary = set(harmless) - named
    return named | patterns.without_innocent(forms_of(named, known, ordinary, patterns.grammar))


def _matching(words: Collection[str], shell_patterns: Iterable[str]) -> set[str]:
    return {word for pattern in shell_patterns for word in fnmatch.filter(words, pattern)}


def _longest_fixed_part(shell_pattern: str) -> str:
    """Return a regular expression for the longest text between wildcards: "eck" for "f*eck*"."""
    return re.escape(max(SHELL_WILDCARD.split(shell_pattern), key=len))


def _listed_by_others(work: Path, language: str) -> Iterable[str]:
    """Return the words of two published lists of offensive words.

    They have compounds that our word lists lack, but that a user's list may have.
    """
    naughty_words = packages.NAUGHTY_WORDS.unpack(work) / f"package/{language}.json"
    words = json.loads(naughty_words.read_bytes())
    for name in CUSS_FILES.get(language, ()):
        cuss = packages.CUSS.unpack(work) / f"package/{name}.js"
        words += CUSS_ENTRY.findall(cuss.read_text("utf-8"))
    return filter(str.isalpha, words)
