"""Which spellings count as the same letters, in each language."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..errors import InputError
from ..runtime.limits import MAX_STACKED_ACCENTS
from .buffers import CHUNK, characters
from .languages import language_code, language_named

# Ligatures and struck letters, which Unicode does not take apart as it does accented ones.
PLAIN_FORMS: dict[str, str] = {
    "æ": "ae",
    "œ": "oe",
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "ħ": "h",
    "ŧ": "t",
    "ı": "i",
}
# Hebrew's letters at the end of a word. Greek's is folded along with the capitals.
FINAL_FORMS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
# Spelling that takes no tile:
# Catalan's middle dot, and the half-space and the joiner of Persian and Indian scripts.
SILENT = "(?<=[lL])·(?=[lL])|(?<=\\S)[\u200c\u200d]+(?=\\S)"
# What joins the words of a phrase: spaces, hyphens, apostrophes and full stops.
LETTER_APOSTROPHE = "\u02bc"  # Unicode classes it as a letter
HEBREW_JOINERS = "\u05be\u05f3\u05f4"  # its hyphen, and its single and double apostrophes
JOINERS = dict.fromkeys(map(ord, " \xa0-\u2010\u2011'’." + LETTER_APOSTROPHE + HEBREW_JOINERS))

DOTLESS_I = "tr"  # the language in which I is the capital of ı, and İ that of i

LATIN_AND_GREEK = "a-zA-Z\u00df-\u02af\u0370-\u03ff"
AFTER_ALL = "\U0010ffff"
SHORT_TEXT = 64
FEW_CHANGES = 200  # up to here, a `replace` for each letter beats one `translate`


class Folding(NamedTuple):
    """One language's way of turning words and tiles into the keys that searches compare."""

    language: str | None = None
    keep_accents: bool = False
    case_sensitive: bool = False

    def fold(self, text: str) -> str:
        """Return the key of a word, of a tile, or of many of them at once.

        No letter folds to nothing.
        """
        if text.isascii():
            if self.case_sensitive:
                return text
            return (text.replace("I", "ı") if self.language == DOTLESS_I else text).lower()
        text = compose(without_silent(text))
        if self.case_sensitive:
            return text
        present = characters(text)
        folded = _substitute(
            text, {char: key for char in present if (key := _fold_letter(self, char)) != char}
        )
        if not any(map(unicodedata.combining, present)):
            return folded
        if self.keep_accents:
            return compose(folded)  # a small letter can have a composed form that its capital lacks
        if points := language_named(self.language).points:
            folded = re.sub(f"(?<=\\w)[{points}]+", "", folded)
        return compose(re.sub(f"(?<=[{LATIN_AND_GREEK}])[\u0300-\u036f]+", "", folded))

    def joined(self, word: str) -> str:
        """Return a word as tiles spell it. Only a `PhraseFolding` changes any word."""
        return word

    def capitals(self, tile: str) -> str:
        """Return a tile's text as it is shown: in capitals, and folding to the same key."""
        if self.case_sensitive:
            return tile
        if self.language == DOTLESS_I:
            tile = tile.replace("i", "İ")
        return tile.upper() if tile.isascii() else "".join(map(self._capital, tile))

    def _capital(self, char: str) -> str:
        capital = "ẞ" if char == "ß" else char.upper()
        return capital if len(capital) == 1 and self.fold(capital) == self.fold(char) else char

    def lowercase(self, tile: str) -> str:
        """Return a tile's text in small letters that fold to the same key."""
        if self.case_sensitive:
            return tile
        if self.language == DOTLESS_I:
            tile = tile.replace("I", "ı")
        # One at a time, or a Σ at the end would become ς.
        return "".join(map(str.lower, tile.replace("İ", "i")))

    def sort_key(self, key: str) -> str:
        """Return what puts keys in the language's alphabetical order."""
        return (
            key if key.isascii() else "".join([_rank_letter(self.language, char) for char in key])
        )


