"""What each language brings.

That is its letters, how it spells them on a board, and the encodings of its older files.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..notes import Wording

NONE: Mapping[str, str] = {}


class Language(NamedTuple):
    """The defaults are those of text in no stated language."""

    own_letters: Mapping[str, str] = (
        NONE  # accented letters that it keeps apart, under the letter that they follow
    )
    respellings: Mapping[str, str] = (
        NONE  # letters that it writes otherwise on the board, unless accents are kept
    )
    encodings: tuple[str, ...] = ("Windows-1252",)
    points: str = ""  # the range of its vowel points, which are dropped as accents are


CENTRAL = ("Windows-1250", "ISO-8859-2")
LANGUAGES = {
    "ca": Language({"c": "ç"}),
    "cs": Language(
        dict(
            zip(
                "acdeinorstuyz",
                ("á", "č", "ď", "éě", "í", "ň", "ó", "ř", "š", "ť", "úů", "ý", "ž"),
                strict=True,
            )
        ),
        encodings=CENTRAL,
    ),
    "da": Language({"z": "æøå"}),
    "de": Language(respellings={"ä": "ae", "ö": "oe", "ü": "ue"}),
    "el": Language(encodings=("Windows-1253", "ISO-8859-7")),
    "en": Language(),
    "es": Language({"n": "ñ"}),
    # Arabic keyboards, and Windows-1256, have their own forms of two Persian letters.
    "fa": Language(
        respellings={"ي": "ی", "ى": "ی", "ك": "ک"},
        encodings=("Windows-1256",),
        points="\u064b-\u0652",
    ),
    "fi": Language({"z": "åäö"}),
    "fr": Language(),
    "he": Language(encodings=("Windows-1255",), points="\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7"),
    "hr": Language({"c": "čć", "d": "đ", "s": "š", "z": "ž"}, {"ǆ": "dž"}, CENTRAL),
    "hu": Language({"a": "á", "e": "é", "i": "í", "o": "óöő", "u": "úüű"}, encodings=CENTRAL),
    "it": Language(),
    "nl": Language(),
    "no": Language({"z": "æøå"}),
    "pl": Language(
        {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "źż"},
        {},
        CENTRAL,
    ),
    "pt": Language({"c": "ç"}),
    "ru": Language(respellings={"ё": "е"}, encodings=("Windows-1251", "KOI8-R", "CP866")),
    "sv": Language({"z": "åäö"}),
    "tr": Language(
        {"c": "ç", "g": "ğ", "h": "ı", "o": "ö", "s": "ş", "u": "ü"}, encodings=("Windows-1254",)
    ),
    "uk": Language({"г": "ґ", "е": "є", "и": "ії"}, encodings=("Windows-1251", "KOI8-U")),
}
ALIASES = {"nb": "no", "nn": "no"}

UNKNOWN_LANGUAGE = Wording(
    "unknown-language",
    "there are no rules for the language {language!q}",
    "use {known}, or keep_accents=True",
)


def language_code(language: object) -> str:
    """Return "pt" for "pt", "PT", "pt-BR" or "pt_BR.UTF-8".

    Raise InputError if the language is unknown.
    """
    if isinstance(language, str):
        code = language.lower().replace("_", "-").partition("-")[0]
        if (code := ALIASES.get(code, code)) in LANGUAGES:
            return code
    raise UNKNOWN_LANGUAGE.error(language=language, known=", ".join(LANGUAGES))


def language_named(name: str | None) -> Language:
    """Return a language, or the defaults for None. Raise InputError if it is unknown."""
    return Language() if name is None else LANGUAGES[language_code(name)]
