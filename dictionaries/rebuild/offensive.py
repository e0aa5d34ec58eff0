"""The words that a family dictionary leaves out, expanded from the patterns in `offensive/`.

A language model chose the patterns. It read the `naughty-words` and `cuss` lists and WordNet's
marked senses, and then what each pattern matches. A file has these items, parted by spaces; `#`
starts a comment.

    = s - s     on a line of its own: the endings called s are nothing, and "s"
    twat/s      a stem with each of those endings, whether or not a list has the form
    *fuck*      every known word that matches this shell pattern
    !shittah*   innocent words that a pattern would match
"""

import json
import re
from collections.abc import Iterable
from fnmatch import filter as matching
from pathlib import Path

from . import packages

PATTERNS = Path(__file__).with_suffix("")
CUSS_FILES = {"en": ["index"], "es": ["es"], "fr": ["fr"], "pt": ["pt", "pt-pt"]}


def offensive_words(work: Path, language: str, words: Iterable[str]) -> set[str]:
    """Return a language's offensive words in small letters, given all its known words."""
    endings, items = {"": [""]}, []
    for line in (PATTERNS / f"{language}.txt").read_text("utf-8").lower().splitlines():
        if line.startswith("="):
            _, name, *group = line.split()
            endings[name] = [ending.strip("-") for ending in group]
        else:
            items += line.partition("#")[0].split()
    patterns = [item for item in items if "*" in item and not item.startswith("!")]
    # Trying every pattern on three million Polish words would take minutes.
    hint = re.compile(
        "|".join(max(re.split(r"\*|\[.*?]", pattern), key=len) for pattern in patterns)
    )
    known = list(filter(hint.search, map(str.lower, [*words, *_listed_by_others(work, language)])))
    found = {word for pattern in patterns for word in matching(known, pattern)}
    for stem, _, name in (
        item.partition("/") for item in items if "*" not in item and not item.startswith("!")
    ):
        found.update(stem + ending for ending in endings[name])
    return found.difference(*(matching(found, item[1:]) for item in items if item.startswith("!")))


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
