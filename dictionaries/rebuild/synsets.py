"""Reading WordNet's files of meanings."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# The keys are the names of WordNet's files.
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
LETTERS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}  # by which pointers name those files

# The kinds of pointer. For example, "rape" is a KIND of sex crime, "rapist" is DERIVED from it,
# "lewdly" PERTAINS to "lewd", and "lewd" is SIMILAR to "sexy".
KIND, DERIVED, PERTAINS, SIMILAR, USAGE = "~", "+", "\\", "&", ";u"
ANIMALS, BODY, PERSONS, PLANTS = 5, 8, 18, 20  # some of the subjects, which are all of nouns


class Pointer(NamedTuple):
    """A link from one synset to another."""

    kind: str
    target: str
    words: list[str]  # those of its own synset for which it holds


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    words: list[str]  # with capitals, if they are names
    gloss: str
    subject: int  # the number of its lexicographer's file
    pointers: list[Pointer]

    def targets(self, *kinds: str) -> list[str]:
        """Return the ids of the synsets to which its pointers of these kinds lead."""
        return [pointer.target for pointer in self.pointers if pointer.kind in kinds]


def read_synsets(folder: Path) -> dict[str, Synset]:
    """Return all synsets by id. An id is an offset and a file's letter, as in "00844254n"."""
    return {
        row[0] + letter: _synset(row)
        for name, letter in LETTERS.items()
        for row in rows(folder / f"data.{name}")
    }


def rows(file: Path) -> Iterator[list[str]]:
    """Yield the fields of each line of a file, after the licence."""
    return (
        line.split() for line in file.read_text("ascii").splitlines() if not line.startswith(" ")
    )


def _synset(row: list[str]) -> Synset:
    head, _, gloss = " ".join(row).partition(" | ")
    _, subject, _, count, *rest = head.split()
    words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
    pointers = [
        Pointer(kind, offset + letter, words if source == "00" else [words[int(source, 16) - 1]])
        for kind, offset, letter, source in re.findall(r"(\S+) (\d{8}) ([nvar]) (..)", head)
    ]
    gloss = re.split(r'[;:,] *(?:e\.g\.,? *)?"', gloss)[0].strip(" ;:")  # without its examples
    return Synset(words, gloss.replace("`", "'").replace("|", "/"), int(subject), pointers)
