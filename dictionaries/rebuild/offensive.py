"""The words that a family dictionary leaves out, expanded from the patterns in `offensive/`.

A language model chose the patterns. It read the `naughty-words` and `cuss` lists and WordNet's
marked senses, and then what each pattern matches. A file has these items, parted by spaces; `#`
starts a comment.

    = s - s     on a line of its own: the endings called s are nothing, and "s"
    twat/s      a stem with each of those endings, whether or not a list has the form
    *fuck*      every known word that matches this shell pattern
    !shittah*   innocent words that a pattern would match

The forms and compounds of those words are banned too. `word_forms.py` finds them with the groups
called prefixes, suffixes, dropped and joiners.
"""

import json
import re
from collections.abc import Collection, Iterable
from fnmatch import filter as matching
from pathlib import Path

from . import packages
from .word_forms import Grammar, forms_of

PATTERNS = Path(__file__).with_suffix("")
CUSS_FILES = {"en": ["index"], "es": ["es"], "fr": ["fr"], "pt": ["pt", "pt-pt"]}


class Patterns:
    """One language's file of patterns."""

    def __init__(self, language: str) -> None:
        self.endings, items = {"": [""]}, []
        for line in (PATTERNS / f"{language}.txt").read_text("utf-8").lower().splitlines():
            if line.startswith("="):
                _, name, *group = line.split()
                self.endings[name] = [ending.strip("-") for ending in group]
            else:
                items += line.partition("#")[0].split()
        self.innocent = [item[1:] for item in items if item.startswith("!")]
        banned = [item for item in items if not item.startswith("!")]
        self.shell_patterns = [item for item in banned if "*" in item]
        self.stems = [item for item in banned if "*" not in item]
        self.grammar = Grammar(*(self.endings.get(name, []) for name in Grammar._fields))

    def matches(self, known: Iterable[str]) -> set[str]:
        """Return the words that the file names, and those of the known ones that it matches."""
        # Trying every pattern on three million Polish words would take minutes.
        hints = (max(re.split(r"\*|\[.*?]", pattern), key=len) for pattern in self.shell_patterns)
        suspects = list(filter(re.compile("|".join(hints)).search, known))
        found = {word for pattern in self.shell_patterns for word in matching(suspects, pattern)}
        for stem, _, name in (item.partition("/") for item in self.stems):
            found.update(stem + ending for ending in self.endings[name])
        return self.without_innocent(found)

    def without_innocent(self, words: set[str]) -> set[str]:
        """Return the words that match no pattern marked `!`."""
        return words.difference(*(matching(words, pattern) for pattern in self.innocent))


def offensive_words(
    work: Path, language: str, words: Iterable[str], defined: Collection[str] = ()
) -> set[str]:
    """Return a language's offensive words in small letters, given all its known words.

    `defined` has the words with a sense that is fit for children, if the language has a glossary.
    """
    patterns = Patterns(language)
    known = {word.lower() for word in (*words, *_listed_by_others(work, language))}
    named = patterns.matches(known)
    ordinary = set(defined) - named
    return named | patterns.without_innocent(forms_of(named, known, ordinary, patterns.grammar))


def _listed_by_others(work: Path, language: str) -> Iterable[str]:
    """Return the words of two published lists.

    They have compounds that users' lists may have and ours lack.
    """
    words = json.loads(
        (packages.NAUGHTY_WORDS.unpack(work) / f"package/{language}.json").read_bytes()
    )
    for name in CUSS_FILES.get(language, ()):
        words += re.findall(
            r"(\w+): \d", (packages.CUSS.unpack(work) / f"package/{name}.js").read_text("utf-8")
        )
    return filter(str.isalpha, words)
