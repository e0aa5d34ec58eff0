"""Which spellings count as the same letters, in each language.

To fold a text is to turn it into its key, which searches compare: "Café" and "CAFE" give "cafe".
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..errors import InputError
from ..runtime.limits import MAX_STACKED_ACCENTS
from .buffers import CHUNK, characters
from .languages import language_code, language_named

# Ligatures and letters with a stroke. Unicode splits é into e and an accent, but not these.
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
# The forms that Hebrew letters have at the end of a word. `str.casefold` handles the Greek ς.
FINAL_FORMS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
# Signs inside a word that need no tile: the middle dot of Catalan, and the zero-width characters
# of Persian and of Indian scripts.
SILENT = "(?<=[lL])·(?=[lL])|(?<=\\S)[\u200c\u200d]+(?=\\S)"
LETTER_APOSTROPHE = "\u02bc"  # Unicode classes it as a letter
HEBREW_JOINERS = "\u05be\u05f3\u05f4"  # its hyphen, and its single and double apostrophes
# What joins the words of a phrase: spaces, hyphens, apostrophes and full stops.
JOINERS = dict.fromkeys(map(ord, " \xa0-\u2010\u2011'’." + LETTER_APOSTROPHE + HEBREW_JOINERS))

TURKISH = "tr"  # here I is the capital of ı, and İ is the capital of i

ACCENTS_ON_LATIN_OR_GREEK = "(?<=[a-zA-Z\u00df-\u02af\u0370-\u03ff])[\u0300-\u036f]+"
LAST_CHARACTER = "\U0010ffff"  # it sorts after every letter
# One `replace` for each letter is faster than one `translate`, but only within these limits.
SHORTEST_TEXT_TO_REPLACE = 64
MOST_LETTERS_TO_REPLACE = 200


class Folding(NamedTuple):
    """One language's way of turning words and tiles into the keys that searches compare."""

    language: str | None = None
    keep_accents: bool = False
    case_sensitive: bool = False

    def fold(self, text: str) -> str:
        """Return the key of a word, of a tile, or of many of them at once.

        Every letter has a key of at least one character.
        """
        if text.isascii():
            if self.case_sensitive:
                return text
            return (text.replace("I", "ı") if self.language == TURKISH else text).lower()
        text = compose(without_silent(text))
        if self.case_sensitive:
            return text
        present = characters(text)
        changes = {char: key for char in present if (key := _fold_letter(self, char)) != char}
        folded = _substitute(text, changes)
        if not any(map(unicodedata.combining, present)):
            return folded
        if self.keep_accents:
            return compose(folded)  # a small letter can have a composed form that its capital lacks
        if vowel_points := language_named(self.language).vowel_points:
            folded = re.sub(f"(?<=\\w)[{vowel_points}]+", "", folded)
        return compose(re.sub(ACCENTS_ON_LATIN_OR_GREEK, "", folded))

    def joined(self, word: str) -> str:
        """Return a word as tiles spell it. Only a `PhraseFolding` changes any word."""
        return word

    def capitals(self, tile: str) -> str:
        """Return a tile's text in capitals that fold to the same key."""
        if self.case_sensitive:
            return tile
        if self.language == TURKISH:
            tile = tile.replace("i", "İ")
        return tile.upper() if tile.isascii() else "".join(map(self._capital, tile))

    def _capital(self, char: str) -> str:
        """Return a letter's capital; or the letter, if its capital is not one equal letter."""
        capital = "ẞ" if char == "ß" else char.upper()
        return capital if len(capital) == 1 and self.fold(capital) == self.fold(char) else char

    def lowercase(self, tile: str) -> str:
        """Return a tile's text in small letters that fold to the same key."""
        if self.case_sensitive:
            return tile
        if self.language == TURKISH:
            tile = tile.replace("I", "ı")
        # One at a time, or a Σ at the end would become ς.
        return "".join(map(str.lower, tile.replace("İ", "i")))

    def sort_key(self, key: str) -> str:
        """Return a string by which keys sort in the language's alphabetical order."""
        if key.isascii():
            return key
        return "".join([_sort_key_of_letter(self.language, char) for char in key])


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

    Raise InputError if the language is unknown.
    """
    if language is None and not keep_accents and not case_sensitive:
        return _NO_LANGUAGE  # made once, as each lookup of one word asks for it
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


def is_all_letters(text: str) -> bool:
    """Return whether `text` is one or more letters or digits, each with any marks after it."""
    if text.isalnum():
        return True
    return text[:1].isalnum() and all(char.isalnum() or is_mark(char) for char in text)


def without_silent(text: str) -> str:
    """Return text without the signs that need no tile, such as the dot of "cel·la"."""
    return re.sub(SILENT, "", text) if any(sign in text for sign in "·\u200c\u200d") else text


def without_joiners(phrase: str) -> str:
    """Return a phrase without its spaces, hyphens, apostrophes and full stops."""
    return phrase.translate(JOINERS)


def compose(text: str) -> str:
    """Return text in Unicode's composed form (NFC), in which é is one character.

    Raise InputError if a letter has more than MAX_STACKED_ACCENTS accents.
    """
    if unicodedata.is_normalized("NFC", text):
        return text
    if len(text) > MAX_STACKED_ACCENTS:  # normalising takes quadratic time in a run of accents
        marks = re.escape("".join(filter(is_mark, characters(text))))
        if marks and re.search(f"[{marks}]{{{MAX_STACKED_ACCENTS + 1}}}", text):
            raise InputError(f"a letter has over {MAX_STACKED_ACCENTS} accents on it; remove them")
    return unicodedata.normalize("NFC", text)


def _substitute(text: str, changes: dict[str, str]) -> str:
    """Return `text` with each character that is in `changes` replaced."""
    if not changes:
        return text
    if len(text) < SHORTEST_TEXT_TO_REPLACE or len(changes) > MOST_LETTERS_TO_REPLACE:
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
    if char == "I" and folding.language == TURKISH:
        return "ı"
    small = FINAL_FORMS.get(char) or unicodedata.normalize("NFC", char.casefold())
    if folding.keep_accents:
        return small
    language = language_named(folding.language)
    own_letters = "".join(language.own_letters.values())
    key = ""
    for letter in small:  # there may be several: ß gives ss
        if letter in own_letters:
            key += letter
        else:
            key += language.respellings.get(letter) or _without_accents(letter)
    return key


def _without_accents(char: str) -> str:
    """Return a small Latin or Greek letter without accents.

    A letter of another alphabet is returned as it is.
    """
    is_accent = "\u0300" <= char <= "\u036f"
    if is_accent:
        return ""
    letters = [part for part in unicodedata.normalize("NFKD", char).casefold() if part.isalpha()]
    if not any(unicodedata.name(part, "").startswith(("LATIN", "GREEK")) for part in letters):
        return char
    return "".join(PLAIN_FORMS.get(part, part) for part in letters)


@lru_cache(maxsize=4096)
def _sort_key_of_letter(language: str | None, char: str) -> str:
    """Return text that sorts where the letter belongs.

    An accented letter comes after its plain letter, whatever follows: "ña" comes after "nz".
    """
    for before, letters in language_named(language).own_letters.items():
        if char in letters:
            return f"{before}{LAST_CHARACTER}{letters.index(char)}"
    plain = PLAIN_FORMS.get(char, unicodedata.normalize("NFD", char))[0]
    return char if plain == char else plain + LAST_CHARACTER + char
