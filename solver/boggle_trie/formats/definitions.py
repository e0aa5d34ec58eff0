"""What words mean, as text and as JSON."""

from itertools import groupby
from typing import Any, NamedTuple

from ..dictionary.definitions import Sense, define, wiktionary_address
from ..dictionary.family import EXCLUDED, is_offensive
from .terminal import GAP, flowed


class Glossary(NamedTuple):
    """The definitions for one dictionary. With no stated language, it counts as English."""

    language: str | None
    family: bool

    @property
    def is_english(self) -> bool:
        """Whether the words can have definitions."""
        return self.language in ("en", None)

    def senses(self, word: str) -> tuple[Sense, ...]:
        """Return a word's senses, likeliest first."""
        return define(word, family=self.family) if self.is_english else ()

    def json(self, word: str) -> dict[str, Any]:
        """Return a word's `senses`, and its `wiktionary` address if it has none.

        A word that the family filter excludes has neither, and gets a `note` that says so.
        """
        if self._excludes(word):
            return {"senses": [], "wiktionary": None, "note": EXCLUDED}
        senses = [sense._asdict() for sense in self.senses(word)]
        return {"senses": senses, "wiktionary": None if senses else self._address(word)}

    def brief(self, word: str) -> str:
        """Return a word's likeliest sense on one line, or why it has none."""
        senses = self.senses(word)
        return f"({_grammar(senses[0])}) {senses[0].text}" if senses else self._why_none(word)

    def lines(self, word: str, label: str = "") -> list[str]:
        """Return all of a word's senses, numbered under headings such as "noun".

        `label` starts each heading. If there are no senses, one line says why.
        """
        lines = []
        for grammar, senses in groupby(self.senses(word), _grammar):
            lines.append(label + grammar)
            for number, sense in enumerate(senses, 1):
                lines += flowed([f"{GAP}{number}.", *sense.text.split()], GAP + " " * len("1. "))
        return lines or [label + self._why_none(word)]

    def _excludes(self, word: str) -> bool:
        return self.family and not self.senses(word) and is_offensive(word, self.language)

    def _address(self, word: str) -> str | None:
        """Return the word's page on Wiktionary, or None if the family filter hid its senses."""
        unfiltered = Glossary(self.language, family=False)
        return None if unfiltered.senses(word) else wiktionary_address(word, self.language)

    def _why_none(self, word: str) -> str:
        if self._excludes(word):
            return EXCLUDED
        address = self._address(word)
        if not address:
            return "no definition that suits --family"
        reason = "no definition here" if self.is_english else "only English is defined"
        return f"{reason}; see {address}"


def _grammar(sense: Sense) -> str:
    """Return what kind of word a sense is for, such as "noun" or "plural of goose"."""
    return f"{sense.inflection} of {sense.lemma}" if sense.inflection else sense.part_of_speech
