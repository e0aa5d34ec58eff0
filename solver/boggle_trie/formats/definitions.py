"""What words mean, as text and as JSON."""

from itertools import groupby
from typing import Any, NamedTuple

from ..dictionary.definitions import Sense, define, wiktionary_address
from ..dictionary.family import EXCLUDED, is_offensive
from .terminal import GAP, flowed


class Glossary(NamedTuple):
    """The definitions that suit one dictionary. One in no stated language is taken for English."""

    language: str | None
    family: bool

    def senses(self, word: str) -> tuple[Sense, ...]:
        """Return a word's senses, likeliest first."""
        return define(word, family=self.family) if self.language in ("en", None) else ()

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
        for sense in self.senses(word):
            return f"({_reading(sense) if sense.inflection else sense.part_of_speech}) {sense.text}"
        return self._why_none(word)

    def lines(self, word: str, label: str = "") -> list[str]:
        """Return all a word's senses, numbered under each reading, or why it has none.

        `label` starts each heading.
        """
        lines = []
        for reading, senses in groupby(self.senses(word), _reading):
            lines.append(label + reading)
            for number, sense in enumerate(senses, 1):
                lines += flowed([f"{GAP}{number}.", *sense.text.split()], GAP + "   ")
        return lines or [label + self._why_none(word)]

    def _excludes(self, word: str) -> bool:
        return self.family and not self.senses(word) and is_offensive(word, self.language)

    def _address(self, word: str) -> str | None:
        """Return where to look, unless the word has senses that were left out for children."""
        return (
            None
            if self._replace(family=False).senses(word)
            else wiktionary_address(word, self.language)
        )

    def _why_none(self, word: str) -> str:
        if self._excludes(word):
            return EXCLUDED
        if not (address := self._address(word)):
            return "no definition that suits --family"
        is_english = self.language in ("en", None)
        return f"{'no definition here' if is_english else 'only English is defined'}; see {address}"


def _reading(sense: Sense) -> str:
    return f"{sense.inflection} of {sense.lemma}" if sense.inflection else sense.part_of_speech
