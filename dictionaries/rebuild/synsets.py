"""Reading WordNet's files. A *synset* is one meaning, and a *gloss* is its definition."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# Each part of speech has its own files, such as "data.adj". These two tables go by that suffix.
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
ID_LETTERS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
# The file of counts has a digit instead, and two kinds of adjective.
PARTS_BY_DIGIT = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}

# The kinds of pointer
KIND = "~"  # from "sex crime" to "rape", which is a kind of it
DERIVED = "+"  # between "rape" and "rapist"
PERTAINS = "\\"  # from "lewdly" to "lewd"
SIMILAR = "&"  # between "lewd" and "sexy"
USAGE = ";u"  # to a label, such as "obscenity"

# Some subjects of nouns
ANIMALS = 5
BODY = 8
PERSONS = 18
PLANTS = 20

POINTER = re.compile(
    r"""
    (?P<kind>\S+)  \s  (?P<offset>\d{8})  \s  (?P<letter>[nvar])  \s  # as in "~ 00844254 n 0000"
    (?P<source>..)  # the number of the word for which it holds, in hexadecimal; 00 for all words
    """,
    re.VERBOSE,
)
START_OF_EXAMPLES = re.compile(r'[;:,] *(?:e\.g\.,? *)?"')  # as in: a pet; "the cat purred"


class Pointer(NamedTuple):
    """A link from one synset to another."""

    kind: str
    target: str  # the id of the other synset
    words: list[str]  # the words of its own synset for which it holds


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    words: list[str]  # with capitals, if they are names
    gloss: str
    subject: int  # such as ANIMALS; WordNet calls it the "lexicographer file"
    pointers: list[Pointer]

    def targets(self, *kinds: str) -> list[str]:
        """Return the ids of the synsets to which its pointers of these kinds lead."""
        return [pointer.target for pointer in self.pointers if pointer.kind in kinds]


def read_synsets(folder: Path) -> dict[str, Synset]:
    """Return all synsets by id. An id is an offset and a file's letter, as in "00844254n"."""
    return {
        offset + letter: _synset(fields)
        for suffix, letter in ID_LETTERS.items()
        for offset, *fields in _rows(folder / f"data.{suffix}")
    }


def read_index(folder: Path) -> dict[str, dict[str, list[str]]]:
    """Return the ids of each word's synsets, commonest first, by part of speech and then word."""
    index: dict[str, dict[str, list[str]]] = {part: {} for part in PARTS.values()}
    for suffix, part in PARTS.items():
        for word, _, synset_count, *rest in _rows(folder / f"index.{suffix}"):
            offsets = rest[-int(synset_count) :]
            index[part][word] = [offset + ID_LETTERS[suffix] for offset in offsets]
    return index


def read_exceptions(folder: Path) -> defaultdict[tuple[str, str], set[str]]:
    """Return the irregular forms of each word and part of speech: ("goose", "noun") has "geese"."""
    exceptions: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for suffix, part in PARTS.items():
        for form, *bases in _rows(folder / f"{suffix}.exc"):
            for base in bases:
                exceptions[base, part].add(form)
    return exceptions


def read_uses(folder: Path) -> Counter[tuple[str, str]]:
    """Return how often WordNet's sample texts use each word, as each part of speech."""
    uses: Counter[tuple[str, str]] = Counter()
    for sense_key, _, count in _rows(folder / "cntlist.rev"):
        word, _, code = sense_key.partition("%")  # as in "goose%1:05:00::"
        uses[word, PARTS_BY_DIGIT[code[0]]] += int(count)
    return uses


def _rows(file: Path) -> Iterator[list[str]]:
    """Yield the fields of each line of a file. The indented lines are its licence."""
    for line in file.read_text("ascii").splitlines():
        if not line.startswith(" "):
            yield line.split()


def _synset(fields: list[str]) -> Synset:
    """Return the synset of a line's fields after its offset.

    They are the subject, the part of speech, the number of words in hexadecimal, each word with a
    number after it, the pointers, a bar and the gloss.
    """
    head, _, gloss = " ".join(fields).partition(" | ")
    subject, _, word_count, *rest = head.split()
    marked_words = rest[: 2 * int(word_count, 16) : 2]
    words = [word.partition("(")[0] for word in marked_words]  # without a mark, as in "galore(ip)"
    pointers = [_pointer(match, words) for match in POINTER.finditer(head)]
    return Synset(words, _plain_gloss(gloss), int(subject), pointers)


def _pointer(match: re.Match[str], words: list[str]) -> Pointer:
    source = int(match["source"], 16)
    target = match["offset"] + match["letter"]
    return Pointer(match["kind"], target, [words[source - 1]] if source else words)


def _plain_gloss(gloss: str) -> str:
    """Return a gloss without its examples, and without "|", which separates fields in our file."""
    definition = START_OF_EXAMPLES.split(gloss)[0].strip(" ;:")
    return definition.replace("`", "'").replace("|", "/")
