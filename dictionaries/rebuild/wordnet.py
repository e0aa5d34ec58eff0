"""The definitions: which of WordNet's senses each word gets, and in what order."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from boggle_trie.dictionary.definitions import UNFIT

from . import inflections, packages
from .synsets import BODY, LETTERS, PARTS, PERSONS, read_synsets, rows
from .unfit import has_offensive_word, is_offensive_use, unfit_synsets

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
OWN_GLOSSES = Path(__file__).with_name("glosses.txt")

Lemma = tuple[str, str]  # a word and its part of speech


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


def words_with_fit_senses(work: Path, words: set[str], offensive: Container[str]) -> set[str]:
    """Return the words that have a sense for children, by themselves or by their lemmas."""
    found = readings(work, words, offensive)
    lemmas = {
        (word, part)
        for word, each in found.items()
        for part, inflection, *senses in each
        if not inflection and not all(sense.startswith(UNFIT) for sense in senses)
    }
    return {
        word
        for word, each in found.items()
        for part, inflection, first, *_ in each
        if (first if inflection else word, part) in lemmas
    }


def _readings(folder: Path, lemmas: list[Lemma], words: set[str]) -> dict[str, set[Reading]]:
    exceptions: defaultdict[Lemma, set[str]] = defaultdict(set)
    for name, part in PARTS.items():
        for form, *bases in rows(folder / f"{name}.exc"):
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
    """Yield the commonest senses of each of the words that is a lemma. Names are left out.

    Those that are unfit for children are marked, and the offensive ones come last.
    """
    synsets = read_synsets(folder)
    unfit = unfit_synsets(synsets)
    for name, part in PARTS.items():
        index = {row[0]: row for row in rows(folder / f"index.{name}")}
        for entry, row in index.items():
            word = entry.replace("-", "")  # WordNet has e-mail and on-line
            if word not in words or (word != entry and word in index):
                continue
            usual: list[str] = []
            suspect: list[str] = []
            labelled: list[str] = []
            room = MOST_SENSES * (2 if uses[word, part] >= MUCH_USED else 1)
            for place, key in enumerate(offset + LETTERS[name] for offset in row[-int(row[2]) :]):
                synset = synsets[key]
                if entry not in synset.words or not room:
                    continue
                # Past a word's first sense, an offensive synonym is a sign of unmarked slang.
                is_slang = place > 0 and any(other in offensive for other in synset.words)
                if is_offensive_use(entry, synset):
                    labelled.append(UNFIT + synset.gloss)
                elif word in offensive or has_offensive_word(synset.gloss, offensive):
                    suspect.append(UNFIT + synset.gloss)
                elif is_slang:
                    is_unfit = key in unfit or synset.subject in (BODY, PERSONS)
                    suspect.append(UNFIT * is_unfit + synset.gloss)
                elif key in unfit:
                    usual.append(UNFIT + synset.gloss)
                else:
                    usual.append(synset.gloss)
                    room -= 1
            if senses := usual + suspect + labelled:
                yield (word, part), senses


def _uses(folder: Path) -> Counter[Lemma]:
    """Return how often each lemma was met in the texts that WordNet's makers tagged."""
    uses: Counter[Lemma] = Counter()
    for sense, _, count in rows(folder / "cntlist.rev"):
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
