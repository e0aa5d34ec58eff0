"""The definitions: which of WordNet's senses each word gets, and in what order.

A *lemma* is the form of a word that a dictionary lists, such as "goose" for "geese". Only lemmas
have senses. `analyses.py` finds the lemmas of every other word.
"""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from boggle_trie.dictionary.definitions import UNFIT

from . import inflections, packages
from .analyses import Analysis, Lemma, analyses_of
from .synsets import BODY, PERSONS, Synset, read_index, read_synsets, read_uses
from .unfit import has_offensive_word, is_offensive_use, unfit_synsets

MOST_SENSES = 2  # of one lemma, not counting the unfit ones
MOST_SENSES_IF_COMMON = 4
COMMON_USES = 3  # a lemma is common if WordNet's sample texts use it this often
MORE_USES_THAN_ANY_LEMMA = 10**6
# A guess at the share of a lemma's uses that each form has. It only orders a word's analyses.
SHARES = {
    "": 0.7,
    inflections.PLURAL: 0.3,
    inflections.PAST: 0.3,
    inflections.PAST_PARTICIPLE: 0.2,
    inflections.PRESENT: 0.3,
}
OTHER_SHARE = 0.08
OWN_GLOSSES = Path(__file__).with_name("glosses.txt")


class OwnGloss(NamedTuple):
    """A sense that WordNet lacks, from `glosses.txt`."""

    lemma: Lemma
    text: str
    goes_first: bool  # before WordNet's senses, and not after them


class Definitions:
    """The senses of some English words. A sense that is unfit for children starts with `UNFIT`."""

    def __init__(self, work: Path, words: Container[str], offensive: Container[str]) -> None:
        folder = packages.WORDNET.unpack(work) / "usr/share/wordnet"
        self._offensive = offensive
        self._synsets = read_synsets(folder)
        self._unfit = unfit_synsets(self._synsets)
        self._uses: Counter[tuple[str, str]] = read_uses(folder)
        self._senses: dict[Lemma, list[str]] = {}
        for part, index in read_index(folder).items():
            for word, spelling in _listed_words(index, words):
                lemma = Lemma(word, part)
                if senses := self._commonest_senses(lemma, spelling, index[spelling]):
                    self._senses[lemma] = senses
        for gloss in _own_glosses():
            self._add_own_gloss(gloss)
        self._analyses = analyses_of(words, self._senses, folder)

    def entries(self) -> dict[str, list[list[str]]]:
        """Return the fields of each word's analyses, likeliest first, for `definitions.pack`.

        A word with no definition is left out.
        """
        entries = {}
        for word, analyses in self._analyses.items():
            likeliest_first = sorted(sorted(analyses), key=self._likelihood, reverse=True)
            entries[word] = [self._fields(word, analysis) for analysis in likeliest_first]
        return entries

    def words_with_fit_senses(self) -> set[str]:
        """Return the words that have a meaning which is suitable for children.

        A form such as "geese" has the meanings of its lemma, "goose".
        """
        return {
            word
            for word, analyses in self._analyses.items()
            if any(self._has_fit_sense(word, analysis) for analysis in analyses)
        }

    def _commonest_senses(self, lemma: Lemma, spelling: str, synset_ids: list[str]) -> list[str]:
        """Return a lemma's first few senses, with the offensive ones last. Names are left out."""
        usual: list[str] = []
        doubtful: list[str] = []
        labelled_offensive: list[str] = []
        senses_left = MOST_SENSES_IF_COMMON if self._uses[lemma] >= COMMON_USES else MOST_SENSES
        for position, synset_id in enumerate(synset_ids):
            if not senses_left:
                break
            synset = self._synsets[synset_id]
            if spelling not in synset.words:  # there it has a capital, so it is a name
                continue
            if is_offensive_use(spelling, synset):
                labelled_offensive.append(UNFIT + synset.gloss)
            elif lemma.word in self._offensive or has_offensive_word(synset.gloss, self._offensive):
                doubtful.append(UNFIT + synset.gloss)
            # After a word's first sense, an offensive synonym is a sign of unlabelled slang.
            elif position > 0 and self._has_offensive_synonym(synset):
                is_unfit = synset_id in self._unfit or synset.subject in (BODY, PERSONS)
                doubtful.append(UNFIT + synset.gloss if is_unfit else synset.gloss)
            elif synset_id in self._unfit:
                usual.append(UNFIT + synset.gloss)
            else:
                usual.append(synset.gloss)
                senses_left -= 1
        return usual + doubtful + labelled_offensive

    def _has_offensive_synonym(self, synset: Synset) -> bool:
        return any(word in self._offensive for word in synset.words)

    def _add_own_gloss(self, gloss: OwnGloss) -> None:
        senses = self._senses.setdefault(gloss.lemma, [])
        if gloss.goes_first:
            senses.insert(0, gloss.text)
            self._uses[gloss.lemma] = MORE_USES_THAN_ANY_LEMMA
        else:
            senses.append(gloss.text)

    def _likelihood(self, analysis: Analysis) -> float:
        return (self._uses[analysis.lemma] + 1) * SHARES.get(analysis.inflection, OTHER_SHARE)

    def _fields(self, word: str, analysis: Analysis) -> list[str]:
        if not analysis.inflection:
            return [analysis.part, "", *self._senses[analysis.lemma]]
        mark = UNFIT if word in self._offensive else ""
        return [analysis.part, analysis.inflection, mark + analysis.base]

    def _has_fit_sense(self, word: str, analysis: Analysis) -> bool:
        if analysis.inflection and word in self._offensive:
            return False
        return any(not sense.startswith(UNFIT) for sense in self._senses[analysis.lemma])


def _listed_words(index: Mapping[str, object], words: Container[str]) -> Iterator[tuple[str, str]]:
    """Yield each of the words that is in an index, with its spelling there.

    WordNet spells "email" as "e-mail". If it has a word both ways, the one with no hyphen is used.
    """
    for spelling in index:
        word = spelling.replace("-", "")
        if word in words and (word == spelling or word not in index):
            yield word, spelling


def _own_glosses() -> Iterator[OwnGloss]:
    """Yield the senses of `glosses.txt`, whose lines are like "+till preposition: up to"."""
    for line in OWN_GLOSSES.read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        head, _, text = line.partition(": ")
        *words, part = head.split()
        for word in words:
            lemma = Lemma(word.removeprefix("+"), part)
            yield OwnGloss(lemma, text, goes_first=not word.startswith("+"))
