"""Which lemmas each English word is a form of: "geese" is the plural of the noun "goose"."""

from collections import defaultdict
from collections.abc import Container, Iterable
from pathlib import Path
from typing import NamedTuple

from .inflections import PAST, irregular_forms, regular_forms
from .synsets import read_exceptions


class Lemma(NamedTuple):
    """A word as a dictionary lists it, with its part of speech."""

    word: str
    part: str


class Analysis(NamedTuple):
    """One way to understand a word. "saw" is a noun, and also the past tense of the verb "see"."""

    part: str
    inflection: str  # empty if the word is the lemma itself
    base: str  # the lemma's word

    @property
    def lemma(self) -> Lemma:
        """The lemma that has the senses."""
        return Lemma(self.base, self.part)


def analyses_of(
    words: Container[str], lemmas: Iterable[Lemma], folder: Path
) -> dict[str, set[Analysis]]:
    """Return the analyses of the lemmas, and of their forms that are among `words`.

    `folder` has WordNet's files.
    """
    exceptions = read_exceptions(folder)
    found: defaultdict[str, set[Analysis]] = defaultdict(set)
    second_past_tenses = []  # regular ones, of verbs that also have an irregular one
    for base, part in lemmas:
        found[base].add(Analysis(part, "", base))
        irregular = dict(irregular_forms(base, part, exceptions[base, part] - {base}))
        for form, inflection in irregular.items():
            if form in words:
                found[form].add(Analysis(part, inflection, base))
        for form, inflection in regular_forms(base, part, words):
            # WordNet lists "seed" as an exception of itself, to say that it is no form of "see".
            only_looks_inflected = form in exceptions[form, part]
            if form not in words or form in irregular or only_looks_inflected:
                continue
            if inflection == PAST and PAST in irregular.values():
                second_past_tenses.append((form, Analysis(part, inflection, base)))
            else:
                found[form].add(Analysis(part, inflection, base))
    # "burned" is a form of "burn", as "burnt" is. But "singed" belongs to "singe", not to "sing".
    for form, analysis in second_past_tenses:
        if all(other.part != analysis.part for other in found[form]):
            found[form].add(analysis)
    return found
