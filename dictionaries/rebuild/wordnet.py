"""The definitions: which of WordNet's senses each word gets, and in what order."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from boggle_trie.dictionary.definitions import UNFIT

from . import inflections, packages

# The keys are the names of WordNet's files.
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
PARTS_BY_DIGIT = dict(zip("12345", [*PARTS.values(), "adjective"], strict=True))
MOST_SENSES = 2  # for each part of speech, besides unfit ones; a much used lemma gets twice as many
MUCH_USED = 3
# A guess at how much of a lemma's use each form has.
# Only the order of a word's readings depends on it.
SHARES = {
    "": 0.7,
    inflections.PLURAL: 0.3,
    inflections.PAST: 0.3,
    inflections.PARTICIPLE: 0.2,
    inflections.PRESENT: 0.3,
}
OTHER_SHARE = 0.08
# The synsets of disparagement, ethnic slur and obscenity.
OFFENSIVE_USES = ("06717170", "06718862", "07124340")
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting) "
    r"(terms?|names?|words?|slang|expression) (for|of)"
    r"|\((ethnic slur|offensive|obscene|vulgar|derogatory|disparaging|pejorative)"
    r"|slang (terms? )?for (sex|fem|male)"
)
SEXUAL_GLOSS = re.compile(
    r"sexual(ly)? (intercourse|arous|excit|attractive|stimul|promisc)|oral (sex|stim)"
    r"|prostitut|ejaculat|copulat|erotic"
)
LITERAL_IN_GLOSSES = {"horny", "retard", "retards"}  # which there mean "of horn" and "slow down"
OWN_GLOSSES = Path(__file__).with_name("glosses.txt")

Lemma = tuple[str, str]  # a word and its part of speech


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    words: list[str]  # with capitals, if they are names
    gloss: str
    unfit: set[str]  # the words that are offensive or explicit in this meaning


class Reading(NamedTuple):
    """One way to take a word."""

    part: str
    inflection: str
    lemma: str


def readings(work: Path, words: set[str], offensive: Container[str]) -> dict[str, list[list[str]]]:
    """Return the fields of the words' readings, as `definitions.pack` takes them.

    Words that have no readings are left out.
    """
    folder = packages.WORDNET.unpack(work) / "usr/share/wordnet"
    uses = _uses(folder)
    senses = dict(_senses(folder, words, offensive, uses))
    for lemma, gloss, leads in _own_glosses():
        known = senses.get(lemma, [])
        senses[lemma] = [gloss, *known] if leads else [*known, gloss]
        uses[lemma] = 10**6 if leads else uses[lemma]  # more than any word of WordNet's

    def likelihood(reading: Reading) -> float:
        return (uses[reading.lemma, reading.part] + 1) * SHARES.get(reading.inflection, OTHER_SHARE)

    def fields(word: str, reading: Reading) -> list[str]:
        part, inflection, lemma = reading
        return [
            part,
            inflection,
            *([UNFIT * (word in offensive) + lemma] if inflection else senses[lemma, part]),
        ]

    found = _readings(folder, list(senses), words)
    return {
        word: [
            fields(word, reading) for reading in sorted(sorted(each), key=likelihood, reverse=True)
        ]
        for word, each in found.items()
    }


def _readings(folder: Path, lemmas: list[Lemma], words: set[str]) -> dict[str, set[Reading]]:
    exceptions: defaultdict[Lemma, set[str]] = defaultdict(set)
    for name, part in PARTS.items():
        for form, *bases in _rows(folder / f"{name}.exc"):
            for base in bases:
                exceptions[base, part].add(form)
    found: defaultdict[str, set[Reading]] = defaultdict(set)
    doubtful = []
    for lemma, part in lemmas:
        found[lemma].add(Reading(part, "", lemma))
        irregular = dict(
            inflections.irregular_forms(lemma, part, exceptions[lemma, part] - {lemma})
        )
        for form, inflection in irregular.items():
            if form in words:
                found[form].add(Reading(part, inflection, lemma))
        for form, inflection in inflections.regular_forms(lemma, part, words):
            # A word that is its own exception, as "seed" is, only looks inflected.
            if form in words and form not in irregular and form not in exceptions[form, part]:
                if inflection == inflections.PAST and inflection in irregular.values():
                    doubtful.append((form, Reading(part, inflection, lemma)))
                else:
                    found[form].add(Reading(part, inflection, lemma))
    for form, reading in doubtful:  # burned is of burn, beside burnt; but singed is not of sing
        if all(other.part != reading.part for other in found[form]):
            found[form].add(reading)
    return found


def _senses(
    folder: Path, words: set[str], offensive: Container[str], uses: Counter[Lemma]
) -> Iterator[tuple[Lemma, list[str]]]:
    """Yield the commonest senses of each of the words that is a lemma.

    The unfit senses come last, and names are left out.
    """
    for name, part in PARTS.items():
        synsets, index = (
            dict(_synsets(folder / f"data.{name}")),
            {row[0]: row for row in _rows(folder / f"index.{name}")},
        )
        for entry, row in index.items():
            word = entry.replace("-", "")  # WordNet has e-mail and on-line
            if word not in words or (word != entry and word in index):
                continue
            fit: list[str] = []
            suspect: list[str] = []
            unfit: list[str] = []
            most = MOST_SENSES * (2 if uses[word, part] >= MUCH_USED else 1)
            for place, synset in enumerate(synsets[offset] for offset in row[-int(row[2]) :]):
                if entry in synset.words and len(fit) < most:
                    # Past a word's first sense, keeping bad company is a sign of slang that
                    # WordNet has not marked.
                    in_gloss = set(re.findall("[A-Za-z]+", synset.gloss)) - LITERAL_IN_GLOSSES
                    named = (word, *in_gloss, *(synset.words if place else ()))
                    if entry in synset.unfit or any(each in offensive for each in named):
                        (unfit if entry in synset.unfit else suspect).append(UNFIT + synset.gloss)
                    else:
                        fit.append(synset.gloss)
            if senses := fit + suspect + unfit:
                yield (word, part), senses


def _synsets(file: Path) -> Iterator[tuple[str, Synset]]:
    for line in file.read_text("ascii").splitlines():
        if line.startswith(" "):  # the licence
            continue
        head, _, gloss = line.partition(" | ")
        offset, _, _, count, *rest = head.split()
        words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
        gloss = re.split(r'[;:,] *(?:e\.g\.,? *)?"', gloss)[0].strip(" ;:")  # without its examples
        unfit = set(words) if OFFENSIVE_GLOSS.search(gloss) or SEXUAL_GLOSS.search(gloss) else set()
        for use, source in re.findall(r";u (\d{8}) n (..)", head):
            if use in OFFENSIVE_USES:
                unfit.update(words if source == "00" else [words[int(source, 16) - 1]])
        yield offset, Synset(words, gloss.replace("`", "'").replace("|", "/"), unfit)


def _uses(folder: Path) -> Counter[Lemma]:
    """Return how often each lemma was met in the texts that WordNet's makers tagged."""
    uses: Counter[Lemma] = Counter()
    for sense, _, count in _rows(folder / "cntlist.rev"):
        word, _, code = sense.partition("%")
        uses[word, PARTS_BY_DIGIT[code[0]]] += int(count)
    return uses


def _own_glosses() -> Iterator[tuple[Lemma, str, bool]]:
    """Yield the senses that WordNet lacks, each with whether it goes before WordNet's."""
    for line in OWN_GLOSSES.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            head, _, gloss = line.partition(": ")
            *words, part = head.split()
            yield from (
                ((word.removeprefix("+"), part), gloss, not word.startswith("+")) for word in words
            )


def _rows(file: Path) -> Iterator[list[str]]:
    return (
        line.split() for line in file.read_text("ascii").splitlines() if not line.startswith(" ")
    )