class PhraseFolding(Folding):
    """The folding of a dictionary with phrases, under which "hot dog" has the key "hotdog".

    Only its own phrases lose their joiners, because in the text of a board "." is a hole.
    """

    phrases: frozenset[str] = frozenset()  # case-folded

    @classmethod
    def of(cls, folding: Folding, phrases: Iterable[str]) -> "PhraseFolding":
        """Return `folding`, with these phrases."""
        extended = cls(*folding)
        extended.phrases = frozenset(map(str.casefold, phrases))
        return extended

    def fold(self, text: str) -> str:
        """Return the key of a phrase, or of any text that `Folding.fold` takes."""
        return super().fold(self.joined(text))

    def joined(self, word: str) -> str:
        """Return one of the phrases without its joiners, and any other word as it is."""
        return without_joiners(word) if word.casefold() in self.phrases else word


def folding_for(
    language: str | None = None, *, keep_accents: bool = False, case_sensitive: bool = False
) -> Folding:
    """Return the folding of a language, or the one for text in no stated language.

    Raise InputError if unknown.
    """
    if language is None and not keep_accents and not case_sensitive:
        return _NO_LANGUAGE
    return Folding(
        None if language is None else language_code(language),
        bool(keep_accents),
        bool(case_sensitive),
    )


_NO_LANGUAGE = Folding()


def is_mark(char: str) -> bool:
    """Return whether a character is an accent or a vowel sign.

    Such a character is part of a word, but is not a letter.
    """
    return unicodedata.category(char)[0] == "M"


def without_silent(text: str) -> str:
    """Return text without the signs inside its words that take no tile.

    An example is the dot of "cel·la".
    """
    return re.sub(SILENT, "", text) if any(sign in text for sign in "·\u200c\u200d") else text


def without_joiners(phrase: str) -> str:
    """Return a phrase without its spaces, hyphens, apostrophes and full stops."""
    return phrase.translate(JOINERS)


def compose(text: str) -> str:
    """Return text in Unicode's composed form.

    Raise InputError if a letter has absurdly many accents.
    """
    if unicodedata.is_normalized("NFC", text):
        return text
    if len(text) > MAX_STACKED_ACCENTS:  # normalising takes quadratic time in a run of accents
        marks = re.escape("".join(filter(is_mark, characters(text))))
        if marks and re.search(f"[{marks}]{{{MAX_STACKED_ACCENTS + 1}}}", text):
            raise InputError(f"a letter has over {MAX_STACKED_ACCENTS} accents on it; remove them")
    return unicodedata.normalize("NFC", text)


def _substitute(text: str, changes: dict[str, str]) -> str:
    if not changes:
        return text
    if len(text) < SHORT_TEXT or len(changes) > FEW_CHANGES:
        return text.translate(str.maketrans(changes))
    pieces = []
    for start in range(0, len(text), CHUNK):
        piece = text[start : start + CHUNK]
        for char, key in changes.items():
            piece = piece.replace(char, key)
        pieces.append(piece)
    return "".join(pieces)


@lru_cache(maxsize=4096)
def _fold_letter(folding: Folding, char: str) -> str:
    """Return the key of one character. A key's own characters fold to themselves."""
    if not char.isalpha():
        return char
    if char == "İ":
        return "i"
    if char == "I" and folding.language == DOTLESS_I:
        return "ı"
    small = FINAL_FORMS.get(char) or unicodedata.normalize("NFC", char.casefold())
    if folding.keep_accents:
        return small
    language = language_named(folding.language)
    own, respelt = "".join(language.own_letters.values()), language.respellings
    return "".join(
        letter if letter in own else respelt.get(letter) or _plain(letter) for letter in small
    )


def _plain(char: str) -> str:
    """Return a small Latin or Greek letter without accents.

    A letter of another alphabet is returned as it is.
    """
    if "\u0300" <= char <= "\u036f":
        return ""
    letters = [part for part in unicodedata.normalize("NFKD", char).casefold() if part.isalpha()]
    if not any(unicodedata.name(part, "").startswith(("LATIN", "GREEK")) for part in letters):
        return char
    return "".join(PLAIN_FORMS.get(part, part) for part in letters)


@lru_cache(maxsize=4096)
def _rank_letter(language: str | None, char: str) -> str:
    """Return text that sorts where the letter belongs.

    An accented letter comes after all of its plain one.
    """
    for before, letters in language_named(language).own_letters.items():
        if char in letters:
            return f"{before}{AFTER_ALL}{letters.index(char)}"
    plain = PLAIN_FORMS.get(char, unicodedata.normalize("NFD", char))[0]
    return char if plain == char else plain + AFTER_ALL + char
